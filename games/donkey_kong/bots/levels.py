"""Computer players for Donkey Kong. They are asked only with `ladders=climb`."""

from functools import lru_cache
from math import fsum
from random import Random

from engine.bots.search import Lookahead, prospects
from engine.rules.asks import Decision
from games.donkey_kong.rules.controller import DonkeyKong
from games.donkey_kong.rules.odds import chance_of_safety
from games.donkey_kong.rules.places import Site
from games.donkey_kong.rules.state import State

_WANDERS = 0.4


def easy(rules: DonkeyKong, view: State, ask: Decision, rng: Random) -> str:
    """Mostly takes the shortest way without looking for barrels, and sometimes wanders."""
    return rng.choice(ask.moves) if rng.random() < _WANDERS else ask.moves[0]


def normal(rules: DonkeyKong, view: State, ask: Decision, rng: Random) -> str:
    """Takes the way that leaves the fewest turns to go, counting the risk of a fall."""
    return _ranked(rules, view, ask, rng)[0]


def _ranked(rules: DonkeyKong, view: State, ask: Decision, rng: Random) -> list[str]:
    needed = _turns_needed(rules.site)
    choices = rules.choices(view.climbers[ask.seat], view.die)

    def turns_to_go(move: str) -> float:
        stop = choices[move][-1]
        safe = chance_of_safety(rules, view, stop)
        return safe * needed[stop] + (1 - safe) * needed[rules.falls_to(stop)]

    return sorted(ask.moves, key=turns_to_go)


def _worth(rules: DonkeyKong, state: State, seat: int) -> float:
    turns = [_turns_needed(rules.site)[place] for place in state.climbers]
    mine = turns.pop(seat)
    return prospects(min(turns) - mine, close=3)


hard = Lookahead(shortlist=_ranked, policy=normal, horizon=40, worth=_worth, steps=12_000)


@lru_cache(maxsize=4)
def _turns_needed(site: Site) -> dict[int, float]:
    """From each place, the turns that a climber needs on average on a site with no barrels."""
    needed = {site.princess: 0.0}
    for place in site.from_the_top:
        best = (min(needed[path[-1]] for path in site.ways(place, die)) for die in range(1, 7))
        needed[place] = 1 + fsum(best) / 6
    return needed
