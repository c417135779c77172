"""The Oil Mongers in words, for a screen reader. North is up, towards row 1."""

from collections.abc import Iterator, Sequence

from engine.boards.grid import Cell
from engine.rules.spoken import Place, grid_ways
from engine.wording import counted, listed
from games.oil_mongers.rules.controller import OilMongers
from games.oil_mongers.rules.events import colour_of, rounds_left
from games.oil_mongers.rules.field import Area, spots
from games.oil_mongers.rules.pipes import SHAPES, WAYS, Pipe, Shape
from games.oil_mongers.rules.state import Countdown, Phase, State

MAY_LAY = "you may lay"
_COMPASS = ("north", "east", "south", "west")


def glance(rules: OilMongers, view: State, names: Sequence[str], seat: int | None) -> Iterator[str]:
    if view.phase is Phase.LAY:
        yield f"{view.placements} to lay, from {_held(view, view.seat)}."


def position(
    rules: OilMongers, view: State, names: Sequence[str], seat: int | None
) -> Iterator[str]:
    field = rules.field

    def named(area: Area) -> str:
        return listed(cell.name for cell in field.cells(area))

    if isinstance(view, Countdown) and view.phase is not Phase.OVER:
        yield f"{rounds_left(view.rounds + 1)}."
    if view.wells:
        yield f"Wells: {named(view.wells)}."
    if blocks := [field.cells(block) for block in field.blocks if block & view.sites]:
        spans = (f"{cells[0].name} to {cells[-1].name}" for cells in blocks)
        yield f"Blocks without a well: {listed(spans)}."
    for name, monger in zip(names, view.mongers, strict=True):
        network = monger.network
        if not network.pipes:
            continue
        ends = named(field.faced(network, network.fed) & view.empty)
        state = f"has open ends at {ends}" if ends else "has no open end"
        taps = named(monger.wells) or "no well"
        yield f"{name} taps {taps}, and {'has retired' if monger.retired else state}."
    may_start = seat is None or field.spare_lines(view.mongers[seat].network)
    if may_start and field.ports & view.empty:
        yield f"Free ports: {named(field.ports & view.empty)}."


def hand(rules: OilMongers, view: State, names: Sequence[str], seat: int) -> Iterator[str]:
    monger = view.mongers[seat]
    yield f"You hold {_held(view, seat)}."
    stock = (counted(monger.stock[shape], shape.word, shape.plural) for shape in Shape)
    yield f"In stock: {listed(stock)}."
    if lines := rules.field.spare_lines(monger.network):
        yield f"You may start {counted(lines, 'line')} from a port."


def places(
    rules: OilMongers, view: State, names: Sequence[str], seat: int | None
) -> Iterator[Place]:
    field = rules.field
    rows = field.cells(field.ground)[-1].row + 1
    cells = dict.fromkeys(Cell(x, y) for y in range(rows) for x in range(field.stride - 1))
    words = CellWords(rules, view, names, seat)
    for cell in cells:
        yield Place(cell, words.of(cell), grid_ways(cell, cells, lambda cell: cell))


class CellWords:
    """What stands on each cell, for one seat. The table labels its spots with the same words."""

    def __init__(
        self, rules: OilMongers, view: State, names: Sequence[str], seat: int | None
    ) -> None:
        self._rules, self._field, self._view, self._seat = rules, rules.field, view, seat
        self._whose = ["your" if at == seat else f"{name}’s" for at, name in enumerate(names)]
        self._names = ["you" if at == seat else name for at, name in enumerate(names)]
        self._ends = [rules.field.faced(m.network, m.network.fed) for m in view.mongers]
        laying = view.phase is Phase.LAY and seat == view.seat
        self._legal = rules.legal_cells(view) if laying else 0

    def of(self, cell: Cell) -> str:
        """`J8, your open end, well 3 north 1 east`"""
        spot, view = self._field.spot(cell), self._view
        if spot & view.empty:
            return ", ".join((cell.name, *self._about_ground(spot)))
        if spot & view.wells:
            mongers = zip(self._names, view.mongers, strict=True)
            tappers = listed(name for name, monger in mongers if monger.wells & spot)
            return f"{cell.name}, well, {f'tapped by {tappers}' if tappers else 'untapped'}"
        for whose, monger in zip(self._whose, view.mongers, strict=True):
            if pipe := monger.network.pipe_at(spot):
                dry = "" if monger.network.fed & spot else ", dry"
                return f"{cell.name}, {whose} {pipe_words(pipe)}{dry}"
        return f"{cell.name}, blocked"

    def _about_ground(self, spot: Area) -> Iterator[str]:
        view, field = self._view, self._field
        ends = [whose for whose, ends in zip(self._whose, self._ends, strict=True) if ends & spot]
        if ends:
            yield f"{listed(ends)} open end"
        elif spot & field.ports:
            yield "port"
        else:
            yield "well site" if spot & view.sites else "empty"
        if spot & self._legal:
            if not self._ends[view.seat] & spot:
                yield MAY_LAY
            if lacking := view.wells & ~view.mover.wells:
                yield f"well {self._bearing(spot, lacking)}"
        elif self._rules.tyrannical:
            yield colour_of(bool(spot & field.grey))

    def _bearing(self, spot: Area, wells: Area) -> str:
        """Where the nearest lies, as the crow flies."""
        here, cells = self._field.cell(spot), map(self._field.cell, spots(wells))
        offsets = ((well.column - here.column, well.row - here.row) for well in cells)
        east, south = min(offsets, key=lambda offset: abs(offset[0]) + abs(offset[1]))
        legs = zip((-south, east, south, -east), _COMPASS, strict=True)
        return " ".join(f"{steps} {way}" for steps, way in legs if steps > 0)


def pipe_words(pipe: Pipe) -> str:
    """`elbow north east`, by its openings"""
    if SHAPES[pipe] is Shape.CROSS:
        return Shape.CROSS.word
    openings = (word for word, way in zip(_COMPASS, WAYS, strict=True) if pipe & way)
    return " ".join((SHAPES[pipe].word, *openings))


def _held(view: State, seat: int) -> str:
    return listed(shape.one for shape in view.mongers[seat].hand) or "no pipe"
