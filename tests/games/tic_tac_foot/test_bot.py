from random import Random

import pytest

from games.tic_tac_foot import bot
from tests.games.tic_tac_foot.grids import marks
from tests.matches import playtest, start

GAME = "tic-tac-foot"
FOUR_NOUGHTS = "OA1 OB1 OC1 OD1"


def choices(strategy, text, coin):
    match = start(GAME, log=[*marks(text), f"flip {coin}"])
    return {strategy(match.rules, match.state, match.ask, Random(seed)) for seed in range(60)}


def test_random_games_take_22_turns_and_46_in_100_are_drawn():
    tally = playtest(GAME, ["random"] * 2, 4000)
    assert (tally.percentile(0.5), tally.percentile(0.95)) == (22, 25)
    assert tally.draws / tally.games == pytest.approx(0.46, abs=0.025)


@pytest.mark.parametrize(("line", "draws"), [("5", 2 / 3), ("4", 1 / 20)])
def test_the_setup_screens_remark_about_draws_is_true(line, draws):
    tally = playtest(GAME, ["normal"] * 2, 600, {"line": line})
    standard_error = (draws * (1 - draws) / tally.games) ** 0.5
    assert tally.draws / tally.games == pytest.approx(draws, abs=3 * standard_error)


@pytest.mark.parametrize("strategy", [bot.easy, bot.normal])
def test_a_computer_player_finishes_its_own_line_and_not_its_rivals(strategy):
    assert choices(strategy, "XA1 XB1 XC1 XD1", "tails") == {"mark E1"}
    assert "mark E1" not in choices(strategy, FOUR_NOUGHTS, "heads")


def test_normal_blocks_with_its_own_mark():
    assert choices(bot.normal, FOUR_NOUGHTS, "tails") == {"mark E1"}


@pytest.mark.parametrize("seats", [["easy", "random"], ["normal", "easy"]])
def test_each_level_beats_the_one_below(seats):
    tally = playtest(GAME, seats, 200, rotate=True)
    assert tally.wins[0] > 3 * tally.wins[1]
