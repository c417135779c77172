"""The geometry of the shipped maps, as the table lays them out."""

from itertools import combinations

import pytest

from engine.draw.fonts import Face, fit_line
from games.rail_routes.rules.geometry import gap_to_line
from games.rail_routes.table.board import PlayArea
from games.rail_routes.table.tracks import BULGE, STATION_RADIUS
from tests.games.rail_routes.positions import SHIPPED, city, line, sketch, surveyed

every_map = pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)


def outline(centre, length, width, bearing=0):
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return [
        centre.polar(u * length / 2, bearing).polar(v * width / 2, bearing + 90) for u, v in corners
    ]


def overlap(first, second):
    """Two rectangles overlap unless the direction of one of their sides separates them."""
    for a, b in (first[:2], first[1:3], second[:2], second[1:3]):
        one, other = (
            [p.x * (b.x - a.x) + p.y * (b.y - a.y) for p in shape] for shape in (first, second)
        )
        if max(one) <= min(other) or max(other) <= min(one):
            return False
    return True


def solids(area):
    """Every station, and every car of a full map: what it belongs to, and its outline."""
    across = 2 * STATION_RADIUS * area.chart.size
    bulge = BULGE * area.chart.size
    width = area.width + bulge - 0.25  # the cars of a double route stand flank to flank
    for index, track in enumerate(area.chart.tracks):
        for car in track.cars:
            yield f"route {index}", outline(car.centre, car.length + bulge, width, car.bearing)
    for index, at in enumerate(area.chart.stations):
        yield f"station {index}", outline(at, across * 0.71, across * 0.71)


def collisions(shapes):
    return [
        (one, other)
        for (one, a), (other, b) in combinations(shapes, 2)
        if one != other and a[0].distance(b[0]) < 130 and overlap(a, b)
    ]


def test_the_check_for_overlap_sees_crossing_routes():
    a, b, c, d = (56, 56), (280, 56), (280, 280), (56, 280)
    cities = [city(name, *at) for name, at in zip("ABCD", (a, b, c, d), strict=True)]
    area = PlayArea(surveyed(sketch(*cities, line("route", a, c), line("route", b, d))), ())
    assert ("route 0", "route 1") in collisions(list(solids(area)))


@every_map
def test_no_two_routes_overlap_and_no_name_is_covered(path):
    plan = surveyed(path)
    area = PlayArea(plan, ())
    names = zip(plan.layout.cities, area.name_boxes, strict=True)
    lettering = [(name, outline(box.centre, box.w, box.h)) for name, box in names]
    assert collisions([*solids(area), *lettering]) == []


@every_map
def test_every_name_is_on_the_map_and_nearest_to_its_own_station(path):
    area = PlayArea(surveyed(path), ())
    stations, frame = area.chart.stations, area.chart.frame
    for station, box in zip(stations, area.name_boxes, strict=True):
        assert frame.holds(box.at(0, 0)) and frame.holds(box.at(1, 1))
        assert station == min(stations, key=lambda at: at.distance(box.nearest(at)))


@every_map
def test_each_route_has_its_number_of_cars_at_nearly_full_size(path):
    plan = surveyed(path)
    tracks = PlayArea(plan, ()).chart.tracks
    assert [len(track.cars) for track in tracks] == [route.length for route in plan.layout.routes]
    assert min(car.length for track in tracks for car in track.cars) >= 22


def test_cars_follow_a_bent_line():
    a, bend, b = (56, 280), (168, 140), (280, 280)
    plan = surveyed(sketch(city("A", *a), city("B", *b), line("route", a, bend, b, length=5)))
    (track,) = PlayArea(plan, ()).chart.tracks
    first, _, middle, _, last = track.cars
    assert gap_to_line(middle.centre, (track.course[0], track.course[-1])) > 80
    assert first.bearing < -20 < middle.bearing < 20 < last.bearing


def test_a_very_long_name_gets_a_box_of_bounded_width():
    a, b = (56, 280), (280, 280)
    plan = surveyed(sketch(city("Llan" * 40, *a), city("B", *b), line("route", a, b)))
    assert max(box.w for box in PlayArea(plan, ()).name_boxes) <= 160


def test_a_long_name_takes_two_lines_and_keeps_the_size_of_its_letters():
    a, b, name = (56, 280), (280, 280), "Kingston upon the Marsh"
    area = PlayArea(surveyed(sketch(city(name, *a), city("Z", *b), line("route", a, b))), ())
    long, short = area.name_boxes
    assert long.h == 2 * short.h
    assert long.w >= fit_line("Kingston upon", Face.TITLE, 100).width * short.h / 100
