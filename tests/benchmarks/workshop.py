"""From a save to the new picture, and the cost of waiting: `python -m tests.benchmarks.workshop`.

The workshop runs at 1920x1080 without a window, at the pace of an idle one. The clock starts when
a file has been written, and stops when a frame that shows it has been painted.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from engine.boards.bundle import write_bundle
from engine.boards.loading import load_plan
from engine.paths import MAPS
from engine.storage.maps import maps_in
from engine.workshop.copying import retitled
from engine.workshop.screens.lab import LabScene
from engine.workshop.screens.workshop import WorkshopScene
from tests.matches import CATALOGUE
from tests.screen import Screen

SECONDS = 1
IDLE_SHARE = 0.015  # of a core
FRAME = 0.1
SAVES = 3


def frames(screen, done):
    """Run as the window does, and return the CPU time of each frame on its own thread."""
    last, costs = time.perf_counter(), []
    while not done():
        time.sleep(max(0.0, last + FRAME - time.perf_counter()))
        now, before = time.perf_counter(), time.thread_time()
        screen.send(seconds=min(now - last, 0.1))
        costs.append(time.thread_time() - before)
        last = now
    return costs


def pass_time(screen, seconds):
    end = time.perf_counter() + seconds
    return frames(screen, lambda: time.perf_counter() > end)


def follow(path, folder):
    bundle = load_plan(path, CATALOGUE.surveys).bundle
    copy, screen = write_bundle(bundle, folder), Screen(size=(1920, 1080))
    screen.app.stack.replace(workshop := WorkshopScene(screen.app, copy))
    screen.send()
    waits, work = [], []
    for number in range(SAVES):
        title, before = f"Save {number}", screen.pixels()
        copy.write_bytes(retitled(bundle, title).files[bundle.main])
        start = time.perf_counter()
        costs = frames(screen, lambda title=title: workshop.stage.shown.board.title == title)
        waits.append(time.perf_counter() - start)
        work.append(sum(costs))
        assert screen.pixels() != before
    cpu = time.process_time()
    pass_time(screen, 2)
    idle = (time.process_time() - cpu) / 2
    screen.app.stack.push(LabScene(screen.app, workshop.trial, workshop.live))
    screen.send()
    longest = max(pass_time(screen, 3))
    screen.app.stack.cut_to(0)
    saving = f"{max(waits):>8.2f} s{max(work):>8.2f} s"
    print(f"{path.stem:<28}{saving}{idle:>9.1%}{longest * 1000:>14.0f} ms")
    return max(waits) <= SECONDS and idle <= IDLE_SHARE


def main():
    print(f"{'map':<24}{'slowest save':>14}{'its CPU':>10}{'idle':>9}{'worst lab frame':>17}")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PARLOUR_HOME"] = scratch
        met = {path.stem: follow(path, Path(scratch, path.stem)) for path in maps_in(MAPS)}
    missed = [name for name, good in met.items() if not good]
    print(f"\nMissed: {', '.join(missed)}" if missed else "\nEvery target was met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
