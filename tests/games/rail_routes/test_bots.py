from random import Random

import pytest

from games.rail_routes.bots import hints, levels
from games.rail_routes.bots.agenda import Agenda
from tests.games.rail_routes.figures import measure
from tests.games.rail_routes.positions import GAME, SHIPPED, build, equip, position, ticket
from tests.matches import play, played, playtest


def normal_move(match):
    view = match.view(frozenset({match.ask.seat}))
    return levels.normal(match.rules, view, match.ask, Random(0))


def hard_move(match):
    return levels.hard(match.rules, match.view(frozenset({0})), match.ask, Random(0))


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


@pytest.mark.parametrize("board", SHIPPED, ids=lambda board: board.stem)
def test_hard_plays_a_game_of_its_own_on_every_shipped_board(board):
    games = (played(GAME, [kind, "easy"], board=board) for kind in ("hard", "normal"))
    assert next(games).log != next(games).log


def test_hard_cuts_a_lone_rivals_line_where_there_is_no_easy_way_round():
    for players, cuts in ((2, True), (3, False)):
        match = build(position(players, cars=30, hand=["red"] * 2), 1, "a-b", "c-d")
        assert (hard_move(match) == "claim b-c with 2 red") == cuts


def test_hard_spends_its_last_turn_on_the_longest_path_if_that_scores_more():
    match = position(cars=30, hand=["red"] * 2 + ["green"] * 4, last_turns=1)
    build(build(match, 0, "c-d", "d-h"), 1, "g-h")
    assert normal_move(match) == "claim e-f with 4 green"
    assert hard_move(match).startswith("claim b-c")


def test_hard_builds_what_its_hand_allows_when_time_is_short():
    def first_choice(cars):
        match = equip(position(cars=cars, hand=["green"] * 3), 1, cars=cars)
        route = Agenda(match.rules, match.view(frozenset({0})), match.ask).extras()[0]
        return match.rules.layout.routes[route].length

    for seat_cars, length in ((45, 6), (10, 4)):
        assert first_choice(seat_cars) == length


def test_a_hint_says_when_a_route_is_a_block():
    match = build(position(cars=30, hand=["red"] * 2), 1, "a-b", "c-d")
    hint = hints.explain(match.rules, match.view(frozenset({0})), match.ask, hard_move(match))
    assert "cuts your rival’s line" in hint


def test_a_hint_names_the_route_that_a_card_is_for():
    match = bound_for("e-f")
    hint = hints.explain(match.rules, match.view(frozenset({0})), match.ask, "take 3 green")
    assert hint == "Take the green card. It goes towards E – F."
