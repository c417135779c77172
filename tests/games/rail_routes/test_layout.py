"""What a designer draws, and what the survey makes of it."""

from collections import Counter
from copy import deepcopy
from xml.etree import ElementTree

import pytest

from engine.boards.problems import BadMap
from games.rail_routes.rules.cards import COLOURS
from games.rail_routes.rules.events import Claimed
from games.rail_routes.rules.network import Route, Ticket
from tests.games.rail_routes.invariants import check
from tests.games.rail_routes.positions import GAME, SHIPPED, city, line, sketch, surveyed
from tests.matches import CATALOGUE, played, setup_for, shipped_plan

A, B, C, D = (56, 56), (168, 56), (168, 224), (56, 224)
TOWN = (city("Ash", *A), city("Birch", *B), city("Cedar", *C), line("route", A, B))


def test_the_shipped_country_has_the_size_and_balance_of_the_design():
    layout = shipped_plan(GAME).layout
    halves = Counter((route.a, route.b) for route in layout.routes)
    assert (len(layout.cities), len(halves), len(layout.tickets)) == (36, 78, 30)
    assert len(layout.routes) - len(halves) == 22
    assert {route.length for route in layout.routes} == {1, 2, 3, 4, 5, 6}
    totals = [sum(r.length for r in layout.routes if r.colour == colour) for colour in COLOURS]
    assert max(totals) - min(totals) <= 2


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_map_has_no_warnings(path):
    assert surveyed(path).warnings == ()


def test_copper_gorge_is_crossed_by_three_double_bridges_that_even_two_players_may_share():
    rules = setup_for(GAME, 2, board=surveyed(SHIPPED[2])).make_rules()
    east = rules.layout.cities.index("Mirage")
    bridges = [n for n, route in enumerate(rules.layout.routes) if route.a < east <= route.b]
    assert len(bridges) == 6
    assert {rules.network.twins[n] for n in bridges} == set(bridges)
    assert rules.both_halves


def test_a_bare_line_is_a_grey_route_as_long_as_it_is_drawn():
    layout = surveyed(sketch(*TOWN, line("route", (170, 220), (160, 60)))).layout
    assert layout.routes == (Route(0, 1, 3, "grey"), Route(1, 2, 5, "grey"))


def test_a_second_line_and_the_double_property_make_the_same_double_route():
    lines = sketch(*TOWN, line("route", B, C, colour="red"), line("route", C, B, colour="blue"))
    doubled = sketch(*TOWN, line("route", B, C, colour="blue", double="red"))
    assert surveyed(lines).fingerprint == surveyed(doubled).fingerprint


def test_a_ticket_is_worth_the_shortest_distance_and_follows_an_edit():
    objects = (*TOWN, line("route", B, C), line("ticket", C, A))
    assert surveyed(sketch(*objects)).layout.tickets == (Ticket(0, 2, 8),)
    shortcut = line("route", A, C, length=6)
    assert surveyed(sketch(*objects, shortcut)).layout.tickets == (Ticket(0, 2, 6),)


def test_a_map_that_lists_no_tickets_gets_a_spread_of_short_and_long_ones():
    plan = surveyed(SHIPPED[1])
    tickets = plan.layout.tickets
    assert not plan.board.links_of("ticket")
    assert len(set(tickets)) == 30
    assert min(t.value for t in tickets) <= 6 < 18 <= max(t.value for t in tickets)
    assert {end for t in tickets for end in (t.a, t.b)} == set(range(len(plan.layout.cities)))


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (line("route", A, (400, 400)), "route's end (column 14, row 14) is at no city"),
        (line("ticket", (400, 400), A), "ticket's start (column 14, row 14) is at no city"),
        (line("ticket", A, C), "from Ash to Cedar cannot be completed: no routes lead there"),
        (line("route", C, (300, 300), C), "starts and ends at Cedar"),
        (line("route", A, B, double="red"), "more than two routes join Ash and Birch"),
        (line("route", B, A, length=6), "have 3 and 6 cars"),
        (line("route", B, (90_000, 100), C), "bends off the map"),
        (city(" ", *D), "has no name"),
        (city("ash", *D), "two cities are called Ash"),
        (city("Damson", 180, 230), "within a cell of Cedar"),
        (city("Damson", 2000, 230), "off the map"),
    ],
)
def test_a_mistake_is_reported_with_its_place(mistake, message):
    with pytest.raises(BadMap) as refusal:
        surveyed(sketch(*TOWN, mistake))
    assert message in str(refusal.value)
    assert 'town.tmx: layer "Railway", object 5' in str(refusal.value)


