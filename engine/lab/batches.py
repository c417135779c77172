"""Numbered games, played a few at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from random import Random
from typing import TYPE_CHECKING, TypeVar

from engine.rules.setup import Setup

if TYPE_CHECKING:
    from threading import Event

ResultT = TypeVar("ResultT")

_BATCH = 25
_BATCHES_EACH = 50  # at least, so that progress is smooth and the workers finish together


def in_batches(
    play: Callable[[range], ResultT], games: int, jobs: int, stop: Event | None
) -> Iterator[ResultT]:
    """What `play` makes of each batch of the games' numbers, in no fixed order.

    With `stop`, even one job is a process of its own, and the run ends once that is set.
    """
    jobs = max(1, min(jobs, games))
    size = max(1, min(_BATCH, games // (jobs * _BATCHES_EACH)))
    batches = (range(i, min(i + size, games)) for i in range(0, games, size))
    if jobs == 1 and stop is None:
        return map(play, batches)
    from engine.lab.worker_pool import share_out

    return share_out(play, batches, jobs, stop)


def first_seed(setup: Setup) -> int:
    """That of game 0. It is far from that of any other run, so that two runs share no games."""
    return int(Random(f"games of {setup.seed}").random() * 2**52)
