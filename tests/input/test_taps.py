"""Which taps were meant, one rule at a time."""

import pytest

from engine.input.commands import Click, Do, Press
from engine.input.taps import Seen, Taps

SPACE, HERE, NEAR, THERE = Press(Do.ACT), Click((50, 50)), Click((55, 53)), Click((90, 50))
HURRY = None
either_way = pytest.mark.parametrize("tap", [SPACE, HERE], ids=["space", "click"])


class Person:
    def __init__(self):
        self.taps, self.seen = Taps(), Seen(0, 0, 0)
        self.taps.stirs(HERE.pixel, self.seen)
        self.shown(new_scene=True)
        self.shown()

    def shown(self, new_scene=False):
        self.taps.begin(new_scene=new_scene)
        self.seen = Seen(self.seen.now, self.taps.situation, self.seen.now)

    def after(self, seconds, tap, choice="buy"):
        self.seen = self.seen._replace(now=self.seen.now + seconds)
        return self.taps.admit(tap, self.seen, choice)

    def moves(self, pixel):
        return self.taps.stirs(pixel, self.seen)


@pytest.fixture
def person():
    return Person()


@pytest.mark.parametrize("tap", [SPACE, THERE, Press(shortcut="l")])
@pytest.mark.parametrize("choice", [HURRY, "buy"])
def test_nothing_acts_on_what_has_not_been_shown(tap, choice, person):
    person.taps.begin(new_scene=False)
    assert not person.after(5, tap, choice)


@either_way
def test_a_choice_cannot_be_made_before_it_can_be_read(tap):
    assert not Person().after(0.2, tap)
    assert Person().after(0.35, tap)


@either_way
def test_a_run_goes_on_hurrying_however_fast(tap, person):
    for _ in range(5):
        assert person.after(0.05, tap, HURRY)
        person.shown()


@either_way
def test_a_run_that_has_hurried_makes_no_choice_until_a_pause(tap, person):
    person.after(1, tap, HURRY)
    person.shown()
    assert not any(person.after(0.5, tap) for _ in range(8))
    assert person.taps.ignored == 8
    assert person.after(0.65, tap)
    assert person.taps.ignored == 0


def test_aim_lets_one_tap_through_but_only_in_its_own_situation(person):
    person.after(1, SPACE, HURRY)
    person.taps.aim()
    assert person.after(0.05, SPACE)
    person.taps.aim()
    person.shown()
    assert not person.after(0.05, SPACE)


def test_a_click_elsewhere_is_aimed_and_so_is_one_that_has_been_away(person):
    person.after(1, HERE, HURRY)
    assert person.after(0.1, THERE)
    person.shown()
    person.moves(HERE.pixel)
    person.moves(THERE.pixel)
    assert person.after(0.1, THERE)


@pytest.mark.parametrize(("gap", "new_scene"), [(0.1, False), (0.1, True), (0.5, True)])
@pytest.mark.parametrize("choice", [HURRY, "buy"])
def test_the_second_half_of_a_double_click_does_nothing_new(gap, new_scene, choice, person):
    assert person.after(1, HERE)
    person.shown(new_scene)
    assert not person.moves(NEAR.pixel)
    assert not person.after(gap, NEAR, choice)


def test_nor_does_it_choose_what_has_come_under_the_pointer(person):
    assert person.after(1, HERE, "add")
    assert not person.after(0.1, HERE, "name")


@either_way
def test_one_spot_can_be_stepped_quickly(tap, person):
    assert all(person.after(gap, tap, "volume") for gap in (1, 0.1, 0.1, 0.1))


def test_one_choice_by_key_may_follow_another_briskly(person):
    person.after(1, SPACE)
    person.shown(new_scene=True)
    assert person.after(0.45, SPACE)
    person.shown(new_scene=True)
    assert not person.after(0.3, SPACE)


def test_the_taps_that_open_a_scene_roll_in_it_only_after_a_moment(person):
    person.after(1, SPACE)
    person.shown(new_scene=True)
    assert [person.after(0.25, SPACE, HURRY) for _ in range(3)] == [False, False, True]


def test_a_letter_is_aimed_unless_it_is_repeated(person):
    person.after(1, SPACE, HURRY)
    assert person.after(0.1, Press(shortcut="n"))
    person.shown()
    assert not person.after(0.1, Press(shortcut="n"))
    assert person.after(0.1, Press(shortcut="y"))


def test_a_pointer_rests_until_it_is_moved_and_then_every_pixel_counts(person):
    assert [person.moves((x, 50)) for x in (52, 48, 70, 71)] == [False, False, True, True]
    person.taps.rest_pointer()
    assert not person.moves((72, 50))


def test_a_pointer_that_the_window_opens_under_has_not_moved():
    assert not Taps().stirs((300, 300), Seen(0, 0, 0))


def test_a_pointer_that_has_crept_rests_where_it_is_from_the_next_tap(person):
    person.moves((57, 50))
    person.after(1, SPACE, HURRY)
    assert not person.moves((60, 50))
