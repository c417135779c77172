"""What Tic-Tac-Foot reads from its map: the cells of a grid, of any size and shape."""

from msgspec import Struct

from engine.boards.board import Board
from engine.boards.grid import Cell, read_grid
from engine.boards.loading import Survey
from engine.boards.problems import WHOLE_MAP, Problems
from engine.boards.vocabulary import Kind, Word

SHORTEST_LINE = 3

_VOCABULARY = (
    Word("cell", Kind.SPACE, "A square of the grid, with room for one mark.", fills=True),
)
_DIRECTIONS = ((1, 0), (0, 1), (1, 1), (-1, 1))


class Layout(Struct, frozen=True):
    cells: tuple[Cell, ...]  # in reading order

    def lines(self, length: int) -> list[tuple[int, ...]]:
        """Every straight run of this many cells, as their indexes. A hole breaks a run."""
        index = {cell: i for i, cell in enumerate(self.cells)}
        runs = (
            [cell.shifted(step, times) for times in range(length)]
            for cell in self.cells
            for step in _DIRECTIONS
        )
        return [tuple(index[c] for c in run) for run in runs if all(c in index for c in run)]


def _read(board: Board, problems: Problems) -> Layout | None:
    layout = Layout(tuple(read_grid(board, problems).spaces))
    if problems.fatal:
        return None
    if not layout.cells:
        problems.error(WHOLE_MAP, 'there is no grid. Paint some tiles of type "cell".')
    elif not layout.lines(SHORTEST_LINE):
        problems.error(
            WHOLE_MAP,
            f"nobody can ever win. Paint at least {SHORTEST_LINE} cells in a straight line.",
        )
    return None if problems.fatal else layout


SURVEY = Survey(_VOCABULARY, _read)
