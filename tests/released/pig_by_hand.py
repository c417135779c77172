"""Run by test_guide.py, in the copy of the project that has Pig."""

import pytest

from tests.matches import start
from tests.screen import Screen


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_a_person_plays_pig_to_its_end(by):
    screen = Screen(start("pig", ["human", "normal"], seed=1), by=by, size=(640, 360), speed="fast")
    screen.play_on(level="easy")
    match = screen.match
    assert match.ending
    answers = zip(match.positions, match.log, strict=False)
    assert {"again", "bank"} <= {entry for before, entry in answers if before.ask.seat == 0}
