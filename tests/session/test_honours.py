"""Which results earn a medal or a challenge."""

import subprocess
import sys

import pytest
from msgspec.structs import replace

from engine.paths import MAPS
from engine.rules.occasion import Occasion
from engine.rules.setup import seat_players
from engine.session.honours import Medal, challenge_won, medal_for, medal_wins, why_no_medal
from engine.storage.records import Result
from tests.matches import CATALOGUE

RAIL = CATALOGUE["rail-routes"]


def win(*rivals, game="rail-routes", **changes):
    result = Result(1, game, seat_players(["human", *rivals]), (1,), preset="family")
    return replace(result, **changes)


@pytest.mark.parametrize(
    ("rivals", "medal"),
    [
        (["easy"], Medal.BRONZE),
        (["normal", "normal"], Medal.SILVER),
        (["hard"], Medal.GOLD),
        (["hard", "easy", "hard"], Medal.BRONZE),
        (["hard", "random"], None),
        (["hard", "human"], None),
    ],
)
def test_the_weakest_rival_sets_the_medal(rivals, medal):
    assert medal_for(RAIL, win(*rivals)) is medal


@pytest.mark.parametrize("winners", [(2,), ()])
def test_a_loss_or_a_draw_earns_nothing(winners):
    assert medal_for(RAIL, win("hard", winners=winners)) is None


def test_a_level_that_is_no_step_up_counts_as_the_one_below():
    assert medal_for(CATALOGUE["four-tile"], win("hard")) is Medal.SILVER
    assert medal_for(replace(RAIL, levels=()), win("hard")) is None


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"aids": ("hints", "undo")}, "it was played with hints and undo"),
        ({"aids": ("stand-in",)}, "it was played with a stand-in"),
        ({"stopped": True}, "it was stopped early"),
        ({"occasion": Occasion(practice=True)}, "it was a practice"),
    ],
)
def test_help_costs_the_medal_and_the_challenge(changes, reason):
    fair, helped = win("hard", goal_reached=True), win("hard", goal_reached=True, **changes)
    assert challenge_won(fair)
    assert not challenge_won(helped)
    assert (medal_for(RAIL, helped), why_no_medal(RAIL, helped)) == (None, reason)


@pytest.mark.parametrize(
    ("result", "reason"),
    [
        (win("hard", preset=""), "the rules or the board were changed"),
        (win("hard", "hard", winners=(1, 2)), "the win was shared"),
        (
            win("hard", game="donkey-kong", preset="original"),
            "the original rules leave it all to luck",
        ),
    ],
)
def test_a_win_that_proves_nothing_earns_no_medal(result, reason):
    game = CATALOGUE[result.game]
    assert (medal_for(game, result), why_no_medal(game, result)) == (None, reason)


def test_records_of_the_first_release_and_of_unknown_games_earn_nothing():
    released = Result(1, "rail-routes", seat_players(["human", "hard"]), (1,))
    assert not [*medal_wins(CATALOGUE, [released, win("hard", game="chess")])]


def test_medals_are_known_without_importing_any_rules():
    program = """
import sys
from engine.rules.setup import seat_players
from engine.session.honours import medal_wins
from engine.storage.records import Result
from games import catalogue
result = Result(1, "rail-routes", seat_players(["human", "hard"]), (1,), preset="family")
assert [*medal_wins(catalogue(), [result])]
assert not [name for name in sys.modules if name.startswith("games.") and ".rules" in name]
"""
    subprocess.run([sys.executable, "-c", program], check=True, cwd=MAPS.parent)
