"""What the Oil Mongers read from a map: the open field, the ports and the blocks."""

from functools import partial

from msgspec import Struct

from engine.boards.board import Board
from engine.boards.grid import CORNERS, SIDES, Cell, Grid, read_grid
from engine.boards.loading import Survey
from engine.boards.problems import WHOLE_MAP, Place, Problems
from engine.boards.vocabulary import Kind, Property, Vocabulary, Word
from games.oil_mongers.rules.pipes import WAYS

LONGEST_SIDE = 40  # cells: any more, and a pipe is too small to read on the screen
ANY_WAY = 15
WORKS = ("yard", "refinery")

_COLOUR = Property("colour", "grey", "Heads allows grey, and tails white.", ("grey", "white"))


class Port(Struct, frozen=True):
    cell: Cell
    ways: int  # a pipe here draws oil if it opens one of these ways


class Layout(Struct, frozen=True):
    columns: int
    rows: int
    ground: tuple[Cell, ...]  # where a pipe may lie, ports included
    grey: tuple[Cell, ...]  # the rest of the ground is white
    ports: tuple[Port, ...]
    blocks: tuple[tuple[Cell, ...], ...]  # for each well, where it may be sunk


def _vocabulary(*properties: Property) -> Vocabulary:
    space = partial(Word, kind=Kind.SPACE, fills=True)
    return (
        space(
            "field", help="Open ground, for a pipe or a well.", properties=properties, ground=True
        ),
        space(
            "port", help="Ground beside the yard, where a line may start.", properties=properties
        ),
        space("yard", help="The refinery's yard. Nothing is built here."),
        space("refinery", help="The refinery itself. It counts as part of its yard."),
        space("rock", help="Nothing is built here."),
        Word("block", Kind.ZONE, "One well is sunk in the field of each block."),
    )


def _read(board: Board, problems: Problems, *, chequered: bool) -> Layout | None:
    grid = read_grid(board, problems)
    if problems.fatal:  # a cell that is missing from the grid would be missed many times over
        return None
    if max(grid.columns, grid.rows) > LONGEST_SIDE:
        problems.error(
            WHOLE_MAP,
            f"the field is {grid.columns} by {grid.rows} cells, too many to show. "
            f"Keep it within {LONGEST_SIDE} by {LONGEST_SIDE}.",
        )
    if not grid.cells_of(*WORKS):
        problems.error(WHOLE_MAP, 'there is no refinery. Paint "refinery" or "yard" tiles.')
        return None
    ground = grid.cells_of("field", "port")
    ports = _ports(grid, problems, at_corners=chequered)
    blocks = _blocks(board, grid, problems)
    grey = _grey(grid, ground, problems) if chequered else ()
    return None if problems.fatal else Layout(grid.columns, grid.rows, ground, grey, ports, blocks)


def _ports(grid: Grid, problems: Problems, *, at_corners: bool) -> tuple[Port, ...]:
    works = set(grid.cells_of(*WORKS))
    if not grid.cells_of("port"):
        problems.error(WHOLE_MAP, 'no line can start. Paint "port" tiles beside the yard.')
    ports = []
    for cell in grid.cells_of("port"):
        ways = sum(way for way, near in zip(WAYS, cell.around(SIDES), strict=True) if near in works)
        if not ways and at_corners and works.intersection(cell.around(CORNERS)):
            ways = ANY_WAY
        if not ways:
            lack = "does not touch" if at_corners else "shares no side with"
            problems.error(
                grid.spaces[cell].place,
                f"the port {lack} the yard. Move it beside the yard, or paint field here.",
            )
        ports.append(Port(cell, ways))
    return tuple(ports)


def _blocks(board: Board, grid: Grid, problems: Problems) -> tuple[tuple[Cell, ...], ...]:
    zones = board.zones_of("block")
    if not zones:
        problems.error(WHOLE_MAP, 'there can be no wells. Draw a "block" rectangle for each one.')
    field, reached = set(grid.cells_of("field")), _reached_from_ports(grid)
    blocks: list[tuple[Cell, ...]] = []
    parted: set[Place] = set()
    for zone in zones:
        cells = field.intersection(grid.cell_at(space.box.centre) for space in zone.spaces)
        if not cells:
            problems.error(zone.place, "the block has no field for its well. Stretch it over some.")
        elif reached and not cells & reached:
            problems.error(zone.place, "no pipe can reach the block. Open a way to it from a port.")
        for other, taken in zip(zones, blocks, strict=False):
            if (shared := cells.intersection(taken)) and other.place not in parted:
                parted |= {zone.place, other.place}
                where = board.describe(at := grid.box(min(shared)).centre)
                problems.error(
                    zone.place.pinned(at),
                    f"the block shares {where} with {other.place.item}. Part them.",
                )
                break
        blocks.append(tuple(sorted(cells)))
    return tuple(sorted(blocks))


def _reached_from_ports(grid: Grid) -> set[Cell]:
    unreached, queue = set(grid.cells_of("field")), list(grid.cells_of("port"))
    for cell in queue:
        found = unreached.intersection(cell.around())
        unreached -= found
        queue += found
    return set(queue)


def _grey(grid: Grid, ground: tuple[Cell, ...], problems: Problems) -> tuple[Cell, ...]:
    grey = tuple(cell for cell in ground if grid.spaces[cell].text("colour") == "grey")
    if ground and len(grey) in (0, len(ground)):
        missing = "white" if grey else "grey"
        problems.warn(
            WHOLE_MAP, f"no cell is {missing}, so half of all flips are lost. Paint some {missing}."
        )
    return grey


SURVEY = Survey(_vocabulary(), partial(_read, chequered=False))
TYRANNICAL = Survey(_vocabulary(_COLOUR), partial(_read, chequered=True))
