"""The real program in a real window, with real key and mouse events."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from engine.input.taps import PAUSE
from engine.paths import ROOT
from engine.storage.evening_score import score_of
from engine.storage.evenings import latest_evening
from engine.storage.records import RecordBook
from engine.storage.saves import read_save
from tests.machine import needs
from tests.matches import CATALOGUE
from tests.window.xvfb import eventually, launch, quick_settings, xdotool, xvfb

pytestmark = needs("Xvfb", "xdotool")

SHORT = ("line-of-sight", "donkey-kong", "tic-tac-foot", "liars-dice")


@pytest.fixture
def display(home):
    quick_settings(home)
    with xvfb() as environment:
        xdotool(environment, "mousemove", 0, 0)  # where it points at nothing
        yield environment


def visits():
    """The short games always. With PARLOUR_THOROUGH set, every game, alone and with a friend."""
    thorough = bool(os.environ.get("PARLOUR_THOROUGH"))
    for game in CATALOGUE:
        if thorough or game.id in SHORT:
            yield game.id, "mouse", 1
            yield game.id, "keys", 2


def saved(home):
    return [read_save(path) for path in (home / "saves").glob("*.json")]


def focus_window(display):
    window = eventually(lambda: xdotool(display, "search", "--onlyvisible", "--class", "parlour"))
    xdotool(display, "windowfocus", window.split()[0])
    return window.split()[0]


@pytest.mark.parametrize(("game", "by", "people"), [*visits()])
def test_a_game_is_played_from_the_library_to_the_results(game, by, people, display, home):
    command = [sys.executable, "-m", "tests.window.visitor", game, by, str(people)]
    done = subprocess.run(
        command, env=display, cwd=ROOT, capture_output=True, text=True, timeout=900
    )
    assert done.returncode == 0, done.stderr
    (save,) = saved(home)
    assert save.finished
    assert (save.game, sum(seat.human for seat in save.seats)) == (game, people)


@pytest.mark.parametrize(
    "by", ["mouse", "keys"] if os.environ.get("PARLOUR_THOROUGH") else ["mouse"]
)
def test_an_evening_comes_to_its_champion_through_a_kill(by, display, home):
    for half, ending in (("before", -signal.SIGKILL), ("after", 0)):
        command = [sys.executable, "-m", "tests.window.evening_visitor", by, half]
        done = subprocess.run(
            command, env=display, cwd=ROOT, capture_output=True, text=True, timeout=900
        )
        assert done.returncode == ending, done.stderr
    evening = latest_evening(home / "evenings")
    score = score_of(evening, RecordBook(home / "records").read())
    assert [seat.human for seat in evening.seats] == [True, True, True, False]
    assert [each.game for each in score.rounds] == ["donkey-kong", "liars-dice", "season-salad"]
    assert evening.crowned
    assert score.verdict(crowned=True) in done.stderr


@contextmanager
def running(display, *args):
    with launch(display, *args) as game:
        try:
            yield focus_window(display)
        finally:
            game.kill()


def entries(home):
    return sum(len(save.log) for save in saved(home))


def tap_space_until(done, display, home):
    """As a person does: on and on while that gets somewhere, and after a pause when it does not."""

    def tapped():
        before = entries(home)
        xdotool(display, "key", "--delay", 40, "space", "space")
        if entries(home) == before:
            time.sleep(PAUSE + 0.1)
        return done()

    eventually(tapped, 120)


@pytest.mark.parametrize("ladders", ["jump", "climb"])
def test_donkey_kong_needs_only_the_space_bar(ladders, display, home):
    with running(display, "play", "donkey-kong", "--seed", "3", "--set", f"ladders={ladders}"):
        tap_space_until(lambda: any(save.finished for save in saved(home)), display, home)


def test_continue_brings_back_a_game_that_was_killed(display, home):
    def play_until(length, *args):
        with running(display, *args):
            tap_space_until(lambda: entries(home) >= length, display, home)
        (save,) = saved(home)
        return save.log

    before = play_until(12, "play", "line-of-sight", "--seats", "human,normal", "--seed", "1")
    after = play_until(len(before) + 6)  # the library opens with the focus on Continue
    assert after[: len(before)] == before


@pytest.mark.parametrize("layout", ["us", pytest.param("ru", marks=needs("setxkbmap"))])
def test_stray_presses_choose_nothing_and_shortcuts_work(layout, display):
    if layout != "us":
        subprocess.run(["setxkbmap", layout], env=display, check=True)
    command = [sys.executable, "-m", "tests.window.hasty_visitor"]
    done = subprocess.run(
        command, env=display, cwd=ROOT, capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0, done.stderr
    assert f"The key of Z is {ord('я' if layout == 'ru' else 'z')}." in done.stderr


def test_a_game_goes_on_through_a_resize_of_the_real_window(display, home):
    quick_settings(home, speed="fast")
    with running(display, "play", "donkey-kong", "--seats", "easy,easy", "--seed", "3") as window:
        for step in range(40):
            xdotool(display, "windowsize", window, 1280 - 7 * step, 720 - 4 * step)
        before = eventually(lambda: entries(home))
        eventually(lambda: entries(home) > before + 3)
        assert not (home / "logs").exists()
