"""The oil field as bitboards, so that oil can be followed across it a whole front at a time."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from engine.boards.grid import Cell
from games.oil_mongers.rules.layout import Layout
from games.oil_mongers.rules.pipes import EAST, NORTH, SOUTH, WAYS, WEST, Pipe

Area = int
"""A set of cells, one bit each, in reading order. An area of one cell is called a spot."""


class Network(Struct, frozen=True, gc=False):
    """One player's pipes. The first four areas hold those that open each way."""

    north: Area = 0
    east: Area = 0
    south: Area = 0
    west: Area = 0
    intakes: Area = 0  # those that draw from the refinery
    fed: Area = 0

    @property
    def pipes(self) -> Area:
        return self.north | self.east | self.south | self.west

    def pipe_at(self, spot: Area) -> Pipe:
        opening = (self.north, self.east, self.south, self.west)
        return sum(way for way, area in zip(WAYS, opening, strict=True) if area & spot)


class Run(Struct, frozen=True, gc=False):
    """Pipes that are joined to each other, and the cells towards which they open."""

    pipes: Area
    mouths: Area


def spots(area: Area) -> Iterator[Area]:
    while area:
        spot = area & -area
        yield spot
        area ^= spot


class Field:
    """The shape of one map. An area that it works out may spill over the edge, so mask it."""

    def __init__(self, layout: Layout, lines: int) -> None:
        self.lines = lines  # how many of a player's pipes may draw from the refinery
        self.stride = layout.columns + 1  # a spare column, so that no row runs into the next
        self.ground = self.area(layout.ground)
        self.grey = self.area(layout.grey)
        self.blocks = tuple(map(self.area, layout.blocks))
        self.port_ways = {self.spot(port.cell): port.ways for port in layout.ports}
        self.ports = sum(self.port_ways)

    def spot(self, cell: Cell) -> Area:
        return 1 << (cell.row * self.stride + cell.column)

    def area(self, cells: Iterable[Cell]) -> Area:
        return sum(map(self.spot, cells))

    def cell(self, spot: Area) -> Cell:
        row, column = divmod(spot.bit_length() - 1, self.stride)
        return Cell(column, row)

    def cells(self, area: Area) -> list[Cell]:
        return [self.cell(spot) for spot in spots(area)]

    def beside(self, area: Area) -> Area:
        """The cells that share a side with the area."""
        return area << 1 | area >> 1 | area << self.stride | area >> self.stride

    def around(self, area: Area) -> Area:
        """The area, and the cells that touch it at a side or a corner."""
        wide = area | area << 1 | area >> 1
        return wide | wide << self.stride | wide >> self.stride

    def ways_to(self, spot: Area, area: Area) -> Pipe:
        """The ways from a spot that lead into the area."""
        return (
            (NORTH if spot >> self.stride & area else 0)
            | (EAST if spot << 1 & area else 0)
            | (SOUTH if spot << self.stride & area else 0)
            | (WEST if spot >> 1 & area else 0)
        )

    def faced(self, network: Network, area: Area) -> Area:
        """The cells towards which the pipes in this area open."""
        return (
            (network.north & area) >> self.stride
            | (network.east & area) << 1
            | (network.south & area) << self.stride
            | (network.west & area) >> 1
        )

    def facing(self, network: Network, area: Area) -> Area:
        """The pipes that open towards this area."""
        return (
            network.north & area << self.stride
            | network.east & area >> 1
            | network.south & area >> self.stride
            | network.west & area << 1
        )

    def joints(self, network: Network, spot: Area) -> Pipe:
        """The ways in which a pipe on this spot would have to open to meet one of these."""
        return self.ways_to(spot, self.facing(network, spot))

    def flow(self, network: Network, source: Area, within: Area) -> Iterator[Area]:
        """The source, and then each front of pipes that oil would reach from it."""
        across = network.east & network.west >> 1
        down = network.south & network.north >> self.stride
        while source:
            yield source
            within &= ~source
            source = within & (
                (source & across) << 1
                | source >> 1 & across
                | (source & down) << self.stride
                | source >> self.stride & down
            )

    def spare_lines(self, network: Network) -> int:
        return self.lines - network.intakes.bit_count()

    def starts_line(self, network: Network, spot: Area, pipe: Pipe) -> bool:
        return bool(spot & self.ports and self.spare_lines(network) and self.port_ways[spot] & pipe)

    def extended(self, network: Network, spot: Area, pipe: Pipe) -> Network:
        """The network with one more pipe, and the oil run on as far as it now goes."""
        ways = (
            network.north | spot if pipe & NORTH else network.north,
            network.east | spot if pipe & EAST else network.east,
            network.south | spot if pipe & SOUTH else network.south,
            network.west | spot if pipe & WEST else network.west,
        )
        intakes, fed = network.intakes, network.fed
        if self.starts_line(network, spot, pipe):
            intakes |= spot
        elif not pipe & self.ways_to(spot, self.facing(network, spot) & fed):
            return Network(*ways, intakes, fed)
        return Network(*ways, intakes, fed | sum(self.flow(Network(*ways), spot, ~fed)))

    def open_ends(self, network: Network) -> Area:
        """Where oil could go next: what the fed pipes face, and any port that may be used."""
        return self.faced(network, network.fed) | (self.ports if self.spare_lines(network) else 0)

    def run_through(self, network: Network, spot: Area) -> Run:
        pipes = sum(self.flow(network, spot, network.pipes))
        return Run(pipes, self.faced(network, pipes) & ~pipes)

    def dry_runs(self, network: Network) -> list[Run]:
        runs, dry = [], network.pipes & ~network.fed
        while dry:
            runs.append(self.run_through(network, dry & -dry))
            dry ^= runs[-1].pipes
        return runs

    def fronts(self, ends: Area, runs: Sequence[Run], empty: Area, wells: Area) -> Iterator[Area]:
        """The empty cells and wells that oil could come to after no more pipes, one more, two...

        A dry run carries it for nothing, and a well not at all.
        """
        stride, left = self.stride, empty | wells
        mouths = 0
        for run in runs:
            mouths |= run.mouths
        front = ends & left
        while front:
            yield front
            left ^= front
            laid = front & empty
            front = laid << 1 | laid >> 1 | laid << stride | laid >> stride
            if laid & mouths:
                for run in runs:
                    if run.mouths & laid:
                        front |= run.mouths
            front &= left
