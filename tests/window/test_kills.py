"""A kill at any moment loses no move that has been shown, and leaves no worker behind."""

import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from engine.paths import ROOT
from engine.storage.saves import open_match
from tests.matches import CATALOGUE
from tests.window.xvfb import eventually, quick_settings

KILLS = 200 if os.environ.get("PARLOUR_THOROUGH") else 4

# The real program, which also says how long the log is whenever an entry goes on show.
TELLING = """
import sys, main
from engine.table.presenter import Presenter
step = Presenter.step
Presenter.step = lambda self: (print(len(self.match.log), flush=True), step(self))
sys.exit(main.main(sys.argv[1:]))
"""


def run_computers(seats, seed):
    args = ["play", "line-of-sight", "--seats", seats, "--set", "tokens=4", "--seed", str(seed)]
    command = [sys.executable, "-c", TELLING, *args]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)


@pytest.mark.parametrize("seed", range(KILLS))
def test_no_completed_move_is_lost(seed, home):
    quick_settings(home)
    with run_computers("random,random", seed) as game:
        first = game.stdout.readline()
        time.sleep(Random(seed).uniform(0, 0.4))
        game.kill()
        shown = int([first, *game.stdout][-1])
    (save,) = (home / "saves").glob("*.json")
    assert len(open_match(save, CATALOGUE).log) >= shown


@pytest.mark.skipif(sys.platform != "linux", reason="finds child processes in /proc")
def test_a_killed_window_leaves_no_process(home):
    def children(pid):
        lists = Path(f"/proc/{pid}/task").glob("*/children")
        return [child for each in lists for child in each.read_text().split()]

    def alive(pid):
        try:
            return ") Z " not in Path(f"/proc/{pid}/stat").read_text()
        except OSError:
            return False

    quick_settings(home)
    with run_computers("hard,hard", 1) as game:
        workers = eventually(lambda: len(pids := children(game.pid)) > 1 and pids)
        game.kill()
    eventually(lambda: not any(map(alive, workers)))
