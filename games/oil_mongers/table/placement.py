"""The pipe that a person is about to lay: which one, turned which way, and what it would do."""

from msgspec import Struct

from engine.boards.grid import Cell
from games.oil_mongers.rules.controller import OilMongers
from games.oil_mongers.rules.field import Area, spots
from games.oil_mongers.rules.pipes import SHAPES, TURNS, Pipe, turned
from games.oil_mongers.rules.state import State


class Outcome(Struct, frozen=True):
    legal: bool
    filled: Area = 0
    wells: Area = 0  # newly tapped
    new_line: bool = False  # after the first
    last_end: bool = False  # it would leave oil nowhere to go


class Placement:
    """Until the person turns it, the pipe turns itself to suit each cell that they point at."""

    def __init__(self, rules: OilMongers, view: State) -> None:
        self._rules, self._view = rules, view
        self.allowed = self._best_first()
        self.cell = self.allowed[0]  # where its ghost lies
        self.pick(0)

    def pick(self, slot: int) -> None:
        hand = self._view.mover.hand
        self.slot = slot % len(hand)
        self._turns = TURNS[hand[self.slot]]
        self.pipe, self._turned = self._turns[0], False
        self.point_at(self.cell)

    def hold(self, pipe: Pipe) -> None:
        """Pick this shape, and keep it turned this way."""
        self.pick(self._view.mover.hand.index(SHAPES[pipe]))
        self.pipe, self._turned = pipe, True

    def turn(self, quarters: int = 1) -> None:
        self.pipe, self._turned = turned(self.pipe, quarters), True

    def point_at(self, cell: Cell) -> Pipe:
        self.cell, spot = cell, self._rules.field.spot(cell)
        if not self._turned and spot & self._rules.legal_cells(self._view):
            self.pipe = max(self._turns, key=lambda pipe: self._fit(spot, pipe))
        return self.pipe

    def outcome(self, spot: Area, pipe: Pipe) -> Outcome:
        rules, view, before = self._rules, self._view, self._view.mover.network
        if not (spot & rules.legal_cells(view) and pipe & rules.ways_needed(before, spot)):
            return Outcome(legal=False)
        network = rules.field.extended(before, spot, pipe)
        faced = rules.field.faced(network, network.fed)
        return Outcome(
            legal=True,
            filled=network.fed ^ before.fed,
            wells=faced & view.wells & ~view.mover.wells,
            new_line=bool(network.intakes & spot and before.intakes),
            last_end=not rules.field.open_ends(network) & view.empty & ~spot,
        )

    def _best_first(self) -> list[Cell]:
        field, mover = self._rules.field, self._view.mover
        legal = self._rules.legal_cells(self._view)
        ends = legal & field.open_ends(mover.network)
        head, near = field.faced(mover.network, mover.network.fed), field.around(mover.latest)
        best = next(a for a in (ends & head & near, ends & head, legal & near, ends, legal) if a)
        return list(dict.fromkeys(field.cells(best) + field.cells(ends) + field.cells(legal)))

    def _fit(self, spot: Area, pipe: Pipe) -> tuple[int, ...]:
        """Best is to carry oil, then to waste no opening, then to face a well."""
        field, view, outcome = self._rules.field, self._view, self.outcome(spot, pipe)
        lacking = view.wells & ~view.mover.wells
        joints = field.joints(view.mover.network, spot)
        useful = joints | field.ways_to(spot, view.empty | lacking)
        exits = [field.cell(s) for s in spots(field.beside(spot)) if field.ways_to(spot, s) & pipe]
        gaps = (
            (near.column - well.column) ** 2 + (near.row - well.row) ** 2
            for near in exits
            for well in field.cells(lacking)
        )
        return (
            outcome.legal,
            outcome.wells.bit_count(),
            outcome.filled.bit_count(),
            (pipe & joints).bit_count(),
            (pipe & useful).bit_count(),
            -min(gaps, default=0),
        )
