"""Computer players for Race. They are asked only with several tokens, or at a fork."""

from random import Random

from engine.bots.search import Lookahead, prospects
from engine.rules.asks import Decision
from games.race.bots.weighing import lead, lead_after
from games.race.rules.controller import Race
from games.race.rules.state import State

_WANDERS = 0.6


def easy(rules: Race, view: State, ask: Decision, rng: Random) -> str:
    """Sees the best move now and then, and otherwise takes any."""
    return rng.choice(ask.moves) if rng.random() < _WANDERS else normal(rules, view, ask, rng)


def normal(rules: Race, view: State, ask: Decision, rng: Random) -> str:
    """Takes the move that gains most turns on its rivals, counting the risk of being sent back."""
    return _ranked(rules, view, ask, rng)[0]


def _ranked(rules: Race, view: State, ask: Decision, rng: Random) -> list[str]:
    if len(ask.moves) == 1:
        return [*ask.moves]
    return sorted(ask.moves, key=lambda move: -lead_after(rules, view, move))[:4]


def _worth(rules: Race, state: State, seat: int) -> float:
    return prospects(lead(rules, state, seat), close=8)


hard = Lookahead(shortlist=_ranked, policy=normal, horizon=24, worth=_worth, steps=6_000)
