"""The rules of Tic-Tac-Foot. A move is `mark C3`, and the coin has said which mark.

Sets are held as bits, so that judging a mark takes a few operations on any grid.
"""

from functools import lru_cache

from msgspec import Struct

from engine.boards.board import Board, Space
from engine.boards.grid import Cell
from engine.rules.asks import Ask, Decision, Ending, flip
from engine.rules.controller import OpenBook, Scale, Standing
from engine.rules.options import Terms
from games.tic_tac_foot.rules.events import MARKS, Blocked, Event, Flipped, Lined, Marked, O, X
from games.tic_tac_foot.rules.feats import feats
from games.tic_tac_foot.rules.layout import Layout
from games.tic_tac_foot.rules.state import State

_COIN = {"flip heads": O, "flip tails": X}


class Square(Struct, frozen=True, gc=False):
    """All that follows from marking one cell, worked out once."""

    bit: int
    lines: tuple[int, ...]  # those through it, each as its cells
    other_lines: int  # the lines that a mark here leaves open to the other mark
    cell: Cell


Transition = tuple[State, tuple[Event, ...]]


def spell(cell: Cell) -> str:
    return f"mark {cell.name}"


def refusal(terms: Terms) -> str:
    length = terms.number("line")
    if not terms.layout.lines(length):
        return (
            f"This grid has no {length} cells in a row, so nobody can win. "
            "Try a bigger map or a shorter line."
        )
    return ""


def advice(terms: Terms) -> str:
    if terms.number("line") != 5 or len(terms.layout.cells) != 25:
        return ""
    return (
        "Between careful players on the 5×5 grid, five in a row is drawn about two times in "
        "three, and four in a row about one time in twenty."
    )


class TicTacFoot(OpenBook[State, Event]):
    score_unit = "marks"
    chart_scale = Scale("Marks in the best open line")
    feats = staticmethod(feats)

    def __init__(self, terms: Terms) -> None:
        layout: Layout = terms.layout
        self.cells = layout.cells
        self.length = terms.number("line")
        self.flips_itself = terms.options["coin"] == "by-itself"
        self._flips = [flip(by=None if self.flips_itself else seat) for seat in (X, O)]
        runs = layout.lines(self.length)
        self.lines = [sum(1 << index for index in run) for run in runs]
        through: list[list[int]] = [[] for _ in self.cells]
        for number, run in enumerate(runs):
            for index in run:
                through[index].append(number)
        self.squares = {
            spell(cell): self._square(index, through[index])
            for index, cell in enumerate(self.cells)
        }

    def start(self) -> State:
        every_line = (1 << len(self.lines)) - 1
        return State((0, 0), (every_line, every_line), tuple(self.squares))

    def ask(self, state: State) -> Ask:
        if state.coin is not None:
            return Decision(state.seat, state.moves)
        if state.winners is None:
            return self._flips[state.turns % 2]
        return Ending(state.winners, state.turns)

    def apply(self, state: State, entry: str) -> Transition:
        mark, turns = state.coin, state.turns
        if mark is None:
            mark = _COIN[entry]
            flipped = State(state.marks, state.chances, state.moves, turns, mark)
            return flipped, (Flipped(state.seat, mark),)

        square = self.squares[entry]
        (crosses, noughts), (for_crosses, for_noughts) = state.marks, state.chances
        if mark == X:
            drawn = crosses = crosses | square.bit
            for_noughts &= square.other_lines
        else:
            drawn = noughts = noughts | square.bit
            for_crosses &= square.other_lines
        empty = list(state.moves)
        empty.remove(entry)

        events: tuple[Event, ...] = (Marked(state.seat, mark, square.cell),)
        winners: tuple[int, ...] | None = None
        for line in square.lines:
            if drawn & line == line:
                cells = tuple(each.cell for each in self.squares.values() if each.bit & line)
                winners, events = (mark,), (*events, Lined(state.seat, mark, cells))
                break
        if not (for_crosses or for_noughts):
            winners, events = (), (*events, Blocked())
        marks, chances = (crosses, noughts), (for_crosses, for_noughts)
        return State(marks, chances, tuple(empty), turns + 1, None, winners), events

    def objection(self, view: State, seat: int, move: str) -> str:
        if move not in self.squares:
            return "Choose an empty cell of the grid."
        mark = X if view.marks[X] & self.squares[move].bit else O
        return f"{move.removeprefix('mark ')} already holds an {MARKS[mark]}. Choose an empty cell."

    def turn_number(self, state: State) -> int:
        return state.turns + 1

    def charted(self, view: State) -> list[int]:
        return [int(standing.score) for standing in self.standings(view)]

    def standings(self, view: State) -> tuple[Standing, ...]:
        crosses, noughts = view.marks
        return self._standing(crosses, noughts), self._standing(noughts, crosses)

    def open_lines(self, state: State, mark: int) -> list[int]:
        """The lines that this mark has completed or still can, each as its cells."""
        return [line for line in self.lines if not line & state.marks[1 - mark]]

    def _standing(self, mine: int, theirs: int) -> Standing:
        best, ways = 0, 0
        for line in self.lines:
            if not line & theirs and (count := (line & mine).bit_count()) >= best:
                best, ways = count, ways + 1 if count == best else 1
        return _standing(best, ways, self.length, len(self.lines))

    def _square(self, index: int, through: list[int]) -> Square:
        lines = tuple(self.lines[number] for number in through)
        return Square(1 << index, lines, ~sum(1 << n for n in through), self.cells[index])


@lru_cache(maxsize=1024)  # the lab asks after every turn
def _standing(best: int, ways: int, length: int, lines: int) -> Standing:
    """For a mark that has `best` cells in each of `ways` open lines."""
    if not ways:
        return Standing(0, "No line left")
    if best == length:
        return Standing(best, f"{best} in a row")
    breadth = ways / lines / 2  # breaks a tie between best lines
    return Standing(best + breadth, f"Best line: {best} of {length}")


def visits(rules: TicTacFoot, board: Board, event: Event) -> list[Space]:
    """The board's spaces and the rules' cells are both in reading order."""
    return [board.spaces[rules.cells.index(event.cell)]] if isinstance(event, Marked) else []
