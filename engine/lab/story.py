"""How one finished game unfolded: who led after each turn, and who had a choice or was out."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import repeat
from typing import Any

from msgspec import Struct

from engine.lab.playout import Trail
from engine.rules.asks import Chance, Decision, Ending, Race
from engine.rules.controller import NumbersTurns, PutsSeatsOut, Standing
from engine.rules.game import AnyRules
from engine.rules.setup import Setup

STAGES = 10  # the lead is noted after each tenth of a game's turns
GRAIN = 1000  # scores are summed in thousandths, since floats add up differently in each order
_FURTHEST = 1e15
_LOWEST = float("-inf")

Standings = Sequence[Standing]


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

    def story(self, trail: Trail, ending: Ending) -> Story:
        last, turns = trail[-1][0], ending.turns
        if not turns or not self._turn_number:
            return Story(ending.winners, _margin(self._standings([last])[0], ending.winners))
        ends, choices = self._follow(trail, turns)
        ends += [last] * max(1, turns - len(ends))
        standings = self._standings(ends)
        leaders, leads = _leads(standings)
        noted = [leads[turns * stage // STAGES] for stage in range(1, STAGES + 1)]
        stages = [(leader, _gap(distance)) for leader, distance in noted]
        early = (2 * turns - 1) // 3  # the last turn that ends before two thirds of them have
        early_out = bool(early and self._seats_out and self._seats_out(ends[early - 1]))
        margin = _margin(standings[-1], ending.winners)
        return Story(ending.winners, margin, turns, leaders, stages, choices, early_out)

    def _standings(self, states: list[Any]) -> list[Standings]:
        return [*map(self._rules.standings, map(self._rules.view, states, repeat(self._eyes)))]

    def _follow(self, trail: Trail, turns: int) -> tuple[list[Any], int]:
        """The state at the end of each turn before the last, and how many turns had a choice.

        A turn's player is the first seat that it asks to throw or decide. A round is everybody's.
        """
        turn_number = self._turn_number
        assert turn_number
        ends: list[Any] = []
        current, choices, settled, player = 0, 0, True, None
        for state, ask in trail[:-1]:
            if (turn := turn_number(state)) > current:
                if turn > turns:
                    break
                while current < turn:  # a turn that is skipped ends as it began
                    if current:
                        ends.append(state)
                    current += 1
                settled, player = False, None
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


def _leads(standings: list[Standings]) -> tuple[list[int], list[tuple[int | None, float]]]:
    """The seats that took the sole lead in turn, and who led by what after 0, 1, 2... turns."""
    leaders: list[int] = []
    leads: list[tuple[int | None, float]] = [(None, 0)]
    holder = None
    for table in standings:
        leader, best, second = None, _LOWEST, _LOWEST
        for seat, standing in enumerate(table):
            if (score := standing.score) > best:
                leader, best, second = seat, score, best
            elif score > second:
                second = score
        if best == second:
            leader = None
        elif leader != holder and leader is not None:
            leaders.append(holder := leader)
        leads.append((leader, best - second))
    return leaders, leads


def _margin(table: Standings, winners: Sequence[int]) -> int | None:
    losers = [standing.score for seat, standing in enumerate(table) if seat not in winners]
    if not winners or not losers:
        return None
    return _gap(max(table[seat].score for seat in winners) - max(losers))


def _gap(distance: float) -> int:
    """Rules may give an infinite score to a seat that has won or is out. That is no distance."""
    return round(distance * GRAIN) if abs(distance) < _FURTHEST else 0
