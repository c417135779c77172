"""What a sample of games says, and how surely."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from operator import mul
from typing import NamedTuple

from msgspec import Struct

Lengths = Mapping[int, int]
"""How many games took each number of turns."""

Z95 = 1.959964
_LARGEST_SUM = 10**60  # more is an edited file, and might not fit a float


class Estimate(NamedTuple):
    """A figure, and the interval that holds its true value 95 times in 100."""

    value: float
    low: float
    high: float

    def minus(self, other: Estimate) -> Estimate:
        """The difference between two samples, by Newcombe's method."""
        change = self.value - other.value
        below = math.hypot(self.value - self.low, other.high - other.value)
        above = math.hypot(self.high - self.value, other.value - other.low)
        return Estimate(change, change - below, change + above)

    def excludes(self, value: float) -> bool:
        return not self.low <= value <= self.high


def share_of(count: float, games: float, z: float = Z95) -> Estimate:
    """With Wilson's interval, which stays honest for few games and for shares near 0 or 1."""
    share, pull = count / games, z * z / games
    middle = (share + pull / 2) / (1 + pull)
    reach = z * math.sqrt(share * (1 - share) / games + pull / games / 4) / (1 + pull)
    return Estimate(
        share, max(0.0, min(share, middle - reach)), min(1.0, max(share, middle + reach))
    )


def mean_of(lengths: Lengths) -> Estimate | None:
    games = sum(lengths.values())
    if not games:
        return None
    mean = sum(turns * count for turns, count in lengths.items()) / games
    squares = math.fsum((turns - mean) ** 2 * count for turns, count in lengths.items())
    reach = Z95 * math.sqrt(squares / (games - 1) / games) if games > 1 else math.inf
    return Estimate(mean, mean - reach, mean + reach)


def percentile(lengths: Lengths, share: float) -> int | None:
    """The fewest turns within which that share of the games ended."""
    seen, games = 0, sum(lengths.values())
    for turns in sorted(lengths):
        seen += lengths[turns]
        if seen >= share * games:
            return turns
    return None


def _check(sound: bool) -> None:
    if not sound:
        raise ValueError("its counts do not add up")


class Share(Struct, frozen=True):
    """In how many games something happened, of those in which it could."""

    hits: int = 0
    games: int = 0

    def __post_init__(self) -> None:
        _check(0 <= self.hits <= self.games <= _LARGEST_SUM)

    @staticmethod
    def of(outcomes: Sequence[bool]) -> Share:
        return Share(sum(outcomes), len(outcomes))

    def __add__(self, other: Share) -> Share:
        return Share(self.hits + other.hits, self.games + other.games)

    def estimate(self) -> Estimate | None:
        return share_of(self.hits, self.games) if self.games else None


class Mean(Struct, frozen=True):
    """The sums of a whole number that each game gives."""

    games: int = 0
    total: int = 0
    squares: int = 0

    def __post_init__(self) -> None:
        _check(0 <= self.games <= _LARGEST_SUM)
        _check(self.total**2 <= self.games * self.squares <= _LARGEST_SUM)

    @staticmethod
    def of(values: Sequence[int]) -> Mean:
        return Mean(len(values), sum(values), sum(map(mul, values, values)))

    def __add__(self, other: Mean) -> Mean:
        return Mean(
            self.games + other.games, self.total + other.total, self.squares + other.squares
        )

    def estimate(self, grain: int = 1) -> Estimate | None:
        """In units of `grain`. The interval of a mean that is not negative stops at 0."""
        games = self.games
        if not games:
            return None
        mean, spread = self.total / (games * grain), games * self.squares - self.total**2
        reach = Z95 * math.sqrt(spread / (games - 1)) / games / grain if games > 1 else math.inf
        return Estimate(mean, mean - reach if mean < 0 else max(0.0, mean - reach), mean + reach)


class Ratio(Struct, frozen=True):
    """A share of trials that come in groups, such as the turns of each game."""

    hits: Mean = Mean()
    trials: Mean = Mean()
    products: int = 0  # the sum of each group's hits times its trials

    def __post_init__(self) -> None:
        _check(0 <= self.hits.total <= self.trials.total and 0 <= self.products <= _LARGEST_SUM)

    @staticmethod
    def of(hits: Sequence[int], trials: Sequence[int]) -> Ratio:
        return Ratio(Mean.of(hits), Mean.of(trials), sum(map(mul, hits, trials)))

    def __add__(self, other: Ratio) -> Ratio:
        return Ratio(
            self.hits + other.hits, self.trials + other.trials, self.products + other.products
        )

    def estimate(self) -> Estimate | None:
        """The trials of a group are alike, so they are worth fewer than as many separate ones.

        How many is found from the spread between the groups, and Wilson's interval follows.
        """
        hits, trials, groups = self.hits.total, self.trials.total, self.trials.games
        if not trials:
            return None
        spread = (
            self.hits.squares * trials**2
            - 2 * self.products * hits * trials
            + self.trials.squares * hits**2
        )
        worth: float = groups
        if spread > 0:
            worth = hits * (trials - hits) * trials**2 * (groups - 1) / (spread * groups)
        share, worth = hits / trials, min(max(worth, groups), trials)
        _, low, high = share_of(share * worth, worth)
        return Estimate(share, min(low, share), max(high, share))
