"""Search that serves every game: try the likely moves in worlds that agree with the view.

Each world is one guess at the secrets and one run of future dice. Every move is played out in the
same worlds, so luck cancels between them, and the worst half of the moves is dropped each round.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from engine.rules.asks import Chance, Decision, Ending
from engine.rules.game import AnyRules

RulesT = TypeVar("RulesT", bound=AnyRules)


def _as_seen(rules: Any, view: Any, seat: int, rng: Random) -> Any:
    return view


def _undecided(rules: Any, state: Any, seat: int) -> float:
    return 0.5


@dataclass(frozen=True, kw_only=True)
class Lookahead(Generic[RulesT]):
    """A Strategy, built from what one game's computer players know."""

    shortlist: Callable[[RulesT, Any, Decision, Random], Sequence[str]]
    """(rules, view, ask, rng): the moves worth trying, with `normal`'s own choice first."""

    policy: Callable[[RulesT, Any, Decision, Random], str]
    """(rules, imagined state, ask, rng): a quick move for whoever is asked in a play-out."""

    steps: int
    """The effort, in entries applied. A count and not a time, so every machine agrees."""

    imagine: Callable[[RulesT, Any, int, Random], Any] = _as_seen
    """(rules, view, seat, rng): a state that agrees with the view. With no secrets, the view."""

    horizon: int = 10_000
    """After this many entries a play-out stops, and `worth` judges it."""

    worth: Callable[[RulesT, Any, int], float] = _undecided
    """(rules, state, seat): the seat's prospects, from 0 for lost to 1 for won."""

    stops: Callable[[Any], bool] | None = None
    """(state): whether a play-out can be judged here, before the horizon."""

    caution: float = 1.0
    """By how many standard errors a move must beat the first one to be played instead."""

    def __call__(self, rules: RulesT, view: Any, ask: Decision, rng: Random) -> str:
        first, *rivals = dict.fromkeys(self.shortlist(rules, view, ask, rng))
        if not rivals:
            return first
        results: dict[str, list[float]] = {move: [] for move in (first, *rivals)}
        rounds = math.ceil(math.log2(len(rivals))) + 1
        for _ in range(rounds):
            spent = 0
            while spent < self.steps / rounds:
                world, future = self.imagine(rules, view, ask.seat, rng), rng.getrandbits(48)
                for move in (first, *rivals):
                    result, steps = self._play_out(rules, world, ask.seat, move, future)
                    results[move].append(result)
                    spent += steps
            rivals.sort(key=lambda move: -math.fsum(results[move]))
            del rivals[(len(rivals) + 1) // 2 :]
        return rivals[0] if self._beats(results[rivals[0]], results[first]) else first

    def _play_out(
        self, rules: RulesT, state: Any, seat: int, entry: str, future: int
    ) -> tuple[float, int]:
        # Dice have a stream of their own, so they fall alike however the players' choices differ.
        dice, whims = Random(future).random, Random(future + 1)
        for steps in range(1, self.horizon + 1):
            state = rules.apply(state, entry)[0]
            ask = rules.ask(state)
            if isinstance(ask, Ending):
                return _share(ask, seat), steps
            if steps == self.horizon or (self.stops and self.stops(state)):
                break
            if isinstance(ask, Chance):
                entry = ask.outcome(dice())
            elif isinstance(ask, Decision):
                forced = len(ask.moves) == 1
                entry = ask.moves[0] if forced else self.policy(rules, state, ask, whims)
            else:
                break  # a race is won by hands, not by thought
        return self.worth(rules, state, seat), steps

    def _beats(self, rival: list[float], first: list[float]) -> bool:
        gains = [a - b for a, b in zip(rival, first, strict=True)]
        mean = math.fsum(gains) / len(gains)
        variance = math.fsum((gain - mean) * (gain - mean) for gain in gains) / len(gains)
        return mean > self.caution * math.sqrt(variance / len(gains))


def _share(ending: Ending, seat: int) -> float:
    if not ending.winners:
        return 0.5
    return 0.0 if seat not in ending.winners else 1.0 if len(ending.winners) == 1 else 0.75


def prospects(lead: float, close: float) -> float:
    """A lead as a number from 0 to 1 for `worth`. A lead of `close` gives 0.75.

    It is plain arithmetic, because exp() differs in its last digit between machines.
    """
    return 0.5 + lead / (abs(lead) + close) / 2
