"""Claiming routes, the last round and the final score."""

import pytest

from engine.rules.controller import PUBLIC
from engine.rules.match import IllegalMove
from games.rail_routes.rules.cards import thrifty_payments
from games.rail_routes.rules.events import Completed, LastRound, Passed
from tests.games.rail_routes.positions import build, equip, position, route, ticket
from tests.matches import play

DRAW = ("take deck", "draw red") * 2


def prices(match, word):
    start = f"claim {word} with "
    return {move.removeprefix(start) for move in match.ask.moves if move.startswith(start)}


def finish(match):
    play(match, *DRAW)
    return match.state.accounts


@pytest.mark.parametrize(
    ("word", "colour", "length", "points"),
    [
        ("a-b", "red", 1, 1),
        ("d-h", "purple", 2, 2),
        ("c-d", "blue", 3, 4),
        ("e-f", "green", 4, 7),
        ("f-g", "black", 5, 10),
        ("g-h", "white", 6, 15),
    ],
)
def test_a_route_costs_its_length_in_cards_and_cars_and_scores(word, colour, length, points):
    match = position(hand=[colour] * 7, cars=20)
    play(match, f"claim {word} with {length} {colour}")
    me = match.state.companies[0]
    assert (me.points, me.cars, len(me.hand)) == (points, 20 - length, 7 - length)
    assert match.state.discards == (colour,) * length
    assert match.state.owners[route(match, word)] == 0
    assert match.ask.seat == 1


def test_wilds_stand_for_any_colour():
    match = position(hand=["blue", "blue", "red", "wild", "wild", "wild"])
    assert prices(match, "c-d") == {"2 blue 1 wild", "1 blue 2 wild", "3 wild"}


def test_a_grey_route_takes_any_one_colour():
    match = position(hand=["blue", "blue", "red", "red", "green", "black"])
    assert prices(match, "b-c") == {"2 blue", "2 red"}


@pytest.mark.parametrize(
    ("hand", "colour", "ways"),
    [
        ("blue blue wild wild", "blue", ["blue blue"]),
        ("blue wild wild", "grey", ["blue wild"]),
        ("red wild wild", "blue", ["wild wild"]),
        ("blue blue blue green red red wild", "grey", ["red red", "blue blue", "green wild"]),
    ],
)
def test_a_payment_that_wastes_a_wild_is_no_real_choice(hand, colour, ways):
    assert [" ".join(way) for way in thrifty_payments(tuple(hand.split()), colour, 2)] == ways


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("claim e-f with 4 green", "takes 4 cars, and you have 3"),
        ("claim c-d with 3 blue", "takes 3 blue cards. Counting wilds, you have 2"),
        ("claim b-c with 1 blue 1 green", "exactly 2 cards of one colour"),
        ("claim a-b with 1 wild", "taken already"),
        ("claim c-g with 1 wild", "yours already"),
        ("pass", "only when you can do nothing else"),
        ("take 1 purple", "not in the row"),
    ],
)
def test_a_refusal_gives_its_reason(move, reason):
    match = position(hand=["blue", "wild", *["green"] * 4], cars=3)
    build(build(match, 1, "a-b"), 0, "c-g")
    with pytest.raises(IllegalMove, match=reason):
        match.play(move)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_nobody_may_own_both_halves_of_a_double_route(players):
    match = build(position(players, hand=["red", "red"]), 0, "a-e")
    with pytest.raises(IllegalMove, match="both halves"):
        match.play("claim a-e/2 with 2 red")


@pytest.mark.parametrize(("players", "allowed"), [(2, False), (3, False), (4, True), (5, True)])
def test_with_two_or_three_players_one_half_closes_the_other(players, allowed):
    match = equip(position(players, hand=["blue", "blue"]), 1, hand=("red", "red"))
    play(match, "claim a-e with 2 blue")
    assert ("only one half" not in match.objection("claim a-e/2 with 2 red")) is allowed
    assert bool(prices(match, "a-e/2")) is allowed


def test_only_its_holder_learns_that_a_ticket_is_complete():
    match = build(position(hand=["red"]), 0, "b-c")
    equip(match, 0, tickets=(ticket(match, "a-c"),))
    assert Completed(0, ticket(match, "a-c"), "A – C") in play(match, "claim a-b with 1 red")
    assert not any(isinstance(event, Completed) for event in match.events(frozenset({1})))


