"""Where undo stops in a game with secrets."""

import pytest

from tests.matches import start

DEAL = [
    "deal hull-a hull-b dock-a gear-a thruster-a",
    "deal hull-a hull-c dock-b gear-b thruster-b",
    "deal hull-b hull-c dock-c gear-c thruster-c",
]
BEGUN = [*DEAL, "keep", "keep", "keep", "first 1"]
DRAWN = [*BEGUN, "draw", "deal dock-d"]
BIDDING = [*BEGUN, "show hull-a", "look", "add gear-b"]


def test_undo_does_not_cross_another_seats_private_answer():
    match = start("lunar-lander", ["human", "normal", "normal"], log=[*DEAL, "open hull-a"])
    assert match.undo_point() == len(DEAL)
    assert match.ask.private
    match.play("keep")
    assert not any(map(match.rules.reveals, match.positions[-1].events))
    assert match.undo_point() is None


@pytest.mark.parametrize(
    "log",
    [[*DEAL, "keep", "keep", "keep"], [*BEGUN, "show hull-a"], [*BIDDING, "offer"]],
    ids=["the first parts", "a part for trade", "an offer"],
)
def test_a_part_that_is_shown_in_lunar_lander_stays_shown(log):
    assert start("lunar-lander", 3, log=log).undo_point() is None


@pytest.mark.parametrize("log", [[*DRAWN, "fit hull-a"], BIDDING], ids=["fitted", "picked"])
def test_a_part_that_tells_its_owner_nothing_new_can_be_taken_back(log):
    assert start("lunar-lander", 3, log=log).undo_point() == len(log) - 1
