"""Donkey Kong on paper. The ape and the princess never move, so they are part of the board."""

from functools import partial

from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.ink import Ink
from engine.printing.kit import Design, Kit, Pieces, PrintedBoard, dice, inks_of, picture
from engine.rules.setup import Setup
from engine.table.table import STAGE
from games.donkey_kong.rules.controller import DonkeyKong
from games.donkey_kong.table.board import PlayArea
from games.donkey_kong.table.pieces import APE_SIZE, PRINCESS_SIZE, Figure, climber_art

_GIRDER = 21  # millimetres


def kit(setup: Setup) -> Kit:
    assert setup.plan
    rules = DonkeyKong(setup.terms)
    area, bounds = PlayArea(setup.plan, rules.site), setup.plan.board.bounds

    def draw(canvas: Canvas) -> None:
        area.draw(canvas, mark_rungs=rules.climbing)
        last = rules.site.last
        towards = 1 if area.spots[last].x >= area.ape.x else -1
        for at, art, (w, h), pose, facing in (
            (area.ape, "ape", APE_SIZE, "rest", towards),
            (area.princess, "princess", PRINCESS_SIZE, "wait", -area.facing(last)),
        ):
            size = w * area.unit, h * area.unit
            Figure(at, art=art, size=size, pose=pose, facing=facing).show(canvas)

    climbers = [Design(ink.emblem, 1, partial(_paint_climber, ink)) for ink in inks_of(setup)]
    barrel = Design("barrel", rules.most_barrels, picture("donkey-kong/barrel-side"))
    return Kit(
        PrintedBoard(STAGE.fit(bounds.w, bounds.h), draw, _GIRDER / (60 * area.unit)),
        [
            Pieces("Climbers", (60, 92), climbers, 18, stands=True, note="One for each player"),
            Pieces("Barrels", (50, 50), [barrel], 18),
        ],
        [dice(1)],
    )


def _paint_climber(ink: Ink, canvas: Canvas) -> None:
    canvas.art(f"donkey-kong/{climber_art(ink)}-stand", canvas.box._replace(y=2, h=70), ink)
    draw_emblem(canvas, ink, canvas.box.at(0.5, 0.88), 17)
