"""Computer players for Pretentiousness and Piracy. `normal` prices each gem as an investment."""

from functools import partial
from random import Random

from engine.bots.search import Lookahead
from engine.rules.asks import Decision
from games.pretentiousness_and_piracy.bots import steering
from games.pretentiousness_and_piracy.bots.investing import (
    at_a_home,
    income,
    joins_the_rush,
    overdue,
    worth_buying,
)
from games.pretentiousness_and_piracy.rules.controller import Pretentiousness, distances, go, sell
from games.pretentiousness_and_piracy.rules.state import Phase, State

_DAYDREAMS = 0.6  # the share of its rolls for which `easy` does not look where it is going
_WARINESS = 2  # it wins more duels than 1 does, and fewer games of four
NEARLY_FULL = 4  # vacant spaces


def easy(rules: Pretentiousness, view: State, ask: Decision, rng: Random) -> str:
    """Always stays with the Bennets, builds at home, and elsewhere builds and steers on a whim."""
    if view.phase in (Phase.STEER, Phase.HELM) and rng.random() > _DAYDREAMS:
        return normal(rules, view, ask, rng)
    if view.phase in (Phase.SELL, Phase.STEER, Phase.HELM):
        return rng.choice(ask.moves)
    if view.phase is not Phase.BUY:
        return ask.moves[0]
    if overdue(rules, view):
        return "buy" if joins_the_rush(rules, view) else "pass"
    step = view.mover.at
    whim = 0.35 if view.gems[step] else 0.7
    return "buy" if step == view.mover.home or rng.random() < whim else "pass"


def normal(rules: Pretentiousness, view: State, ask: Decision, rng: Random) -> str:
    """Buys what will repay its cost, crowds rivals' homes, and fills the county when ahead."""
    if view.phase is Phase.SELL:
        seat = ask.seat
        steps = rules.cheapest(view, seat)
        return sell(min(steps, key=lambda step: income(rules, view.without_gem(seat, step), step)))
    if view.phase is Phase.BUY:
        return "buy" if worth_buying(rules, view) else "pass"
    if view.phase in (Phase.STEER, Phase.HELM):
        worth = steering.journey if view.phase is Phase.STEER else steering.raid
        return go(max(distances(view.dice), key=partial(worth, rules, view)))
    return ask.moves[0]  # the default suitor; and a heart is worth more than the turn it costs


def _wary(rules: Pretentiousness, view: State, ask: Decision, rng: Random) -> str:
    """As `normal`, but in a duel a gem away from the homes must promise far more than it costs.

    Where new estates win hearts, such caution only leaves them to the rival.
    """
    duel = len(view.in_play) == 2 and not rules.new_estate
    if view.phase is Phase.BUY and duel and not at_a_home(view):
        return "buy" if worth_buying(rules, view, _WARINESS) else "pass"
    return normal(rules, view, ask, rng)


def _shortlist(rules: Pretentiousness, view: State, ask: Decision, rng: Random) -> list[str]:
    """Only whether to hasten the end is worth playing out. Other gems are lost in the luck."""
    usual, vacant = _wary(rules, view, ask, rng), rules.vacant(view)
    closing = view.phase is Phase.BUY and view.mover.at in vacant and len(vacant) <= NEARLY_FULL
    closing |= view.phase is Phase.STEER and len(vacant) <= 1
    return [usual, *ask.moves] if closing and not overdue(rules, view) else [usual]


hard = Lookahead(shortlist=_shortlist, policy=normal, steps=10_000, caution=2)