def test_a_map_needs_a_route():
    with pytest.raises(BadMap, match="there is no route"):
        surveyed(sketch(*TOWN[:3]))


def test_a_ticket_longer_than_a_players_cars_cannot_be_completed():
    stops = [(30 + 80 * n, 100) for n in range(9)]
    cities = [city(f"Halt {n}", *stop) for n, stop in enumerate(stops)]
    routes = [line("route", stops[n], stops[n + 1], length=6) for n in range(8)]
    with pytest.raises(BadMap, match="it takes 48 cars"):
        surveyed(sketch(*cities, *routes, line("ticket", stops[0], stops[-1])))


@pytest.mark.parametrize(
    ("objects", "message"),
    [
        ([], "no route reaches Cedar"),
        ([], "five players need 15 tickets"),
        ([line("ticket", A, B), line("ticket", B, A)], "another ticket from Ash to Birch"),
        ([city("Damson", *D), line("route", A, C), line("route", B, D)], "crosses the one from"),
        ([city("Damson", 112, 56)], "runs over Damson"),
    ],
)
def test_a_blemish_is_a_warning(objects, message):
    assert any(message in w.message for w in surveyed(sketch(*TOWN, *objects)).warnings)


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize("board", [SHIPPED[1], sketch(*TOWN)], ids=["puffin-isle", "one-route"])
def test_a_game_on_a_small_map_is_played_to_its_end(board, players):
    match = played(GAME, ["normal", "easy", "random", "normal", "easy"][:players], board=board)
    assert match.ending
    check(match.rules, match.state)


def test_a_small_map_gives_fewer_cars_and_the_setup_screen_says_so():
    setup = setup_for(GAME, 5, board=SHIPPED[1])
    assert setup.make_rules().cars == 21
    assert "21 cars each" in CATALOGUE[GAME].workings.advice(setup.terms)
    assert CATALOGUE[GAME].workings.advice(setup_for(GAME, 5).terms) == ""


def test_names_may_be_any_text_while_the_log_stays_ascii():
    names = ("東京", "Café <&> 1", "cafe-1", "Москва")
    cities = [city(name, *at) for name, at in zip(names, (A, B, C, D), strict=True)]
    board = sketch(*cities, line("route", A, B), line("route", B, C), line("route", C, D))
    match = played(GAME, ["normal", "normal"], board=board)
    assert all(entry.isascii() for entry in match.log)
    assert len(set(match.rules.spelling.claims)) == 3
    assert any("東京" in remark.text for remark in match.history(frozenset()))


def test_the_heat_map_counts_a_claim_on_the_line_that_was_drawn_for_it():
    setup = setup_for(GAME, board=sketch(*TOWN, line("route", C, B)))
    claim = Claimed(0, 1, "Birch – Cedar", ("red",) * 5, 10)
    (link,) = CATALOGUE[GAME].workings.visits(setup.make_rules(), setup.plan.board, claim)
    assert link.points == (C, B)


def country_with(tmp_path, layer, copies):
    """The shipped map, with one of its layers deleted or duplicated."""
    tree = ElementTree.parse(SHIPPED[0])
    root = tree.getroot()
    (found,) = (group for group in root.iter("objectgroup") if group.get("name") == layer)
    for scenery in [
        each for each in root if each.get("name") not in ("Routes", "Cities", "Tickets")
    ]:
        if scenery.tag != "properties":
            root.remove(scenery)
    if copies:
        root.append(copy := deepcopy(found))
        copy.attrib.update(id="99", name=f"Copy of {layer}")
        for number, thing in enumerate(copy.iter("object"), 9000):
            thing.set("id", str(number))
    else:
        root.remove(found)
    tree.write(path := tmp_path / "country.tmx")
    return path


def test_a_deleted_layer_of_routes_is_one_error(tmp_path):
    with pytest.raises(BadMap) as refusal:
        surveyed(country_with(tmp_path, "Routes", copies=0))
    (problem,) = refusal.value.problems
    assert "there is no route" in problem.message


def test_a_duplicated_layer_of_tickets_is_one_warning_and_the_same_game(tmp_path):
    plan = surveyed(country_with(tmp_path, "Tickets", copies=1))
    (warning,) = plan.warnings
    assert "repeats 29 more tickets" in str(warning)
    assert plan.layout == shipped_plan(GAME).layout
