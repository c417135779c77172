"""The lab on two cores, and its memory: `python -m tests.benchmarks.lab`, on a quiet machine.

Each run is the real command in a process of its own. Two jobs are set beside one, and beside the
most that this machine gives: two separate commands that each play half as many games.
"""

import json
import os
import subprocess
import sys
import time

from engine.lab.crew import cores
from engine.paths import ROOT

SPEED_UP = 1.7
GROWTH = 1.1  # twenty times the games may take this many times the memory
LONG_RUN = 20  # seconds for one job


def begin(game, seats, games, jobs):
    words = ["playtest", game, "--seats", seats, "--games", games, "--jobs", jobs, "--json"]
    command = [sys.executable, ROOT / "main.py", *map(str, words)]
    return subprocess.Popen(command, stdout=subprocess.PIPE)


def timed(*runs):
    """Wall-clock seconds for these runs side by side, and the figures of the first."""
    start = time.perf_counter()
    outputs = [process.communicate()[0] for process in [begin(*run) for run in runs]]
    return time.perf_counter() - start, json.loads(outputs[0])


def two_jobs():
    game = "line-of-sight", "normal,normal"
    games = 2 * round(100 * LONG_RUN / timed((*game, 200, 1))[1]["seconds"])
    (one, alone), (two, shared) = timed((*game, games, 1)), timed((*game, games, 2))
    halves = timed((*game, games // 2, 1), (*game, games // 2, 1))[0]
    same = alone | {"seconds": 0} == shared | {"seconds": 0}
    print(f"{games:,} games of {game[0]}, with {'the same' if same else 'DIFFERENT'} figures")
    print(f"  one job {one:.1f} s, two jobs {two:.1f} s: {one / two:.2f} times as fast")
    print(f"  two separate commands {halves:.1f} s: {one / halves:.2f} times as fast")
    return same and one / two >= SPEED_UP


def peak_megabytes(games, jobs):
    """Of the largest process, the command or one of its workers."""
    process = begin("tic-tac-foot", "random,random", games, jobs)
    assert json.load(process.stdout)["games"] == games
    peak = os.wait4(process.pid, 0)[2].ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def memory(jobs):
    few, many = peak_megabytes(500, jobs), peak_megabytes(10_000, jobs)
    print(f"--jobs {jobs}: {few:.1f} MB for 500 games, {many:.1f} MB for 10,000")
    return many <= few * GROWTH


def main():
    met = {"two jobs": two_jobs()} if cores() > 1 else {}
    if sys.platform != "win32":  # which has no wait4
        met |= {f"memory with {jobs} jobs": memory(jobs) for jobs in (1, 2)}
    missed = [name for name, good in met.items() if not good]
    print(f"\nMissed: {', '.join(missed)}" if missed else "\nEvery target was met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
