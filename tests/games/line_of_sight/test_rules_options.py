"""The options, beyond the rules as they were first made."""

import pytest

from engine.bots.seats import decide
from engine.errors import BadRequest
from games.line_of_sight.rules.state import OUT, PAD, State
from tests.matches import play, stage, start
from tests.screen import Screen

GAME = "line-of-sight"
GREY_ATTACKS = ["roll 3 3", "enter", "roll 3 3", "enter"]


def fight(seats=2):
    return start(GAME, seats, {"fights": "by-hand"}, log=GREY_ATTACKS)


def test_by_hand_the_mover_throws_one_die_and_then_the_enemy():
    match = fight()
    assert (match.ask.seat, match.ask.count) == (1, 1)
    match.play("roll 4")
    assert (match.ask.seat, match.ask.count) == (0, 1)


@pytest.mark.parametrize(("answer", "tokens"), [(3, (PAD, 6)), (5, (6, PAD))])
def test_by_hand_the_lower_die_goes_home_and_misses_no_turn(answer, tokens):
    match = fight()
    play(match, "roll 4", f"roll {answer}")
    assert tuple(side[0] for side in match.state.tokens) == tokens
    assert (match.ask.seat, match.ask.count) == (0, 2)


def test_by_hand_both_throw_again_after_a_tie():
    match = fight()
    play(match, "roll 4", "roll 4")
    assert (match.ask.seat, match.ask.count, match.state.dice) == (1, 1, ())


def test_a_fight_waits_for_a_person_s_die_and_shows_the_one_to_beat():
    match = fight(["human", "normal"])
    screen = Screen(match, size=(640, 360), speed="normal")
    screen.settle()
    assert [die.face for die in screen.table.animation.fight.dice] == [*match.state.dice, 0]
    screen.choose("Roll your die")
    assert len(match.log) == len(GREY_ATTACKS) + 2


@pytest.mark.parametrize(("goal", "over"), [("2", True), ("3", False), ("0", False)])
def test_the_first_to_get_the_goal_out_wins(goal, over):
    match = start(GAME, options={"tokens": "3", "goal": goal})
    stage(match, State(((OUT, 18, PAD), (PAD,) * 3)))
    play(match, "roll 1 1", "move 18")
    assert bool(match.ending) == over


def test_a_goal_of_more_sentries_than_there_are_is_refused():
    with pytest.raises(BadRequest, match="Lower the goal"):
        start(GAME, options={"goal": "3"})


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_computer_takes_the_exit_that_reaches_the_goal(level):
    match = start(GAME, options={"tokens": "3", "goal": "1"})
    stage(match, State(((16, 3, PAD), (2, PAD, PAD)), dice=(2, 2)))
    assert decide(match.setup.game, match.rules, level, match.state, match.ask, 0.5) == "move 16"


@pytest.mark.parametrize("dice", [(4,), (1, 1, 2)])
def test_a_sentry_moves_by_the_total_of_the_dice_that_are_set(dice):
    match = start(GAME, options={"dice": str(len(dice))})
    play(match, " ".join(["roll", *map(str, dice)]), "enter")
    assert match.state.tokens[0] == (4, PAD)
