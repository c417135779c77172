"""The map on the stage: scenery, track, cars, stations and names."""

from collections.abc import Collection, Iterable, Sequence

from engine.boards.loading import Plan
from engine.draw import shapes
from engine.draw.board_view import BoardView
from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face, fit_line
from engine.draw.ink import Ink
from engine.draw.sprites import art_shape, art_source
from engine.geometry import Box, Point
from games.rail_routes.rules.geometry import Course, gap_to_line
from games.rail_routes.rules.layout import Layout
from games.rail_routes.rules.network import Owners
from games.rail_routes.table.city_names import place_names
from games.rail_routes.table.style import ART, GOLD, INK, LIGHT, MAP, PAPER
from games.rail_routes.table.tracks import BULGE, CAR_WIDTH, STATION_RADIUS, Car, draw_up

_NAME_SIZE = 13
_LONGEST_LINE = 96  # in design units: a longer name takes two lines, if it has a space
_LONGEST_NAME = 150  # a line that is longer still is shrunk, and then cut short
_BLANK = "#ece1bb"
_SIGN = 18  # a signpost's radius
_RAIL = "#8a7a60"
_GLOW = "#00889c"  # white alone is lost on a pale map
_BED = "#11161d"


class PlayArea:
    def __init__(self, plan: Plan, inks: Sequence[Ink]) -> None:
        self._scenery = BoardView(plan, MAP)
        self._layout: Layout = plan.layout
        self._inks = inks
        self.chart = draw_up(self._scenery.board, MAP)
        self.width = CAR_WIDTH * self.chart.size
        self.reaches = [
            Box.enclosing(track.course).inset(-self.width) for track in self.chart.tracks
        ]
        self._lettering = _NAME_SIZE * min(max(self.chart.size, 0.8), 1.2)
        self._names = [self._lines_of(name) for name in self._layout.cities]
        sizes = tuple(map(self._name_size, self._names))
        self.name_boxes = place_names(self.chart, sizes)

    def touches(self, route: int, point: Point) -> bool:
        course = self.chart.tracks[route].course
        at_station = min(map(point.distance, (course[0], course[-1]))) < self.width
        return not at_station and gap_to_line(point, course) <= self.width * 0.62

    def draw_ground(self, canvas: Canvas) -> None:
        canvas.rect(self.chart.frame, _BLANK)  # for a map that has no scenery yet
        self._scenery.draw(canvas)

    def draw_veil(self, canvas: Canvas) -> None:
        """Pales the map, so that what is drawn next stands out."""
        canvas.rect(self.chart.frame, PAPER, alpha=0.55)

    def draw_way(self, canvas: Canvas, routes: Iterable[int]) -> None:
        """A white band from station to station, for routes that are drawn next."""
        self._draw_bands(canvas, [self.chart.tracks[route].course for route in routes], LIGHT, 4)

    def draw_edging(self, canvas: Canvas, routes: Iterable[int], colour: str, width: float) -> None:
        """A border round the spaces of routes that are drawn next."""
        self._draw_bands(
            canvas, [self.chart.tracks[route].spine for route in routes], colour, width
        )

    def draw_glow(self, canvas: Canvas, routes: Iterable[int]) -> None:
        """Light under the spaces of routes that are drawn next. Only claimed track is dark."""
        spines = [self.chart.tracks[route].spine for route in routes]
        for colour, margin, alpha in ((_GLOW, 13, 0.25), (_GLOW, 8, 1), (LIGHT, 4, 1)):
            for spine in spines:
                canvas.line(spine, colour, self.width + margin, alpha=alpha)

    def draw_engine(self, canvas: Canvas, route: int, seat: int) -> None:
        """A company's engine, standing on one of its routes."""
        at, size = self.chart.tracks[route].middle, self.chart.size
        canvas.circle(at, 17 * size, LIGHT, stroke=self._inks[seat].dark, width=2.5)
        box = Box.around(at.shifted(dy=-size), 27 * size, 16 * size)
        canvas.art(f"{ART}/engine", box, self._inks[seat])

    def draw_routes(
        self,
        canvas: Canvas,
        routes: Iterable[int],
        owners: Owners,
        closed: Collection[int] = (),
        faint: Collection[int] = (),
    ) -> None:
        """Free routes lie flat and pale. Claimed ones stand over them, on a dark bed."""
        claimed = []
        for route in routes:
            track = self.chart.tracks[route]
            if (owner := owners[route]) is None:
                alpha = 0.2 if route in closed else 0.75 if route in faint else 1
                canvas.line(track.course, _RAIL, 1.2, alpha=alpha)
                art = f"slot-{self._layout.routes[route].colour}"
                self._draw_turned(canvas, art, track.cars, 0, None, alpha)
            else:
                claimed.append((track, owner))
        for track, _ in claimed:
            shadow = [point.shifted(1.6, 2.6) for point in track.course]
            canvas.line(shadow, INK, self.width + 3, alpha=0.35)
        for track, owner in claimed:
            canvas.line(track.course, _BED, self.width)
            canvas.line(track.course, self._inks[owner].main, self.width * 0.4)
            self.draw_cars(canvas, track.cars, owner)

    def draw_cars(self, canvas: Canvas, cars: tuple[Car, ...], seat: int) -> None:
        ink = self._inks[seat]
        self._draw_turned(canvas, "car", cars, BULGE * self.chart.size, ink, 1)
        for car in cars:
            draw_emblem(canvas, Ink("#ffffff", "#ffffff", INK, ink.emblem), car.centre, self.width)

    def draw_signpost(self, canvas: Canvas, route: int, words: str) -> None:
        """A sign that points at a route, from wherever it hides the least of any name."""
        track, page = self.chart.tracks[route], self.chart.frame.inset(_SIGN)
        posts = [
            (car.centre.polar(self.width + 29, side), car.centre, side)
            for car in sorted(track.cars, key=lambda car: car.centre.distance(track.middle))
            for side in (car.bearing - 90, car.bearing + 90)
        ]

        def room(post: tuple[Point, Point, float]) -> float:
            at = post[0]
            gaps = (at.distance(box.nearest(at)) for box in self.name_boxes)
            return min(_SIGN, *gaps) if page.holds(at) else -1

        at, foot, side = max(posts, key=room)
        base = at.polar(14, side + 180)
        tip = foot.polar(self.width / 2 + 5, side)
        arrow = [tip, base.polar(8, side + 90), base.polar(8, side - 90)]
        canvas.circle(at, _SIGN, INK, stroke="#ffffff", width=2.5)
        canvas.polygon(arrow, INK, stroke="#ffffff", width=1.5)
        canvas.circle(at, 15.5, INK)
        canvas.text(words, at, 15, GOLD, face=Face.BOLD, align="centre")

    def draw_cities(self, canvas: Canvas, cities: Iterable[int], flagged: Collection[int]) -> None:
        """Stations with their names. A flagged city has a pennant and a dark sign."""
        boxes, across = self.name_boxes, 2.5 * STATION_RADIUS * self.chart.size
        for city in cities:
            station, box, flag = self.chart.stations[city], boxes[city], city in flagged
            art, size = ("destination", across * 1.3) if flag else ("station", across)
            edge = box.nearest(station)
            if (gap := station.distance(edge)) > across:  # too far to be sure whose name it is
                canvas.line([station, station.towards(edge, 1 - 1 / gap)], INK, 1, alpha=0.75)
            canvas.art(f"{ART}/{art}", Box.around(station, size))
            if flag:
                canvas.rect(box.inset(-3, -2), INK, radius=4, stroke=LIGHT, width=1)
            lines = self._names[city]
            for row, line in enumerate(lines):
                canvas.text(
                    line,
                    box.at(0.5, (row + 0.5) / len(lines)),
                    self._lettering,
                    LIGHT if flag else INK,
                    face=Face.TITLE,
                    align="centre",
                    room=box.w + 1,
                    outline=None if flag else PAPER,
                )

    def _lines_of(self, name: str) -> tuple[str, ...]:
        """A long name is broken at the space or hyphen that is nearest its middle."""
        breaks = [at for at, letter in enumerate(name[:-1], 1) if letter in " -"]
        if not breaks or self._width_of(name) <= _LONGEST_LINE:
            return (name,)
        at = min(breaks, key=lambda at: abs(at - len(name) / 2))
        return name[:at].rstrip(), name[at:]

    def _name_size(self, lines: Sequence[str]) -> tuple[float, float]:
        width = min(max(map(self._width_of, lines)), _LONGEST_NAME)
        return width + 4, self._lettering * len(lines)

    def _width_of(self, line: str) -> float:
        """Measured large and scaled down, so that names keep their places in any window."""
        return fit_line(line, Face.TITLE, 100).width * self._lettering / 100

    def _draw_bands(
        self, canvas: Canvas, courses: Sequence[Course], colour: str, margin: float
    ) -> None:
        for paint, extra in ((INK, 1.3), (colour, 0)):
            for course in courses:
                canvas.line(course, paint, self.width + 2 * (margin + extra))

    def _draw_turned(
        self,
        canvas: Canvas,
        art: str,
        cars: tuple[Car, ...],
        bulge: float,
        ink: Ink | None,
        alpha: float,
    ) -> None:
        """The art on each car's place. It is turned as SVG: a turned bitmap this small blurs."""
        box = Box.enclosing([car.centre for car in cars]).inset(-cars[0].length)

        def markup() -> str:
            w, h = art_shape(f"{ART}/{art}")
            body = art_source(f"{ART}/{art}").partition(">")[2].rpartition("</svg>")[0]
            stamps = "".join(
                f'<g transform="scale({canvas.scale}) '
                f"translate({car.centre.x - box.x} {car.centre.y - box.y}) rotate({car.bearing}) "
                f"scale({(car.length + bulge) / w} {(self.width + bulge) / h}) "
                f'translate({-w / 2} {-h / 2})">{body}</g>'
                for car in cars
            )
            return ink.paint(stamps) if ink else stamps

        canvas.raster((art, cars, ink), box, lambda s: shapes.figure(markup(), s), alpha=alpha)
