"""The way in to engine.boards: a map file becomes a Plan, or a list of problems."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct

from engine.boards.board import Board
from engine.boards.problems import Problem, Problems
from engine.boards.vocabulary import Vocabulary


class Survey(Struct, frozen=True):
    """How one game reads a board.

    `read` reports each mistake to Problems and returns the game's layout, or None if it cannot.
    The layout is a frozen record of the facts that decide play and nothing else, because it is
    all that the rules get and its hash is the map's fingerprint.
    """

    vocabulary: Vocabulary
    read: Callable[[Board, Problems], Any]


class Bundle(Struct, frozen=True):
    """A map with every file that it needs. A save holds one, and so outlives its map."""

    main: str
    files: dict[str, bytes]


class Plan(Struct, frozen=True):
    """A map that can be played."""

    board: Board
    layout: Any
    fingerprint: str
    bundle: Bundle
    warnings: tuple[Problem, ...]


def load_plan(source: Path | Bundle, surveys: Mapping[str, Survey]) -> Plan:
    """Read a map for whichever of these games it names. Raises BadMap with all its problems."""
    raise NotImplementedError
