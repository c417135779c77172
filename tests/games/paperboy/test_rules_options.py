"""The options, beyond the rules as they were first made."""

import pytest
from msgspec.structs import replace

from engine.errors import BadRequest
from engine.rules.asks import Chance, Race
from engine.rules.controller import PUBLIC
from games.paperboy.rules.events import Laid
from games.paperboy.rules.state import Phase
from tests.games.paperboy.positions import (
    CENTRE,
    ENDS,
    HAZARDS,
    NEARLY,
    ODDS,
    ROUTE,
    claiming,
    dealt,
    racing,
    with_deck,
)
from tests.matches import play, played, stage, start


def test_the_deck_has_the_copies_and_trumps_that_are_set():
    deck = start("paperboy", 3, {"copies": "5", "trumps": "7"}).state.deck
    assert (len(deck), deck.count("dog"), deck.count("trump")) == (67, 5, 7)


def test_a_deck_too_small_for_the_first_deal_is_refused():
    assert start("paperboy", 3, {"copies": "1", "trumps": "4"})
    with pytest.raises(BadRequest, match="takes 20 cards, and the deck has 16"):
        start("paperboy", 4, {"copies": "1", "trumps": "4"})


def test_the_countdown_and_the_moment_for_trumps_last_as_long_as_is_set():
    assert dealt(ROUTE, ODDS, ENDS, countdown=5).ask.now == -5000
    match = claiming(ROUTE, ODDS, ENDS, answer=1)
    play(match, "claim", "@1000")
    assert match.state.won[0] == (0,)


def test_without_a_clock_each_has_the_goes_that_are_set():
    match = dealt(NEARLY, ODDS, ENDS, seconds=0, goes=1)
    play(match, "take dog 2 give 1", "pass", "pass")
    assert match.state.phase is Phase.CLAIM


def test_a_quiet_table_ends_the_round():
    match = racing(NEARLY, ODDS, ENDS, quiet=3)
    match.play("@3000")
    assert match.state.phase is Phase.CLAIM


def test_each_swap_puts_off_the_end_but_not_beyond_the_round_s_seconds():
    match = racing(NEARLY, ODDS, ENDS, quiet=3, seconds=7)
    match.play("@2500 p1 take dog 2 give 1")
    assert match.ask.until == 5500
    match.play("@5000 p2 take fence 1 give 1")
    assert match.ask.until == 7000


def test_a_pause_does_not_put_off_the_end():
    match = racing(NEARLY, ODDS, ENDS, quiet=3)
    match.play("@2000")
    assert (match.ask.now, match.ask.until) == (2000, 3000)


@pytest.mark.parametrize(
    ("options", "gone", "waits"),
    [({"trumps": 0}, 0, False), ({"quiet": 3}, 3, False), ({"quiet": 3}, 2, True), ({}, 3, True)],
)
def test_only_the_original_waits_for_a_trump_that_cannot_come(options, gone, waits):
    match = dealt(ROUTE, ODDS, ENDS, **options)
    stage(match, replace(match.state, phase=Phase.CLAIM, centre=(), trash=("trump",) * gone))
    match.play("claim")
    assert isinstance(match.ask, Race) == waits
    assert len(match.state.won[0]) == (not waits)


def after_a_fresh_round():
    match = start("paperboy", 3, {"deals": "fresh"})
    play(match, *(f"draw {cards}" for cards in (NEARLY, ODDS, ENDS)))
    play(match, *(f"centre {card}" for card in CENTRE.split()), "@0", "@10000", *["pass"] * 3)
    return match


def test_a_fresh_deal_repeats_no_card_and_none_that_was_left_last_round():
    match = after_a_fresh_round()
    match.play("centre car")
    assert isinstance(match.ask, Chance)
    assert {*match.state.deck} - {*match.ask.words} == {"car", *CENTRE.split()}
    events = play(match, "centre man", "centre tree", "centre rock")
    assert events == [Laid(2, ("car", "man", "tree", "rock"))]


def test_a_card_that_was_left_is_dealt_again_in_the_third_round_after():
    match = after_a_fresh_round()
    for cards in ("car man tree rock", "house bike paper window"):
        assert "dog" not in match.ask.words
        play(match, *(f"centre {card}" for card in cards.split()), "@0", "@10000", *["pass"] * 3)
    assert "dog" in match.ask.words


def test_a_fresh_deal_makes_do_with_what_the_deck_has_left():
    match = with_deck(after_a_fresh_round(), "car car dog dog")
    for card in ("car", "dog"):
        assert {*match.ask.words} == {card}
        match.play(f"centre {card}")
    assert match.ask.words == ("car", "dog")


@pytest.mark.parametrize(("ties", "winners"), [("shared", (0, 1)), ("latest", (1,))])
def test_a_tie_is_shared_or_goes_to_whoever_scored_last(ties, winners):
    match = with_deck(claiming(ROUTE, HAZARDS, ENDS, ties=ties), "")
    play(match, "claim", "@3000", "claim", "@3000", "pass")
    assert match.ending.winners == winners
    scores = [each.score for each in match.rules.standings(match.view(PUBLIC))]
    assert tuple(seat for seat in range(3) if scores[seat] == max(scores)) == winners


def test_the_latest_set_helps_nobody_who_has_fewer():
    match = dealt(ROUTE, ODDS, ENDS, ties="latest")
    won, scorers = ((0, 0), (1, 1), (2,)), (1, 0, 1, 0, 2)
    stage(match, replace(match.state, phase=Phase.OVER, won=won, scorers=scorers))
    assert match.ending.winners == (0,)


def test_a_game_in_which_nobody_scored_is_shared():
    match = played("paperboy", ["easy"] * 3, {"ties": "latest", "seconds": "1", "copies": "2"})
    assert match.ending.winners == (0, 1, 2)
