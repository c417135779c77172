from random import Random

import pytest

from engine.rules.asks import Decision, Ending
from games.tic_tac_foot.bots import hints, levels
from tests.games.tic_tac_foot.positions import marks
from tests.matches import played, playtest, start

GAME = "tic-tac-foot"
FOUR_NOUGHTS = "OA1 OB1 OC1 OD1"


def choices(strategy, text, coin):
    match = start(GAME, log=[*marks(text), f"flip {coin}"])
    return {
        strategy(match.rules, match.state, match.ask, Random(seed))
        for seed in range(1 if strategy is levels.hard else 60)
    }


def test_random_games_take_22_turns_and_46_in_100_are_drawn():
    tally = playtest(GAME, ["random"] * 2, 4000)
    assert (tally.percentile(0.5), tally.percentile(0.95)) == (22, 25)
    assert tally.draws / tally.games == pytest.approx(0.46, abs=0.025)


@pytest.mark.parametrize(("line", "draws"), [("5", 2 / 3), ("4", 1 / 20)])
def test_the_setup_screens_remark_about_draws_is_true(line, draws):
    tally = playtest(GAME, ["normal"] * 2, 600, {"line": line})
    standard_error = (draws * (1 - draws) / tally.games) ** 0.5
    assert tally.draws / tally.games == pytest.approx(draws, abs=3 * standard_error)


@pytest.mark.parametrize("strategy", [levels.easy, levels.normal, levels.hard])
def test_a_computer_player_finishes_its_own_line_and_not_its_rivals(strategy):
    assert choices(strategy, "XA1 XB1 XC1 XD1", "tails") == {"mark E1"}
    assert "mark E1" not in choices(strategy, FOUR_NOUGHTS, "heads")


def test_normal_blocks_with_its_own_mark():
    assert choices(levels.normal, FOUR_NOUGHTS, "tails") == {"mark E1"}


@pytest.mark.parametrize("seats", [["easy", "random"], ["normal", "easy"]])
def test_each_level_beats_the_one_below(seats):
    tally = playtest(GAME, seats, 200, rotate=True)
    assert tally.wins[0] > 3 * tally.wins[1]


def exact_worth(rules, state, seat):
    """From -1 to 1, by trying every flip and every cell to the end of the game."""
    ask = rules.ask(state)
    if isinstance(ask, Ending):
        return (seat in ask.winners) - (1 - seat in ask.winners)
    if isinstance(ask, Decision):
        worths = [exact_worth(rules, rules.apply(state, move)[0], seat) for move in ask.moves]
        return max(worths) if ask.seat == seat else min(worths)
    flips = (rules.apply(state, f"flip {side}")[0] for side in ask.words)
    return sum(exact_worth(rules, flipped, seat) for flipped in flips) / 2


def test_hard_plays_the_last_four_cells_perfectly():
    games = (played(GAME, ["easy"] * 2, seed=seed, limit=43) for seed in range(150))
    endings = [match for match in games if not match.ending]
    assert len(endings) > 20
    for match in endings:
        rules, state, ask = match.rules, match.state, match.ask
        after = rules.apply(state, levels.hard(rules, state, ask, Random(0)))[0]
        assert exact_worth(rules, after, ask.seat) == exact_worth(rules, state, ask.seat)


@pytest.mark.parametrize(
    ("coin", "move", "reason"),
    [
        ("tails", "mark E1", "Draw the X on E1: it blocks a line in which your rival has 4."),
        ("heads", "mark E1", "Draw the O on E1, though it finishes your rival's line."),
        ("heads", "mark B3", "it gives your rival no more than 2 in a line."),
    ],
)
def test_a_hint_gives_its_reason(coin, move, reason):
    match = start(GAME, log=[*marks(FOUR_NOUGHTS), f"flip {coin}"])
    assert hints.explain(match.rules, match.state, match.ask, move).endswith(reason)
