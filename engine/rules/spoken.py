"""What only a game can say to somebody who does not see its table.

A game says it in rules/spoken.py, with any of the functions that `Spoken` names.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from typing import Any

from msgspec import Struct

from engine.boards.grid import SIDES, Cell, Offset

UP, RIGHT, DOWN, LEFT = SIDES


class Way(Struct, frozen=True):
    """From a place to one of its neighbours."""

    to: Hashable  # the neighbour's key
    arrow: Offset | None = None  # the arrow that leads along it, on a grid or a track
    words: str = ""  # "to Juniper, 5 blue, free". Without any, the neighbour's are read
    spot: Hashable = None  # the key of the table's spot for the way itself, such as a route


class Place(Struct, frozen=True):
    """A cell, a space or a town. If the table has a spot there, the two have the same key."""

    key: Hashable
    words: str  # its name first: "C3, empty, blocks Sky’s win"
    ways: tuple[Way, ...] = ()
    home: bool = False  # exploring starts here, as where the listener's piece stands


def _nothing(rules: Any, view: Any, names: Sequence[str], seat: int | None) -> tuple[()]:
    return ()


class Spoken(Struct, frozen=True):
    """Each takes (rules, view, names, seat), where `seat` is the listener's, if they have one.

    Only `hand` can count on a seat, and on a view that holds its secrets. `glance` is said
    unasked before a prompt, so it gets the public view. A line is not said twice running.
    """

    position: Callable[[Any, Any, Sequence[str], int | None], Iterable[str]] = _nothing
    hand: Callable[[Any, Any, Sequence[str], int], Iterable[str]] = _nothing
    places: Callable[[Any, Any, Sequence[str], int | None], Iterable[Place]] = _nothing
    glance: Callable[[Any, Any, Sequence[str], int | None], Iterable[str]] = _nothing


def grid_ways(
    cell: Cell, cells: Collection[Cell], key: Callable[[Cell], Hashable]
) -> tuple[Way, ...]:
    """To the nearest cell on each side, across any hole."""
    ways = []
    for side in SIDES:
        beside = cell.shifted(side)
        ahead = [beside] if beside in cells else [c for c in cells if _side_of(cell, c) == side]
        if ahead:
            nearest = min(ahead, key=lambda c: abs(c.column - cell.column + c.row - cell.row))
            ways.append(Way(key(nearest), side))
    return tuple(ways)


def _side_of(cell: Cell, other: Cell) -> Offset:
    across, down = other.column - cell.column, other.row - cell.row
    return (across > 0) - (across < 0), (down > 0) - (down < 0)