def test_two_cars_or_fewer_give_everyone_one_more_turn_that_player_too():
    match = position(3, hand=["red"], cars=3)
    assert LastRound(0, 2) in play(match, "claim a-b with 1 red")
    for seat in (1, 2, 0):
        assert match.ask.seat == seat
        play(match, *DRAW)
    assert match.ending


def test_three_cars_do_not_start_the_last_round():
    match = position(hand=["red"], cars=4)
    play(match, "claim a-b with 1 red")
    assert match.state.last_turns is None


def test_running_low_in_the_last_round_does_not_prolong_it():
    match = position(hand=["red"], cars=1, last_turns=1)
    play(match, "claim a-b with 1 red")
    assert match.ending


def test_the_last_round_begins_when_no_route_is_left():
    match = position(hand=["red"])
    build(match, 1, "b-c", "c-d", "e-f", "f-g", "g-h", "a-e", "b-f", "c-g", "d-h")
    assert LastRound(0, None) in play(match, "claim a-b with 1 red")


def test_a_player_with_no_action_passes_and_a_round_of_passes_ends_the_game():
    match = position(3, row=(None,) * 5, deck=(), pile=())
    assert match.ask.moves == ("pass",)
    assert play(match, "pass", "pass") == [Passed(0), Passed(1)]
    assert not match.ending
    play(match, "pass")
    assert match.ending


def test_an_action_breaks_a_run_of_passes():
    match = equip(position(row=(None,) * 5, deck=(), pile=()), 1, hand=("red",))
    play(match, "pass", "claim a-b with 1 red", "show red", "take 1 red", "pass")
    assert not match.ending


def test_a_ticket_adds_its_value_if_your_own_routes_join_it_and_otherwise_subtracts_it():
    match = position(points=20, last_turns=1)
    ac, ad = ticket(match, "a-c"), ticket(match, "a-d")
    build(build(equip(match, 0, tickets=(ac, ad)), 0, "a-b", "b-c"), 1, "c-d", "d-h")
    mine, _ = finish(match)
    assert mine.tickets == ((ac, 3), (ad, -6))
    assert mine.total == 17
    assert match.view(PUBLIC).companies[0].tickets == (ac, ad)
    assert match.rules.standings(match.view(PUBLIC))[0].score == 17


def test_the_longest_path_scores_ten_for_everyone_who_ties():
    match = position(3, last_turns=1)
    build(build(build(match, 0, "a-b", "b-c", "c-d"), 1, "g-h"), 2, "f-g", "a-e")
    assert [(a.path_length, a.bonus) for a in finish(match)] == [(6, 10), (6, 10), (5, 0)]


def test_a_path_may_revisit_a_city_but_not_a_route():
    match = position(last_turns=1)
    build(match, 0, "a-b", "b-f", "e-f", "a-e", "f-g", "b-c")
    assert finish(match)[0].path_length == 1 + 3 + 4 + 2 + 5


def test_nobody_has_the_longest_path_on_an_empty_map():
    assert [account.bonus for account in finish(position(last_turns=1))] == [0, 0]


def test_most_points_wins():
    match = build(position(points=11, last_turns=1), 1, "g-h")
    finish(match)
    assert match.ending.winners == (0,)


def test_a_tie_goes_to_the_most_completed_tickets():
    match = build(build(position(points=9, last_turns=1), 0, "a-b"), 1, "g-h")
    equip(match, 0, tickets=(ticket(match, "a-b"),))
    assert [account.total for account in finish(match)] == [10, 10]
    assert match.ending.winners == (0,)


def test_a_tie_in_tickets_too_goes_to_the_longest_path():
    match = build(position(points=10, last_turns=1), 1, "g-h")
    assert [account.total for account in finish(match)] == [10, 10]
    assert match.ending.winners == (1,)


def test_a_tie_that_survives_is_shared():
    match = build(build(position(last_turns=1), 0, "c-d"), 1, "b-f")
    finish(match)
    assert match.ending.winners == (0, 1)
