"""The scenes run on a thread of their own."""

from threading import Event

import pygame
import pytest

from engine.scenes.settings import SettingsScene
from engine.storage import autosave
from tests.matches import start
from tests.screen import Screen
from tests.window.xvfb import eventually

SMALL = (640, 360)


@pytest.fixture
def threaded():
    screens = []

    def make(match=None):
        screens.append(Screen(match, size=SMALL, speed="normal", threaded=True))
        return settled(screens[-1]) if match is None or match.setup.humans else screens[-1]

    yield make
    for screen in screens:
        screen.shell.close()


@pytest.fixture
def gate():
    """Holds the scenes' thread up until it is set."""
    gate = Event()
    yield gate
    gate.set()


def settled(screen):
    for _ in range(30):  # long enough for a fade
        eventually(lambda: screen.send() or not screen.shell.busy)
    return screen


def frame(screen):
    """The next frame on a machine that is never late. Returns whether the picture changed."""
    screen.shell.finish()
    return bool(screen.shell.frame([], 1 / 60))


def test_frames_go_on_while_a_scene_is_made_and_presses_do_not_reach_it_unseen(
    threaded, gate, monkeypatch
):
    draw = SettingsScene.draw
    monkeypatch.setattr(SettingsScene, "draw", lambda *args: gate.wait(30) and draw(*args))
    screen = threaded()
    screen.hover(next(spot.area.center for spot in screen.spots if spot.label == "Settings"))
    library = settled(screen).pixels()
    screen.press(pygame.K_SPACE, pygame.K_DOWN, pygame.K_DOWN, pygame.K_RIGHT)
    eventually(lambda: screen.send() or screen.pixels() != library)
    assert screen.shell.busy
    assert screen.app.settings.volume == 7
    gate.set()
    assert settled(screen).app.settings.volume == 7
    screen.press(pygame.K_DOWN, pygame.K_DOWN, pygame.K_RIGHT)
    assert settled(screen).app.settings.volume == 8


def test_the_picture_is_the_same_as_one_made_in_place(threaded):
    screens = [threaded(), Screen(size=SMALL, speed="normal")]
    for screen in screens:
        screen.press(pygame.K_SPACE)
        settled(screen).resize((700, 500))
        settled(screen)
    assert screens[0].pixels() == screens[1].pixels()


def test_an_error_on_that_thread_is_raised_in_the_loop(threaded, monkeypatch):
    screen = threaded()
    monkeypatch.setattr(type(screen.scene), "update", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        settled(screen)


def test_a_slow_screen_shows_an_animation_at_its_usual_speed(threaded):
    def seconds_to_roll(step):
        screen, frames = threaded(start("line-of-sight")), 0
        screen.press(pygame.K_SPACE)
        screen.shell.finish()
        while not screen.game.session.open_ask:
            screen.send(seconds=step)
            screen.shell.finish()
            frames += 1
        return frames * step

    assert seconds_to_roll(1 / 24) == pytest.approx(seconds_to_roll(1 / 60), abs=0.15)


def test_a_move_is_not_shown_before_it_is_saved(threaded, gate, monkeypatch):
    screen = threaded(start("line-of-sight"))
    monkeypatch.setattr(autosave, "replace_end", lambda *_: gate.wait(30))
    before = screen.pixels()
    screen.press(pygame.K_SPACE)
    screen.wait(0.5)
    assert screen.pixels() == before
    gate.set()
    eventually(lambda: frame(screen))


def test_an_animation_goes_on_while_the_window_is_resized(threaded):
    screen = threaded(start("line-of-sight"))
    screen.press(pygame.K_SPACE)
    pictures = set()
    for step in range(24):
        screen.shell.use(pygame.Surface((700 + step % 2, 500), 0, 32))
        frame(screen)
        pictures.add(screen.pixels())
    assert len(pictures) > 12
