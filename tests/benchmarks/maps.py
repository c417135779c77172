"""Loading maps: `python -m tests.benchmarks.maps`.

Each shipped map is laid out several times over, and read beside plain pytmx. The game's survey
runs too, though it may end by refusing ten starts. Then a board of each game is grown to four times
its cells, checked and drawn. Last, each map that is past a limit is refused in a process of its
own, to find its peak memory. Times are CPU time.
"""

import copy
import gc
import subprocess
import sys
import tempfile
import time
import tracemalloc
from contextlib import suppress
from pathlib import Path

from engine.boards.bundle import write_bundle
from engine.boards.loading import load_plan
from engine.boards.problems import BadMap
from engine.draw.map_check import examine
from engine.paths import ROOT
from engine.table.snapshot import snapshot
from games import catalogue
from tests.boards import forms
from tests.boards.grown import BOARDS, grown
from tests.boards.oversized import OVERSIZED
from tests.boards.sketches import SHIPPED
from tests.matches import start

LAYOUTS = ((1, 1), (2, 1), (5, 1), (5, 2))  # copies across and down
IN_STEP = 15  # ten times the map may cost this many times as much
SIDES = {"tic-tac-foot": 70, "rail-routes": 76, "donkey-kong": 70}  # 76 gives 1,200 routes
USUAL_SIDE = 40
GROWN_IN_STEP = 1.5  # the most that the time for each cell may rise
SECONDS, MEGABYTES = 1, 300

_REFUSE = """
import pathlib, resource, sys, time
from engine.boards.loading import Survey, load_plan
from engine.boards.problems import BadMap
from engine.boards.vocabulary import Kind, Word
words = Word("field", Kind.SPACE, ""), Word("road", Kind.TRACK, ""), Word("block", Kind.ZONE, "")
try:
    load_plan(pathlib.Path(sys.argv[1]), {"village": Survey(words, lambda board, problems: 0)})
except BadMap as error:
    assert sys.argv[2] in str(error), error
    status = pathlib.Path("/proc/self/status")
    if status.exists():  # on Linux, ru_maxrss begins at the parent's size
        peak = int(status.read_text().split("VmHWM:")[1].split()[0]) * 1024
    else:
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(time.process_time(), peak / 1e6)
"""


def multiplied(path, across, down):
    root = forms.read(path)
    columns, rows = int(root.get("width")), int(root.get("height"))
    width, height = columns * int(root.get("tilewidth")), rows * int(root.get("tileheight"))
    for node in (root, *root.iter("layer")):
        node.attrib.update(width=str(columns * across), height=str(rows * down))
    for data in root.iter("data"):
        tiles = forms.tiles_of(data)
        wide = [n for y in range(rows) for n in tiles[y * columns : (y + 1) * columns] * across]
        forms.set_tiles(data, wide * down)
    for layer in forms.object_layers(root):
        originals = layer.findall("object")
        for number in range(1, across * down):
            for twin in copy.deepcopy(originals):
                forms.shift(twin, "xy", (number % across * width, number // across * height))
                twin.set("id", str(int(twin.get("id")) + number * 100_000))
                layer.append(twin)
    return forms.write(root, path.with_name(f"{across * down}.tmx"))


def cost(action):
    """The least of five times in milliseconds, and the peak of Python's allocations in MB."""
    times = []
    for _ in range(5):
        gc.collect()
        began = time.process_time()
        action()
        times.append(time.process_time() - began)
    tracemalloc.start()
    action()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times) * 1000, peak / 1e6


def growth(path, folder):
    surveys = catalogue().surveys

    def survey(size):
        with suppress(BadMap):
            load_plan(size, surveys)

    original = write_bundle(load_plan(path, surveys).bundle, folder)
    sizes = [multiplied(original, *layout) for layout in LAYOUTS]
    ours = [cost(lambda size=size: survey(size)) for size in sizes]
    pytmx = sys.modules["pytmx"]  # as the reader imported it, without pygame
    try:
        peer = cost(lambda: pytmx.TiledMap(str(sizes[-1]), allow_duplicate_names=True))
        beside = f"{ours[-1][0] / peer[0]:.1f}x its time, {ours[-1][1] / peer[1]:.1f}x its memory"
    except Exception:  # it raises bare Exceptions
        beside = "it cannot read this map"
    figures = "".join(f"{ms:>7.1f}{mb:>6.1f}" for ms, mb in ours)
    print(f"{path.stem:<28}{figures}   {beside}")
    return max(last / first for first, last in zip(ours[0], ours[-1], strict=True)) <= IN_STEP


def check_and_picture(game, side, folder):
    """The seconds for `check`, and for the rules and the first picture at 1920×1080."""
    path = grown(folder, game, side)
    gc.collect()
    began = time.process_time()
    plan = examine(path, catalogue().surveys).plan
    checked = time.process_time()
    snapshot(start(game, board=plan), frozenset({0}), (1920, 1080))
    return checked - began, time.process_time() - checked


def grown_growth(game, folder):
    large = SIDES.get(game, USUAL_SIDE)
    small = large // 4 * 2
    check_and_picture(game, 12, folder)  # for the imports and the art
    before, after = (check_and_picture(game, side, folder) for side in (small, large))
    ratios = [b / a / (large / small) ** 2 for a, b in zip(before, after, strict=True)]
    figures = (
        f"{a:>8.2f}{b:>6.2f}{r:>6.2f}x" for a, b, r in zip(before, after, ratios, strict=True)
    )
    print(f"{game:<28}{small:>3}{large:>3}{''.join(figures)}")
    return max(ratios) <= GROWN_IN_STEP


def cost_of_refusing(case, folder):
    make, words = OVERSIZED[case]
    command = [sys.executable, "-c", _REFUSE, str(make(folder)), words]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    seconds, megabytes = map(float, done.stdout.split())
    print(f"{case:<28}{seconds:>7.2f} s{megabytes:>6.0f} MB")
    return seconds <= SECONDS and megabytes <= MEGABYTES


def main():
    with tempfile.TemporaryDirectory() as scratch:
        heads = "".join(f"{f'{a * d}x: ms, MB':>13}" for a, d in LAYOUTS)
        print(f"{'map':<28}{heads}   10x beside pytmx")
        met = {path.stem: growth(path, Path(scratch, path.stem)) for path in SHIPPED}
        print(
            "\ngrown: two sides, and for the check and the picture, seconds and the rise per cell"
        )
        met |= {f"{game} grown": grown_growth(game, Path(scratch, "grown")) for game in BOARDS}
        if sys.platform != "win32":  # which has no `resource` module
            print("\nrefused, with Python's start")
            met |= {case: cost_of_refusing(case, Path(scratch, case)) for case in OVERSIZED}
    missed = [name for name, good in met.items() if not good]
    print(f"\nMissed: {', '.join(missed)}" if missed else "\nEvery target was met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
