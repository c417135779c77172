"""Many games from one setup, and what they add up to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from msgspec import Struct, field

from engine.lab.playout import play_out
from engine.rules.asks import Ending
from engine.rules.controller import clockwise
from engine.rules.setup import Setup
from engine.storage.saves import write_save

_BATCH = 25


class Tally(Struct):
    """Counts only, so that memory stays level however many games are played."""

    games: int = 0
    draws: int = 0
    moves: int = 0
    lengths: Counter[int] = field(default_factory=Counter)  # finished games, by turns
    wins: Counter[int] = field(default_factory=Counter)  # by entry of the setup's players

    @property
    def finished(self) -> int:
        return self.lengths.total()

    def count(self, log: list[str], ending: Ending | None, entries: Sequence[int]) -> None:
        """Add one game, in which seat n was played by entries[n]."""
        self.games += 1
        self.moves += len(log)
        if ending:
            self.lengths[ending.turns] += 1
            self.draws += not ending.winners
            self.wins.update(entries[seat] for seat in ending.winners)

    def add(self, other: Tally) -> None:
        self.games += other.games
        self.draws += other.draws
        self.moves += other.moves
        self.lengths += other.lengths
        self.wins += other.wins

    def mean_turns(self) -> float | None:
        turns = sum(length * games for length, games in self.lengths.items())
        return turns / self.finished if self.finished else None

    def percentile(self, share: float) -> int | None:
        """The fewest turns within which that share of the finished games ended."""
        seen = 0
        for length in sorted(self.lengths):
            seen += self.lengths[length]
            if seen >= share * self.finished:
                return length
        return None


class Playtest(Struct, frozen=True):
    setup: Setup
    games: int
    rotate: bool = False
    save_to: Path | None = None

    def run(self, jobs: int = 1) -> Iterator[Tally]:
        """The tally of each batch of games, in no fixed order. Their sum is always the same."""
        size = max(1, min(_BATCH, self.games // (jobs * 4)))
        batches = (range(i, min(i + size, self.games)) for i in range(0, self.games, size))
        if jobs == 1:
            yield from map(self.play, batches)
            return
        from multiprocessing import get_context

        with get_context("spawn").Pool(jobs) as pool:
            yield from pool.imap_unordered(self.play, batches)

    def play(self, numbers: range) -> Tally:
        tally, rules, seats = Tally(), self.setup.make_rules(), len(self.setup.players)
        for number in numbers:
            turned = number if self.rotate else 0
            seed = int(Random(f"{self.setup.seed} game {number}").random() * 2**53)
            setup = self.setup.rotated(turned, seed)
            log, ending = play_out(setup, rules)
            tally.count(log, ending, clockwise(turned, seats))
            if self.save_to:
                path = self.save_to / f"{setup.game.id}-{number + 1:05}.json"
                write_save(path, setup, log, finished=ending is not None)
        return tally
