"""How `normal` and `hard` rank the pipes that they could lay. Worth is counted in wells."""

from collections.abc import Sequence
from functools import reduce
from itertools import zip_longest
from math import fsum
from operator import or_
from random import Random
from typing import NamedTuple

from msgspec import Struct

from games.oil_mongers.bots.candidates import Lay, builds, plugs
from games.oil_mongers.bots.distances import Reach
from games.oil_mongers.rules.controller import OilMongers
from games.oil_mongers.rules.field import Area, spots
from games.oil_mongers.rules.state import State

_CELL = 0.01  # that a player could reach first
_CLAIM = 0.1  # a well among those cells
_SPITE = 0.8  # a well that the rivals lose
_MOST_BUILDS = 40


class Effort(Struct, frozen=True):
    wells: int  # how many of the nearest it plans for, its own and each rival's
    plugs: int  # how many cells in a rival's way it considers
    walls: bool  # whether it sees that a wall can grow from any pipe, with or without oil


class RankedLay(NamedTuple):
    lead: float
    lay: Lay


class _Threat(NamedTuple):
    """The rivals as one, once a cell has been filled. It does not matter by which pipe."""

    worth: float
    oil: list[Area]  # step by step, where any of them could bring oil
    walls: list[Area]  # and where any could put a pipe


class Ranker:
    """Weighs pipes for the seat that is to move, through the rest of its turn."""

    def __init__(self, rules: OilMongers, view: State, effort: Effort, rng: Random) -> None:
        self._rules, self._effort, self._rng = rules, effort, rng
        self._rivals = Reach.of_rivals(rules.field, view)

    def ranked(self, state: State) -> list[RankedLay]:
        """The pipes that are worth a thought, best first."""
        mine, wells = Reach.of(self._rules.field, state, state.seat), state.wells
        choices, threats = [], {}
        for spot, pipe in self._shortlist(state, mine):
            after, empty = mine.after(spot, pipe), state.empty ^ spot
            if spot not in threats:
                threats[spot] = self._threat(after, empty)
            threat, outlook = threats[spot], after.outlook(empty)
            lead = outlook.worth - threat.worth
            if self._rivals:  # alone on the field, land is not worth holding
                lead += _worth(_land(outlook.fronts, threat.oil), wells)
                lead -= _worth(_land(threat.oil, outlook.fronts), wells)
                if self._effort.walls:
                    lead += _worth(_land(outlook.fronts, threat.walls), wells)
            choices.append(RankedLay(lead, (spot, pipe)))
        return sorted(choices, key=lambda choice: -choice.lead)

    def _threat(self, mine: Reach, empty: Area) -> _Threat:
        outlooks = [rival.outlook(empty) for rival in self._rivals]
        worth = _SPITE * fsum(outlook.worth for outlook in outlooks) / max(len(outlooks), 1)
        oil = _merged([outlook.fronts for outlook in outlooks])
        if not self._effort.walls:
            return _Threat(worth, oil, [])
        worth += _worth(_land(oil, mine.wall_fronts(empty)), mine.wells)
        return _Threat(worth, oil, _merged([rival.wall_fronts(empty) for rival in self._rivals]))

    def _shortlist(self, state: State, mine: Reach) -> list[Lay]:
        """Pipes that build, some that stand in a rival's way, and places to be rid of a bad one."""
        rules, effort = self._rules, self._effort
        legal, contested = rules.legal_cells(state), 0
        for rival in self._rivals:
            contested |= sum(rival.routes(state.empty, effort.wells))
            contested |= rules.field.faced(rival.network, rival.network.fed)
        lays = builds(rules, state, mine, effort.wells)
        cells = self._some(legal & contested, effort.plugs) | self._some(legal & ~contested, 2)
        return self._rng.sample(lays, min(len(lays), _MOST_BUILDS)) + plugs(rules, state, cells)

    def _some(self, area: Area, count: int) -> Area:
        return sum(self._rng.sample(list(spots(area)), min(area.bit_count(), count)))


def _merged(advances: Sequence[list[Area]]) -> list[Area]:
    if len(advances) == 1:
        return advances[0]
    return [reduce(or_, fronts) for fronts in zip_longest(*advances, fillvalue=0)]


def _land(mine: Sequence[Area], theirs: Sequence[Area]) -> Area:
    """The cells that one advance comes to before another."""
    land = lost = 0
    for my_front, their_front in zip_longest(mine, theirs, fillvalue=0):
        lost |= their_front
        land |= my_front & ~lost
    return land


def _worth(land: Area, wells: Area) -> float:
    return _CELL * land.bit_count() + _CLAIM * (land & wells).bit_count()
