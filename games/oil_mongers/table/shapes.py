"""Cells that were drawn as bare shapes have no tile, so the table shows what they are."""

from collections.abc import Mapping

from engine.boards.board import Space
from engine.boards.grid import SIDES, Cell, Grid
from engine.draw.canvas import Canvas
from engine.geometry import Box
from games.oil_mongers.table.style import AMBER, DUST, OIL

_WASHES = {"rock": "#4a4f58", "yard": "#6d655c", "refinery": OIL, "port": AMBER, "field": DUST}
_CHEQUER = {"grey": "#9aa0a8", "white": "#f4f4f0"}
_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))  # each side of SIDES runs from one to the next


def draw_shapes(canvas: Canvas, grid: Grid, boxes: Mapping[Cell, Box]) -> None:
    """A wash, so that any picture under the shape still shows, with a line round the whole."""
    for cell, space in grid.spaces.items():
        if space.shape == "tile":
            continue
        box = boxes[cell]
        canvas.rect(box, _wash(space), alpha=0.6)
        if space.type == "rock":
            for start in (0, 0.5):
                canvas.line([box.at(start, 1), box.at(1, start)], OIL, 1.2, alpha=0.45)
            canvas.line([box.at(0, 0.5), box.at(0.5, 0)], OIL, 1.2, alpha=0.45)
        elif space.type == "field":
            canvas.rect(box, stroke=OIL, width=1, alpha=0.2)
            continue
        for side, near in enumerate(cell.around(SIDES)):
            if near not in grid.spaces or grid.spaces[near].type != space.type:
                canvas.line([box.at(*at) for at in _CORNERS[side : side + 2]], OIL, 2, alpha=0.8)


def _wash(space: Space) -> str:
    chequered = space.type == "field" and "colour" in space.properties
    return _CHEQUER[space.text("colour")] if chequered else _WASHES[space.type]
