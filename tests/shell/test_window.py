"""The real window: it fits, it comes back as it was, and it always closes."""

import signal
import subprocess
import sys

import pygame
import pytest

from engine.paths import ROOT
from engine.shell.window import Window
from engine.shell.window_size import first_size, smallest_size
from engine.storage.settings import Settings, load_settings
from tests.machine import needs
from tests.window.xvfb import eventually, launch, xdotool, xvfb

# The real program, with a library that never finishes drawing.
STUCK = """
import os, signal, sys, threading, pygame, main
from engine.scenes.library.library import LibraryScene
def draw(scene, ui):
    {closing}
    threading.Event().wait()
LibraryScene.draw = draw
sys.exit(main.main([]))
"""


def test_a_remembered_size_that_would_push_the_title_off_the_screen_is_not_used():
    assert first_size((1280, 720), (1280, 720)) == first_size((1280, 720))
    assert first_size((1280, 720), (1280, 660)) == (1280, 660)


@pytest.mark.parametrize(
    "desktop", [(800, 480), (1024, 600), (1280, 720), (1366, 768), (1080, 1920), (3840, 2160)]
)
@pytest.mark.parametrize("remembered", [None, (5000, 900), (3, -1)])
def test_the_first_window_leaves_room_for_its_title_and_a_task_bar(desktop, remembered):
    width, height = first_size(desktop, remembered)
    assert smallest_size(desktop)[0] <= width < desktop[0]
    assert height <= desktop[1] - 80
    assert width / height == pytest.approx(16 / 9, abs=0.01)


def test_the_screen_saver_may_come_on():
    pygame.display.init()
    pygame.display.set_allow_screensaver(False)
    Window(Settings())
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize(
    "closing",
    ["pygame.event.post(pygame.Event(pygame.QUIT))", "signal.raise_signal(signal.SIGTERM)"],
    ids=["button", "signal"],
)
def test_the_window_closes_even_if_the_scenes_are_stuck(closing):
    command = [sys.executable, "-c", STUCK.format(closing=closing)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")


@needs("Xvfb", "xdotool")
def test_the_window_fits_a_small_screen_comes_back_at_its_size_and_tidies_up(home):
    def size_of_window():
        window = eventually(
            lambda: xdotool(display, "search", "--onlyvisible", "--class", "parlour")
        )
        told = xdotool(display, "getwindowgeometry", "--shell", window.strip())
        facts = dict(line.split("=") for line in told.split())
        return window.strip(), (int(facts["WIDTH"]), int(facts["HEIGHT"]))

    (home / "saves").mkdir(parents=True)
    (home / "saves" / ".killed.json.4711.tmp").touch()
    with xvfb("1024x600") as display:
        with launch(display) as parlour:
            window, size = size_of_window()
            eventually(lambda: not any(home.glob("saves/*")) and (home / "cache").exists())
            parlour.send_signal(signal.SIGSTOP)  # so that it learns of both at once, as under load
            xdotool(display, "windowsize", "--sync", window, 1000, 555)
            parlour.terminate()
            parlour.send_signal(signal.SIGCONT)
        assert (size, parlour.returncode) == ((896, 504), 0)
        assert load_settings(home / "settings.json")[0].window == (1000, 555)
        with launch(display) as parlour:
            size = size_of_window()[1]
            parlour.terminate()
        assert size == (1000, 555)
