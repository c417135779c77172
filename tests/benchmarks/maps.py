"""Loading maps: `python -m tests.benchmarks.maps`.

Each shipped map is laid out several times over, and read beside plain pytmx. The game's survey
runs too, though it may end by refusing ten starts. Then each map that is past a limit is refused in
a process of its own, to find its peak memory. Times are CPU time.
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
from engine.paths import ROOT
from games import catalogue
from tests.boards import forms
from tests.boards.oversized import OVERSIZED
from tests.boards.sketches import SHIPPED

LAYOUTS = ((1, 1), (2, 1), (5, 1), (5, 2))  # copies across and down
IN_STEP = 15  # ten times the map may cost this many times as much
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
        start = time.process_time()
        action()
        times.append(time.process_time() - start)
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
        if sys.platform != "win32":  # which has no `resource` module
            print("\nrefused, with Python's start")
            met |= {case: cost_of_refusing(case, Path(scratch, case)) for case in OVERSIZED}
    missed = [name for name, good in met.items() if not good]
    print(f"\nMissed: {', '.join(missed)}" if missed else "\nEvery target was met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
