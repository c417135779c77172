from random import Random

import pytest

from games.race.bots.hints import explain
from games.race.bots.levels import hard, normal
from tests.games.race.positions import race
from tests.matches import play

SAFE = {12: {"safe": True}}


@pytest.mark.parametrize(
    ("board", "hint"),
    [
        (
            {"jumps": [(5, 30)], "at": [[3, 10], [0, 0]]},
            "Token on 3: move to 5, then a ladder to 30. That saves about",
        ),
        ({"jumps": [(12, 1)], "at": [[3, 10], [0, 0]]}, "Token on 3: move to 5. That saves about"),
        (
            {"meeting": "bump", "at": [[20, 30], [22, 0]]},
            "Token on 20: move to 22, and bump a rival. That sets them back 22 spaces.",
        ),
        (
            {"meeting": "bump", "spaces": SAFE, "at": [[10, 25], [8, 7]]},
            "Token on 10: move to 12. That leaves less within your rivals’ reach.",
        ),
        (
            {"spaces": {5: {"again": True}}, "at": [[3, 10], [0, 0]]},
            "Token on 3: move to 5, and roll again. The extra roll is worth a turn.",
        ),
        (
            {"branches": [(3, 2, 20)], "at": [[3], [0]]},
            "Token on 3: move to A2. That saves about",
        ),
    ],
    ids=["a ladder", "a slide", "a bump", "shelter", "another roll", "a short cut"],
)
def test_normal_sees_what_matters_and_the_hint_says_it(board, hint):
    match = race(40, **board)
    play(match, "roll 2")
    move = normal(match.rules, match.state, match.ask, Random(0))
    assert explain(match.rules, match.state, match.ask, move).startswith(hint)


@pytest.mark.parametrize("level", [normal, hard])
def test_a_win_is_taken(level):
    match = race(40, {39: {"again": True}}, branches=[(37, 1, 40)], at=[[37], [0]])
    play(match, "roll 2")
    assert level(match.rules, match.state, match.ask, Random(0)) == "move 37 to finish"


def test_the_danger_of_a_space_is_the_chance_that_any_rival_can_stop_on_it():
    match = race(40, jumps=[(2, 9)], at=[[9], [0], [5]], meeting="bump")
    assert match.rules.danger(match.state, 0, 9) == pytest.approx(1 - (5 / 6) ** 2)
    assert match.rules.danger(match.state, 0, 20) == 0
