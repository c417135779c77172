"""A designer's mistakes, each with its place and its cure."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.boards.board import Board, Thing
from engine.boards.draft import Draft
from engine.boards.places import WHOLE_MAP as WHOLE_MAP
from engine.boards.places import Place as Place
from engine.errors import BadFile
from engine.wording import listed

_NAMED = 3  # of the other places where a mistake is repeated


class Problem(Struct, frozen=True):
    severity: Literal["error", "warning"]
    place: Place
    message: str
    repeats: tuple[Place, ...] = ()  # where else it holds

    def located(self, file: str) -> str:
        where = "" if self.place == WHOLE_MAP else f"{self.place}: "
        return f"{file}: {where}{self.message}"


class Problems:
    """Collects every mistake in a map, so that a designer learns of them all at once."""

    def __init__(self) -> None:
        self.found: list[Problem] = []
        self.incomplete = False  # a part is lost, whose absence the game's checks would only repeat

    def error(self, place: Place, message: str) -> None:
        self.found.append(Problem("error", place, message))

    def warn(self, place: Place, message: str) -> None:
        self.found.append(Problem("warning", place, message))

    @property
    def fatal(self) -> bool:
        return any(problem.severity == "error" for problem in self.found)

    def blames(self, thing: Thing) -> bool:
        """Whether it has an error already, of which more would only be the consequences."""
        place = thing.place.layer, thing.place.item
        return any(
            p.severity == "error" and (p.place.layer, p.place.item) == place for p in self.found
        )


def merged(problems: Iterable[Problem], spaces: Iterable[str]) -> list[Problem]:
    """Those of one layer that differ only in figures or in types of space have one cause."""
    detail = re.compile(
        "|".join((r'("[^"]*")', r"-?\d+", *(rf"\b{re.escape(s)}\b" for s in spaces)))
    )
    alike: dict[tuple[object, ...], list[Problem]] = {}
    for problem in dict.fromkeys(problems):
        words = detail.sub(r"\1", problem.message) if problem.place.item else problem.message
        alike.setdefault((problem.severity, problem.place.layer, words), []).append(problem)
    return [told for group in alike.values() for told in _as_one(group)]


def _as_one(group: list[Problem]) -> list[Problem]:
    first, *rest = group
    if len(rest) < 2:
        return group
    items = [*dict.fromkeys(p.place.item for p in rest if p.place.item != first.place.item)]
    if not items:
        note = f"It is so in {len(rest)} more places."
    else:
        names = [f"({item})" if "," in item else item for item in items[:_NAMED]]
        names += [f"{len(items) - _NAMED} more"] * (len(items) > _NAMED)
        note = f'In layer "{first.place.layer}" the same goes for {listed(names)}.'
    repeats = tuple(problem.place for problem in rest)
    return [replace(first, message=f"{first.message} {note}", repeats=repeats)]


class BadMap(BadFile):
    """The map cannot be played. `draft` is as much of it as could be read, if any."""

    def __init__(self, file: str, problems: list[Problem], draft: Draft | None = None) -> None:
        super().__init__("\n".join(p.located(file) for p in problems if p.severity == "error"))
        self.file = file
        self.problems = problems
        self.draft = draft

    @property
    def board(self) -> Board | None:
        return self.draft.board if self.draft else None

    def __reduce__(self) -> tuple[type[BadMap], tuple[str, list[Problem], Draft | None]]:
        """Lets a worker process hand the error back."""
        return BadMap, (self.file, self.problems, self.draft)
