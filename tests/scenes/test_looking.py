"""Hands lie face down on a table that stays in view, and go up only for their owner's look."""

import pygame
import pytest
from pygame import Event

from engine.draw.motion import hold, sound, wait
from engine.rules.controller import PUBLIC
from tests.matches import start
from tests.screen import Screen

DEALT = ["opener 1", "roll 4 6 2 6 1 2 4 4 1 6"]
F = {"key": pygame.K_f, "scancode": pygame.KSCAN_F, "mod": 0}


def dealt(*more, **settings):
    screen = Screen(start("liars-dice", 2, log=[*DEALT, *more]), size=(640, 360), **settings)
    screen.wait(1, step=0.5)
    return screen


def eyes(screen):
    return screen.game.presenter.eyes


def test_a_tap_turns_the_hand_up_and_another_down_each_with_its_chime():
    screen = dealt()
    before = screen.pixels()
    screen.tap(pygame.K_f)
    screen.wait(2, step=0.5)
    assert (eyes(screen), "parlour/look" in screen.heard) == ({0}, True)
    assert screen.shell.screen.get_at((320, 1)) == pygame.Color(screen.table.inks[0].main)
    screen.tap(pygame.K_f)
    assert (eyes(screen), screen.heard[-1]) == (PUBLIC, "parlour/look-back")
    assert screen.pixels()[: 640 * 3] == before[: 640 * 3]


@pytest.mark.parametrize("by", ["key", "mouse"])
def test_a_hand_that_is_held_up_goes_down_when_it_is_let_go(by):
    screen = dealt()
    click = {"pos": screen.scene.focus.find("Look (F)").area.center, "button": 1}
    down, up = Event(pygame.KEYDOWN, F), Event(pygame.KEYUP, F)
    if by == "mouse":
        down, up = Event(pygame.MOUSEBUTTONDOWN, click), Event(pygame.MOUSEBUTTONUP, click)
    screen.send(down)
    screen.wait(1, step=0.25)
    screen.press(pygame.K_RIGHT)
    assert eyes(screen) == {0}
    screen.send(up)
    assert eyes(screen) == PUBLIC


def test_there_is_no_look_before_a_roll():
    screen = Screen(start("liars-dice", 2, log=DEALT[:1]), size=(640, 360))
    screen.wait(1, step=0.5)
    screen.tap(pygame.K_f)
    assert (eyes(screen), "Roll" in screen.labels) == (PUBLIC, True)


def test_space_never_looks():
    screen = dealt()
    for _ in range(3):
        screen.tap(pygame.K_SPACE)
        assert eyes(screen) == PUBLIC


@pytest.mark.parametrize("away", ["pause", "another window"])
def test_a_hand_goes_down_when_its_owner_leaves_it(away):
    screen = dealt()
    screen.look()
    screen.press(pygame.K_ESCAPE) if away == "pause" else screen.send(Event(pygame.WINDOWFOCUSLOST))
    assert eyes(screen) == PUBLIC


def test_a_late_tap_to_hide_ones_hand_does_not_show_the_next_persons():
    screen = dealt()
    screen.look()
    screen.make("bid 2 fours")
    screen.wait(0.6, step=0.2)
    screen.press(pygame.K_f)
    assert (eyes(screen), screen.match.ask.seat) == (PUBLIC, 1)
    screen.wait(1, step=0.5)
    screen.press(pygame.K_f)
    assert eyes(screen) == {1}


def test_an_undo_says_whose_move_it_took_back():
    screen = dealt("bid 2 fours")
    screen.press(pygame.K_z, mod=pygame.KMOD_CTRL)
    assert screen.notice == "Taken back: Ruby bids 2 fours"


def test_the_setting_takes_effect_in_a_game_under_way():
    screen = dealt()
    screen.press(pygame.K_ESCAPE)
    for choice in ("Settings", "hands", "Done"):
        screen.choose(choice)
    assert screen.game.session.curtain == 0


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_what_everybody_should_see_outlasts_impatient_taps_until_somebody_goes_on(speed):
    def animate(event, after):
        yield from wait(1)
        yield from sound("parlour/gain")
        if screen.game.presenter.gathers(event):
            yield from hold()

    screen = dealt("bid 2 fours", speed=speed, hands="open")
    screen.table.animate = animate
    screen.make("liar")
    for _ in range(30):
        screen.press(pygame.K_SPACE)
        screen.wait(0.2, step=0.2)
    screen.wait(60, step=20)
    assert (screen.game.presenter.holding, screen.match.log[-1]) == (True, "liar")
    assert "parlour/gain" not in screen.heard
    assert "Found 3 fours" in screen.game.presenter.remarks[-1].text
    screen.choose("Go on")
    screen.wait(5, step=0.5)
    assert not screen.game.presenter.holding


def test_each_person_is_taught_once_and_a_tip_learnt_in_the_first_release_stays_learnt():
    def taught(screen):
        screen.settle()
        return screen.game._note() is not None

    screen = Screen(start("tic-tac-foot", log=["flip tails"]), size=(640, 360))
    seen = []
    while len(seen) < 4:
        if len(getattr(screen.match.ask, "moves", ())) > 1:
            seen.append(taught(screen))
        screen.act()
        screen.settle()
    assert seen[:2] == [True, True]
    topics = {learnt.rpartition("/")[0] for learnt in screen.app.settings.learnt}
    for learnt in (screen.app.settings.learnt, topics):
        assert not taught(Screen(start("tic-tac-foot", log=["flip tails"]), learnt=learnt))
