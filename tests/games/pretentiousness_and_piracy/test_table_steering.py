"""What the table offers and says while somebody chooses how far to go."""

import pygame
import pytest

from games.pretentiousness_and_piracy.rules import captions
from games.pretentiousness_and_piracy.rules.state import Phase
from tests.games.pretentiousness_and_piracy.positions import BINGLEY, DARCY, LOT, county
from tests.screen import Screen

SMALL = (640, 360)
LIVELY = {"carriage": "choice", "helm": "underdog", "safe-cottages": "on", "new-estate": "1"}


def steering(phase, **changes):
    """A two and a three have been thrown, and the total leads to the lot."""
    origin = {"pirate": DARCY} if phase is Phase.HELM else {}
    return county(2, LIVELY, phase=phase, dice=(2, 3), **origin, **changes)


@pytest.mark.parametrize(
    ("phase", "changes", "move"),
    [
        (Phase.HELM, {"gems": {LOT: (0, 0)}}, "go 3"),
        (Phase.HELM, {"gems": {LOT: (0, 1), 3: (0, 0)}}, "go 2"),
        (Phase.HELM, {"gems": {LOT: (1, 1)}}, "go 5"),
        (Phase.STEER, {"pirate": LOT}, "go 3"),
        (Phase.STEER, {"gems": {LOT: (1,)}}, "go 3"),
        (Phase.STEER, {}, "go 5"),
    ],
)
def test_space_takes_the_longest_way_that_costs_the_steerer_least(phase, changes, move):
    screen = Screen(steering(phase, **changes), by="keys", size=SMALL)
    screen.tap(pygame.K_SPACE)
    assert screen.match.log[-1] == move


def test_the_gold_button_is_the_hinted_way():
    screen = Screen(steering(Phase.STEER), size=SMALL)
    screen.table.suggest("go 2")
    screen.press(pygame.K_TAB)
    assert [spot.move for spot in screen.spots if spot.default] == ["go 2"]


def test_a_signpost_warns_the_steerer_of_a_gem_of_their_own():
    match = steering(Phase.HELM, gems={LOT: (0, 1)}, at=[DARCY, LOT])
    assert captions.signpost(match.rules, match.state, LOT, 5) == "Sail 5: your gem!"


@pytest.mark.parametrize(
    ("changes", "affordable"),
    [
        ({"cash": [250]}, True),
        ({"cash": [249]}, False),
        ({"cash": [200], "home": [BINGLEY], "gems": {BINGLEY: (0,)}}, True),  # with the salary
        ({"cash": [700], "pirate": LOT}, False),
    ],
)
def test_a_new_estate_is_promised_only_to_one_who_could_pay_on_arriving(changes, affordable):
    match = steering(Phase.STEER, **changes)
    words = captions.describe(match.rules, match.state, LOT)
    assert ("wins 1 heart" in words, "cannot afford" in words) == (affordable, not affordable)
    sign = captions.signpost(match.rules, match.state, LOT, 5)
    assert sign == ("Go 5" if affordable else "Go 5: too dear")


@pytest.mark.parametrize(
    ("owners", "news"),
    [
        ((), "finds nothing to take or burn."),
        ((1,), "finds nobody to rob, and spares its only gem."),
        ((1, 1), None),
    ],
)
def test_an_idle_pirate_is_explained_until_the_next_roll(owners, news):
    screen = Screen(steering(Phase.HELM, gems={LOT: owners}), size=SMALL)
    screen.choose("Sail 5")
    screen.settle()
    text = screen.table._panels.caption.text
    assert text == f"The pirate lands at Meryton. He {news}" if news else "pirate" not in text
    screen.choose("Roll")
    screen.settle()
    assert "pirate" not in screen.table._panels.caption.text
