"""Where several things stand: in centred rows, or crowded on one space."""

import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from engine.geometry import Point


def centred_row(centre: Point, count: int, step: float, span: float = math.inf) -> list[Point]:
    """Places `step` apart, or closer if the first and last would be more than `span` apart."""
    step = min(step, span / max(count - 1, 1))
    return [centre.shifted((index - (count - 1) / 2) * step) for index in range(count)]


def centred_rows(centre: Point, count: int, across: int, step: float) -> list[Point]:
    """Rows of `across` places each, from the top. A short last row is centred too."""
    rows = math.ceil(count / across)
    middles = (centre.shifted(dy=(row - (rows - 1) / 2) * step) for row in range(rows))
    return [
        place
        for row, middle in enumerate(middles)
        for place in centred_row(middle, min(across, count - row * across), step)
    ]


class Crowd(NamedTuple):
    """How many pieces share a space, and which of them one piece is."""

    size: int
    rank: int

    @property
    def offset(self) -> float:
        """The piece's distance from the middle, in steps, if they all stand in a row."""
        return self.rank - (self.size - 1) / 2


def crowd_of(spaces: Sequence[Hashable], piece: int) -> Crowd:
    """The crowd that a piece stands in. `spaces` has every piece's space."""
    return Crowd(spaces.count(spaces[piece]), spaces[:piece].count(spaces[piece]))
