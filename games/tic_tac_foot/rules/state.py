"""A position in Tic-Tac-Foot. Sets of cells and sets of lines are the bits of an int."""

from msgspec import Struct


class State(Struct, frozen=True, gc=False):
    marks: tuple[int, int]  # for X and for O, the cells that hold it
    chances: tuple[int, int]  # for X and for O, the lines that it can still complete
    moves: tuple[str, ...]  # one for each empty cell
    turns: int = 0
    coin: int | None = None  # the mark that must be drawn now
    winners: tuple[int, ...] | None = None  # None until the game is over

    @property
    def seat(self) -> int:
        return self.turns % 2
