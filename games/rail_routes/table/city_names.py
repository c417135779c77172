"""Finds each city's name a place beside its station, clear of track and of other names."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, product

from engine.draw.box_search import BoxSearch
from engine.geometry import Box, Point, along, length_of
from games.rail_routes.table.tracks import CAR_WIDTH, STATION_RADIUS, Chart

_STEP = 4  # between the discs that stand for a track
_GAPS = (2, 5, 8, 12, 16, 20, 25, 30)  # from the station's rim
_BEARINGS = (*range(0, 360, 10), 5, 175, 185, 355)
_ENOUGH = 16  # clear places, so that two names seldom need the same one
_MARGIN = 9  # the map's own border
_NOWHERE = Box(0, 0, 0, 0)
_ASTRAY = 100_000  # the cost of leaving the map, which is worse than covering anything on it
_ROOMY = 60  # cities: with more, each name tries fewer places, since hardly any will be clear


class _Discs:
    def __init__(self, discs: Iterable[tuple[Point, float]]) -> None:
        self._discs = list(discs)
        self._squares = BoxSearch(Box.around(at, 2 * radius + 0.1) for at, radius in self._discs)

    def near(self, box: Box) -> list[int]:
        return self._squares.meeting(box)

    def within(self, box: Box, gap: float = 0) -> Iterator[Point]:
        """The centres of those that come nearer to the box than this."""
        near = (self._discs[index] for index in self.near(box.inset(-gap)))
        return (at for at, radius in near if _gap(box, at) < radius + gap)


@lru_cache(maxsize=4)  # the table is made anew whenever the screen is passed on
def place_names(chart: Chart, sizes: tuple[tuple[float, float], ...]) -> tuple[Box, ...]:
    """A box of each of these sizes. Where no place is clear, a name gets the least covered."""
    obstacles, stations = _Discs(_obstacles(chart)), _Discs((at, 0) for at in chart.stations)
    choices = [_choices(chart, city, size, obstacles, stations) for city, size in enumerate(sizes)]
    placed: dict[int, Box] = {}
    taken = BoxSearch(_NOWHERE for _ in sizes)
    for _ in range(2):  # the second time, those that came first make room for the rest
        for city in sorted(range(len(sizes)), key=lambda city: -choices[city][0][0]):
            taken[city] = _NOWHERE
            placed[city] = _best(choices[city], taken)
            if taken.meeting(placed[city]) and len(sizes) <= _ROOMY:  # better to lie on track
                anywhere = _choices(chart, city, sizes[city], obstacles, stations, clear=False)
                free = (box for cost, box in anywhere if cost < _ASTRAY and not taken.meeting(box))
                placed[city] = next(free, placed[city])
            taken[city] = placed[city].inset(-10, -2)
    return tuple(placed[city] for city in range(len(sizes)))


def _best(choices: list[tuple[float, Box]], taken: BoxSearch) -> Box:
    best, least = choices[0][1], math.inf
    for cost, box in choices:
        if cost >= least:
            break
        if (total := cost + 500 * len(taken.meeting(box))) < least:
            best, least = box, total
    return best


def _obstacles(chart: Chart) -> Iterator[tuple[Point, float]]:
    for station in chart.stations:
        yield station, (STATION_RADIUS + 1) * chart.size
    for track in chart.tracks:
        for distance in range(0, int(length_of(track.course)), _STEP):
            yield along(track.course, distance), CAR_WIDTH * chart.size / 2 + 1


def _choices(
    chart: Chart,
    city: int,
    size: tuple[float, float],
    obstacles: _Discs,
    stations: _Discs,
    *,
    clear: bool = True,
) -> list[tuple[float, Box]]:
    """Places for one name with their costs, the best first. `clear` prefers bare ground."""
    station, page = chart.stations[city], chart.frame.inset(_MARGIN)
    stride = math.ceil(len(chart.stations) / _ROOMY)

    def places() -> Iterator[tuple[float, Box]]:
        for gap, bearing in islice(product(_GAPS, _BEARINGS), 0, None, stride):
            yield gap, _beside(station, STATION_RADIUS * chart.size + gap, bearing, *size)

    def cost(gap: float, box: Box) -> float:
        near = stations.within(box, _gap(box, station) + 6)
        ambiguous = any(other != station for other in near)
        astray = not (page.holds(box.at(0, 0)) and page.holds(box.at(1, 1)))
        return gap + station.distance(box.centre) / 4 + 40 * ambiguous + _ASTRAY * astray

    bare = ((cost(gap, box), box) for gap, box in places() if not any(obstacles.within(box)))
    good = sorted(islice((choice for choice in bare if choice[0] < _ASTRAY), _ENOUGH * clear))
    return good or sorted(
        (cost(gap, box) + 100 * len(obstacles.near(box)), box) for gap, box in places()
    )


def _beside(station: Point, distance: float, bearing: float, w: float, h: float) -> Box:
    """The box that is pushed out on this bearing until it is that far from the station."""
    dx, dy = (abs(part) + 1e-9 for part in Point(0, 0).polar(1, bearing))
    reach = min((w / 2 + distance) / dx, (h / 2 + distance) / dy)
    if reach * dx > w / 2 and reach * dy > h / 2:  # the box's nearest point is a corner
        towards, aside = (dx * w + dy * h) / 2, (dx * h - dy * w) / 2
        reach = towards + math.sqrt(max(distance**2 - aside**2, 0))
    return Box.around(station.polar(reach, bearing), w, h)


def _gap(box: Box, point: Point) -> float:
    return point.distance(box.nearest(point))
