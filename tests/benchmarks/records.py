"""What years of play cost the library, Saved games and Records, in CPU time at 1280x720.

Each figure is the median of several runs in a new shell, with the files cached by the system.
"""

import gc
import os
import tempfile
import time
from pathlib import Path
from statistics import median

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

import pygame

from engine.scenes.records.records import RecordsScene
from engine.scenes.records.saves import SavesScene
from tests.matches import played, start
from tests.recording import fill_records
from tests.saving import autosaved
from tests.screen import Screen

RUNS = 9
NAMES = [f"Player {number}" for number in range(30)]


def fill_saves(count):
    """All are finished, so that the library must read every one to find none to continue."""
    path = autosaved(start("tic-tac-foot", log=played("tic-tac-foot", ["easy"] * 2).log)).path
    for number in range(count - 1):
        path.with_name(f"{number}.json").write_bytes(path.read_bytes())


def timed(act):
    before = time.process_time()
    act()
    return (time.process_time() - before) * 1000


def library():
    """The first frame, and the longest of the next three seconds' frames."""
    screens = []
    first = timed(lambda: screens.append(Screen()))
    return first, max(timed(screens[0].send) for _ in range(180))


def opening(scene):
    """The first frame, the longest of those after it, and all of them until the files are read."""
    screen = Screen()
    frames = [timed(lambda: (screen.app.stack.push(scene(screen.app)), screen.send()))]
    while not screen.scene._reading.done:
        frames.append(timed(screen.send))
    return frames[0], max(frames[1:], default=0), sum(frames)


def in_turns(homes, measure):
    runs = {home: [] for home in homes}
    for _ in range(RUNS + 1):  # the first fills the cache of pictures
        for home in homes:
            os.environ["PARLOUR_HOME"] = str(home)
            gc.collect()  # what the run before left is no cost of this one
            runs[home].append(measure())
    return [[*map(median, zip(*runs[home][1:], strict=True))] for home in homes]


def main():
    pygame.init()
    gc.set_threshold(20_000)  # as the program has it
    gc.freeze()
    with tempfile.TemporaryDirectory() as folder:
        none, few, many = (Path(folder, name) for name in ("none", "few", "many"))
        for home, records, saves in ((few, 500, 200), (many, 5000, 2000)):
            os.environ["PARLOUR_HOME"] = str(home)
            fill_records(NAMES, records, evenings=records // 25)
            fill_saves(saves)
        (bare, _), (full, longest) = in_turns((none, many), library)
        print(f"library: {bare:.0f} ms with nothing, {full:.0f} ms with 5,000 records and", end=" ")
        print(f"2,000 saves, ratio {full / bare:.2f}, longest later frame {longest:.0f} ms")
        for scene, counts in ((RecordsScene, (500, 5000)), (SavesScene, (200, 2000))):
            figures = in_turns((few, many), lambda scene=scene: opening(scene))
            for count, (first, longest, whole) in zip(counts, figures, strict=True):
                print(f"{scene.__name__}, {count:,} files: first frame {first:.0f} ms,", end=" ")
                print(f"longest later one {longest:.0f} ms, all read in {whole:.0f} ms")
            print(f"ten times the files take {figures[1][2] / figures[0][2]:.1f} times as long")


if __name__ == "__main__":
    main()
