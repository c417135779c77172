from collections import Counter
from itertools import combinations

import pytest

from engine.rules.asks import Chance, Ending
from engine.rules.controller import PUBLIC
from games.liars_dice.rules.events import Out
from tests.games.liars_dice.invariants import check
from tests.games.liars_dice.positions import CLASSIC, classic, refusal, seen_by, throw
from tests.matches import play, played, start

HOUSE_RULES = ("lives", "blind-caller", "costly-call", "penny", "dime")
UNSEEN = (0,) * 5


def test_a_random_player_opens_the_first_round():
    logs = (played(CLASSIC, ["random"] * 3, seed=seed, limit=1).log for seed in range(150))
    openers = Counter(log[0] for log in logs)
    assert set(openers) == {"opener 1", "opener 2", "opener 3"}
    assert min(openers.values()) > 30


def test_everyone_rolls_five_dice_and_sees_only_their_own():
    match = start(CLASSIC, 2, log=["opener 2"])
    assert (match.ask.count, match.ask.seat) == (10, 1)
    throw(match, "12345", "66612")
    assert seen_by(match, 1).hands == (UNSEEN, (6, 6, 6, 1, 2))
    assert seen_by(match).hands == match.events(PUBLIC)[0].hands == (UNSEEN, UNSEEN)
    assert seen_by(match, 0, 1).hands == match.state.hands
    assert (match.ask.seat, match.ask.private) == (1, True)


@pytest.mark.parametrize("call", ["liar", "spot on"])
def test_the_opener_must_bid(call):
    assert "no bid to call" in refusal(classic("12345", "12345"), call)


def test_a_new_bid_needs_a_higher_quantity_of_any_face():
    match = classic("12345", "12345")
    play(match, "bid 2 fours")
    assert "higher quantity than 2" in refusal(match, "bid 2 sixes")
    play(match, "bid 3 ones", "bid 7 twos")
    assert match.ask.seat == 1


def test_a_quantity_cannot_exceed_the_dice_in_play():
    match = classic("12", "3")
    assert "the 3 dice in play" in refusal(match, "bid 4 ones")
    play(match, "bid 3 ones")
    assert match.ask.moves == ("liar", "spot on")


@pytest.mark.parametrize(("bid", "dice"), [(4, (4, 5)), (3, (5, 4)), (2, (5, 4))])
def test_liar_costs_the_bidder_a_die_if_there_are_fewer_and_otherwise_the_caller(bid, dice):
    match = classic("44235", "42356")
    play(match, f"bid {bid} fours", "liar")
    assert match.state.dice == dice


def test_ones_are_not_wild():
    match = classic("11114", "11111")
    play(match, "bid 2 fours", "liar")
    assert match.state.dice == (4, 5)


@pytest.mark.parametrize(("bid", "dice"), [(3, (4, 5, 4)), (2, (5, 4, 5)), (4, (5, 4, 5))])
def test_spot_on_costs_every_other_player_a_die_if_exact_and_otherwise_the_caller(bid, dice):
    match = classic("44235", "42356", "11111")
    play(match, f"bid {bid} fours", "spot on")
    assert match.state.dice == dice


def test_a_call_lifts_every_cup_and_ends_the_round():
    match = classic("44235", "42356")
    play(match, "bid 2 fours", "liar")
    assert seen_by(match).verdict.hands == ((4, 4, 2, 3, 5), (4, 2, 3, 5, 6))
    assert (match.ask.verb, match.ask.count) == ("roll", 9)
    assert [remark.text for remark in match.history(PUBLIC)] == [
        "Round 1: Ruby opens",
        "Ruby bids 2 fours",
        "Sky: “Liar!” Found 3 fours in Ruby’s 2 3 4 4 5 and Sky’s 2 3 4 5 6",
        "Sky loses a die",
    ]


