"""Tic-Tac-Foot in words, for a screen reader."""

from collections.abc import Iterator, Sequence

from engine.rules.spoken import Place, grid_ways
from engine.wording import listed
from games.tic_tac_foot.rules.controller import Square, TicTacFoot, spell
from games.tic_tac_foot.rules.events import MARKS
from games.tic_tac_foot.rules.state import State

_WORTH_SAYING = 3  # marks in a line. Half of the grid would make two


def glance(rules: TicTacFoot, view: State, names: Sequence[str], seat: int | None) -> Iterator[str]:
    for mark in range(len(MARKS)):
        yield from _threat(rules, view, names, mark)


def position(
    rules: TicTacFoot, view: State, names: Sequence[str], seat: int | None
) -> Iterator[str]:
    cells, squares = rules.cells, rules.squares.values()
    yield f"The grid runs from {cells[0].name} to {cells[-1].name}. {rules.length} in a row win."
    for mark, letter in enumerate(MARKS):
        held = listed(square.cell.name for square in squares if square.bit & view.marks[mark])
        yield f"{names[mark]} is {letter}, " + (f"on {held}." if held else "with no mark yet.")
        yield from _threat(rules, view, names, mark)


def places(
    rules: TicTacFoot, view: State, names: Sequence[str], seat: int | None
) -> Iterator[Place]:
    cells = set(rules.cells)
    for move, square in rules.squares.items():
        yield Place(
            move, cell_words(rules, view, names, move), grid_ways(square.cell, cells, spell)
        )


def cell_words(rules: TicTacFoot, view: State, names: Sequence[str], move: str) -> str:
    """`C3, empty, gives Ruby 3 of 4 in a line`. The table labels its spots likewise."""
    square = rules.squares[move]
    for mark, letter in enumerate(MARKS):
        if square.bit & view.marks[mark]:
            return f"{square.cell.name}, {letter}"
    words = f"{square.cell.name}, empty"
    if view.coin is None:
        return words
    if (made := _makes(view, square, view.coin)) == rules.length:
        return f"{words}, " + ("wins" if view.coin == view.seat else "loses the game")
    if _makes(view, square, 1 - view.coin) == rules.length:
        words += f", blocks {names[1 - view.coin]}’s win"
    if made >= min(_WORTH_SAYING, rules.length - 1):
        words += f", gives {names[view.coin]} {made} of {rules.length} in a line"
    return words


def _threat(rules: TicTacFoot, view: State, names: Sequence[str], mark: int) -> Iterator[str]:
    squares = rules.squares.values()
    wins = [each.cell.name for each in squares if _makes(view, each, mark) == rules.length]
    if wins and view.winners is None:
        yield f"An {MARKS[mark]} on {listed(wins, 'or')} would win for {names[mark]}."


def _makes(view: State, square: Square, mark: int) -> int:
    """How many of this mark the best open line would hold, with one more on an empty square."""
    mine, theirs = view.marks[mark], view.marks[1 - mark]
    lines = () if square.bit & mine else square.lines
    return max(((line & mine).bit_count() + 1 for line in lines if not line & theirs), default=0)
