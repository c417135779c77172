"""Many games from one setup, and what they add up to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct, field

from engine.boards.board import Space
from engine.lab.batches import first_seed, in_batches
from engine.lab.playout import Trail, play_out
from engine.lab.statistics import mean_of, percentile
from engine.lab.story import Observer
from engine.lab.unfolding import Unfolding
from engine.rules.asks import Ending
from engine.rules.controller import NamesScores, clockwise
from engine.rules.game import AnyRules
from engine.rules.setup import Setup
from engine.storage.saves import pack_map, write_save

if TYPE_CHECKING:
    from threading import Event


class Tally(Struct):
    """Counts only, so that memory stays level however many games are played."""

    games: int = 0
    draws: int = 0
    moves: int = 0
    lengths: Counter[int] = field(default_factory=Counter)  # finished games, by turns
    wins: Counter[int] = field(default_factory=Counter)  # by entry of the setup's players
    visits: Counter[int] = field(default_factory=Counter)  # by index in spaces + links
    unfolding: Unfolding = Unfolding()  # of the finished games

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
            for seat in ending.winners:
                self.wins[entries[seat]] += 1

    def add(self, other: Tally) -> None:
        self.games += other.games
        self.draws += other.draws
        self.moves += other.moves
        self.lengths.update(other.lengths)
        self.wins.update(other.wins)
        self.visits.update(other.visits)
        self.unfolding += other.unfolding

    def mean_turns(self) -> float | None:
        mean = mean_of(self.lengths)
        return mean.value if mean else None

    def percentile(self, share: float) -> int | None:
        return percentile(self.lengths, share)


class Playtest(Struct, frozen=True, dict=True):
    setup: Setup
    games: int
    rotate: bool = False
    save_to: Path | None = None
    heat: bool = False  # count the visits to each space and link

    def run(self, jobs: int = 1, stop: Event | None = None) -> Iterator[Tally]:
        """The tally of each batch of games, in no fixed order. Their sum is always the same."""
        return in_batches(self.play, self.games, jobs, stop)

    def play(self, numbers: range) -> Tally:
        tally, rules, seats = Tally(), self._rules, len(self.setup.players)
        entries = [clockwise(first, seats) for first in range(seats)]
        stories = []
        for number in numbers:
            turned = number % seats if self.rotate else 0
            setup = self.setup.rotated(turned, self._first_seed + number)
            trail: Trail = []
            log, ending = play_out(setup, rules, trail=trail)
            tally.count(log, ending, entries[turned])
            if ending:
                stories.append(self._observer.story(trail, ending))
            if self.heat:
                tally.visits.update(self._visited(rules, log))
            if self.save_to:
                path = self.save_to / f"{setup.game.id}-{number + 1:05}.json"
                write_save(path, setup, log, finished=ending is not None, packed_map=self._map)
        tally.unfolding = Unfolding.of(stories)
        return tally

    @property
    def score_unit(self) -> str:
        return self._rules.score_unit if isinstance(self._rules, NamesScores) else ""

    @cached_property
    def _first_seed(self) -> int:
        return first_seed(self.setup)

    @cached_property
    def _rules(self) -> AnyRules:
        """Made once in each process."""
        return self.setup.make_rules()

    @cached_property
    def _observer(self) -> Observer:
        return Observer(self.setup, self._rules)

    @cached_property
    def _map(self) -> bytes | None:
        return pack_map(self.setup.plan)

    def _visited(self, rules: AnyRules, log: list[str]) -> Iterator[int]:
        """The log is played again for its events, so that a plain playtest pays nothing."""
        visits, plan = self.setup.game.workings.visits, self.setup.plan
        if visits is None or plan is None:
            return
        board, state = plan.board, rules.start()
        for entry in log:
            state, events = rules.apply(state, entry)
            for thing in (thing for event in events for thing in visits(rules, board, event)):
                if isinstance(thing, Space):
                    yield thing.index
                else:
                    yield len(board.spaces) + board.links.index(thing)
