"""The rules that the presets of Liar's Dice 2.0 add: a change with a bid, and a tie-break."""

from random import Random

import pytest

from engine.rules.controller import PUBLIC
from games.liars_dice.bots import hints, levels
from games.liars_dice.table import captions
from tests.games.liars_dice.positions import WITH_BID, refusal, second, seen_by, throw
from tests.matches import play

PLAY_ON = {"length": "short", "rounds": "3", "ties": "play-on"}


def table(*hands, **more):
    return second(*hands, options=WITH_BID, keep=False, **more)


def test_nobody_is_asked_about_a_change_before_the_bidding():
    match = table("123", "456")
    assert "keep" not in match.ask.moves
    assert {"bid 1 one", "pretend", "turn 1 to 2"} <= set(match.ask.moves)


def test_a_turned_die_counts_and_the_bidding_goes_on_with_nobody_asked_to_allow_it():
    match = table("123", "456", centre="11111")
    play(match, "turn 1 to 6", "bid 2 sixes", "challenge")
    assert (match.state.verdict.count, match.state.dice) == (2, (4, 2))


@pytest.mark.parametrize("move", ["challenge", "faker", "pretend", "turn 4 to 5"])
def test_whoever_announces_a_change_must_then_bid(move):
    match = table("123", "456")
    play(match, "pretend", "bid 1 one", "pretend")
    assert "goes with a bid" in refusal(match, move)


@pytest.mark.parametrize("move", ["pretend", "turn 1 to 2"])
def test_a_change_goes_only_with_a_first_bid(move):
    match = table("123", "456")
    play(match, "bid 1 one", "bid 2 ones")
    assert "your first bid" in refusal(match, move)


@pytest.mark.parametrize("hand", ["1", "1234561"])
def test_a_change_takes_two_to_six_dice(hand):
    assert "two to six dice" in refusal(table(hand, "456"), "pretend")


def test_no_change_is_offered_when_no_bid_is_left_to_go_with_it():
    match = table("12345", "23456")
    play(match, "bid 15 sixes")
    assert match.ask.moves == ("challenge",)


def test_dice_with_a_pair_can_only_pretend():
    assert "only when all the dice differ" in refusal(table("113", "456"), "turn 3 to 1")


@pytest.mark.parametrize(
    ("hand", "change", "dice"),
    [("123", "turn 1 to 2", (4, 2)), ("123", "pretend", (4, 2)), ("113", "pretend", (2, 4))],
)
def test_faker_wins_a_die_only_if_the_roll_had_a_pair(hand, change, dice):
    match = table(hand, "456")
    play(match, change, "bid 9 sixes", "faker")
    assert match.state.dice == dice
    assert any(" ".join(hand) in remark.text for remark in match.history(PUBLIC))


@pytest.mark.parametrize("bids", [0, 2, 3, 4])
def test_only_the_next_player_may_call_faker_and_only_at_once(bids):
    match = table("113", "456", "456")
    play(match, *["pretend"] * bool(bids), *(f"bid {n + 2} ones" for n in range(bids)))
    assert "came with a change" in refusal(match, "faker")


@pytest.mark.parametrize("level", [levels.easy, levels.normal, levels.hard])
def test_a_computer_turns_a_die_and_then_bids_however_high_the_last_bid(level):
    match = table("123", "456")
    play(match, "bid 1 one")
    change = level(match.rules, seen_by(match, 1), match.ask, Random(0))
    assert change.startswith("turn")
    assert "loses a die" in hints.explain(match.rules, seen_by(match, 1), match.ask, change)
    match = table("12345", "23456")
    play(match, "bid 14 sixes", "pretend")
    assert level(match.rules, seen_by(match, 1), match.ask, Random(0)) == "bid 15 sixes"


@pytest.mark.parametrize(
    ("hands", "before", "winners"),
    [
        (("11", "2222"), 2, None),
        (("11", "2222"), 3, None),
        (("111", "222"), 3, (0,)),
        (("11", "2", "333"), 0, None),
        (("111", "2", "333"), 0, (0,)),
    ],
)
def test_a_short_game_plays_on_until_one_player_leads(hands, before, winners):
    match = second(*hands, options=PLAY_ON, round=before)
    play(match, "bid 1 one", "challenge")
    assert (match.ending and match.ending.winners) == winners


def test_a_tie_break_that_began_with_somebody_out_ends_with_the_first_sole_lead():
    match = second("111", "", "333", options=PLAY_ON)
    play(match, "bid 1 one", "challenge")
    assert match.ending.winners == (0,)


def test_the_table_says_why_the_game_goes_on_past_its_last_round():
    match = second("11", "2222", options=PLAY_ON, round=2)
    assert captions.round_title(match.rules, seen_by(match)) == "Round 3 of 3"
    play(match, "bid 1 one", "challenge")
    assert "lead is shared" in captions.situation(match.rules, seen_by(match), ["Ruby", "Sky"])
    throw(match, "111", "222", "12345")
    assert captions.round_title(match.rules, seen_by(match)) == "Tie-break"
