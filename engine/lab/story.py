"""How one finished game unfolded: who led after each turn, and who had a choice or was out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from engine.lab.playout import Trail
from engine.rules.asks import Chance, Decision, Ending, Race
from engine.rules.controller import NumbersTurns, PutsSeatsOut
from engine.rules.game import AnyRules
from engine.rules.setup import Setup

STAGES = 10  # the lead is noted after each tenth of a game's turns
GRAIN = 1000  # scores are summed in thousandths, since floats add up differently in each order
_FURTHEST = 1e15

Scores = Sequence[float]


class Story(Struct, frozen=True, gc=False):
    winners: tuple[int, ...]
    margin: int | None  # unless nobody won or nobody lost
    turns: int = 0
    leaders: Sequence[int] = ()  # each seat that took the sole lead from another, in order
    stages: Sequence[tuple[int | None, int]] = ()  # for each: who led alone, and by how much
    choices: int = 0  # turns with a choice
    early_out: bool = False


class Observer:
    """Reads the trails of the games of one setup, with every seat's eyes."""

    def __init__(self, setup: Setup, rules: AnyRules) -> None:
        self._rules = rules
        self._eyes = frozenset(range(len(setup.players)))
        self._in_rounds = setup.game.turn == "round"
        self._turn_number = rules.turn_number if isinstance(rules, NumbersTurns) else None
        self._seats_out = rules.seats_out if isinstance(rules, PutsSeatsOut) else None

    @property
    def follows_turns(self) -> bool:
        return self._turn_number is not None

    def story(self, trail: Trail, ending: Ending) -> Story:
        last, turns = trail[-1][0], ending.turns
        margin = _margin(self._scores(last), ending.winners)
        if not turns or not self.follows_turns:
            return Story(ending.winners, margin)
        ends, choices = self._follow(trail, turns)
        ends[turns - 1 :] = [last] * max(1, turns - len(ends))
        leads = list(map(_lead, map(self._scores, ends)))
        leaders: list[int] = []
        for seat, _ in leads:
            if seat is not None and (not leaders or seat != leaders[-1]):
                leaders.append(seat)
        leads.insert(0, (None, 0))  # before the first turn nobody leads
        stages = [leads[turns * stage // STAGES] for stage in range(1, STAGES + 1)]
        early = (2 * turns - 1) // 3  # the last turn that ends before two thirds of them have
        early_out = bool(early and self._seats_out and self._seats_out(ends[early - 1]))
        return Story(ending.winners, margin, turns, leaders, stages, choices, early_out)

    def _scores(self, state: Any) -> Scores:
        rules = self._rules
        return [standing.score for standing in rules.standings(rules.view(state, self._eyes))]

    def _follow(self, trail: Trail, turns: int) -> tuple[list[Any], int]:
        """The state at the end of each turn before the last, and how many turns had a choice.

        A turn's player is the first seat that it asks to throw or decide. A round is everybody's.
        """
        assert self._turn_number
        ends: list[Any] = []
        current, choices, settled, player = 0, 0, True, None
        for state, ask in trail[:-1]:
            if (turn := self._turn_number(state)) != current:
                if turn > turns:
                    break
                ends += [state] * (turn - 1 - len(ends))
                current, settled, player = turn, False, None
            if settled:
                continue
            if isinstance(ask, Decision):
                if player is None or self._in_rounds:
                    player = ask.seat
                settled = ask.seat == player and len(ask.moves) > 1
            elif isinstance(ask, Chance):
                player = ask.seat if player is None else player
            elif isinstance(ask, Race):  # where even one move is a choice, since it can be left
                settled = any(ask.moves if player is None or self._in_rounds else ask.moves[player])
            choices += settled
        return ends, choices


def _lead(scores: Scores) -> tuple[int | None, int]:
    *others, best = sorted(scores)
    if not others or others[-1] == best:
        return None, 0
    return scores.index(best), _gap(best, others[-1])


def _margin(scores: Scores, winners: Sequence[int]) -> int | None:
    losers = [score for seat, score in enumerate(scores) if seat not in winners]
    if not winners or not losers:
        return None
    return _gap(max(scores[seat] for seat in winners), max(losers))


def _gap(ahead: float, behind: float) -> int:
    """Rules may give an infinite score to a seat that has won or is out. That is no distance."""
    return round((ahead - behind) * GRAIN) if abs(ahead - behind) < _FURTHEST else 0
