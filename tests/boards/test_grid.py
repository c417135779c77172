import pytest

from engine.boards.board import Board, Space
from engine.boards.grid import CORNERS, SIDES, Cell, read_grid
from engine.boards.problems import Place, Problems
from engine.geometry import Box, Point


def survey(*drawn):
    """Each space is (type, x, y) or (type, x, y, width, height), on a map of 10-pixel cells."""
    spaces = tuple(
        Space(
            type=kind,
            name="",
            properties={},
            place=Place("Board", f"object {index}"),
            index=index,
            box=Box(x, y, *(size or (10, 10))),
        )
        for index, (kind, x, y, *size) in enumerate(drawn)
    )
    nothing = dict.fromkeys(("tracks", "links", "zones", "markers"), ())
    board = Board(
        game="", title="", bounds=Box(0, 0, 99, 99), tile=Point(10, 10), spaces=spaces, **nothing
    )
    problems = Problems()
    return read_grid(board, problems), [p.located("m.tmx") for p in problems.found]


@pytest.mark.parametrize(
    ("cell", "name"), [((0, 0), "A1"), ((9, 9), "J10"), ((25, 0), "Z1"), ((26, 2), "AA3")]
)
def test_cells_are_named_as_in_a_spreadsheet(cell, name):
    assert Cell(*cell).name == name
    assert Cell.named(name) == cell


@pytest.mark.parametrize("text", ["", "A", "7", "A0", "A01", "a1", "A1 ", "A1\n", "É1", "A-1"])
def test_other_text_names_no_cell(text):
    assert Cell.named(text) is None


def test_a1_is_the_top_left_of_the_spaces_and_not_of_the_map():
    grid, problems = survey(("a", 40, 20), ("b", 30, 30), ("a", 50, 30))
    assert not problems
    assert [cell.name for cell in grid.spaces] == ["B1", "A2", "C2"]
    assert (grid.columns, grid.rows) == (3, 2)
    assert grid.cells_of("b") == (Cell(0, 1),)
    assert grid.box(Cell(2, 1)) == Box(50, 30, 10, 10)
    assert grid.cell_at(Point(59, 31)) == Cell(2, 1)


def test_a_hole_is_nobodys_neighbour():
    grid, _ = survey(("a", 0, 0), ("a", 10, 0), ("a", 10, 10))
    assert grid.neighbours(Cell(0, 0)) == [Cell(1, 0)]
    assert grid.neighbours(Cell(0, 0), SIDES + CORNERS) == [Cell(1, 0), Cell(1, 1)]


def test_spaces_may_be_offset_together_or_drawn_a_little_out():
    grid, problems = survey(("a", -5, 5), ("a", 5, 5), ("a", 16, 4, 9, 11))
    assert not problems
    assert [cell.name for cell in grid.spaces] == ["A1", "B1", "C1"]


def test_a_space_between_cells_is_reported():
    _, problems = survey(("a", 0, 0), ("a", 10, 0), ("b", 24, 0))
    assert problems == [
        'm.tmx: layer "Board", object 2: the b lies between cells. '
        "Snap it to the grid at column 2, row 0."
    ]


def test_a_space_of_another_size_is_reported():
    grid, problems = survey(("a", 0, 0, 30, 10))
    assert not grid.spaces
    assert problems[0].endswith("is 30 by 10 pixels, which is not one cell. Make it 10 by 10.")
