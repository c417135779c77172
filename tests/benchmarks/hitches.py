"""What a player sees, by the clock: the gaps between pictures, beside the 16.7 ms of one frame.

The loop is the window's, on a plain surface and with an empty cache. A table is opened, its most
players play, and then the window is dragged to other sizes while they go on.
"""

import os
import sys
import tempfile
import time
from itertools import pairwise
from statistics import quantiles

import pygame

from engine.bots.thinker import Thinker
from engine.scenes.table.table import TableScene
from engine.shell.window import FRAME
from tests.benchmarks.frames import SIZES, half_played
from tests.matches import CATALOGUE, start
from tests.screen import Screen

PLAYING, DRAGGING = 900, 90  # frames


class Loop:
    def __init__(self, shell):
        self.shell, self.shown, self._last = shell, [], time.perf_counter()
        show = shell.display.show

        def watched(shots, seconds):
            changed = show(shots, seconds)
            if shots or changed:  # with neither, a shot is late, and the gap grows
                self.shown.append((time.perf_counter(), bool(changed)))
            return changed

        shell.display.show = watched

    def frame(self):
        """Returns how long the window could not answer."""
        now = time.perf_counter()
        self.shell.frame([], min(now - self._last, 0.1))
        self._last, spent = now, time.perf_counter() - now
        time.sleep(max(0, FRAME - spent))
        return spent * 1000

    def gaps(self):
        """Between one moving picture and the next, since this was last asked."""
        shown, self.shown = self.shown, []
        return [(b - a) * 1000 for (a, moved), (b, moves) in pairwise(shown) if moved and moves]


def row(game, size):
    screen = Screen(size=size, speed="normal", threaded=True)
    shell, app, library = screen.shell, screen.app, screen.scene
    match, loop = half_played(game, screen), Loop(shell)
    loop.frame()
    shell.finish()
    shelves, started, frames = shell.display.marks, time.perf_counter(), []
    library.update = lambda seconds: bool(app.stack.push(TableScene(app, match)))
    while shell.display.marks is shelves:
        frames.append(loop.frame())
    wait = time.perf_counter() - started
    loop.shown.clear()

    for _ in range(PLAYING):
        loop.frame()
    playing = loop.gaps()
    whole = pygame.Surface(size, 0, 32)
    whole.fill("#000000")  # as a window's memory is, it is mapped before the loop gets it
    for step in range(1, DRAGGING):
        shell.use(whole.subsurface(0, 0, size[0] - 4 * step, size[1] - 2 * step))
        loop.frame()
    dragging = loop.gaps()
    shell.close()
    figures = (max(frames), wait * 1000, *_tail(playing), *_tail(dragging))
    return f"| {game.title} | {' | '.join(f'{figure:.0f}' for figure in figures)} |"


def thinking(game_id):
    """Two `hard` seats, in their real worker process."""
    screen = Screen(size=SIZES["1080p"], speed="normal", threaded=True)
    screen.app.thinker = Thinker
    screen.open(start(game_id, ["hard", "hard"]))
    screen.shell.finish()
    loop = Loop(screen.shell)
    longest = max(loop.frame() for _ in range(PLAYING))
    screen.shell.close()
    p99, worst = _tail(loop.gaps())
    return f"{game_id}: gaps p99 {p99:.0f}, worst {worst:.0f}; longest frame {longest:.0f}"


def _tail(gaps):
    return quantiles(gaps, n=100, method="inclusive")[-1], max(gaps)


def main(*names):
    for label, size in SIZES.items():
        print(f"\n{label}, in ms")
        print("| game | opening: longest frame | wait | playing: p99 | worst | dragging | worst |")
        for game in (game for game in CATALOGUE if not names or game.id in names):
            with tempfile.TemporaryDirectory() as home:
                os.environ["PARLOUR_HOME"] = home
                print(row(game, size), flush=True)
    print("\nWhile hard thinks, at 1080p")
    with tempfile.TemporaryDirectory() as home:
        os.environ["PARLOUR_HOME"] = home
        for game_id in ("supreme-oil-monger", "rail-routes", "liars-dice"):
            print(thinking(game_id), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
