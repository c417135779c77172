"""Where stations, track and cars go on the screen, from a designer's points and lines alone."""

import math
from collections import defaultdict
from statistics import median

from msgspec import Struct

from engine.boards.board import Board
from engine.boards.problems import Problems
from engine.geometry import Box, Point, along, length_of
from games.rail_routes.rules.geometry import beside, rounded
from games.rail_routes.rules.lines import cities_of, lines_of

# At full size, in design units.
CAR_LENGTH = 26.0
CAR_WIDTH = 11.5
STATION_RADIUS = 8.0
_COUPLING = 2.0
BULGE = 2.0  # by which a placed car is longer and wider than its space
_USUAL_PITCH = 29.5  # a line's length, divided by one more than its cars


class Car(Struct, frozen=True):
    centre: Point
    bearing: float  # from -90 to 90, so that no car stands on its roof
    length: float


class Track(Struct, frozen=True):
    course: tuple[Point, ...]
    cars: tuple[Car, ...]
    spine: tuple[Point, ...]  # the part of the course that the cars stand on

    @property
    def middle(self) -> Point:
        return along(self.course, length_of(self.course) / 2)


class Chart(Struct, frozen=True):
    frame: Box  # the map's place on the stage
    size: float  # of cars and stations: below 1 on a crowded map
    stations: tuple[Point, ...]  # for each city
    tracks: tuple[Track, ...]  # for each route


class _Bed(Struct, frozen=True):
    """The strip of ground that the one or two routes of a line take up."""

    course: list[Point]
    half_width: float


def draw_up(board: Board, room: Box) -> Chart:
    """Fit a map that has passed its survey into this part of the stage."""
    frame = room.fit(board.bounds.w, board.bounds.h)

    def staged(point: Point) -> Point:
        x, y, w, h = board.bounds
        return frame.at((point.x - x) / w, (point.y - y) / h)

    lines = lines_of(board, Problems())
    courses = [rounded([staged(point) for point in line.course]) for line in lines]
    pitch = median(
        length_of(c) / (n.routes[0].length + 1) for c, n in zip(courses, lines, strict=True)
    )
    size = min(max(round(pitch / _USUAL_PITCH, 1), 0.5), 1.3)
    gauge = (CAR_WIDTH + BULGE) * size
    beds = [_Bed(c, gauge * len(n.routes) / 2) for c, n in zip(courses, lines, strict=True)]
    meeting: dict[Point, list[_Bed]] = defaultdict(list)
    for bed in beds:
        for station in (bed.course[0], bed.course[-1]):
            meeting[station].append(bed)
    tracks = []
    for line, bed in zip(lines, beds, strict=True):
        start, end = (
            _clearance(bed, at, meeting[at], size) for at in (bed.course[0], bed.course[-1])
        )
        for half, route in enumerate(line.routes):
            course = beside(bed.course, gauge * (half - (len(line.routes) - 1) / 2))
            tracks.append(_track(course, start, length_of(course) - end, route.length, size))
    return Chart(frame, size, tuple(staged(city.at) for city in cities_of(board)), tuple(tracks))


def _clearance(bed: _Bed, station: Point, beds: list[_Bed], size: float) -> float:
    """How far from a station the cars must begin, to stay clear of its other lines."""
    clearance = (STATION_RADIUS + 2) * size
    for other in beds:
        if other is not bed:
            turn = abs(_departure(bed, station) - _departure(other, station))
            angle = math.radians(max(min(turn, 360 - turn), 1))
            if angle < 2:  # lines that part more widely than this cannot meet beyond the station
                parting = (other.half_width + bed.half_width * math.cos(angle)) / math.sin(angle)
                clearance = max(clearance, parting + 1)
    return min(clearance, length_of(bed.course) * 0.35)


def _departure(bed: _Bed, station: Point) -> float:
    course = bed.course if bed.course[0] == station else bed.course[::-1]
    return station.bearing(along(course, CAR_LENGTH))


def _track(course: list[Point], start: float, end: float, count: int, size: float) -> Track:
    pitch = min((end - start) / count, (CAR_LENGTH + 2 * _COUPLING) * size)
    length = min(CAR_LENGTH * size, max(pitch - _COUPLING * size, pitch / 2))
    cars, spine = [], []
    for place in range(count):
        middle = (start + end) / 2 + (place - (count - 1) / 2) * pitch
        back, front = along(course, middle - length / 2), along(course, middle + length / 2)
        cars.append(Car(back.towards(front, 0.5), (back.bearing(front) + 90) % 180 - 90, length))
        spine += [back.towards(front, 0.1), back.towards(front, 0.9)]
    return Track(tuple(course), tuple(cars), tuple(spine))
