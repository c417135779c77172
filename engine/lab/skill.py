"""How much skill matters: one `normal` player against `random` ones, in games of their own."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from threading import Event

from msgspec import Struct
from msgspec.structs import replace

from engine.lab.batches import first_seed, in_batches
from engine.lab.playout import play_out
from engine.lab.statistics import Ratio
from engine.lab.unfolding import Skill
from engine.rules.game import AnyRules
from engine.rules.setup import Setup, seat_players


class SkillTest(Struct, frozen=True, dict=True):
    """Each seed is played from every seat, so that no seat's edge can pass for skill."""

    setup: Setup
    seeds: int

    @staticmethod
    def beside(setup: Setup, games: int) -> SkillTest:
        """On the terms of a playtest of so many games, with about half as many."""
        seats = len(setup.players)
        players = seat_players(["normal", *["random"] * (seats - 1)])
        possible = seats > 1 and "normal" in setup.game.seat_kinds
        return SkillTest(replace(setup, players=players), -(-games // (2 * seats)) * possible)

    @property
    def games(self) -> int:
        return self.seeds * len(self.setup.players)

    def run(self, jobs: int = 1, stop: Event | None = None) -> Iterator[Skill]:
        return in_batches(self.play, self.seeds, jobs, stop)

    def play(self, numbers: range) -> Skill:
        seats, first = len(self.setup.players), first_seed(self.setup)
        wins, random_wins = [], 0
        for number in numbers:
            won = 0
            for seat in range(seats):
                ending = play_out(self.setup.rotated(-seat, first + number), self._rules)[1]
                winners = ending.winners if ending else ()
                won += seat in winners
                random_wins += len(set(winners) - {seat})
            wins.append(won)
        return Skill(Ratio.of(wins, [seats] * len(wins)), random_wins)

    @cached_property
    def _rules(self) -> AnyRules:
        return self.setup.make_rules()
