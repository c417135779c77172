"""Runs the small networks that training/liars_dice/self_play.py makes.

All of it is in whole numbers, which agree on every machine.
"""

import struct
from collections.abc import Sequence
from functools import cache
from itertools import compress
from operator import mul
from pathlib import Path

import msgspec

STRATEGIES = Path(__file__).with_name("strategies")
ONE = 64  # what an input or an output of 1 is written as
WEIGHT_BITS = 10  # after the point


class Layer:
    """The weights from one input lie side by side in one long integer, in 32 bits each.

    One multiplication then serves every output, which is ten times as fast as a loop.
    """

    def __init__(self, rows: list[list[int]]) -> None:
        *self._rows, bias = map(_side_by_side, rows)
        outputs = len(rows[0])
        self._signs = _side_by_side([2**31] * outputs)  # added so that no sum borrows from the next
        rounding = _side_by_side([2 ** (WEIGHT_BITS - 1)] * outputs)
        self._start = self._signs + ONE * bias + rounding
        self._format = struct.Struct(f"<{outputs}i")

    def __call__(self, inputs: Sequence[int]) -> tuple[int, ...]:
        sums = sum(map(mul, compress(self._rows, inputs), filter(None, inputs)), self._start)
        return self._format.unpack((sums ^ self._signs).to_bytes(self._format.size, "little"))


def run(name: str, inputs: Sequence[int]) -> list[int]:
    *hidden, last = _layers(name)
    for layer in hidden:
        inputs = [signal >> WEIGHT_BITS if signal > 0 else 0 for signal in layer(inputs)]
    return [signal >> WEIGHT_BITS for signal in last(inputs)]


def _side_by_side(numbers: list[int]) -> int:
    return sum(number << 32 * at for at, number in enumerate(numbers))


@cache
def _layers(name: str) -> list[Layer]:
    file = (STRATEGIES / f"{name}.msgpack").read_bytes()
    return list(map(Layer, msgspec.msgpack.decode(file, type=list[list[list[int]]])))
