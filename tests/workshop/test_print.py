"""Print, from the workshop."""

from tests.workshop.boards import copy_of
from tests.workshop.test_scenes import workshop_on


def test_the_board_that_is_open_is_printed_with_the_options_on_trial():
    screen = workshop_on(copy_of("donkey-kong"))
    workshop = screen.scene
    workshop.trial.terms.set("most-barrels", "7")
    screen.choose("print")
    assert screen.scene._setup.plan is workshop.live.good
    assert screen.scene._setup.options["most-barrels"] == "7"
