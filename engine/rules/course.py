"""How a finished game went: every seat's score after each turn, and where it turned."""

from collections.abc import Mapping, Sequence
from math import isfinite
from typing import Any

from msgspec import Struct

from engine.rules.controller import (
    ChartsScores,
    ItemisesScores,
    NamesScale,
    NamesScores,
    NumbersTurns,
    Scale,
    highest,
)
from engine.rules.match import Match

Scores = tuple[float, ...]  # one for each seat


class Course(Struct, frozen=True):
    scores: tuple[Scores, ...]  # [n] is after n steps, and there is at least one step
    step: str  # "turn", "round", or "move" where the rules do not number their turns
    scale: Scale

    @property
    def leaders(self) -> list[int | None]:
        """After each step, the seat that was ahead alone."""
        return [best[0] if len(best) == 1 else None for best in map(highest, self.scores)]


class TurningPoint(Struct, frozen=True):
    step: int
    seat: int
    text: str


def course_of(match: Match) -> Course:
    """With every secret counted."""
    rules, everyone = match.rules, frozenset(range(len(match.setup.players)))
    scores = [_charted(match, match.view(everyone, at)) for at in _ends_of_steps(match)]
    step = match.setup.game.turn if isinstance(rules, NumbersTurns) else "move"
    unit = rules.score_unit if isinstance(rules, NamesScores) else "score"
    scale = rules.chart_scale if isinstance(rules, NamesScale) else Scale(unit.capitalize())
    return Course(_finite(scores), step, scale)


def all_events(match: Match) -> list[Any]:
    return [event for position in match.positions for event in position.events]


def score_items(match: Match) -> Mapping[str, Sequence[int]]:
    """The parts of the final scores under their headings, if the game's scores have parts."""
    if not isinstance(match.rules, ItemisesScores):
        return {}
    everyone = frozenset(range(len(match.setup.players)))
    return match.rules.itemised(match.view(everyone), all_events(match))


def turning_point(match: Match, course: Course) -> TurningPoint | None:
    """The step from which the order that mattered never changed, unless it never did."""
    assert match.ending
    names, leaders = match.setup.names, course.leaders
    if (loser := match.setup.sole_loser(match.ending.winners)) is not None:
        lasts = [highest(-score for score in scores) == (loser,) for scores in course.scores]
        if lasts[-1] and (step := _settled(lasts)):
            return TurningPoint(step, loser, f"{names[loser]} is left behind")
    if not (step := _settled(leaders)):
        return None
    leader = leaders[-1]
    before = next((seat for seat in reversed(leaders[:step]) if seat is not None), None)
    if leader is None:
        assert before is not None
        return TurningPoint(step, before, f"{names[before]}’s lead is gone")
    if leader not in match.ending.winners:
        deed = "goes ahead, in vain"
    elif before is None or before == leader:
        deed = "pulls clear" if step == len(leaders) - 1 else "pulls clear for good"
    elif step == len(leaders) - 1 and not match.stopped:
        deed = f"snatches it from {names[before]}"
    else:
        deed = f"overtakes {names[before]} for good"
    return TurningPoint(step, leader, f"{names[leader]} {deed}")


def _settled(values: Sequence[object]) -> int:
    """The index from which all the values are like the last."""
    return max((at + 1 for at, value in enumerate(values) if value != values[-1]), default=0)


def _ends_of_steps(match: Match) -> list[int]:
    """The position once the game is set up, and after each step."""
    rules, last = match.rules, len(match.log)
    ends = list(range(last))
    if isinstance(rules, NumbersTurns):
        ends = []
        for at, position in enumerate(match.positions):
            ends += [at] * (min(rules.turn_number(position.state), match.turn) - len(ends))
        ends += [last] * (match.turn - len(ends))
    return [*(ends or [last]), last]


def _charted(match: Match, view: Any) -> Sequence[float]:
    if isinstance(match.rules, ChartsScores):
        return match.rules.charted(view)
    return [standing.score for standing in match.rules.standings(view)]


def _finite(table: Sequence[Sequence[float]]) -> tuple[Scores, ...]:
    """Rules may give an infinite score to a seat that has won or is out."""
    known = [score for scores in table for score in scores if isfinite(score)] or [0]
    low, high = min(known) - 1, max(known) + 1
    return tuple(tuple(min(max(score, low), high) for score in scores) for scores in table)
