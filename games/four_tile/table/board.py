"""The courtyard: where the map lies on the stage, and the key to its X spaces."""

from functools import reduce

from engine.boards.loading import Plan
from engine.draw.board_view import BoardView
from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.table.table import STAGE
from games.four_tile.rules.layout import Cross, loop_of
from games.four_tile.table.style import COBALT, GLAZE

DISH = Box.around(Point(928, 332), 164)

_MIDDLE = Box.around(STAGE.centre, STAGE.h)
_KEY = Box(10, 138, 162, 396)


def effect_of(cross: Cross, gentle: bool) -> str:
    loss = "one token" if gentle else "one of every colour"
    return {
        Cross.FUMBLE: f"You lose {loss}",
        Cross.SLING: f"A rival you pick loses {loss}",
        Cross.QUAKE: f"Every rival loses {loss}",
        Cross.MAGPIE: "Take one token from each rival",
    }[cross]


class PlayArea:
    def __init__(self, plan: Plan, gentle: bool) -> None:
        board = plan.board
        court = Box.enclosing(board.zones_of("court")[0].outline)
        loop = [space.box for space in loop_of(board)]
        played = reduce(Box.union, loop, court).inset(-min(board.tile) / 2)
        self._view = BoardView(plan, _framing(board.bounds, played))
        self._gentle = gentle
        self.tiles = [self._view.box(box) for box in loop]
        self.court = self._view.box(court)
        self.cell = self._view.cell

    def draw(self, canvas: Canvas, lit: Cross | None) -> None:
        self._view.draw(canvas)
        canvas.still((self, lit), lambda: self._draw_sides(canvas, lit))

    def _draw_sides(self, canvas: Canvas, lit: Cross | None) -> None:
        canvas.art("four-tile/dish", DISH)
        for cross, box in zip(Cross, _KEY.rows(len(Cross), 7), strict=True):
            canvas.shadow(box.shifted(2, 4), radius=10, blur=7, alpha=0.45)
            fill = "#ffe39a" if cross is lit else GLAZE
            canvas.rect(box, fill, radius=10, stroke=COBALT, width=2, shade=0.08)
            canvas.art(f"four-tile/{cross.value}", Box(box.x + 10, box.y + 9, 38, 38))
            title = cross.value.capitalize()
            canvas.text(title, Point(box.x + 57, box.y + 28), 20, COBALT, face=Face.TITLE)
            words = Box(box.x + 10, box.y + 51, box.w - 16, 38)
            canvas.paragraph(effect_of(cross, self._gentle), words, 13, COBALT, middle=True)


def _framing(bounds: Box, played: Box) -> Box:
    """Where the map goes so that its loop fills the middle. Scenery may run off the stage."""
    fitted = _MIDDLE.fit(played.w, played.h)
    scale = fitted.w / played.w
    left, top = fitted.x - (played.x - bounds.x) * scale, fitted.y - (played.y - bounds.y) * scale
    frame = Box(left, top, bounds.w * scale, bounds.h * scale)
    return frame if max(frame.w, frame.h) < 2 * STAGE.w else _MIDDLE
