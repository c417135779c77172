from random import Random

from games.rail_routes.bots import hints, levels
from tests.games.rail_routes.figures import measure
from tests.games.rail_routes.positions import GAME, SHIPPED, build, equip, position, ticket
from tests.matches import play, played, playtest


def normal_move(match):
    view = match.view(frozenset({match.ask.seat}))
    return levels.normal(match.rules, view, match.ask, Random(0))


def bound_for(word, **fields):
    match = position(cars=30, **fields)
    return equip(match, 0, tickets=(ticket(match, word),))


def test_normal_collects_the_cards_that_its_ticket_needs():
    assert normal_move(bound_for("e-f")) == "take 3 green"


def test_normal_claims_a_route_of_its_plan_and_leaves_others():
    match = bound_for("c-d", hand=["blue"] * 3 + ["white"] * 6)
    assert normal_move(match) == "claim c-d with 3 blue"


def test_normal_plans_another_way_when_it_is_blocked():
    match = build(bound_for("c-d", hand=["blue"] * 3 + ["white"] * 6), 1, "c-d")
    assert normal_move(match) == "claim g-h with 6 white"


def test_normal_returns_a_ticket_that_is_cut_off():
    match = build(position(cars=30), 1, "g-h", "d-h")
    play(match, "tickets", "offer a-h b-h a-c")
    assert normal_move(match) == "keep a-c"


def test_normal_completes_most_of_its_tickets():
    assert measure(2, {}, games=10)["completed"] > 0.8


def test_each_level_beats_the_one_below():
    for seats in (["easy", "random"], ["normal", "easy"], ["hard", "normal"]):
        tally = playtest(GAME, seats, 24, rotate=True)
        assert tally.wins[0] >= 0.65 * 24


def test_hard_builds_longer_routes_than_normal():
    hard, normal = played(GAME, ["hard", "normal"]).state.accounts
    assert hard.routes > 1.2 * normal.routes


def test_hard_plays_as_normal_does_where_long_routes_are_few():
    games = (played(GAME, [kind, "easy"], board=SHIPPED[1]) for kind in ("hard", "normal"))
    assert next(games).log == next(games).log


def test_a_hint_names_the_route_that_a_card_is_for():
    match = bound_for("e-f")
    hint = hints.explain(match.rules, match.view(frozenset({0})), match.ask, "take 3 green")
    assert hint == "Take the green card. It goes towards E – F."
