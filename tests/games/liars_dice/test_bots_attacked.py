"""Short forms of tests/benchmarks/attacks, and what the computer players learn from lifted cups."""

import pytest
from msgspec.structs import replace

from games.liars_dice.bots import hints, reputation
from games.liars_dice.bots.levels import best_play, hard
from games.liars_dice.bots.pretences import chance_of_pretence
from tests.benchmarks.attacks.dice_family import CONTRARY, HONEST, STUBBORN
from tests.benchmarks.attacks.dice_habits import wins
from tests.benchmarks.attacks.dice_responses import ROUNDS, best_response
from tests.benchmarks.attacks.duels import duels
from tests.games.liars_dice.positions import CLASSIC, SECOND, classic, second, seen_by
from tests.matches import play


def after_openings(bid, rounds=4):
    """Seat 0 has opened with this bid on 5-5-5-1-2 in every round, and is about to open again."""
    match = classic("55512", "12346")
    play(match, bid, "liar")
    return classic("55512", "12346", past=match.state.past * rounds)


@pytest.mark.parametrize("dice", ROUNDS)
def test_nobody_can_gain_three_points_on_hard_in_a_small_round(dice):
    assert 1 - 1e-9 <= best_response(dice, 0) + best_response(dice, 1) <= 1.03


def test_nor_by_first_teaching_it_a_habit():
    taught = after_openings("bid 1 six").state.past
    assert best_response((1, 2), 0, taught) == best_response((1, 2), 0)


def test_a_best_response_wins_every_round_from_a_player_who_shows_their_die():
    def candid(rules, state, hand):
        return {"liar" if state.bids else rules.ask(state).moves[hand[0] - 1]: 1}

    assert best_response((1, 1), 1, victim=candid) == pytest.approx(1)


@pytest.mark.parametrize("game", [CLASSIC, SECOND])
@pytest.mark.parametrize(
    ("habit", "level", "most"),
    [(CONTRARY, "hard", 20), (HONEST, "hard", 26), (STUBBORN, "normal", 35)],
)
def test_a_habit_does_not_pay(game, habit, level, most):
    assert wins(habit, (game, "original", level, 2), range(50)) <= most


@pytest.mark.parametrize(("game", "games"), [(CLASSIC, 100), (SECOND, 40)])
def test_hard_wins_more_from_a_habit_for_remembering_the_cups(game, games):
    def forgetful(rules, view, ask, rng):
        return hard(rules, replace(view, past=()), ask, rng)

    assert duels(game, CONTRARY, hard, games) < 0.75 * duels(game, CONTRARY, forgetful, games)


def test_hard_doubts_an_opening_more_from_a_rival_who_has_opened_on_nothing():
    calls = []
    for habit in ("bid 1 six", "bid 1 five"):
        match = after_openings(habit)
        play(match, "bid 2 fives")
        calls.append(best_play(match.rules, seen_by(match, 1), match.ask).mix.get("liar", 0))
    assert calls[0] > calls[1] + 0.3


def test_a_hint_speaks_of_a_habit_once_the_cups_have_shown_one():
    match = after_openings("bid 1 six")
    play(match, "bid 1 six")
    assert "habit" in hints.explain(match.rules, seen_by(match, 1), match.ask, "liar")


def test_normal_remembers_only_the_last_few_rounds():
    def assumed(*openings):
        match = classic("12345", "12345")
        past = sum((after_openings(bid, 5).state.past for bid in openings), ())
        return reputation.at_a_glance(match.rules, replace(seen_by(match, 1), past=past), 0)

    assert assumed("bid 1 six", "bid 1 five") == assumed("bid 1 five") != assumed("bid 1 six")


def test_a_change_is_doubted_once_its_maker_has_been_seen_to_pretend():
    match = second("11122", "33344", keep=False)
    doubts = []
    for _ in range(3):
        play(match, "pretend")
        doubts.append(chance_of_pretence(seen_by(match, 1)))
        play(match, "allow", "keep", "bid 1 one", "challenge")
        match = second("11122", "33344", keep=False, past=match.state.past)
    assert doubts[0] < 0.5 < 0.8 < doubts[2]
