"""What a computer player makes of a position: how far each well is."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec import Struct

from games.oil_mongers.rules.field import Area, Field, Network, Run
from games.oil_mongers.rules.pipes import Pipe
from games.oil_mongers.rules.state import State

# What things are worth, in wells.
_IN_REACH = 0.5
_URGENCY = (0.025, 0.012, 0.006)  # for each pipe to the nearest well, the next, and any other
_ENDS = (0.0, 0.0, 0.07, 0.11, 0.14, 0.15, 0.16)  # for having so many open ends
_SPARE_LINE = 0.1


class Outlook(Struct, frozen=True, gc=False):
    worth: float  # wells tapped, wells that still can be, how near those are, and room to branch
    fronts: list[Area]


class Reach(Struct, frozen=True, gc=False):
    """One player's network, with what is costly to work out again for each pipe considered."""

    field: Field
    wells: Area
    network: Network
    runs: tuple[Run, ...]

    @staticmethod
    def of(field: Field, state: State, seat: int) -> Reach:
        network, useful = state.mongers[seat].network, state.empty | state.wells
        runs = (run for run in field.dry_runs(network) if run.mouths & useful)
        return Reach(field, state.wells, network, tuple(runs))

    @staticmethod
    def of_rivals(field: Field, state: State) -> list[Reach]:
        """Those of the mover's rivals who are still building."""
        seats = (seat for seat, monger in enumerate(state.mongers) if not monger.retired)
        return [Reach.of(field, state, seat) for seat in seats if seat != state.seat]

    def after(self, spot: Area, pipe: Pipe) -> Reach:
        network = self.field.extended(self.network, spot, pipe)
        if spot & network.fed:
            runs = [run for run in self.runs if not run.pipes & network.fed]
        else:
            longer = self.field.run_through(network, spot)
            runs = [longer, *(run for run in self.runs if not run.pipes & longer.pipes)]
        return Reach(self.field, self.wells, network, tuple(runs))

    def fronts(self, empty: Area) -> Iterator[Area]:
        field = self.field
        ends = field.open_ends(self.network)
        return field.fronts(ends, self.runs, empty, self.wells & ~ends)

    def wall_fronts(self, empty: Area) -> list[Area]:
        """Where a pipe could stand after one placement, two, three, if it need carry no oil."""
        start = self.field.beside(self.network.pipes) | self.field.open_ends(self.network)
        return list(self.field.fronts(start, (), empty, 0))

    def tapped(self) -> int:
        return (self.field.faced(self.network, self.network.fed) & self.wells).bit_count()

    def outlook(self, empty: Area) -> Outlook:
        fronts, worth, found = list(self.fronts(empty)), float(self.tapped()), 0
        for distance, front in enumerate(fronts):
            if front & self.wells:
                for _ in range((front & self.wells).bit_count()):
                    worth += max(_IN_REACH - _URGENCY[min(found, 2)] * distance, 0)
                    found += 1
        if found:
            spare = self.network.spare_lines
            ends = (self.field.faced(self.network, self.network.fed) & empty).bit_count() + spare
            worth += _ENDS[min(ends, len(_ENDS) - 1)] + (_SPARE_LINE if spare else 0)
        return Outlook(worth, fronts)

    def routes(self, empty: Area, wells: int) -> list[Area]:
        """Transition by step, the cells on the shortest ways to the nearest few wells."""
        fronts, found = [], 0
        for front in self.fronts(empty):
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
