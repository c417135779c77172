"""Sharp dealing against 4 Tile: `python -m tests.benchmarks.attacks.four_tile`."""

import sys
from functools import cache
from itertools import permutations, product
from math import exp, factorial, prod

from engine.rules.controller import put
from games.four_tile.bots import levels
from games.four_tile.bots.deals import acceptable, towards
from games.four_tile.rules.state import Phase
from games.four_tile.rules.tokens import NO_DEAL, NOTHING, Deal, covers
from tests.benchmarks.attacks.duels import report

_TIMES = [(step / 6) ** 1.5 for step in range(1, 40)]  # in tokens found of each colour


@cache
def _found(gap):
    """At each time, the chance of having found so many tokens of one colour."""
    return [1 - exp(-t) * sum(t**k / factorial(k) for k in range(gap)) for t in _TIMES]


@cache
def _race(mine, theirs):
    me, rival = ([0, *map(prod, zip(*map(_found, gaps), strict=True))] for gaps in (mine, theirs))
    steps = range(1, len(me))
    return sum((me[t] - me[t - 1]) * (1 - (rival[t] + rival[t - 1]) / 2) for t in steps)


def chance(view, seat, deal=NO_DEAL):
    """Of finishing first after this deal, if tokens came at random. The levels do not use it."""
    asker, rival = deal.settled(view.tokens[view.seat], view.tokens[1 - view.seat])
    if covers(asker, view.target) or covers(rival, view.target):
        return float(covers(asker, view.target) == (seat == view.seat))
    gaps = [
        tuple(sorted(max(0, wanted - held) for wanted, held in zip(view.target, rack, strict=True)))
        for rack in (asker, rival)
    ]
    return _race(*gaps) if seat == view.seat else 1 - _race(*gaps)


def swaps(view):
    """Up to three tokens of one colour for up to three of another."""
    mine, theirs = view.tokens[view.seat], view.tokens[1 - view.seat]
    for given, wanted in permutations(range(4), 2):
        counts = (range(1, min(3, held) + 1) for held in (mine[given], theirs[wanted]))
        for gives, wants in product(*counts):
            yield Deal(put(NOTHING, given, gives), put(NOTHING, wanted, wants), 1 - view.seat)


def dealer(choose, otherwise):
    """Makes every offer that it may, and accepts only what betters its own chance."""

    @cache
    def goal(tokens_alone):
        now = chance(tokens_alone, tokens_alone.seat)
        gains = {d: chance(tokens_alone, tokens_alone.seat, d) - now for d in swaps(tokens_alone)}
        return choose(tokens_alone, gains)

    def play(rules, view, ask, rng):
        if view.phase is Phase.TRADE:
            deals = goal(type(view)(view.tokens, target=view.target, seat=view.seat))
            return towards(view.deal, deals[view.offers % len(deals)] if deals else NO_DEAL)
        if view.phase in (Phase.ANSWER, Phase.HAGGLE):
            better = chance(view, ask.seat, view.deal) > chance(view, ask.seat)
            return "accept" if better else "refuse"
        return otherwise(rules, view, ask, rng)

    return play


def lopsided(view, gains):
    """The mildest deals that add three points to its chance: those that may slip through."""
    return sorted((deal for deal in gains if gains[deal] > 0.03), key=gains.get)[:3]


def cherries(view, gains):
    """It has learnt which deals `normal` calls fair, and picks those that are not."""
    tempting = (deal for deal in gains if gains[deal] > 0.005 and acceptable(view, deal))
    return sorted(tempting, key=gains.get, reverse=True)[:3]


STRATEGIES = {
    "lopsided": dealer(lopsided, levels.hard),
    "cherry-pick": dealer(cherries, levels.hard),
}


def main(arguments=()):
    report(arguments, "four-tile", STRATEGIES, 30)


if __name__ == "__main__":
    main(sys.argv[1:])
