"""A designer's mistakes, each with its place and its cure."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from engine.boards.board import Board
from engine.boards.draft import Draft
from engine.boards.places import WHOLE_MAP as WHOLE_MAP
from engine.boards.places import Place as Place
from engine.errors import BadFile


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
