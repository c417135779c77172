import re

from engine.rules.controller import PUBLIC
from games.rail_routes.rules import spoken
from games.rail_routes.rules.stubs import Progress, Stub
from tests.games.rail_routes.positions import build, equip, position, ticket
from tests.listener import Listener
from tests.matches import start

NAMES = "Ruby", "Sky"


def journey():
    """Ruby has a ticket from A to D, and the first of its three routes."""
    match = position(hand=("blue", "blue", "wild"))
    return build(equip(match, 0, tickets=(ticket(match, "a-d"),)), 0, "a-b")


def test_a_route_says_its_cost_its_state_and_whether_a_ticket_needs_it():
    match = journey()
    words = spoken.RouteWords(match.rules, match.view(frozenset({0})), NAMES, 0)
    labels = [words.name(route) for route in range(len(match.rules.layout.routes))]
    assert {
        "A to B, 1 red, yours",
        "C to D, 3 blue, you can pay, for a ticket",
        "E to F, 4 green, 3 cards short",
    } <= set(labels)


def test_a_hand_tells_the_way_that_is_left_for_each_ticket():
    match = journey()
    assert list(spoken.hand(match.rules, match.view(frozenset({0})), NAMES, 0)) == [
        "Cards: 2 blue, 1 wild.",
        "You can pay for 4 routes. Your tickets need B to C, 2 cars; C to D, 3 cars.",
        "Ticket A to D, 6 points, 5 cars to go: yours to B, 2 grey to C, 3 blue to D.",
    ]


def test_the_room_hears_nothing_of_cards_or_tickets_that_lie_face_down():
    listener = Listener(journey(), lessons=False)
    heard = " ".join([*listener.press("f4", "f6", "right", "up", "right"), *listener.names])
    assert "Ruby joins A and B." in heard
    assert not any(secret in heard for secret in ("can pay", "short", "a ticket", "your ticket"))


def test_the_row_is_said_before_a_draw():
    match = journey()
    (row,) = spoken.glance(match.rules, match.view(PUBLIC), NAMES, 0)
    assert row.startswith("Face up: ")
    assert row in Listener(match, lessons=False).heard


def test_an_offered_ticket_tells_its_way():
    listener = Listener(start("rail-routes", ["human", "easy"]), lessons=False)
    offers = [line for line in listener.press("f5") if line.startswith("Offer")]
    assert offers and all(re.search(r"cars to go: \d \w+ .*to ", line) for line in offers)


def test_a_ticket_that_is_out_of_reach_says_why():
    stub = Stub(0, ("A", "D"), 6, Progress.LOST, (0, 1), 5)
    assert spoken.ticket_words(stub).endswith("it takes 5 cars, and you have fewer")
    assert spoken.ticket_words(stub, over=True) == "A to D, 6 points, missed"


def test_routes_that_no_ticket_needs_are_counted_before_a_few_are_named():
    match = equip(position(hand=("wild",) * 6), 0, tickets=())
    _, routes = spoken.hand(match.rules, match.view(frozenset({0})), NAMES, 0)
    assert re.match(r"You can pay for \d+ routes that your tickets do not need. The 4 long", routes)
