import pytest

from engine.scenes.results import ResultsScene
from tests.matches import start
from tests.screen import Screen


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_two_people_play_to_the_end(by):
    screen = Screen(start("line-of-sight", seed=1), by=by)
    screen.play_on()
    assert isinstance(screen.scene, ResultsScene)


def test_a_sentry_that_cannot_enter_says_why():
    log = ["roll 1 1", "enter", "roll 1 2", "roll 2 2", "enter", "roll 1 2", "roll 1 2"]
    screen = Screen(start("line-of-sight", options={"tokens": "3"}, log=log))
    screen.choose("enter")
    assert "even roll, and 3 is odd" in screen.notice
    assert screen.match.log == log
