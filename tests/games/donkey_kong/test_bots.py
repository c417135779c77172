from random import Random

import pytest

from games.donkey_kong.bots import hints, levels
from games.donkey_kong.rules import odds
from games.donkey_kong.rules.state import State
from tests.matches import playtest, start

GAME = "donkey-kong"
CLIMB = {"ladders": "climb"}


def choice(state):
    rules = start(GAME, 2, CLIMB).rules
    return levels.normal(rules, state, rules.ask(state), Random(0))


def test_two_players_take_26_turns_and_rarely_more_than_79():
    tally = playtest(GAME, ["random"] * 2, 2000)
    assert tally.percentile(0.5) == pytest.approx(26, abs=2)
    assert tally.percentile(0.95) == pytest.approx(79, abs=7)


def test_normal_takes_the_ladder_when_the_way_is_clear():
    assert choice(State((30, 0), turns=1, die=3, choosing=True)) == "move 43"


def test_normal_keeps_out_of_a_barrels_way():
    assert choice(State((30, 0), (44,), turns=1, die=3, choosing=True)) == "move 33"


def test_a_barrel_above_a_ladder_is_an_even_risk_on_its_rungs():
    rules = start(GAME, 2, CLIMB).rules
    rung = rules.site.names.index("4a")
    assert odds.chance_of_safety(rules, State((4, 0), (21,), turns=1), rung) == 0.5


@pytest.mark.parametrize("seats", [["easy", "random"], ["normal", "easy"]])
def test_each_level_beats_the_one_below(seats):
    assert playtest(GAME, seats, 400, CLIMB, rotate=True).wins[0] > 210


def test_hard_keeps_out_of_a_barrels_way_and_the_hint_says_so():
    rules = start(GAME, 2, CLIMB).rules
    state = State((30, 0), (44,), turns=1, die=3, choosing=True)
    move = levels.hard(rules, state, rules.ask(state), Random(0))
    reason = hints.explain(rules, state, rules.ask(state), move)
    assert reason == "Stop on 33: the shorter way is in the path of a barrel."
