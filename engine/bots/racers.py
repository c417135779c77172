"""Computer players in a race. Like people, they see, decide, and only then get a hand there."""

from random import Random
from typing import Any

from engine.bots.seats import decide
from engine.rules.asks import Decision, Race, Timed
from engine.rules.game import AnyRules
from engine.rules.setup import Setup

WAIT = "wait"
"""Offered to a strategy beside the race's own moves. It never reaches the log."""

_REACTION_MS = {"random": (1200, 3000), "easy": (1800, 3400), "normal": (1100, 2300)}


class Racers:
    """The computer seats' hands during one race."""

    def __init__(self, setup: Setup, rules: AnyRules, luck: float) -> None:
        self._setup = setup
        self._rules = rules
        self._random = Random(int(luck * 2**53)).random
        self._reaching: dict[int, Timed] = {}

    def due(self, state: Any, race: Race, clock: int) -> str | None:
        """The next entry up to this time: a computer's move, the end of the race, or None."""
        for seat, player in enumerate(self._setup.players):
            if not player.human and seat not in self._reaching:
                self._reach(state, race, seat, race.now)
        while self._reaching:
            seat, first = min(self._reaching.items(), key=lambda item: (item[1].ms, item[0]))
            if first.ms > clock or first.ms >= race.until:
                break
            if first.move in race.moves[seat]:
                del self._reaching[seat]
                return str(Timed(max(first.ms, race.now), seat, first.move))
            self._reach(state, race, seat, first.ms)  # it chose to wait, or was beaten to it
        return str(Timed(race.until)) if clock >= race.until else None

    def _reach(self, state: Any, race: Race, seat: int, now: int) -> None:
        kind = self._setup.players[seat].kind
        view = self._rules.view(state, frozenset({seat}))
        choice = Decision(seat, (*race.moves[seat], WAIT))
        move = decide(self._setup.game, self._rules, kind, view, choice, self._random())
        quickest, slowest = _REACTION_MS[kind]
        delay = quickest + int(self._random() * (slowest - quickest))
        self._reaching[seat] = Timed(now + delay, seat, move)
