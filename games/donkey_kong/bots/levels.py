"""Computer players for Donkey Kong. They are asked only with `ladders=climb`."""

from functools import lru_cache
from math import fsum
from random import Random

from engine.bots.search import Lookahead, prospects
from engine.rules.asks import Decision
from games.donkey_kong.rules.controller import MOST_BARRELS, TAKES_LADDER, DonkeyKong, State
from games.donkey_kong.rules.places import START, Site

_TIPS_OVER = (7 - TAKES_LADDER) / 6
_WANDERS = 0.4


def easy(rules: DonkeyKong, view: State, ask: Decision, rng: Random) -> str:
    """Mostly takes the shortest way without looking for barrels, and sometimes wanders."""
    return rng.choice(ask.moves) if rng.random() < _WANDERS else ask.moves[0]


def normal(rules: DonkeyKong, view: State, ask: Decision, rng: Random) -> str:
    """Takes the way that leaves the fewest turns to go, counting the risk of starting again."""
    return _ranked(rules, view, ask, rng)[0]


def _ranked(rules: DonkeyKong, view: State, ask: Decision, rng: Random) -> list[str]:
    needed = _turns_needed(rules.site)
    choices = rules.choices(view.climbers[ask.seat], view.die)

    def turns_to_go(move: str) -> float:
        stop = choices[move][-1]
        safe = chance_of_safety(rules, view, stop)
        return safe * needed[stop] + (1 - safe) * needed[START]

    return sorted(ask.moves, key=turns_to_go)


def _worth(rules: DonkeyKong, state: State, seat: int) -> float:
    turns = [_turns_needed(rules.site)[place] for place in state.climbers]
    mine = turns.pop(seat)
    return prospects(min(turns) - mine, close=3)


hard = Lookahead(shortlist=_ranked, policy=normal, horizon=40, worth=_worth, steps=12_000)


def explain(rules: DonkeyKong, view: State, ask: Decision, move: str) -> str:
    site, choices = rules.site, rules.choices(view.climbers[ask.seat], view.die)
    stop, shortest = choices[move][-1], choices[ask.moves[0]][-1]
    if stop == site.princess:
        return "Go to the princess: that wins the game."
    advice = "Stop on the ringed rung" if site.is_rung(stop) else f"Stop on {stop}"
    safety = chance_of_safety(rules, view, stop)
    if site.steps_left[stop] == site.steps_left[shortest]:
        risk = "and the way looks clear" if safety == 1 else "though a barrel may get there"
        return f"{advice}: no stop is nearer the princess, {risk}."
    if safety > chance_of_safety(rules, view, shortest):
        return f"{advice}: the shorter way is in the path of a barrel."
    return f"{advice}: it is not the shortest way, but the rolls to come look better from there."


def chance_of_safety(rules: DonkeyKong, view: State, stop: int) -> float:
    """How likely a climber who ends this turn there is to be there still on its next turn."""
    site, round_ = rules.site, range(view.turns, view.turns + rules.players)
    if stop == site.princess:
        return 1.0
    rolls = sum(map(rules.barrels_roll_after, round_))
    safe = 1.0
    for barrel in view.barrels:
        safe *= 1 - _chance_of_reaching(site, barrel, stop, rolls)
    if len(view.barrels) < MOST_BARRELS:
        thrown = next(turn for turn in round_ if turn % rules.players == 0)
        rolls = sum(rules.barrels_roll_after(turn) for turn in round_ if turn > thrown)
        safe *= 1 - _chance_of_reaching(site, site.last, stop, rolls)
    return safe


def _chance_of_reaching(site: Site, barrel: int, stop: int, rolls: int) -> float:
    if barrel == stop:
        return 1.0
    if rolls == 0:
        return 0.0
    onward = _chance_of_reaching(site, site.downhill[barrel], stop, rolls - 1)
    if barrel not in site.down_ladder:
        return onward
    down = _chance_of_reaching(site, site.down_ladder[barrel], stop, rolls - 1)
    return _TIPS_OVER * down + (1 - _TIPS_OVER) * onward


@lru_cache(maxsize=4)
def _turns_needed(site: Site) -> dict[int, float]:
    """From each place, the turns that a climber needs on average on a site with no barrels."""
    needed = {site.princess: 0.0}
    for place in site.from_the_top:
        best = (min(needed[path[-1]] for path in site.ways(place, die)) for die in range(1, 7))
        needed[place] = 1 + fsum(best) / 6
    return needed
