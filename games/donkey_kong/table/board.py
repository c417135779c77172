"""The site on the stage: where each place is, and the ladders and numbers that go on the map."""

from itertools import pairwise

from engine.boards.framing import framed
from engine.boards.loading import Plan
from engine.draw.board_view import BoardView
from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.table.table import STAGE
from games.donkey_kong.rules.layout import route_of
from games.donkey_kong.rules.places import START, Site
from games.donkey_kong.table.scenery import completed
from games.donkey_kong.table.stand_ins import feet_of, without_stand_ins
from games.donkey_kong.table.style import GOLD, LAMPLIGHT, NIGHT, STEEL, STEEL_SHADE

_CELL = 60  # the size of cell that the art was drawn for
_LADDER_BARS = 9
_RUNG_BARS = {1: (4,), 2: (2, 5), 3: (2, 4, 6), 4: (1, 3, 5, 7)}  # those that are places
_SMALLEST_TYPE = 13


class PlayArea:
    """`spots[place]` is where feet stand, and `unit` scales the art to the map's cells."""

    def __init__(self, plan: Plan, site: Site) -> None:
        to_the_edges = STAGE.inset(-0.5, -2.5)
        route = [space.box for space in route_of(plan.board)]
        shown = completed(framed(without_stand_ins(plan)), route)
        self._view = view = BoardView(shown, to_the_edges)
        self._site = site
        self.unit = view.cell / _CELL
        # Numbers keep their size on a larger map, for as long as they fit on their plates.
        self.type_size = max(13 * self.unit, min(_SMALLEST_TYPE, 16 * self.unit))
        markers = {marker.type: view.point(feet_of(plan, marker)) for marker in plan.board.markers}
        self.ape, self.princess = markers["ape"], markers["princess"]
        self.dice = markers.get("dice", view.frame.at(1, 0).shifted(-110, 70))
        self.girders = list(map(view.box, route))
        self.spots = [markers["start"], *(box.at(0.5, 0) for box in self.girders)]
        side = 1 if self.spots[-1].x >= self.princess.x else -1
        self.spots.append(self.princess.shifted(side * 12 * self.unit))
        self.reunion = self.princess.shifted(-side * 30 * self.unit)  # she steps back to make room
        for ladder, rungs in site.rungs.items():
            foot, top = self.spots[ladder.foot], self.spots[ladder.top]
            self.spots += [foot.towards(top, bar / _LADDER_BARS) for bar in _RUNG_BARS[len(rungs)]]

    def facing(self, place: int) -> int:
        """1 if a climber here looks to the right, and -1 if to the left."""
        place = min(place, self._site.last)
        here = self.spots[place]
        across = self.spots[place + 1].x - here.x
        if abs(across) < 1 and place > START:
            across = here.x - self.spots[place - 1].x
        return 1 if across >= 0 else -1

    def steps(self, start: int, end: int) -> list[Point]:
        """The footholds from one place to the next. The stairs between floors have a landing."""
        lower, upper = sorted((start, end))
        here, there = self.spots[lower], self.spots[upper]
        on_route = lower > START and upper == lower + 1 <= self._site.last
        if on_route and abs(there.x - here.x) < 1 and here.distance(there) > 90 * self.unit:
            landing = here.towards(there, 0.5).shifted(self.facing(lower) * 70 * self.unit)
            return [landing, self.spots[end]]
        return [self.spots[end]]

    def floors_between(self, point: Point, landing: Point) -> list[float]:
        """The heights of the girders between this point and a lower one, from the top."""
        heights = {round(box.y) for box in self.girders}
        return sorted(y for y in heights if point.y + 1 < y < landing.y - 1)

    def draw(self, canvas: Canvas, *, mark_rungs: bool) -> None:
        self._view.draw(canvas)
        canvas.still(self, lambda: self._draw_fittings(canvas, mark_rungs))

    def _draw_fittings(self, canvas: Canvas, mark_rungs: bool) -> None:
        unit = self.unit
        for ladder, rungs in self._site.rungs.items():
            marked = [self.spots[rung] for rung in rungs if mark_rungs]
            self._place_ladder(canvas, [self.spots[ladder.foot], self.spots[ladder.top], *marked])
        for number in range(1, self._site.last + 1):
            self._draw_plate(canvas, str(number), self.spots[number], 28 * unit)
        self._draw_plate(canvas, "START", self.spots[START], 64 * unit)

    def _draw_plate(self, canvas: Canvas, text: str, under: Point, width: float) -> None:
        unit = self.unit
        plate = Box.around(under.shifted(dy=13.5 * unit), width, 17 * unit)
        canvas.rect(plate, "#3d1119" if text.isdigit() else NIGHT, radius=4 * unit)
        canvas.text(text, plate.centre, self.type_size, LAMPLIGHT, face=Face.BOLD, align="centre")

    def _place_ladder(self, canvas: Canvas, points: list[Point]) -> None:
        """As one picture and not twenty lines. The points are its foot, top and marked rungs."""
        box = Box.around(points[0], 48 * self.unit).union(Box.around(points[1], 48 * self.unit))
        foot, top, *marked = (point.shifted(-box.x, -box.y) for point in points)
        key = "ladder", self.unit, foot, top, *marked
        canvas.compose(key, box, lambda sheet: self._draw_ladder(sheet, foot, top, marked))

    def _draw_ladder(self, canvas: Canvas, foot: Point, top: Point, marked: list[Point]) -> None:
        unit, bearing = self.unit, foot.bearing(top)

        def bar(at: Point) -> list[Point]:
            return [at.polar(16 * unit, bearing + turn) for turn in (-90, 90)]

        def tube(points: list[Point], colour: str, width: float) -> None:
            canvas.line(points, NIGHT, (width + 2.6) * unit)
            canvas.line(points, colour, width * unit)

        for index in range(1, _LADDER_BARS):
            tube(bar(foot.towards(top, index / _LADDER_BARS)), STEEL_SHADE, 2.8)
        for rung in marked:
            tube(bar(rung), GOLD, 4.5)
        ends = bar(foot.polar(2 * unit, bearing)), bar(top.polar(13 * unit, bearing))
        for rail in zip(*ends, strict=True):
            tube(list(rail), STEEL, 3.6)

    def trail(self, start: int, path: tuple[int, ...]) -> list[Point]:
        """The footholds of a whole move, without the one that it leaves."""
        return [point for pair in pairwise((start, *path)) for point in self.steps(*pair)]
