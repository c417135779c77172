"""Every benchmark of speed and memory: `python -m tests.benchmarks`.

`levels` and `family` measure play and not speed, and are run by themselves.
"""

import subprocess
import sys

NAMES = (
    "playouts",
    "computer_players",
    "frames",
    "hitches",
    "footprint",
    "records",
    "maps",
    "workshop",
    "lab",
    "unfolding",
)

for name in NAMES:
    print(f"\n== {name}", flush=True)
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], check=False)
