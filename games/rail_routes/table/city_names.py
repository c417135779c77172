"""Finds each city's name a place beside its station, clear of track and of other names."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from engine.geometry import Box, Point, along, length_of
from games.rail_routes.table.tracks import CAR_WIDTH, STATION_RADIUS, Chart

_STEP = 4  # between the discs that stand for a track
_GAPS = (2, 5, 8, 12, 16, 20, 25, 30)  # from the station's rim
_BEARINGS = (*range(0, 360, 10), 5, 175, 185, 355)
_ENOUGH = 16  # clear places, so that two names seldom need the same one
_MARGIN = 9  # the map's own border

_Disc = tuple[Point, float]


@lru_cache(maxsize=4)  # the table is made anew whenever the screen is passed on
def place_names(chart: Chart, sizes: tuple[tuple[float, float], ...]) -> tuple[Box, ...]:
    """A box of each of these sizes. Where no place is clear, a name gets the least covered."""
    discs = list(_obstacles(chart))
    choices = [_choices(chart, city, size, discs) for city, size in enumerate(sizes)]
    placed: dict[int, Box] = {}
    for _ in range(2):  # the second time, those that came first make room for the rest
        for city in sorted(range(len(sizes)), key=lambda city: -choices[city][0][0]):
            others = [box.inset(-10, -2) for other, box in placed.items() if other != city]
            placed[city] = _best(choices[city], others)
    return tuple(placed[city] for city in range(len(sizes)))


def _best(choices: list[tuple[float, Box]], others: list[Box]) -> Box:
    best, least = choices[0][1], math.inf
    for cost, box in choices:
        if cost >= least:
            break
        if (total := cost + 500 * sum(_overlap(box, other) for other in others)) < least:
            best, least = box, total
    return best


def _obstacles(chart: Chart) -> Iterator[_Disc]:
    for station in chart.stations:
        yield station, (STATION_RADIUS + 1) * chart.size
    for track in chart.tracks:
        for distance in range(0, int(length_of(track.course)), _STEP):
            yield along(track.course, distance), CAR_WIDTH * chart.size / 2 + 1


def _choices(
    chart: Chart, city: int, size: tuple[float, float], discs: list[_Disc]
) -> list[tuple[float, Box]]:
    """Places for one name with their costs, the best first."""
    station, (w, h) = chart.stations[city], size
    reach = Box.around(station, 2 * w, 2 * h).inset(-_GAPS[-1] - 3 * STATION_RADIUS)
    near = [disc for disc in discs if reach.holds(disc[0])]
    near.sort(key=lambda disc: abs(disc[0].distance(station) - w / 2))  # the likeliest first
    neighbours = [other for other in chart.stations if other != station and reach.holds(other)]
    page = chart.frame.inset(_MARGIN)

    def places() -> Iterator[tuple[float, Box]]:
        for gap in _GAPS:
            for bearing in _BEARINGS:
                box = _beside(station, STATION_RADIUS * chart.size + gap, bearing, w, h)
                yield gap, box

    def cost(gap: float, box: Box) -> float:
        ambiguous = any(_gap(box, other) < _gap(box, station) + 6 for other in neighbours)
        astray = not (page.holds(box.at(0, 0)) and page.holds(box.at(1, 1)))
        return gap + station.distance(box.centre) / 4 + 40 * ambiguous + 1000 * astray

    clear = ((cost(gap, box), box) for gap, box in places() if not any(_covering(box, near)))
    good = sorted(islice((choice for choice in clear if choice[0] < 1000), _ENOUGH))
    return good or sorted(
        (cost(gap, box) + 100 * len(list(_covering(box, near))), box) for gap, box in places()
    )


def _beside(station: Point, distance: float, bearing: float, w: float, h: float) -> Box:
    """The box that is pushed out on this bearing until it is that far from the station."""
    dx, dy = (abs(part) + 1e-9 for part in Point(0, 0).polar(1, bearing))
    reach = min((w / 2 + distance) / dx, (h / 2 + distance) / dy)
    if reach * dx > w / 2 and reach * dy > h / 2:  # the box's nearest point is a corner
        towards, aside = (dx * w + dy * h) / 2, (dx * h - dy * w) / 2
        reach = towards + math.sqrt(max(distance**2 - aside**2, 0))
    return Box.around(station.polar(reach, bearing), w, h)


def _covering(box: Box, discs: list[_Disc]) -> Iterator[Point]:
    """The discs that reach into the box."""
    left, top, w, h = box.inset(-1.5 * STATION_RADIUS)
    right, bottom = left + w, top + h
    for at, radius in discs:
        if top < at[1] < bottom and left < at[0] < right and _gap(box, at) < radius:
            yield at


def _gap(box: Box, point: Point) -> float:
    return point.distance(box.nearest(point))


def _overlap(a: Box, b: Box) -> bool:
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom
