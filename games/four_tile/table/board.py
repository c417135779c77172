"""The courtyard: where the map lies on the stage, and the key to its X spaces."""

from collections.abc import Sequence
from functools import reduce
from itertools import combinations

from engine.boards.framing import framed
from engine.boards.loading import Plan
from engine.draw.board_view import BoardView
from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.table.table import STAGE
from games.four_tile.rules.controller import FourTile
from games.four_tile.rules.layout import Cross, loop_of
from games.four_tile.table.style import COBALT, GLAZE

DISH = Box.around(Point(928, 332), 164)

PAWN = 38  # the width of a pawn's base

_LANE = 40  # round the loop, where the pawns walk so that they hide no tile
_MIDDLE = Box.around(STAGE.centre, STAGE.h - 2 * _LANE)
_KEY_AT, _KEY_CARD, _KEY_GAP = Point(89, 336), (162, 94), 7


def effect_of(cross: Cross, rules: FourTile) -> str:
    loss = "one token" if rules.gentle else "one of every colour"
    haul = "one token" if rules.haul == 1 else f"{rules.haul} tokens"
    return {
        Cross.FUMBLE: f"You lose {loss}",
        Cross.SLING: f"A rival you pick loses {loss}",
        Cross.QUAKE: f"Every rival loses {loss}",
        Cross.MAGPIE: f"Take {haul} from each rival",
    }[cross]


class PlayArea:
    def __init__(self, plan: Plan, rules: FourTile) -> None:
        board = plan.board
        court = Box.enclosing(board.zones_of("court")[0].outline)
        loop = [space.box for space in loop_of(board)]
        played = reduce(Box.union, loop, court)
        self._view = BoardView(plan, _framing(framed(plan).board.bounds, played))
        self._rules = rules
        self.crosses = [cross for cross in Cross if cross.value in rules.layout.tiles]
        self.tiles = [self._view.box(box) for box in loop]
        self.court = self._view.box(court)
        self.cell = self._view.cell

    def beside(self, step: int, *, along: float = 0) -> Point:
        """Where a pawn stands in the lane, outside a tile. `along` is in pixels, clockwise."""
        tile, out = self.tiles[step], self._outward(step)
        at = tile.centre.shifted(out.x * (tile.w / 2 + 14), out.y * (tile.h / 2 + 14))
        if abs(out.x) == abs(out.y):  # the lane turns a corner here, and a crowd turns with it
            way = self._heading(step, step + 1) if along > 0 else self._heading(step - 1, step)
            return at.shifted(way.x * along, way.y * along)
        return at.shifted(-out.y * along, out.x * along)

    def standpoints(self, steps: Sequence[int]) -> list[Point]:
        """Where the pawns on these steps stand. Any that would touch edge apart along the lane."""
        along, loop = [0] * len(steps), len(self.tiles)
        for _nudge in range(2 * PAWN):
            places = [self.beside(step, along=by) for step, by in zip(steps, along, strict=True)]
            for a, b in combinations(range(len(steps)), 2):
                if places[a].distance(places[b]) < PAWN + 2:
                    way = 1 if (steps[a] - steps[b]) % loop < loop / 2 else -1
                    along[a] += way
                    along[b] -= way
        return places

    def inner_edge(self, step: int) -> Point:
        out = self._outward(step)
        return self.tiles[step].at(0.5 - out.x * 0.48, 0.5 - out.y * 0.48)

    def _outward(self, step: int) -> Point:
        ahead = self._heading(step - 1, step + 1)
        return Point(ahead.y, -ahead.x)

    def _heading(self, start: int, stop: int) -> Point:
        """From one step to another, scaled so that the longer of its two parts is 1."""
        a, b = (self.tiles[step % len(self.tiles)].centre for step in (start, stop))
        longer = max(abs(b.x - a.x), abs(b.y - a.y)) or 1
        return Point(round((b.x - a.x) / longer, 2), round((b.y - a.y) / longer, 2))

    def draw(self, canvas: Canvas, lit: Cross | None) -> None:
        self._view.draw(canvas)
        canvas.still((self, lit), lambda: self._draw_sides(canvas, lit))

    def _draw_sides(self, canvas: Canvas, lit: Cross | None) -> None:
        canvas.art("four-tile/dish", DISH)
        for row, cross in enumerate(self.crosses):
            down = (row - (len(self.crosses) - 1) / 2) * (_KEY_CARD[1] + _KEY_GAP)
            box = Box.around(_KEY_AT.shifted(dy=down), *_KEY_CARD)
            canvas.shadow(box.shifted(2, 4), radius=10, blur=7, alpha=0.45)
            fill = "#ffe39a" if cross is lit else GLAZE
            canvas.rect(box, fill, radius=10, stroke=COBALT, width=2, shade=0.08)
            canvas.art(f"four-tile/{cross.value}", Box(box.x + 10, box.y + 9, 38, 38))
            title = cross.value.capitalize()
            canvas.text(title, Point(box.x + 57, box.y + 28), 20, COBALT, face=Face.TITLE)
            words = Box(box.x + 10, box.y + 51, box.w - 20, 38)
            canvas.paragraph(effect_of(cross, self._rules), words, 13, COBALT, middle=True)


def _framing(bounds: Box, played: Box) -> Box:
    """Where the map goes so that its loop fills the middle. Scenery may run off the stage."""
    fitted = _MIDDLE.fit(played.w, played.h)
    scale = fitted.w / played.w
    left, top = fitted.x - (played.x - bounds.x) * scale, fitted.y - (played.y - bounds.y) * scale
    frame = Box(left, top, bounds.w * scale, bounds.h * scale)
    return frame if max(frame.w, frame.h) < 2 * STAGE.w else _MIDDLE
