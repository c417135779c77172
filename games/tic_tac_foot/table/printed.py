"""Tic-Tac-Foot on paper. A pencil would not show on the slate, so the marks are tiles."""

from functools import partial

from engine.draw.canvas import Canvas
from engine.draw.ink import Ink
from engine.printing.kit import Design, Kit, Note, Pieces, PrintedBoard, inks_of
from engine.rules.setup import Setup
from engine.table.table import STAGE
from games.tic_tac_foot.rules.controller import TicTacFoot
from games.tic_tac_foot.table.board import PlayArea
from games.tic_tac_foot.table.pieces import draw_mark
from games.tic_tac_foot.table.style import SLATE

_CELL = 21  # millimetres


def kit(setup: Setup) -> Kit:
    assert setup.plan
    rules = TicTacFoot(setup.terms)
    area = PlayArea(setup.plan, rules)
    cell = min(min(box.w, box.h) for box in area.boxes.values())

    def draw(canvas: Canvas) -> None:
        area.draw(canvas)
        area.draw_labels(canvas)

    marks = [
        Design(name, len(rules.cells), partial(_paint_mark, mark, ink))
        for mark, (name, ink) in enumerate(zip(setup.game.roles, inks_of(setup), strict=True))
    ]
    return Kit(
        PrintedBoard(STAGE, draw, _CELL / cell),
        [Pieces("Marks", (cell * 0.86,) * 2, marks, note="An X and an O for every cell")],
        ["A coin"],
        [Note("At a real table", ["To draw a mark, lay one of its tiles on the cell."])],
        screen_options=["coin"],
    )


def _paint_mark(mark: int, ink: Ink, canvas: Canvas) -> None:
    canvas.rect(canvas.box.inset(canvas.box.w / 30), SLATE, radius=canvas.box.w / 10)
    draw_mark(canvas, mark, canvas.box.inset(canvas.box.w / 12), ink)
