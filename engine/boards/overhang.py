"""A picture that is far larger than its map, as a photograph is when it is first put on one."""

from engine.boards.board import Board
from engine.boards.limits import CELL_PIXELS
from engine.boards.places import WHOLE_MAP
from engine.boards.problems import Problem
from engine.boards.scenery import Scenery, Stamp


def overhanging_picture(board: Board, scenery: Scenery) -> list[Problem]:
    (width, height), cell = scenery.size, max(board.tile)
    stamps = (item for layer in scenery.layers for item in layer.items if isinstance(item, Stamp))
    stamp = next((s for s in stamps if s.box.w >= 2 * width and s.box.h >= 2 * height), None)
    if stamp is None:
        return []
    file = scenery.appearances[stamp.appearance].frames[0].image.file
    fitting = int(cell * min(stamp.box.w / width, stamp.box.h / height))
    cure = "Make the picture smaller."
    if not board.things and fitting <= CELL_PIXELS:  # what is drawn would not grow with the cells
        cure = f"In Map > Map Properties, set Tile Width and Tile Height to {fitting}."
    message = (
        f'the picture "{file}" is {stamp.box.w:,.0f} by {stamp.box.h:,.0f} pixels and the map is '
        f"{width:,.0f} by {height:,.0f}, so most of it is cut off. {cure}"
    )
    return [Problem("warning", WHOLE_MAP, message)]
