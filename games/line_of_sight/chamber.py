"""The test chamber: where things stand in it, and what is drawn over the map."""

from collections.abc import Sequence
from itertools import pairwise

from engine.boards.loading import Plan
from engine.draw.board_view import BoardView
from engine.draw.canvas import Canvas
from engine.draw.ink import Ink, ink_of
from engine.geometry import Box, Point
from engine.table.table import STAGE
from games.line_of_sight.layout import Layout, pad_of
from games.line_of_sight.rules import PAD

AMBER = "#ffb020"
_LIGHT = "#58d6ff"


class Chamber:
    def __init__(self, plan: Plan, inks: Sequence[Ink]) -> None:
        self._view = view = BoardView(plan, STAGE.inset(2))
        self._layout: Layout = plan.layout
        self._inks = inks
        self.cell = view.cell
        self._pads = [view.spaces[pad_of(plan.board, seat).index] for seat in (0, 1)]
        self._bridges = [[view.point(p) for p in link.points] for link in plan.board.links]
        self._lanes = [[view.spaces[space] for space in lane] for lane in self._layout.lanes]

    def space(self, seat: int, step: int) -> Box:
        if step == PAD:
            return self._pads[seat]
        return self._view.spaces[self._layout.sides[seat].loop[step - 1]]

    def crossing(self, foot: Box) -> list[Point]:
        """The bends of the bridge that starts on this space, in the order of walking it."""
        ways = (way for points in self._bridges for way in (points, points[::-1]))
        return min(ways, key=lambda way: way[0].distance(foot.centre))[1:-1]

    def draw(self, canvas: Canvas) -> None:
        canvas.shadow(self._view.frame, blur=16, alpha=0.7)
        self._view.draw(canvas)
        canvas.still(self, lambda: self._draw_markings(canvas))

    def _draw_markings(self, canvas: Canvas) -> None:
        for lane in self._lanes:
            self._draw_lane(canvas, lane)
        for bridge in self._bridges:
            self._draw_bridge(canvas, bridge)
        for seat, side in enumerate(self._layout.sides):
            self._draw_loop(canvas, seat, len(side.loop))

    def _draw_lane(self, canvas: Canvas, spaces: list[Box]) -> None:
        """An amber frame round the lane, with a tripwire wherever it crosses a gap."""
        whole = spaces[0]
        for space in spaces:
            whole = whole.union(space)
        canvas.rect(whole.inset(-2), radius=11, stroke=AMBER, width=7, alpha=0.25)
        canvas.rect(whole, radius=9, stroke=AMBER, width=2.5)
        for here, there in pairwise(spaces):
            if there.x - here.right > 1 and abs(there.centre.y - here.centre.y) < 1:
                start, end = here.at(1, 0.47), there.at(0, 0.47)
            elif there.y - here.bottom > 1 and abs(there.centre.x - here.centre.x) < 1:
                start, end = here.at(0.5, 1), there.at(0.5, 0)
            else:
                continue
            canvas.line([start, end], AMBER, 7, alpha=0.2)
            canvas.line([start, end], "#ffe3a8", 1.6)
            for at, other in ((start, end), (end, start)):
                box = Box.around(at.polar(self.cell * 0.16, at.bearing(other)), self.cell * 0.6)
                canvas.art("line-of-sight/emitter", box, ink_of(AMBER), angle=at.bearing(other))

    def _draw_bridge(self, canvas: Canvas, points: list[Point]) -> None:
        width = self.cell * 0.44
        canvas.line([point.shifted(3, 9) for point in points], "#000000", width, alpha=0.3)
        canvas.line(points, _LIGHT, width + 9, alpha=0.2)
        canvas.line(points, "#dcf7ff", width)
        canvas.line(points, "#1c8fc4", width - 4)
        board = self._view.board
        exits = (self._view.spaces[space.index] for space in board.spaces_of("end"))
        if any(box.holds(points[0]) for box in exits):
            points = points[::-1]
        for start, end in pairwise(points):
            count = max(1, round(start.distance(end) / width))
            for index in range(count):
                box = Box.around(start.towards(end, (index + 0.5) / count), width * 0.55)
                canvas.art(
                    "line-of-sight/chevron", box, ink_of("#dcf7ff"), angle=start.bearing(end)
                )
        canvas.circle(points[0], width * 0.72, "#1c8fc4", stroke="#dcf7ff", width=2.5)
        canvas.circle(points[0], width * 0.3, "#dcf7ff")

    def _draw_loop(self, canvas: Canvas, seat: int, length: int) -> None:
        """Arrows in the player's colour, on the seams between the spaces."""
        ink, size = self._inks[seat], self.cell * 0.23
        for step in range(PAD, length + 1):
            here, there = self.lane_centre(seat, step), self.lane_centre(seat, step % length + 1)
            at = here.towards(there, 0.6 if step == PAD else 0.5)
            canvas.circle(at, size * 0.68, ink.dark, stroke=ink.light, width=1.2)
            box = Box.around(at, size * 0.85)
            canvas.art("line-of-sight/chevron", box, ink_of("#ffffff"), angle=here.bearing(there))

    def lane_centre(self, seat: int, step: int) -> Point:
        """On a wide shared space, each side keeps to the half by which it comes and goes."""
        box = self.space(seat, step)
        if step == PAD or box.w < 1.9 * self.cell:
            return box.centre
        return box.at(0.25 if self._pads[seat].x < self._pads[1 - seat].x else 0.75, 0.5)
