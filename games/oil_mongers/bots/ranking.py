"""How `normal` and `hard` rank the pipes that they could lay. Worth is counted in wells."""

from collections.abc import Sequence
from heapq import heappushpop
from itertools import accumulate, starmap, zip_longest
from math import fsum, inf
from operator import or_
from random import Random
from typing import NamedTuple

from msgspec import Struct

from games.oil_mongers.bots.candidates import Lay, builds, plugs
from games.oil_mongers.bots.distances import Outlook, Reach
from games.oil_mongers.rules.controller import OilMongers
from games.oil_mongers.rules.field import Area, spots
from games.oil_mongers.rules.pipes import Pipe
from games.oil_mongers.rules.state import State

_CELL = 0.01  # that a player could reach first
_CLAIM = 0.1  # a well among those cells
_SPITE = 0.8  # a well that the rivals lose
_PLUG = 2  # a rival's open end against one's own, which the rival may yet plug
_MOST_BUILDS = 40


class Effort(Struct, frozen=True):
    wells: int  # how many of the nearest it plans for, its own and each rival's
    plugs: int  # how many cells in a rival's way it considers
    walls: bool  # whether it sees that a wall can grow from any pipe, with or without oil
    ends: float = 0  # the worth of an open end, apart from the land behind it


class RankedLay(NamedTuple):
    lead: float
    lay: Lay


class _Advance:
    """Step by step, where any of several players could get to."""

    def __init__(self, advances: Sequence[list[Area]]) -> None:
        fronts = advances[0] if advances else []
        for other in advances[1:]:
            fronts = list(starmap(or_, zip_longest(fronts, other, fillvalue=0)))
        self._reached = [0, *accumulate(fronts, or_)]  # before each step, and after the last

    def race(self, fronts: list[Area]) -> tuple[Area, Area]:
        """The cells that these fronts come to first, and those that this advance does."""
        reached, all_ours = self._reached, self._reached[-1]
        all_theirs = no_earlier = later = 0
        for front, before, after in zip(fronts, reached, reached[1:], strict=False):
            all_theirs |= front
            no_earlier |= front & after
            later |= front & before
        beyond = sum(fronts[len(reached) - 1 :])
        return all_theirs ^ no_earlier | beyond & ~all_ours, all_ours & ~(all_theirs ^ later)


class _Threat(NamedTuple):
    """The rivals as one, once a cell has been filled. It does not matter by which pipe."""

    worth: float
    oil: _Advance  # where any of them could bring oil
    walls: _Advance | None  # and where any could put a pipe


class Ranker:
    """Weighs pipes for the seat that is to move, through the rest of its turn."""

    def __init__(self, rules: OilMongers, view: State, effort: Effort, rng: Random) -> None:
        self._rules, self._effort, self._rng = rules, effort, rng
        self._rivals = Reach.of_rivals(rules.field, view)

    def best(self, state: State, count: int) -> list[RankedLay]:
        """The best few of the pipes that are worth a thought, best first."""
        mine = Reach.of(self._rules.field, state, state.seat)
        outlooks = [rival.outlook(state.empty) for rival in self._rivals]
        lays = self._shortlist(state, mine, outlooks)
        by_spot: dict[Area, list[Pipe]] = {}
        for spot, pipe in lays:
            by_spot.setdefault(spot, []).append(pipe)
        leads: dict[Lay, float] = {}
        bar = [-inf] * count  # a heap of the best leads so far
        for spot, pipes in by_spot.items():
            empty, ways = state.empty ^ spot, self._useful_ways(state, spot)
            threat = self._threat(mine, outlooks, (spot, pipes[0]), empty)
            beaten: list[Pipe] = []
            for pipe in sorted(pipes, key=lambda pipe: -(pipe & ways).bit_count()):
                # A pipe can do no better than one that opens wherever it does.
                if all(pipe & ways & ~wider for wider in beaten):
                    lead = leads[spot, pipe] = self._lead(mine.after(spot, pipe), empty, threat)
                    heappushpop(bar, lead)
                    if lead < bar[0] and not spot & self._rules.field.ports:
                        beaten.append(pipe)
        choices = [RankedLay(leads[lay], lay) for lay in lays if lay in leads]
        return sorted(choices, key=lambda choice: -choice.lead)[:count]

    def _useful_ways(self, state: State, spot: Area) -> Pipe:
        field = self._rules.field
        joinable = field.facing(state.mover.network, spot)
        return field.ways_to(spot, state.empty | state.wells | joinable)

    def _lead(self, mine: Reach, empty: Area, threat: _Threat) -> float:
        outlook = mine.outlook(empty)
        lead = outlook.worth - threat.worth
        if self._rivals:  # alone on the field, land is not worth holding
            lead += self._effort.ends * (mine.outlets & empty).bit_count()
            won, lost = threat.oil.race(outlook.fronts)
            lead += _worth(won, mine.wells)
            lead -= _worth(lost, mine.wells)
            if threat.walls:
                lead += _worth(threat.walls.race(outlook.fronts)[0], mine.wells)
        return lead

    def _threat(self, mine: Reach, before: list[Outlook], lay: Lay, empty: Area) -> _Threat:
        rivals = self._rivals
        outlooks = [r.blocked(was, lay[0], empty) for r, was in zip(rivals, before, strict=True)]
        worth = _SPITE * fsum([outlook.worth for outlook in outlooks]) / max(len(outlooks), 1)
        ends = sum((rival.outlets & empty).bit_count() for rival in rivals)
        worth += _PLUG * self._effort.ends * ends / max(len(rivals), 1)
        oil = _Advance([outlook.fronts for outlook in outlooks])
        if not self._effort.walls:
            return _Threat(worth, oil, None)
        worth += _worth(oil.race(mine.after(*lay).wall_fronts(empty))[1], mine.wells)
        return _Threat(worth, oil, _Advance([rival.wall_fronts(empty) for rival in rivals]))

    def _shortlist(self, state: State, mine: Reach, outlooks: list[Outlook]) -> list[Lay]:
        """Pipes that build, some that stand in a rival's way, and places to be rid of a bad one."""
        rules, effort = self._rules, self._effort
        legal, contested = rules.legal_cells(state), 0
        for rival, outlook in zip(self._rivals, outlooks, strict=True):
            contested |= sum(rival.routes(outlook.fronts, state.empty, effort.wells))
            contested |= rival.outlets
        lays = builds(rules, state, mine, effort.wells)
        cells = self._some(legal & contested, effort.plugs) | self._some(legal & ~contested, 2)
        return self._rng.sample(lays, min(len(lays), _MOST_BUILDS)) + plugs(rules, state, cells)

    def _some(self, area: Area, count: int) -> Area:
        return sum(self._rng.sample(list(spots(area)), min(area.bit_count(), count)))


def _worth(land: Area, wells: Area) -> float:
    return _CELL * land.bit_count() + _CLAIM * (land & wells).bit_count()
