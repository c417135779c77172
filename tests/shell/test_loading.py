"""A new scene's art is made on another thread."""

from threading import Event

import pygame
import pytest

from engine.scenes.settings import SettingsScene
from tests.screen import Screen
from tests.window.xvfb import eventually

SMALL = (640, 360)


def finish(screen):
    eventually(lambda: screen.send() or not screen.shell.loading)
    screen.wait(0.5)


def test_frames_go_on_and_input_waits_while_a_scene_is_made(monkeypatch):
    allowed, draw = Event(), SettingsScene.draw
    monkeypatch.setattr(SettingsScene, "draw", lambda *args: allowed.wait(10) and draw(*args))
    screen = Screen(size=SMALL, speed="normal", threaded=True)
    screen.point("Settings")
    library = screen.pixels()
    screen.choose("Settings")
    screen.press(pygame.K_DOWN, pygame.K_DOWN, pygame.K_RIGHT)
    screen.wait(0.4)
    assert screen.shell.loading
    assert screen.pixels() != library
    assert screen.house.settings.volume == 7
    allowed.set()
    finish(screen)
    assert screen.house.settings.volume == 8


def test_the_picture_is_the_same_as_one_made_in_place():
    screens = [Screen(size=SMALL, speed="normal", threaded=each) for each in (True, False)]
    for screen in screens:
        screen.choose("line-of-sight")
        finish(screen)
        screen.resize((700, 500))
        finish(screen)
    assert screens[0].pixels() == screens[1].pixels()


def test_an_error_on_that_thread_is_raised_in_the_loop(monkeypatch):
    monkeypatch.setattr(SettingsScene, "draw", lambda *_: 1 / 0)
    screen = Screen(size=SMALL, threaded=True)
    screen.choose("Settings")
    with pytest.raises(ZeroDivisionError):
        finish(screen)
