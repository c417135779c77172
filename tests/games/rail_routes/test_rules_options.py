"""Each number of the rules follows its option."""

import pytest

from engine.errors import BadRequest
from engine.rules.asks import Chance
from games.rail_routes.rules.controller import advice
from games.rail_routes.rules.state import Phase
from tests.games.rail_routes.positions import GAME, build, position, route
from tests.matches import play, setup_for, start


def dealt(players, options):
    match = start(GAME, players, options)
    while isinstance(match.ask, Chance):
        match.play(match.ask.outcome(match.luck))
    return match.state


def test_the_deal_follows_the_options():
    state = dealt(2, {"hand": "9", "row": "7", "offer": "5", "cars": "17"})
    assert [(len(c.hand), c.cars) for c in state.companies] == [(9, 17)] * 2
    assert (len(state.row), len(state.offer)) == (7, 5)


def test_the_deck_follows_the_options():
    deck = start(GAME, 2, {"each-colour": "7", "wilds": "3"}).state.deck
    assert (len(deck), deck.count("red"), deck.count("wild")) == (59, 7, 3)


def test_with_a_stagger_each_seat_starts_with_one_more_card_than_the_last():
    assert [len(c.hand) for c in dealt(4, {"stagger": "on"}).companies] == [4, 5, 6, 7]


@pytest.mark.parametrize("bonus", [0, 25])
def test_the_longest_path_scores_the_bonus(bonus):
    match = position(options={"bonus": str(bonus)}, hand=["red"], last_turns=1)
    play(match, "claim a-b with 1 red")
    assert [account.total for account in match.state.accounts] == [1 + bonus, 0]


@pytest.mark.parametrize(("cars", "last_turns"), [(6, 2), (7, None)])
def test_the_last_round_begins_at_the_chosen_number_of_cars(cars, last_turns):
    match = position(options={"last-cars": "5"}, hand=["red"], cars=cars)
    play(match, "claim a-b with 1 red")
    assert match.state.last_turns == last_turns


@pytest.mark.parametrize(("players", "doubles", "free"), [(2, "2", True), (5, "6", False)])
def test_the_other_half_of_a_double_is_open_to_enough_players(players, doubles, free):
    match = build(position(players, {"doubles": doubles}), 1, "a-e")
    assert (route(match, "a-e/2") in match.rules.open_routes(match.state.owners, 0)) == free


def test_a_face_up_wild_may_use_only_one_draw():
    match = position(options={"wild-draws": "1"}, row=("wild", "wild", "red", "red", "red"))
    play(match, "take 1 wild", "show blue")
    assert match.state.phase is Phase.DRAW
    assert "take 2 wild" in match.ask.moves


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"keep": "4"}, "Nobody can keep 4 of 3 tickets"),
        ({"hand": "15", "each-colour": "6"}, "take 80 cards, and the deck has 62"),
    ],
)
def test_terms_that_cannot_be_dealt_are_refused(options, reason):
    with pytest.raises(BadRequest, match=reason):
        setup_for(GAME, 5, options)


def test_the_setup_screen_warns_of_tickets_that_are_longer_than_the_cars():
    assert "tickets cannot be completed" in advice(setup_for(GAME, 2, {"cars": "12"}).terms)
    assert not advice(setup_for(GAME, 2).terms)
