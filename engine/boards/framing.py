"""The part of a map that is worth showing, when the map is far larger than what is on it."""

from functools import reduce

from msgspec.structs import replace

from engine.boards.board import Board
from engine.boards.loading import Draft, Plan
from engine.geometry import Box, Point

_MARGIN = 1.5  # cells at most round what is played, for the figures and names beside it
_SPARSE = 0.7  # of the map's width and height: what fills less than this leaves it mostly empty
_LOST = 0.45  # the same, for what is played among scenery that goes on and on


def framed(plan: Plan | Draft) -> Plan | Draft:
    """The same map, whose bounds and scenery are cut down to what is on it if that is much less."""
    board, whole = plan.board, plan.board.bounds
    played = _played(board)
    if played is None or _share(played, whole) >= _SPARSE:
        return plan
    items = (item.box for layer in plan.scenery.layers for item in layer.items)
    shown = reduce(Box.union, filter(None, (_within(box, whole) for box in items)), played)
    if _share(played, shown) < _LOST:
        shown = _within(played.inset(-played.w / 10, -played.h / 10), shown) or shown
    elif _share(shown, whole) >= _SPARSE:
        return plan
    scenery = replace(plan.scenery, corner=shown.at(0, 0), size=Point(shown.w, shown.h))
    return replace(plan, board=replace(board, bounds=shown), scenery=scenery)


def _played(board: Board) -> Box | None:
    points = [space.box.at(at, at) for space in board.spaces for at in (0, 1)]
    points += [point for track in board.tracks for point in track.points]
    points += [point for link in board.links for point in link.points]
    points += [point for zone in board.zones for point in zone.outline]
    points += [marker.at for marker in board.markers]
    if not points:
        return None
    box, cell = Box.enclosing(points), max(board.tile)
    margin = min(_MARGIN * cell, max(box.w, box.h, 4 * cell) / 10)
    return _within(box.inset(-margin), board.bounds)


def _share(part: Box, whole: Box) -> float:
    return max(part.w / whole.w, part.h / whole.h)


def _within(box: Box, bounds: Box) -> Box | None:
    cut = Box.enclosing(bounds.nearest(box.at(at, at)) for at in (0, 1))
    return cut if cut.w and cut.h else None