def test_the_next_survivor_after_the_last_opener_opens():
    match = classic("11", "2", "33", "44")
    events = play(match, "bid 1 one", "bid 5 sixes", "liar")
    assert Out(1) in events
    throw(match, "11", "33", "44")
    assert match.ask.seat == 2
    play(match, "bid 1 one", "bid 2 ones", "bid 3 ones")
    assert match.ask.seat == 2


def test_the_last_player_with_dice_wins():
    match = classic("1", "2", "3")
    play(match, "bid 1 three", "spot on")
    assert match.ending == Ending((1,), 1)


def test_whoever_lasts_longer_is_placed_higher():
    match = classic("1", "2", "3", round=4)
    play(match, "bid 1 six", "liar")
    throw(match, "2", "3")
    play(match, "bid 1 six", "liar")
    first, second, third = match.rules.standings(seen_by(match))
    assert first.score < second.score < third.score
    assert (first.text, third.text) == ("Out in round 5", "1 die")


def test_undo_takes_back_a_bid_but_not_a_call_or_a_penny():
    match = classic("12345", "12345", rules=["penny"])
    play(match, "bid 1 one")
    assert match.undo()
    play(match, "penny 2")
    assert not match.undo()
    play(match, "bid 1 one", "liar")
    assert not match.undo()


def test_with_lives_a_life_is_lost_in_place_of_a_die():
    match = classic("44235", "42356", "11111", rules=["lives"])
    play(match, "bid 3 fours", "spot on")
    assert (match.state.dice, match.state.lives) == ((5, 5, 5), (4, 5, 4))


def test_a_player_with_no_lives_is_out_and_their_dice_leave_the_table():
    match = classic("44235", "42356", "11111", rules=["lives"], lives=(1, 5, 5))
    play(match, "bid 9 fours", "liar")
    assert match.state.dice == (0, 5, 5)


def test_a_right_liar_call_blinds_the_caller_for_one_round():
    match = classic("12345", "12345", rules=["blind-caller"])
    play(match, "bid 1 six", "liar")
    throw(match, "1234", "66666")
    assert seen_by(match, 1).hands[1] == match.events(frozenset({1}))[0].hands[1] == UNSEEN
    assert (match.ask.seat, match.ask.private) == (1, False)
    assert seen_by(match, 0, 1).hands[1] == (6,) * 5
    play(match, "bid 1 six", "liar")
    throw(match, "123", "55555")
    assert seen_by(match, 1).hands[1] == (5,) * 5


@pytest.mark.parametrize("call", ["liar", "spot on"])
def test_a_wrong_liar_or_a_right_spot_on_blinds_nobody(call):
    match = classic("12345", "12345", rules=["blind-caller"])
    play(match, "bid 2 ones", call)
    assert not match.state.blind


@pytest.mark.parametrize(
    ("rules", "moves", "dice", "lives"),
    [
        (["costly-call"], ["bid 2 ones", "liar"], (5, 5), (5, 4)),
        (["costly-call"], ["bid 3 ones", "liar"], (4, 5), (5, 5)),
        (["costly-call"], ["bid 3 ones", "spot on"], (5, 4), (5, 5)),
        (["costly-call", "lives"], ["bid 2 ones", "liar"], (5, 5), (5, 3)),
        (["costly-call", "lives"], ["bid 3 ones", "spot on"], (5, 5), (5, 4)),
    ],
)
def test_only_a_wrong_liar_is_costly(rules, moves, dice, lives):
    match = classic("12345", "12345", rules=rules)
    play(match, *moves)
    assert (match.state.dice, match.state.lives) == (dice, lives)


@pytest.mark.parametrize(
    ("rules", "hand", "lives", "bid", "winner"),
    [
        (["costly-call"], "12345", (5, 1), "bid 1 one", 0),
        (["costly-call"], "1", (5, 5), "bid 1 six", 1),
        (["costly-call", "lives"], "12345", (5, 1), "bid 1 one", 0),
    ],
)
def test_with_costly_calls_a_player_is_out_when_either_runs_out(rules, hand, lives, bid, winner):
    match = classic(hand, "12345", rules=rules, lives=lives)
    play(match, bid, "liar")
    assert match.ending.winners == (winner,)
    assert min(match.state.lives) >= 0


