"""What the workshop is told of a railway, and the colours that it may give it."""

from collections import Counter

import pytest
from msgspec.structs import replace

from engine.boards.carrying import carried
from games.rail_routes.rules.cards import COLOURS, GREY
from games.rail_routes.rules.colouring import colour_evenly
from games.rail_routes.rules.insight import insight
from games.rail_routes.rules.network import Route, Ticket
from tests.games.rail_routes.positions import GAME, SHIPPED, city, line, sketch, surveyed
from tests.matches import CATALOGUE, setup_for

A, B, C, FAR = (56, 56), (168, 56), (168, 224), (616, 56)
TOWN = city("Ash", *A), city("Birch", *B), city("Cedar", *C), line("route", A, B)
JOINED = *TOWN, line("route", B, C, colour="red", double="blue")


def warnings(*objects):
    return [w.message for w in surveyed(sketch(*objects)).warnings if "cut to" in w.message]


def test_routes_are_shown_with_their_colours_and_cars_and_tickets_with_their_points():
    plan = surveyed(sketch(*JOINED))
    seen = insight(plan.board, plan.layout)
    assert [strip.pieces for strip in seen.strips] == [3, 5, 5]
    assert len({strip.colour for strip in seen.strips}) == 3
    assert "5 cars, blue and red, from Birch to Cedar." in seen.facts.values()
    assert seen.listing.about == "3 automatic tickets"
    assert (seen.listing.entries[0].name, seen.listing.entries[0].figure) == ("Ash – Cedar", 8)


def test_a_route_that_is_cut_to_six_cars_is_a_warning_unless_its_length_is_set():
    far = *TOWN, city("Far", *FAR)
    (message,) = warnings(*far, line("route", B, FAR))
    assert "drawn 15 cars long, and is cut to 6." in message
    assert not warnings(*far, line("route", B, FAR, length=6))
    assert not warnings(*TOWN, city("Far", 364, 56), line("route", B, (364, 56)))
    (message,) = warnings(*far, line("route", B, FAR), line("route", C, FAR))
    assert "as is object 6" in message
    assert "69 pixels" in message


def test_lines_that_tiled_has_joined_into_one_get_one_warning_with_the_cause():
    stops = A, B, C, (336, 224), FAR
    cities = [city(f"Halt {n}", *at) for n, at in enumerate(stops)]
    found = surveyed(sketch(*cities, line("route", *stops))).warnings
    (message,) = [warning.message for warning in found if warning.place.item == "object 6"]
    assert "runs over Halt 1, Halt 2 and Halt 3" in message
    assert "still selected" in message


def test_a_ticket_may_set_its_points_and_keeps_them_in_a_save():
    plan = surveyed(sketch(*JOINED, line("ticket", A, C, **{"own-points": 60})))
    assert plan.layout.tickets == surveyed(carried(plan)).layout.tickets == (Ticket(0, 2, 60),)


def test_its_points_do_not_change_the_cars_that_it_needs():
    for points in (1, 60):
        board = sketch(*JOINED, line("ticket", A, C, **{"own-points": points}))
        setup = setup_for(GAME, 2, board=board)
        assert setup.make_rules().cars == 8
        assert "cannot be completed" not in CATALOGUE[GAME].workings.advice(setup.terms)


def test_a_property_called_points_is_still_only_a_warning_which_gives_the_right_name():
    plan = surveyed(sketch(*JOINED, line("ticket", A, C, points=60)))
    assert plan.layout.tickets == (Ticket(0, 2, 8),)
    assert any('"own-points"' in warning.message for warning in plan.warnings)


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_colours_are_shared_evenly_and_once(path):
    routes = [replace(route, colour=GREY) for route in surveyed(path).layout.routes]
    routes[0] = replace(routes[0], colour="red")
    colours = colour_evenly(routes)
    routes = [replace(r, colour=colours.get(n, r.colour)) for n, r in enumerate(routes)]
    cars = Counter(route.colour for route in routes for _ in range(route.length))
    totals = [cars[colour] for colour in COLOURS]
    assert 0 not in colours
    assert max(totals) - min(totals) <= 2
    assert 0.2 < cars[GREY] / cars.total() <= 0.25
    assert max(Counter(route for route in routes if route.colour != GREY).values()) == 1
    assert colour_evenly(routes) == {}


def test_a_few_long_routes_are_made_even_with_some_of_the_short():
    routes = [
        Route(n, n + 1, length, GREY) for n, length in enumerate([6] * 10 + [5] * 16 + [4] * 3)
    ]
    cars = Counter()
    for index, colour in colour_evenly(routes).items():
        cars[colour] += routes[index].length
    assert len(cars) == len(COLOURS)
    assert max(cars.values()) - min(cars.values()) <= 2
