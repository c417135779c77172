"""Computer players in a race. Like people, they see, decide, and only then get a hand there."""

from __future__ import annotations

from random import Random
from typing import Any

from msgspec import Struct

from engine.bots.seats import decide
from engine.rules.asks import Decision, Race, Timed
from engine.rules.game import AnyRules
from engine.rules.match import Match, luck_stream
from engine.rules.setup import Setup

WAIT = "wait"
"""Offered to a strategy beside the race's own moves. It never reaches the log."""


class Reflexes(Struct, frozen=True):
    """The least and the most milliseconds from seeing a chance to taking it."""

    off_the_mark: tuple[int, int]  # the first move, for which the hand was poised
    later: tuple[int, int]


REFLEXES = {
    "random": Reflexes((900, 2200), (1200, 3000)),
    "easy": Reflexes((1200, 2400), (1900, 3400)),
    "normal": Reflexes((650, 1500), (1100, 2200)),
    "hard": Reflexes((400, 900), (750, 1400)),
}


class Racers:
    """The computer seats' hands during a race, or several races that follow without a break.

    Call `due` until it gives None before a person's move is played. What the computer does then
    depends on the log alone, and not on the frame rate or on pauses.
    """

    def __init__(self, setup: Setup, rules: AnyRules, luck: float) -> None:
        self._setup = setup
        self._rules = rules
        self._random = Random(int(luck * 2**53)).random
        self._seats = [seat for seat, player in enumerate(setup.players) if not player.human]
        self._reaching: dict[int, Timed] = {}
        self._waiting: dict[int, tuple[str, ...]] = {}  # the moves that a seat has turned down
        self._started: set[int] = set()

    @staticmethod
    def join(match: Match) -> Racers:
        """The racers of the race that this match is in, each hand where the log has left it."""
        first = len(match.log)
        while first and isinstance(match.positions[first - 1].ask, Race):
            first -= 1
        luck = luck_stream(match.setup.seed)
        racers = Racers(match.setup, match.rules, [luck() for _ in range(first + 1)][-1])
        for position, entry in zip(match.positions[first:], match.log[first:], strict=False):
            assert isinstance(position.ask, Race)
            racers.due(position.state, position.ask, Timed.read(entry).ms)
        return racers

    def due(self, state: Any, race: Race, clock: int) -> str | None:
        """The next entry up to this time: a computer's move, the end of the race, or None."""
        for seat in self._seats:
            if seat not in self._reaching and self._waiting.get(seat) != race.moves[seat]:
                self._look(state, race, seat, race.now)
        while self._reaching:
            seat, first = min(self._reaching.items(), key=lambda item: (item[1].ms, item[0]))
            if first.ms > clock or first.ms >= race.until:
                break
            del self._reaching[seat]
            if first.move in race.moves[seat]:
                return str(Timed(max(first.ms, race.now), seat, first.move))
            self._look(state, race, seat, first.ms)  # it was beaten to it
        if clock < race.until:
            return None
        self._reaching.clear()
        self._waiting.clear()
        self._started.clear()
        return str(Timed(race.until))

    def _look(self, state: Any, race: Race, seat: int, now: int) -> None:
        """Start to reach for a move, or wait until there are other moves to be had."""
        kind = self._setup.players[seat].kind
        # Both numbers are always drawn, so one seat's secret cannot shift another's timing.
        luck, slowness = self._random(), self._random()
        view = self._rules.view(state, frozenset({seat}))
        choice = Decision(seat, (*race.moves[seat], WAIT))
        move = decide(self._setup.game, self._rules, kind, view, choice, luck)
        if move == WAIT:
            self._waiting[seat] = race.moves[seat]
        else:
            reflexes = REFLEXES[kind]
            least, most = reflexes.later if seat in self._started else reflexes.off_the_mark
            self._waiting.pop(seat, None)
            self._reaching[seat] = Timed(now + least + int(slowness * (most - least)), seat, move)
        self._started.add(seat)
