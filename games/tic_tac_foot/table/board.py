"""The grid on the stage: its cells, its lines, and the room for a player on either side."""

from functools import reduce

from engine.boards.grid import Cell, read_grid
from engine.boards.loading import Plan
from engine.boards.problems import Problems
from engine.draw.board_view import BoardView
from engine.draw.canvas import Canvas
from engine.geometry import Box, Point
from engine.table.table import STAGE
from games.tic_tac_foot.rules.controller import TicTacFoot
from games.tic_tac_foot.rules.state import State
from games.tic_tac_foot.table import seats
from games.tic_tac_foot.table.style import CELL, FRAME, SLATE, WHITE

_CORNER_ROOM = seats.WIDTH + 50


class PlayArea:
    def __init__(self, plan: Plan, rules: TicTacFoot) -> None:
        self._rules, self._map = rules, BoardView(plan, STAGE)
        middle, whole = STAGE.inset(_CORNER_ROOM, 0), reduce(Box.union, self._map.spaces)
        self._inset = whole.x < middle.x or whole.right > middle.right
        if self._inset:  # the map is shrunk to make room for the corners
            self._map = BoardView(plan, middle.inset(0, 40))
        grid = read_grid(plan.board, Problems())
        self.boxes = {cell: self._map.box(grid.box(cell)) for cell in grid.spaces}
        self.grid = reduce(Box.union, self.boxes.values())
        margin = 18 if self._inset else 36
        left = Box(margin, STAGE.centre.y - seats.HEIGHT / 2 - 45, seats.WIDTH, seats.HEIGHT)
        self.corners = (left, left._replace(x=STAGE.right - margin - seats.WIDTH))

    def cells_of(self, bits: int) -> list[Cell]:
        return [cell for index, cell in enumerate(self._rules.cells) if bits >> index & 1]

    def whole_lines(self, view: State) -> list[int]:
        marks = [view.marks[mark] for mark in view.winners or ()]
        return [line for drawn in marks for line in self._rules.lines if drawn & line == line]

    def ends(self, line: int, overrun: float) -> tuple[Point, Point]:
        """The ends of a stroke through a line, which runs on by that share of a cell."""
        first, *_, last = (self.boxes[cell].centre for cell in self.cells_of(line))
        beyond = overrun / (self._rules.length - 1)
        return first.towards(last, -beyond), first.towards(last, 1 + beyond)

    def draw(self, canvas: Canvas) -> None:
        canvas.still(self, lambda: self._draw_slate(canvas))
        self._map.draw(canvas)

    def draw_labels(self, canvas: Canvas) -> None:
        labels: dict[str, Point] = {}
        for cell, box in self.boxes.items():
            row = str(cell.row + 1)
            labels[cell.name.removesuffix(row)] = Point(box.centre.x, self.grid.y - 14)
            labels[row] = Point(self.grid.x - 14, box.centre.y)
        size = min(15, self._map.cell * 0.4)
        for text, at in labels.items():
            canvas.text(text, at, size, WHITE, align="centre", alpha=0.75)

    def _draw_slate(self, canvas: Canvas) -> None:
        """Under the map, so that chalk shows even where the map is bare or has been shrunk."""
        if self._inset:
            canvas.rect(STAGE, SLATE, stroke=FRAME, width=12)
        for box in self.boxes.values():
            canvas.rect(box, CELL, stroke=WHITE)
