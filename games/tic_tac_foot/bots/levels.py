"""Computer players for Tic-Tac-Foot. All weigh a cell by the lines that pass through it."""

from random import Random

from engine.rules.asks import Decision
from games.tic_tac_foot.bots.search import COMPLETE, Search, gains, weigh
from games.tic_tac_foot.rules.controller import TicTacFoot
from games.tic_tac_foot.rules.state import State

_DAYDREAMS = 0.5
_CANDIDATES = 6
_MARKS_AHEAD = 5
_LARGE_GRID = 40  # with more cells than this, a look that far ahead takes too long


def easy(rules: TicTacFoot, view: State, ask: Decision, rng: Random) -> str:
    """Minds only the lines of the mark in hand, and half the time only the finished ones."""
    assert view.coin is not None
    sign = 1 if view.coin == ask.seat else -1
    same, other = view.marks[view.coin], view.marks[1 - view.coin]
    builds = {move: sign * weigh(rules, move, same, other)[0] for move in ask.moves}
    if rng.random() < _DAYDREAMS:
        builds = {move: round(worth / COMPLETE) for move, worth in builds.items()}
    return _best(builds, rng)


def normal(rules: TicTacFoot, view: State, ask: Decision, rng: Random) -> str:
    """Puts its own mark where it builds and blocks most, and its rival's where it does least."""
    mine, theirs = view.marks[ask.seat], view.marks[1 - ask.seat]
    return _best(gains(rules, mine, theirs, own=view.coin == ask.seat), rng)


def hard(rules: TicTacFoot, view: State, ask: Decision, rng: Random) -> str:
    """Follows its likeliest cells through both sides of each of the next flips."""
    mine, theirs = view.marks[ask.seat], view.marks[1 - ask.seat]
    marks = _MARKS_AHEAD - (len(rules.cells) > _LARGE_GRID)
    outlooks = Search(rules).outlooks(mine, theirs, marks, _CANDIDATES, own=view.coin == ask.seat)
    return max(outlooks, key=outlooks.__getitem__)


def _best(worths: dict[str, int], rng: Random) -> str:
    most = max(worths.values())
    return rng.choice([move for move, worth in worths.items() if worth == most])
