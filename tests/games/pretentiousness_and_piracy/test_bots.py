from random import Random

import pytest

from games.pretentiousness_and_piracy.bots.levels import hard, normal
from games.pretentiousness_and_piracy.rules.state import Phase
from tests.games.pretentiousness_and_piracy.positions import (
    BINGLEY,
    DARCY,
    ESTATES,
    GAME,
    LOT,
    county,
)
from tests.matches import played


def choice(match):
    return normal(match.rules, match.state, match.ask, Random(0))


@pytest.mark.parametrize("step", [DARCY, BINGLEY])
def test_normal_builds_at_home_and_crowds_a_rivals_home_while_there_is_time_to_profit(step):
    assert choice(county(phase=Phase.BUY, at=[step])) == "buy"
    assert choice(county(phase=Phase.BUY, at=[step], round=99)) == "pass"


@pytest.mark.parametrize(("hearts", "move"), [(9, "buy"), (0, "pass")])
def test_normal_fills_the_last_space_only_to_win(hearts, move):
    gems = {step: (1,) for step in ESTATES if step not in (DARCY, LOT)}
    assert choice(county(phase=Phase.BUY, at=[LOT], hearts=[hearts], gems=gems)) == move


def test_in_a_duel_hard_passes_lots_that_normal_would_buy_and_never_the_reverse():
    match, answers = played(GAME, ["normal"] * 2, seed=3), set()
    for at in match.positions:
        rules, state = match.rules, at.state
        if state.phase is Phase.BUY and len(rules.vacant(state)) > 4:
            answers.add(tuple(bot(rules, state, at.ask, Random(0)) for bot in (normal, hard)))
    assert answers == {("buy", "buy"), ("pass", "pass"), ("buy", "pass")}


def test_normal_sells_a_lot_before_its_home():
    match = county(phase=Phase.SELL, at=[BINGLEY], cash=[0], gems={LOT: (0,)})
    assert choice(match) == "sell 6"


@pytest.mark.parametrize("safe", ["on", "off"])
def test_games_finish_with_no_wedding_day_and_the_busiest_pirate(safe):
    options = {"wedding-day": "0", "pirate-every": "1", "safe-homes": safe}
    assert all(played(GAME, ["normal"] * 2, options, seed=seed).ending for seed in range(6))


def test_normal_steers_to_a_gift_and_away_from_the_pirate():
    position = {"phase": Phase.STEER, "dice": (4, 6), "gems": {BINGLEY: (1,) * 4}}
    assert choice(county(options={"carriage": "choice"}, **position)) == "go 10"
    assert choice(county(options={"carriage": "choice"}, pirate=10, **position)) == "go 6"


def test_normal_sends_the_pirate_to_the_fullest_purse():
    position = {"phase": Phase.HELM, "dice": (1, 3), "at": [0, 7, 9], "cash": [0, 100, 400]}
    assert choice(county(3, {"helm": "underdog"}, **position)) == "go 3"
