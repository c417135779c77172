"""A designer's mistakes, each with its place and its cure."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from engine.errors import BadFile
from engine.geometry import Point

if TYPE_CHECKING:
    from engine.boards.board import Board
    from engine.boards.loading import Draft


class Place(Struct, frozen=True):
    """Where to look in Tiled. The empty place is the map as a whole."""

    layer: str = ""
    item: str = ""  # "object 12", or "column 4, row 2"
    at: Point | None = None  # in map pixels

    def __str__(self) -> str:
        parts = (f'layer "{self.layer}"' if self.layer else "", self.item)
        return ", ".join(part for part in parts if part) or "the map"

    def pinned(self, point: Point) -> Place:
        """The same thing, marked where the fault is and not where the thing starts."""
        return Place(self.layer, self.item, point)


WHOLE_MAP = Place()


def name_cell(column: int, row: int) -> str:
    return f"column {column}, row {row}"  # from 0, as in Tiled's status bar


class Problem(Struct, frozen=True):
    severity: Literal["error", "warning"]
    place: Place
    message: str

    def located(self, file: str) -> str:
        where = "" if self.place == WHOLE_MAP else f"{self.place}: "
        return f"{file}: {where}{self.message}"


class Problems:
    """Collects every mistake in a map, so that a designer learns of them all at once."""

    def __init__(self) -> None:
        self.found: list[Problem] = []

    def error(self, place: Place, message: str) -> None:
        self.found.append(Problem("error", place, message))

    def warn(self, place: Place, message: str) -> None:
        self.found.append(Problem("warning", place, message))

    @property
    def fatal(self) -> bool:
        return any(problem.severity == "error" for problem in self.found)


class ReadingStopped(Exception):
    """A mistake that stops the reading. It leaves engine.boards as a BadMap."""

    def __init__(self, message: str, place: Place = WHOLE_MAP) -> None:
        super().__init__(message)
        self.place = place


class Unreadable(ReadingStopped):
    """One file or object is spoilt. The rest of the map may still be read."""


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
