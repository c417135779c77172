"""`python -m training.liars_dice [duels] [classic] [second]` makes these files again, or all."""

import sys
import zlib
from itertools import product

import msgspec
import numpy as np
from tqdm import tqdm

from games.liars_dice.bots.duels import MOST_DICE
from games.liars_dice.bots.network import STRATEGIES, WEIGHT_BITS
from training.liars_dice import self_play
from training.liars_dice.duels import Duel

_ITERATIONS = 400
_STEPS = {"classic": 6000, "second": 7000}


def duels() -> dict[str, bytes]:
    """Each table is packed by itself, so that a game unpacks only those that it comes to."""
    tables = {}
    for opener, other in tqdm(list(product(range(1, MOST_DICE + 1), repeat=2)), "duels"):
        duel = Duel(opener, other)
        duel.solve(_ITERATIONS)
        tables[f"{opener}v{other}"] = zlib.compress(msgspec.msgpack.encode(duel.table()), 9)
    return tables


def network(name: str) -> list[list[list[int]]]:
    steps = tqdm(np.linspace(0, 1, _STEPS[name], endpoint=False).tolist(), name)
    layers = self_play.train(steps, second=name == "second").layers
    return [(layer * 2**WEIGHT_BITS).round().astype(int).tolist() for layer in layers]


def main(*names: str) -> None:
    known = ("duels", *_STEPS)
    if unknown := [name for name in names if name not in known]:
        sys.exit(f'There is no strategy "{unknown[0]}". Choose from {", ".join(known)}.')
    for name in names or known:
        made = duels() if name == "duels" else network(name)
        (STRATEGIES / f"{name}.msgpack").write_bytes(msgspec.msgpack.encode(made))


if __name__ == "__main__":
    main(*sys.argv[1:])
