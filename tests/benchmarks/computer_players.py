"""Games between three `normal` players, beside those of the last release.

    python -m tests.benchmarks.computer_players [GAME...]

The two versions take turns at the same `playtest`, so that both meet the same noise. The time that
the command takes to start is measured with a run of one game, and taken off.
"""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from statistics import median

from engine.paths import ROOT

RELEASE = "237b2bf"
ROUNDS = 5
TARGETS = {  # the games in a run, and how many times as fast they should be
    "supreme-oil-monger": (12, 5),
    "tyrannical-oil-monger": (12, 5),
    "rail-routes": (80, 2),
    "four-tile": (120, 2),
}


def unpack_release(folder):
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        sys.exit(f"This benchmark needs a git clone that has the commit {RELEASE}.")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder)


def children_seconds():
    times = os.times()
    return times.children_user + times.children_system


def cpu_seconds(root, home, game, games, seed):
    words = ["playtest", game, "--seats", "normal,normal,normal", "--games", games, "--seed", seed]
    command = [sys.executable, root / "main.py", *map(str, words)]
    before = children_seconds()
    subprocess.run(
        command, env=os.environ | {"PARLOUR_HOME": home}, stdout=subprocess.DEVNULL, check=True
    )
    return children_seconds() - before


def milliseconds_a_game(root, home, game, games, seed):
    start_up = cpu_seconds(root, home, game, 1, seed)
    return (cpu_seconds(root, home, game, 1 + games, seed) - start_up) / games * 1000


def main(*wanted):
    if sys.platform == "win32":
        sys.exit("Windows does not report the CPU time of a child process.")
    missed = []
    with tempfile.TemporaryDirectory() as release, tempfile.TemporaryDirectory() as home:
        unpack_release(release)
        versions = Path(release), ROOT
        for root in versions:  # Python compiles each module on its first run
            for game in wanted or TARGETS:
                cpu_seconds(root, home, game, 1, 0)
        print(f"| game | {RELEASE}, ms | this version, ms | times as fast | target |")
        print("|---|---|---|---|---|")
        for game in wanted or TARGETS:
            games, target = TARGETS[game]
            rounds = [
                [milliseconds_a_game(root, home, game, games, seed) for root in versions]
                for seed in range(ROUNDS)
            ]
            old, new = map(median, zip(*rounds, strict=True))
            ratio = median(old / new for old, new in rounds)
            print(f"| {game} | {old:.0f} | {new:.0f} | {ratio:.1f} | {target} |", flush=True)
            if ratio < target:
                missed.append(game)
    print(f"\nMissed: {', '.join(missed)}" if missed else "\nEvery target was met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
