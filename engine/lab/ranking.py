"""A comparison's results in order, and which of their differences are more than luck.

Each variant is held against the first. Among many differences some are large by chance, so every
interval is widened until a whole table shows a false mark at most one time in twenty (Bonferroni).
Two variants are taken for separate samples. Their shared seeds tend to make them more alike than
that, which errs on the side of marking too little.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from statistics import NormalDist, fmean

from msgspec import Struct

from engine.lab.columns import COLUMNS, Column
from engine.lab.comparison import Result
from engine.lab.statistics import Estimate
from engine.lab.variants import Varied

FEWEST_GAMES = 30  # that ended. With fewer, the spread of a mean is itself a guess.

Estimates = Mapping[str, Estimate]
"""By the name of a column. One that the games say nothing about is missing."""

Pairs = list[tuple[int, int]]


class Row(Struct, frozen=True):
    result: Result
    number: int  # in the order in which the variants were asked for, from 0
    rank: int
    figures: Estimates
    changes: Estimates  # from the first variant, with the widened interval


class Effect(Struct, frozen=True):
    """What one value does in place of its name's first, on average over all the combinations."""

    name: str
    value: str
    instead_of: str
    changes: Estimates


class Ranking(Struct, frozen=True):
    by: Column
    games: int  # asked of each variant
    rows: Sequence[Row]  # least first
    effects: Sequence[Effect]
    differences: int  # how many are tested

    @property
    def first(self) -> Row:
        return next(row for row in self.rows if row.number == 0)

    @property
    def played(self) -> int:
        return sum(row.result.games for row in self.rows)

    @property
    def total(self) -> int:
        return self.games * len(self.rows)

    @property
    def partial(self) -> bool:
        return self.played < self.total

    @property
    def method(self) -> str:
        return (
            f"The {self.differences:,} differences are tested together (Bonferroni), "
            "so at most 1 table in 20 has a false mark."
        )


def beyond_luck(changes: Estimates) -> list[str]:
    return [name for name, change in changes.items() if change.excludes(0)]


def rank(results: Sequence[Result], games: int, by: Column) -> Ranking:
    swaps = _swaps([result.variant.varied for result in results])
    differences = (len(results) - 1 + len(swaps)) * len(COLUMNS)
    z = NormalDist().inv_cdf(1 - 0.025 / max(1, differences))
    figures = [_figures(result) for result in results]
    wide = [_widened(result, own, z) for result, own in zip(results, figures, strict=True)]
    values = [own[by.name].value if by.name in own else math.inf for own in figures]
    rows = [
        Row(
            results[number],
            number,
            1 + sum(value < values[number] for value in values),
            figures[number],
            _mean_changes(wide, [(number, 0)]) if number else {},
        )
        for number in sorted(range(len(results)), key=values.__getitem__)
    ]
    effects = [Effect(*swap, _mean_changes(wide, pairs)) for swap, pairs in swaps.items()]
    effects.sort(key=lambda e: e.changes[by.name].value if by.name in e.changes else math.inf)
    return Ranking(by, games, rows, effects, differences)


def _figures(result: Result) -> Estimates:
    found = result.findings
    return {c.name: estimate for c in COLUMNS if found and (estimate := c.estimate(found))}


def _widened(result: Result, figures: Estimates, z: float) -> Estimates:
    found = result.findings
    if found and found.games - found.cut_off >= FEWEST_GAMES:
        return {c.name: c.widen(figures[c.name], z) for c in COLUMNS if c.name in figures}
    return {name: Estimate(each.value, -math.inf, math.inf) for name, each in figures.items()}


def _mean_changes(wide: Sequence[Estimates], pairs: Pairs) -> Estimates:
    """The ends are averaged too: pairs that share their seeds are not so many fresh samples."""
    means = {}
    for name in (column.name for column in COLUMNS):
        if all(name in wide[number] for pair in pairs for number in pair):
            changes = (wide[one][name].minus(wide[other][name]) for one, other in pairs)
            means[name] = Estimate(*map(fmean, zip(*changes, strict=True)))
    return means


def _swaps(variants: Sequence[Varied]) -> dict[tuple[str, str, str], Pairs]:
    """In a grid, for each (name, value, first value): the variants that differ by just that."""
    first, swaps = variants[0], dict[tuple[str, str, str], Pairs]()
    for number, varied in enumerate(variants):
        for name, usual in first.items():
            if varied[name] != usual:
                other = variants.index({**varied, name: usual})
                swaps.setdefault((name, varied[name], usual), []).append((number, other))
    return swaps if len({name for name, _, _ in swaps}) > 1 else {}
