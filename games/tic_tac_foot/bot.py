"""Computer players for Tic-Tac-Foot. Both weigh a cell by the lines that pass through it."""

from random import Random

from engine.rules.asks import Decision
from games.tic_tac_foot.rules import State, TicTacFoot

_GROWTH = 3  # how much more a line is worth for each mark in it
_COMPLETE = 10**6
_DAYDREAMS = 0.5


def easy(rules: TicTacFoot, view: State, ask: Decision, rng: Random) -> str:
    """Minds only the lines of the mark in hand, and half the time only the finished ones."""
    sign = 1 if view.coin == ask.seat else -1
    builds = {move: sign * _weigh(rules, view, move)[0] for move in ask.moves}
    if rng.random() < _DAYDREAMS:
        builds = {move: round(worth / _COMPLETE) for move, worth in builds.items()}
    return _best(builds, rng)


def normal(rules: TicTacFoot, view: State, ask: Decision, rng: Random) -> str:
    """Puts its own mark where it builds and blocks most, and its rival's where it does least."""
    sign = 1 if view.coin == ask.seat else -1
    return _best({move: sign * sum(_weigh(rules, view, move)) for move in ask.moves}, rng)


def _weigh(rules: TicTacFoot, view: State, move: str) -> tuple[int, int]:
    """What the coin's mark gains on this cell, by the lines that it builds and that it blocks."""
    assert view.coin is not None
    same, other = view.marks[view.coin], view.marks[1 - view.coin]
    builds = blocks = 0
    for line in rules.squares[move].lines:
        if not line & other:
            count = (line & same).bit_count()
            builds += _COMPLETE if count + 1 == rules.length else (_GROWTH - 1) * _GROWTH**count
        if not line & same:
            blocks += _GROWTH ** (line & other).bit_count()
    return builds, blocks


def _best(worths: dict[str, int], rng: Random) -> str:
    most = max(worths.values())
    return rng.choice([move for move, worth in worths.items() if worth == most])
