"""`python -m tests.benchmarks.attacks [NAME...]` runs these attacks, or all of them."""

import sys
from importlib import import_module

NAMES = (
    "dice_responses",
    "dice_peer",
    "dice_habits",
    "rail_routes",
    "supreme_oil_monger",
    "four_tile",
    "lunar_lander",
)

if unknown := [name for name in sys.argv[1:] if name not in NAMES]:
    sys.exit(f'There is no attack "{unknown[0]}". Choose from {", ".join(NAMES)}.')
for name in sys.argv[1:] or NAMES:
    print(f"\n== {name}", flush=True)
    import_module(f"tests.benchmarks.attacks.{name}").main()
