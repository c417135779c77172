"""Computer players for Race. They have a choice only with several tokens, or at a fork."""

from functools import partial
from random import Random

from engine.rules.asks import Decision
from games.race.bots.weighing import lead_a_roll_later, lead_after
from games.race.rules.controller import Race
from games.race.rules.state import State

_WANDERS = 0.6
_SHORTLIST = 4


def easy(rules: Race, view: State, ask: Decision, rng: Random) -> str:
    """Sees the best move now and then, and otherwise takes any."""
    return rng.choice(ask.moves) if rng.random() < _WANDERS else normal(rules, view, ask, rng)


def normal(rules: Race, view: State, ask: Decision, rng: Random) -> str:
    """Takes the move that gains most turns on its rivals, counting the risk of being sent back."""
    return _ranked(rules, view, ask)[0]


def hard(rules: Race, view: State, ask: Decision, rng: Random) -> str:
    """Also asks what each move leaves it to do with its next roll."""
    moves = _ranked(rules, view, ask)[:_SHORTLIST]
    return max(moves, key=partial(lead_a_roll_later, rules, view)) if moves[1:] else moves[0]


def _ranked(rules: Race, view: State, ask: Decision) -> list[str]:
    if len(ask.moves) == 1:
        return [*ask.moves]
    return sorted(ask.moves, key=lambda move: -lead_after(rules, view, move))
