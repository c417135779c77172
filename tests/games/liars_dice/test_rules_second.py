import pytest

from engine.rules.asks import Ending
from engine.rules.controller import PUBLIC
from games.liars_dice.rules.events import Announced
from tests.games.liars_dice.positions import SECOND, refusal, second, seen_by, throw
from tests.matches import CATALOGUE, play, setup_for, start


def test_five_more_dice_are_rolled_and_lie_open_in_the_centre():
    match = start(SECOND, 2, log=["opener 1"])
    throw(match, "11111", "22222", "34566")
    assert seen_by(match).centre == (3, 4, 5, 6, 6)


def test_a_covered_centre_is_seen_only_at_the_challenge():
    match = second("11", "22", centre="66666", options={"centre": "covered"})
    assert seen_by(match, 0).centre == match.events(frozenset({0}), 2)[0].centre == (0,) * 5
    play(match, "bid 5 sixes", "challenge")
    assert seen_by(match).verdict.centre == (6,) * 5


@pytest.mark.parametrize(("bid", "dice", "opener"), [(4, (3, 1), 1), (5, (1, 3), 0)])
def test_the_centre_counts_and_the_loser_gives_the_winner_a_die_and_opens(bid, dice, opener):
    match = second("66", "12", centre="66123")
    play(match, f"bid {bid} sixes", "challenge")
    assert (match.state.dice, match.ask.seat) == (dice, opener)


def test_a_quantity_may_reach_the_dice_in_play_with_the_centre():
    match = second("11111", "22222")
    assert "the 15 dice in play" in refusal(match, "bid 16 ones")
    play(match, "bid 15 sixes")
    assert (match.ask.moves, match.ask.private) == (("challenge",), False)


@pytest.mark.parametrize("bid", ["bid 4 fours", "bid 3 fives", "bid 5 sixes"])
def test_a_new_bid_raises_the_quantity_the_face_or_both(bid):
    match = second("11", "22")
    play(match, "bid 3 fours", bid)
    assert len(match.state.bids) == 2


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("bid 9 threes", "face may not fall below fours"),
        ("bid 2 sixes", "quantity may not fall below 3"),
        ("bid 3 fours", "the bid already"),
        ("spot on", "Raise the bid, or challenge"),
    ],
)
def test_neither_may_fall_and_the_only_call_is_a_challenge(move, reason):
    match = second("11", "22")
    play(match, "bid 3 fours")
    assert reason in refusal(match, move)


def test_the_opener_must_bid():
    assert "no bid to challenge" in refusal(second("11", "22"), "challenge")


def test_with_face_resets_only_a_higher_face_may_take_any_quantity():
    match = second("11", "22", options={"raise": "face-resets"})
    play(match, "bid 3 fours")
    assert "unless the face rises" in refusal(match, "bid 2 fours")
    assert "face may not fall" in refusal(match, "bid 4 threes")
    play(match, "bid 1 five")


def test_a_last_die_counts_for_every_face_and_ones_do_not():
    match = second("2", "11", "3", centre="11111")
    play(match, "bid 2 sixes", "challenge")
    assert match.state.verdict.count == 2


def test_a_wild_die_needs_no_curtain():
    assert not second("2", "11").ask.private


def test_the_next_survivor_opens_if_the_loser_is_out():
    match = second("11", "2", "33", opener=1)
    play(match, "bid 9 sixes", "challenge")
    assert (match.state.dice, match.ask.seat) == ((2, 0, 3), 2)


def test_the_last_player_with_dice_wins():
    match = second("1", "22")
    play(match, "bid 8 sixes", "challenge")
    assert match.ending == Ending((1,), 1)


def test_everyone_with_two_to_six_dice_is_asked_alike_from_the_opener_on():
    match = second("11", "1", "123456", "1234561", "12", opener=2, keep=False)
    for seat in (2, 4, 0):
        assert (match.ask.seat, match.ask.private) == (seat, True)
        play(match, "keep")
    assert (match.ask.seat, match.ask.moves[0]) == (2, "bid 1 one")


def test_dice_that_all_differ_may_have_one_turned_and_it_counts():
    match = second("123", "11", centre="11111", keep=False)
    assert "one of the dice in the cup" in refusal(match, "turn 4 to 3")
    play(match, "turn 1 to 3")
    assert seen_by(match, 0).hands[0] == (3, 2, 3)
    play(match, "allow")
    assert "all the dice differ" in refusal(match, "turn 1 to 3")
    play(match, "keep", "bid 2 threes", "challenge")
    assert match.state.verdict.count == 2


def test_a_change_and_a_pretence_look_the_same_to_rivals():
    honest, false = second("123", "11", keep=False), second("113", "11", keep=False)
    play(honest, "turn 1 to 3")
    play(false, "pretend")
    assert honest.events(PUBLIC) == false.events(frozenset({1})) == [Announced(0)]
    assert seen_by(honest, 1) == seen_by(false, 1)
    assert false.state.hands[0] == (1, 1, 3)


def test_rivals_are_asked_clockwise_whether_they_challenge():
    match = second("11", "22", "3", "", opener=1, keep=False)
    play(match, "pretend")
    for seat in (2, 0):
        assert (match.ask.seat, match.ask.private) == (seat, False)
        play(match, "allow")
    assert (match.ask.seat, match.ask.moves) == (0, ("keep", "pretend"))


@pytest.mark.parametrize(
    ("hand", "move", "dice", "opener"),
    [
        ("123", "turn 1 to 3", (4, 1), 1),
        ("113", "pretend", (2, 3), 0),
        ("123", "pretend", (4, 1), 1),
    ],
)
def test_a_challenged_change_is_judged_by_the_dice_as_rolled(hand, move, dice, opener):
    match = second(hand, "11", keep=False)
    play(match, move, "challenge")
    assert seen_by(match).verdict.hand == tuple(map(int, hand))
    assert (match.state.dice, match.ask.verb, match.ask.seat) == (dice, "roll", opener)


def test_a_short_game_ends_at_the_first_elimination_and_most_dice_wins():
    match = second("1", "22", "3333", options={"length": "short"})
    play(match, "bid 9 sixes", "challenge")
    assert match.ending == Ending((2,), 1)


def test_a_short_game_ends_after_round_20_and_level_players_share_the_win():
    match = second("1111", "22", "333", options={"length": "short"}, round=18)
    play(match, "bid 9 sixes", "challenge")
    throw(match, "111", "222", "333", "12345")
    play(match, "keep", "keep", "keep", "bid 9 sixes", "challenge")
    assert match.ending == Ending((1,), 20)

    match = second("1111", "22", "333", options={"length": "short"}, round=19)
    play(match, "bid 9 sixes", "challenge")
    assert match.ending == Ending((0, 1, 2), 20)


@pytest.mark.parametrize(
    ("players", "length", "advised"), [(4, "full", True), (3, "full", False), (8, "short", False)]
)
def test_the_short_game_is_suggested_for_four_or_more(players, length, advised):
    advice = CATALOGUE[SECOND].workings.advice(setup_for(SECOND, players, {"length": length}).terms)
    assert ("short" in advice) is advised
