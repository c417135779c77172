"""A board's spaces as the cells of a grid, of any size or shape and with any holes."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from string import ascii_uppercase
from typing import NamedTuple

from msgspec import Struct

from engine.boards.board import Board, Space
from engine.boards.problems import Problems
from engine.geometry import Box, Point

Offset = tuple[int, int]
"""So many columns to the right, and so many rows down."""

SIDES: tuple[Offset, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))  # clockwise from the top
CORNERS: tuple[Offset, ...] = ((1, -1), (1, 1), (-1, 1), (-1, -1))  # clockwise from the top right

_SLACK = 0.25  # of a cell, since people do not draw exactly


class Cell(NamedTuple):
    """A1 is in the leftmost column and the top row that hold a space, whatever lies around."""

    column: int
    row: int

    @property
    def name(self) -> str:
        """As in a spreadsheet: A1, J10, AA3."""
        letters, left = "", self.column + 1
        while left > 0:
            left, letter = divmod(left - 1, 26)
            letters = ascii_uppercase[letter] + letters
        return f"{letters}{self.row + 1}"

    @staticmethod
    def named(name: str) -> Cell | None:
        """The cell whose name is exactly this, or None if the text is not a name."""
        found = re.fullmatch(r"([A-Z]{1,3})([1-9][0-9]{0,3})", name)
        if found is None:
            return None
        column = 0
        for letter in found[1]:
            column = column * 26 + ascii_uppercase.index(letter) + 1
        return Cell(column - 1, int(found[2]) - 1)

    def shifted(self, step: Offset, times: int = 1) -> Cell:
        return Cell(self.column + step[0] * times, self.row + step[1] * times)

    def around(self, steps: Iterable[Offset] = SIDES) -> list[Cell]:
        return [self.shifted(step) for step in steps]


class Grid(Struct, frozen=True):
    spaces: Mapping[Cell, Space]  # in reading order
    columns: int
    rows: int
    origin: Point  # the top left corner of A1, in map pixels
    tile: Point  # the width and height of a cell

    def cells_of(self, *types: str) -> tuple[Cell, ...]:
        return tuple(cell for cell, space in self.spaces.items() if space.type in types)

    def neighbours(self, cell: Cell, steps: Iterable[Offset] = SIDES) -> list[Cell]:
        """The cells one step away that hold a space. Pass SIDES + CORNERS for all eight."""
        return [near for near in cell.around(steps) if near in self.spaces]

    def cell_at(self, point: Point) -> Cell:
        """The cell under a point of the map, whether or not it holds a space."""
        across, down = point.x - self.origin.x, point.y - self.origin.y
        return Cell(int(across // self.tile.x), int(down // self.tile.y))

    def box(self, cell: Cell) -> Box:
        """Where a cell lies, in map pixels."""
        corner = self.origin.shifted(cell.column * self.tile.x, cell.row * self.tile.y)
        return Box(*corner, *self.tile)


def read_grid(board: Board, problems: Problems) -> Grid:
    """Give each space its cell, and report those that fit none.

    Two spaces in one cell overlap, which the map reader has reported already.
    """
    sized = [space for space in board.spaces if _is_cell_sized(board, space, problems)]
    if not sized:
        return Grid({}, 0, 0, Point(0, 0), board.tile)
    # A layer may be offset as a whole, so the lines of the grid are where most spaces have them.
    offsets = Counter(Point(s.box.x % board.tile.x, s.box.y % board.tile.y) for s in sized)
    lattice = Grid({}, 0, 0, offsets.most_common(1)[0][0], board.tile)
    found: dict[Cell, Space] = {}
    for space in sized:
        cell = lattice.cell_at(space.box.centre)
        if is_near(space.box.centre, lattice.box(cell).centre, board.tile):
            found.setdefault(cell, space)
        else:
            where = board.describe(space.box.centre)
            problems.error(
                space.place, f"the {space.type} lies between cells. Snap it to the grid at {where}."
            )
    columns, rows = [cell.column for cell in found], [cell.row for cell in found]
    first = Cell(min(columns), min(rows))
    in_order = sorted(found, key=lambda cell: (cell.row, cell.column))
    return Grid(
        {cell.shifted(first, -1): found[cell] for cell in in_order},
        max(columns) - first.column + 1,
        max(rows) - first.row + 1,
        lattice.box(first).at(0, 0),
        board.tile,
    )


def _is_cell_sized(board: Board, space: Space, problems: Problems) -> bool:
    fits = is_near(Point(space.box.w, space.box.h), board.tile, board.tile)
    if not fits:
        problems.error(
            space.place,
            f"the {space.type} is {space.box.w:g} by {space.box.h:g} pixels, which is not one "
            f"cell. Make it {board.tile.x:g} by {board.tile.y:g}.",
        )
    return fits


def is_near(a: Point, b: Point, tile: Point) -> bool:
    return abs(a.x - b.x) <= tile.x * _SLACK and abs(a.y - b.y) <= tile.y * _SLACK
