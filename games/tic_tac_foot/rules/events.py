"""What can happen in Tic-Tac-Foot, and how the history tells it."""

from collections.abc import Sequence

from msgspec import Struct

from engine.boards.grid import Cell
from engine.rules.controller import Remark
from engine.wording import listed

X, O = 0, 1  # noqa: E741
"""A mark has the number of the seat that owns it."""

MARKS = ("X", "O")


class Flipped(Struct, frozen=True):
    seat: int
    mark: int


class Marked(Struct, frozen=True):
    seat: int
    mark: int
    cell: Cell


class Lined(Struct, frozen=True):
    seat: int
    mark: int
    cells: tuple[Cell, ...]


class Blocked(Struct, frozen=True):
    """No line can be completed any more."""


Event = Flipped | Marked | Lined | Blocked


def narrate(event: Event, names: Sequence[str]) -> Remark | None:
    match event:
        case Marked(seat, mark, cell):
            draws = "draws" if mark == seat else "has to draw"
            return Remark(seat, f"{names[seat]} {draws} {MARKS[mark]} on {cell.name}")
        case Lined(seat, mark, cells):
            line = "a line" if seat == mark else f"the line for {names[mark]}"
            return Remark(mark, f"{names[seat]} completes {line}: {listed(c.name for c in cells)}")
        case Blocked():
            return Remark(None, "Every line is blocked")
    return None
