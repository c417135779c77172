"""What a computer player makes of a position: how far each well is."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import islice
from operator import or_

from msgspec import Struct

from games.oil_mongers.rules.field import Area, Field, Network, Run
from games.oil_mongers.rules.pipes import Pipe
from games.oil_mongers.rules.state import State

# What things are worth, in wells.
_IN_REACH = 0.5
_URGENCY = (0.025, 0.012, 0.006)  # for each pipe to the nearest well, the next, and any other
_ENDS = (0.0, 0.0, 0.07, 0.11, 0.14, 0.15, 0.16)  # for having so many open ends
_SPARE_LINE = 0.1

_dry_runs = lru_cache(maxsize=8)(Field.dry_runs)  # a network stands still while the others play


class Outlook(Struct, frozen=True, gc=False):
    worth: float  # wells tapped, wells that still can be, how near those are, and room to branch
    fronts: list[Area]


class Reach(Struct, frozen=True, gc=False):
    """One player's network, with what is costly to work out again for each pipe considered."""

    field: Field
    wells: Area
    network: Network
    runs: Sequence[Run]  # the dry ones that oil could pass through
    outlets: Area  # the cells towards which the fed pipes open

    @staticmethod
    def of(field: Field, state: State, seat: int) -> Reach:
        network, useful = state.mongers[seat].network, state.empty | state.wells
        runs = [run for run in _dry_runs(field, network) if (run.mouths & useful).bit_count() > 1]
        return Reach(field, state.wells, network, runs, field.faced(network, network.fed))

    @staticmethod
    def of_rivals(field: Field, state: State) -> list[Reach]:
        """Those of the mover's rivals who are still building."""
        seats = (seat for seat, monger in enumerate(state.mongers) if not monger.retired)
        return [Reach.of(field, state, seat) for seat in seats if seat != state.seat]

    def after(self, spot: Area, pipe: Pipe) -> Reach:
        network = self.field.extended(self.network, spot, pipe)
        if spot & network.fed:
            runs = [run for run in self.runs if not run.pipes & network.fed]
            outlets = self.field.faced(network, network.fed)
        else:
            longer = self.field.run_through(network, spot)
            runs = [longer, *(run for run in self.runs if not run.pipes & longer.pipes)]
            outlets = self.outlets
        return Reach(self.field, self.wells, network, runs, outlets)

    def fronts(self, empty: Area) -> Iterator[Area]:
        field = self.field
        ends = self.outlets | field.ports if field.spare_lines(self.network) else self.outlets
        return field.fronts(ends, self.runs, empty, self.wells & ~ends)

    def wall_fronts(self, empty: Area) -> list[Area]:
        """Where a pipe could stand after one placement, two, three, if it need carry no oil."""
        start = self.field.beside(self.network.pipes) | self.field.open_ends(self.network)
        return list(self.field.fronts(start, (), empty, 0))

    def tapped(self) -> int:
        return (self.outlets & self.wells).bit_count()

    def outlook(self, empty: Area) -> Outlook:
        fronts = list(self.fronts(empty))
        return Outlook(self._worth(fronts, empty), fronts)

    def blocked(self, before: Outlook, spot: Area, empty: Area) -> Outlook:
        """The outlook once one more cell has been filled. Only what lies behind it can change."""
        far = next((far for far, front in enumerate(before.fronts) if front & spot), None)
        if far is None:
            return before
        nearer = before.fronts[:far]
        unseen = ~reduce(or_, nearer, self.outlets & self.wells)
        onward = self.field.fronts(
            before.fronts[far] ^ spot, self.runs, empty & unseen, self.wells & unseen
        )
        fronts = [*nearer, *islice(onward, 2)]
        if far and fronts[far + 1 :] == before.fronts[far + 1 : far + 2]:  # the oil closes round it
            return Outlook(before.worth, fronts + before.fronts[far + 2 :])
        fronts += onward
        return Outlook(self._worth(fronts, empty), fronts)

    def _worth(self, fronts: list[Area], empty: Area) -> float:
        wells, worth, found = self.wells, float(self.tapped()), 0
        for distance, front in enumerate(fronts):
            reached = front & wells
            while reached:
                promise = _IN_REACH - _URGENCY[found if found < 2 else 2] * distance
                worth += promise if promise > 0 else 0
                found += 1
                reached &= reached - 1  # one well fewer
        if found:
            spare = self.field.spare_lines(self.network)
            ends = (self.outlets & empty).bit_count() + spare
            worth += _ENDS[min(ends, len(_ENDS) - 1)] + (_SPARE_LINE if spare else 0)
        return worth

    def routes(self, advance: Iterable[Area], empty: Area, wells: int) -> list[Area]:
        """Step by step, the cells of an advance on the shortest ways to the nearest few wells."""
        fronts, found = [], 0
        for front in advance:
            fronts.append(front)
            found += (front & self.wells).bit_count()
            if found >= wells:
                break
        steps, ahead = [], 0
        for front in reversed(fronts):
            behind = self.field.beside(ahead)
            for run in self.runs:
                if run.mouths & ahead:
                    behind |= run.mouths
            ahead = front & (self.wells | behind & empty)
            steps.append(ahead)
        return steps[::-1]
