"""Every benchmark of speed and memory: `python -m tests.benchmarks`. `levels` is run by itself."""

import subprocess
import sys

NAMES = (
    "playouts",
    "computer_players",
    "frames",
    "hitches",
    "footprint",
    "maps",
    "workshop",
    "lab",
    "unfolding",
)

for name in NAMES:
    print(f"\n== {name}", flush=True)
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], check=False)
