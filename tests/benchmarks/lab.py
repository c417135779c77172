"""The lab on two cores, and its memory: `python -m tests.benchmarks.lab`, on a quiet machine.

Each run is the real command in a process of its own.
"""

import json
import os
import subprocess
import sys
import time
from statistics import median

from engine.lab.worker_pool import cores
from engine.paths import ROOT

SPEED_UP = 1.7
GROWTH = 1.1  # twenty times the games may take this many times the memory
LONG_RUN = 20  # seconds for one job
ROUNDS = 5


def begin(game, seats, games, jobs):
    words = ["playtest", game, "--seats", seats, "--games", games, "--jobs", jobs, "--json"]
    command = [sys.executable, ROOT / "main.py", *map(str, words)]
    return subprocess.Popen(command, stdout=subprocess.PIPE)


def timed(run):
    """Wall-clock seconds, and the figures."""
    start = time.perf_counter()
    output = begin(*run).communicate()[0]
    return time.perf_counter() - start, json.loads(output)


def two_jobs():
    game = "line-of-sight", "normal,normal"
    games = 2 * round(100 * LONG_RUN / timed((*game, 200, 1))[1]["seconds"])
    same, speed_ups = True, []
    for _ in range(ROUNDS):  # a shared machine's speed wanders between one run and the next
        (one, alone), (two, shared) = timed((*game, games, 1)), timed((*game, games, 2))
        same &= alone | {"seconds": 0} == shared | {"seconds": 0}
        speed_ups.append(one / two)
        print(f"one job {one:.1f} s, two jobs {two:.1f} s: {one / two:.2f} times as fast")
    print(f"{games:,} games of {game[0]}, with {'the same' if same else 'DIFFERENT'} figures")
    print(f"median speed-up: {median(speed_ups):.2f}")
    return same and median(speed_ups) >= SPEED_UP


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