def test_a_penny_opens_the_leaders_cup_for_the_round_and_the_turn_goes_on():
    match = classic("12345", "123", "6666", rules=["penny"])
    assert "only the leader" in refusal(match, "penny 2")
    play(match, "penny 3")
    assert match.ask.seat == 0
    play(match, "bid 1 one", "bid 2 ones")
    assert seen_by(match).hands[2] == (6,) * 4
    assert not match.ask.private
    play(match, "liar")
    throw(match, "12345", "123", "555")
    assert seen_by(match).hands[2] == (0,) * 3
    play(match, "bid 1 one", "bid 2 ones")
    assert "spent" in refusal(match, "penny 2")


@pytest.mark.parametrize(
    ("lives", "targets"), [((5, 3, 4, 5), ["penny 3"]), ((5, 4, 4, 5), ["penny 2", "penny 3"])]
)
def test_the_leader_has_most_dice_then_most_lives_and_equals_are_a_choice(lives, targets):
    match = classic("11", "222", "333", "44", rules=["penny", "costly-call"], lives=lives)
    assert [move for move in match.ask.moves if "penny" in move] == targets


def test_a_penny_cannot_be_wasted_on_a_lifted_cup():
    match = classic("11", "22", "333", rules=["penny"])
    play(match, "penny 3", "bid 1 one")
    assert "already lifted" in refusal(match, "penny 3")


def test_a_blind_players_lifted_cup_is_seen_by_rivals_but_not_by_them_or_the_room():
    match = classic("11", "222", rules=["penny"], blind=frozenset({1}))
    play(match, "penny 2")
    assert seen_by(match, 0).hands[1] == match.events(frozenset({0}))[0].hand == (2, 2, 2)
    for eyes in (PUBLIC, frozenset({1})):
        assert match.view(eyes).hands[1] == match.events(eyes)[0].hand == (0, 0, 0)


@pytest.mark.parametrize(("bid", "winner", "asked"), [("six", 1, [2, 0]), ("one", 0, [1, 2])])
def test_the_winners_rivals_are_asked_clockwise_for_a_dime_before_the_roll(bid, winner, asked):
    match = classic("11", "22", "33", rules=["dime"])
    play(match, f"bid 1 {bid}", "liar")
    assert match.state.verdict.winner == winner
    for seat in asked:
        assert (match.ask.seat, match.ask.moves, match.ask.private) == (
            seat,
            ("pass", "dime"),
            False,
        )
        play(match, "pass")
    assert isinstance(match.ask, Chance)
    assert not match.state.blind


def test_one_dime_blinds_the_winner_and_is_gone():
    match = classic("111", "222", "333", rules=["dime"])
    play(match, "bid 1 six", "liar", "dime")
    throw(match, "11", "222", "333")
    assert seen_by(match, 1).hands[1] == (0, 0, 0)
    play(match, "bid 1 one", "liar")
    assert match.ask.seat == 0


def test_no_dime_is_asked_for_when_the_winner_is_blind_already():
    match = classic("11", "22", rules=["dime", "blind-caller"])
    play(match, "bid 1 six", "liar")
    assert isinstance(match.ask, Chance)


@pytest.mark.parametrize(
    "rules", [mix for size in range(6) for mix in combinations(HOUSE_RULES, size)], ids="+".join
)
def test_any_mix_of_house_rules_plays_to_one_winner(rules):
    for seed, kinds in enumerate((["random"] * 2, ["normal", "easy", "random", "normal"])):
        match = played(CLASSIC, kinds, dict.fromkeys(rules, "on"), seed=seed)
        assert len(match.ending.winners) == 1
        for position in match.positions:
            check(match.rules, position.state)
