"""A playtest of each of several variants, all on the same seeds."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from threading import Event

from msgspec import Struct

from engine.lab.findings import Findings
from engine.lab.playtest import Playtest, Tally
from engine.lab.variants import Variant
from engine.lab.worker_pool import share_out

_BATCH = 25
_ROUNDS = 20  # at least, so that every variant has a figure early on

Task = tuple[int, range]


class Result(Struct, frozen=True):
    """What one variant has come to so far."""

    variant: Variant
    findings: Findings | None = None
    seconds: float = 0  # that its games took, in all processes together

    @property
    def games(self) -> int:
        return self.findings.games if self.findings else 0


class Comparison:
    def __init__(self, variants: Sequence[Variant], games: int, *, rotate: bool = False) -> None:
        self.variants, self.games = variants, games
        self.tests = [Playtest(variant.setup, games, rotate) for variant in variants]
        self.total = games * len(variants)
        self.unplayed = tuple(Result(variant) for variant in variants)

    def run(self, jobs: int, stop: Event | None = None) -> Iterator[tuple[Result, ...]]:
        """The results as they grow. The variants take turns, so a run cut short is still fair.

        With `stop`, even one job is a process of its own, and the run ends once that is set.
        """
        size = max(1, min(_BATCH, self.games // _ROUNDS))
        tasks = (
            (index, range(first, min(first + size, self.games)))
            for first in range(0, self.games, size)
            for index in range(len(self.tests))
        )
        jobs, play = min(jobs, self.total), self._play
        batches = share_out(play, tasks, jobs, stop) if jobs > 1 or stop else map(play, tasks)
        results, tallies = [*self.unplayed], [Tally() for _ in self.tests]
        for index, batch, seconds in batches:
            tallies[index].add(batch)
            findings, before = Findings.of(self.tests[index], tallies[index]), results[index]
            results[index] = Result(before.variant, findings, before.seconds + seconds)
            yield tuple(results)

    def _play(self, task: Task) -> tuple[int, Tally, float]:
        index, numbers = task
        started = time.perf_counter()
        return index, self.tests[index].play(numbers), time.perf_counter() - started
