from random import Random

import pytest

from games.oil_mongers.bots import levels
from games.oil_mongers.bots.distances import Reach
from games.oil_mongers.bots.ranking import Effort, Ranker
from games.oil_mongers.rules.field import spots
from games.oil_mongers.rules.pipes import Shape
from games.oil_mongers.rules.state import Phase
from tests.games.oil_mongers.positions import (
    SUPREME,
    TYRANNICAL,
    amend,
    build,
    drilled,
    field,
    hold,
    names,
)
from tests.matches import played, playtest

STRAIGHT, ELBOW, TEE, CROSS = Shape


def answer(match, level):
    move = match.setup.game.workings.bots[level](match.rules, match.state, match.ask, Random(0))
    match.play(move)
    return move


def some_positions(game):
    match = played(game, ["normal", "easy"], seed=3)
    return match.rules, [at.state for at in match.positions if at.state.phase is Phase.LAY][::12]


@pytest.mark.parametrize("game", [SUPREME, TYRANNICAL])
def test_an_outlook_mended_for_a_filled_cell_is_the_one_worked_out_afresh(game):
    rules, states = some_positions(game)
    for state in states:
        reach = Reach.of(rules.field, state, state.seat)
        before = reach.outlook(state.empty)
        for spot in spots(state.empty):
            empty = state.empty ^ spot
            assert reach.blocked(before, spot, empty) == reach.outlook(empty)


@pytest.mark.parametrize("game", [SUPREME, TYRANNICAL])
def test_the_pipes_that_are_passed_over_are_never_among_the_best(game):
    rules, states = some_positions(game)

    def best(state, count):
        return Ranker(rules, state, Effort(3, 6, walls=True), Random(0)).best(state, count)

    for state in states:
        assert best(state, 2) == best(state, 1000)[:2]


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_computer_player_taps_the_well_that_it_has_reached(level):
    match = drilled()
    build(match, "L8 NS", "L7 NS", "L6 NS", "L5 NS", "L4 NS")
    answer(hold(match, TEE), level)
    assert names(match, match.state.mongers[0].wells) == {"M3"}


def test_normal_plugs_a_rivals_last_open_end():
    match = drilled()
    build(match, "I8 ES", "J8 NSW", seat=1)
    build(match, "K8 NS", "K7 NS")
    assert answer(hold(match, ELBOW), "normal").startswith("lay J7")


def test_where_pipes_must_join_hard_fights_for_open_ends():
    match = played(SUPREME, ["normal"] * 2, {"must-join": "on"}, limit=140)
    rules, leads = match.rules, {"hard": 0, "land alone": 0}
    for state in (at.state for at in match.positions):
        if state.phase is Phase.LAY and state.placements == 1:
            lay = Ranker(rules, state, Effort(12, 10, walls=True), Random(0)).best(state, 1)[0].lay
            move = levels.hard(rules, state, rules.ask(state), Random(0))
            for way, played_move in (("hard", move), ("land alone", rules.spell_pipe(*lay))):
                after = rules.apply(state, played_move)[0]
                ends = [Reach.of(rules.field, after, seat).outlets & after.empty for seat in (0, 1)]
                leads[way] += ends[state.seat].bit_count() - ends[1 - state.seat].bit_count()
    assert leads["hard"] > leads["land alone"]


def test_normal_lays_ahead_when_the_coin_forbids_its_open_end():
    match = drilled(TYRANNICAL, board=field("#+..^", "^^..1", game=TYRANNICAL), wells=["E2"])
    build(match, "B1 EW")
    assert answer(hold(match, STRAIGHT, ELBOW, heads=False), "normal") == "lay C2 NE"


def test_with_no_land_to_fight_for_hard_lays_its_pipes_in_the_order_that_reaches_a_well():
    match = amend(drilled(), 1, retired=True)
    build(match, "L8 NS", "L7 NS", "L6 NS")
    hold(match, ELBOW, STRAIGHT, STRAIGHT)
    for _ in range(3):
        answer(match, "hard")
    assert names(match, match.state.mongers[0].wells) == {"M3"}


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("lay L3 ES", "It taps the well at M3."),
        ("lay H10 EW", "It starts your second line."),
        ("lay K7 NS", "It plugs one of a rival's open ends."),
        ("lay L3 NS", "It brings the well at"),
        ("lay M7 NS", "It stays dry for now"),
    ],
)
def test_a_hint_gives_the_true_reason(move, reason):
    match = drilled()
    build(match, "K8 NS", seat=1)
    build(match, "L8 NS", "L7 NS", "L6 NS", "L5 NS", "L4 NS")
    hold(match, STRAIGHT, ELBOW)
    assert reason in match.setup.game.workings.explain(match.rules, match.state, match.ask, move)


@pytest.mark.parametrize("game", [SUPREME, TYRANNICAL])
@pytest.mark.parametrize("seats", [["easy", "random"], ["normal", "easy"]])
def test_each_level_beats_the_one_below(game, seats):
    assert playtest(game, seats, 10, rotate=True).wins[0] >= 7


@pytest.mark.parametrize(("game", "median"), [(SUPREME, 53), (TYRANNICAL, 57)])
def test_games_between_normal_players_finish_in_about_the_expected_time(game, median):
    tally = playtest(game, ["normal", "normal"], 7)
    assert tally.finished == 7
    assert tally.percentile(0.5) == pytest.approx(median, rel=0.25)
