"""The table scene: skipping, lessons and the curtain."""

import pygame
from pygame import Event

from engine.rules.controller import PUBLIC
from tests.matches import played, start
from tests.screen import Screen

LOS = "line-of-sight"
SMALL = (640, 360)
SPACE = {"key": pygame.K_SPACE, "scancode": pygame.KSCAN_SPACE, "mod": 0}


def test_speed_and_skipping_cannot_change_a_game():
    expected = played(LOS, ["normal", "easy"], seed=7, limit=25).log
    for speed, skipping in (("instant", False), ("fast", False), ("slow", True)):
        screen = Screen(start(LOS, ["normal", "easy"], seed=7), size=SMALL, speed=speed)
        while len(screen.match.log) < 25:
            screen.press(pygame.K_SPACE) if skipping else screen.wait(0.2, 0.2)
        assert screen.match.log[:25] == expected


def test_a_key_during_an_animation_skips_it_and_makes_no_move():
    screen = Screen(start(LOS, log=["roll 1 1", "enter", "roll 1 2", "roll 2 2"]), speed="normal")
    screen.press(pygame.K_SPACE)
    assert screen.game.presenter.busy
    screen.press(pygame.K_SPACE)
    assert not screen.game.presenter.busy
    assert len(screen.match.log) == 5


def test_a_held_key_rolls_once():
    screen = Screen(start(LOS), size=SMALL)
    screen.send(Event(pygame.KEYDOWN, SPACE))
    screen.settle()
    log = list(screen.match.log)
    for _ in range(10):
        screen.send(Event(pygame.KEYDOWN, SPACE))
    assert screen.match.log == log != []


def test_a_lesson_is_shown_until_it_has_been_acted_on_and_can_be_turned_off():
    taught, untaught = (Screen(start(LOS), size=SMALL, lessons=on) for on in (True, False))
    assert taught.pixels() != untaught.pixels()
    for screen in (taught, untaught):
        screen.choose("Roll")
        screen.wait(0.2)
    assert taught.app.settings.learnt == {f"{LOS}/roll/Ruby"}
    again = Screen(start(LOS), size=SMALL, learnt=taught.app.settings.learnt)
    assert again.pixels() == Screen(start(LOS), size=SMALL, lessons=False).pixels()


def behind_the_curtain(seats=2, pointer=(0, 0)):
    screen = Screen(start("liars-dice", seats), size=SMALL, hands="curtain")
    screen.hover(pointer)
    screen.settle()
    while "Roll" in screen.labels:
        screen.tap(pygame.K_SPACE)
        screen.settle()
    return screen


def test_the_curtain_is_lifted_only_by_a_new_and_deliberate_press():
    button = behind_the_curtain().spots[0].area.center
    screen = behind_the_curtain(pointer=button)
    seat = screen.game.session.curtain
    assert (seat, screen.game.presenter.eyes) == (screen.match.ask.seat, PUBLIC)
    screen.click(button)  # which was meant to skip the roll
    screen.send(Event(pygame.KEYDOWN, SPACE))
    screen.wait(2)
    screen.send(Event(pygame.KEYDOWN, SPACE))  # still held
    screen.click((5, 5))
    assert screen.game.session.curtain == seat
    log = list(screen.match.log)
    screen.click(button)
    screen.click(button)
    assert (screen.game.presenter.eyes, screen.match.log) == ({seat}, log)


def test_pausing_hides_the_hand_until_the_curtain_is_lifted_again():
    screen = behind_the_curtain()
    screen.choose("Lift the curtain")
    screen.wait(0.5)
    screen.press(pygame.K_ESCAPE)
    assert screen.game.presenter.eyes == PUBLIC
    screen.choose("Resume")
    assert screen.game.session.curtain is not None


def test_one_person_among_computers_never_sees_a_curtain():
    screen = behind_the_curtain(["easy", "human", "easy"])
    screen.play_on()
    assert screen.match.ending
    assert "parlour/curtain" not in screen.heard
