"""Both Oil Mongers on paper."""

from functools import partial

from engine.draw.canvas import Canvas
from engine.printing.kit import Design, Kit, Note, Pieces, PrintedBoard, inks_of
from engine.rules.setup import Setup
from games.oil_mongers.rules.controller import OilMongers
from games.oil_mongers.rules.pipes import UPRIGHT, Pipe, Shape
from games.oil_mongers.table.board import PlayArea
from games.oil_mongers.table.style import DAY, NIGHT

_CELL = 17  # millimetres
_TILE = 0.94  # of a cell, so that roughly cut tiles still lie side by side


def kit(setup: Setup) -> Kit:
    assert setup.plan
    rules, inks = setup.make_rules(), inks_of(setup)
    assert isinstance(rules, OilMongers)
    area = PlayArea(setup.plan, rules.field, inks, NIGHT if rules.tyrannical else DAY)
    size, blocks = (area.size * _TILE,) * 2, rules.field.blocks

    def draw(canvas: Canvas) -> None:
        area.draw_ground(canvas)
        area.draw_sites(canvas, sum(blocks), None)

    def paint_pipe(seat: int, pipe: Pipe, canvas: Canvas) -> None:
        area.draw_pipe(canvas, canvas.box, seat, pipe, fed=True)
        area.draw_stamp(canvas, canvas.box, seat, pipe, fed=True)

    def paint_well(canvas: Canvas) -> None:
        area.draw_well(canvas, canvas.box)

    pipes = [
        Design(
            f"{ink.emblem} {shape.word}",
            rules.stock[shape],
            partial(paint_pipe, seat, UPRIGHT[shape]),
        )
        for seat, ink in enumerate(inks)
        for shape in Shape
    ]
    notes = [
        "Keep your stock in a bag, and draw from it without looking.",
        "Note each well that you tap, and how many pipes you had laid by then.",
    ]
    if rules.scattered:
        notes.insert(0, "To scatter the wells, drop one on each block with your eyes shut.")
    return Kit(
        PrintedBoard(area.frame, draw, _CELL / area.size),
        [
            Pieces("Wells", size, [Design("well", len(blocks), paint_well)], note="One a block"),
            Pieces("Pipes", size, pipes, note=f"{sum(rules.stock)} for each player"),
        ],
        ["A bag for each player", "A pencil and paper", *["A coin"] * rules.tyrannical],
        [Note("At a real table", notes)],
        screen_options=["self-flip"],
    )
