from engine.boards.grid import Cell
from engine.table.controls import BarKey
from games.oil_mongers.rules.pipes import PIPES, SHAPES


def next_spot(screen, move):
    """Pick the shape, point at the cell, turn the pipe until it is right, and lay it."""
    _, name, openings = move.split()
    aim, pipe, cell = screen.table.aim, PIPES[openings], Cell.named(name)
    if SHAPES[aim.pipe] != SHAPES[pipe]:
        return "slot", screen.match.state.mover.hand.index(SHAPES[pipe])
    return cell if aim.point_at(cell) == pipe else BarKey("turn")
