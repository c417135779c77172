"""Line of Sight on paper."""

from engine.draw.canvas import Canvas
from engine.geometry import Point
from engine.printing.kit import Design, Kit, Pieces, PrintedBoard, dice, inks_of
from engine.rules.setup import Setup
from games.line_of_sight.rules.layout import SIDES
from games.line_of_sight.table.board import PlayArea
from games.line_of_sight.table.markings import draw_markings
from games.line_of_sight.table.pieces import Sentry

_SPACE = 21  # millimetres
_SENTRY = 64


def kit(setup: Setup) -> Kit:
    assert setup.plan
    area, inks, each = PlayArea(setup.plan), inks_of(setup), setup.terms.number("tokens")

    def draw(canvas: Canvas) -> None:
        area.map.draw(canvas)
        draw_markings(canvas, area, inks)

    sentries = [
        Design(SIDES[seat], each, Sentry(Point(0, 0), seat=seat, ink=ink, size=_SENTRY).paint)
        for seat, ink in enumerate(inks)
    ]
    note = f"{each} for each side"
    return Kit(
        PrintedBoard(area.map.frame, draw, _SPACE / area.cell),
        [Pieces("Sentries", (_SENTRY, _SENTRY), sentries, 20, stands=True, note=note)],
        [dice(setup.terms.number("dice"))],
    )
