"""Links as their game plays them: rows of coloured pieces, each row with its count."""

from collections.abc import Sequence

from engine.boards.insight import Strip
from engine.draw.board_view import BoardView
from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.geometry import Box, Point, along, length_of
from engine.ui import theme

_LEGIBLE = 11  # a shorter piece would be a speck, so its strip is drawn as one line
_FILLED = 0.74  # of the room for a piece
_RIM = "#dfe5f0"  # round a colour that is as dark as the usual rim


def draw_strips(canvas: Canvas, view: BoardView, room: Box, strips: Sequence[Strip]) -> None:
    counts: list[tuple[Point, int]] = []
    for strip in strips:
        path = [room.nearest(view.point(point)) for point in strip.course]
        width, length = min(max(strip.width * view.scale, 3.5), 11), length_of(path)
        pitch = length / (strip.pieces + 1)  # half a piece is left clear at each end
        rim = _RIM if max(bytes.fromhex(strip.colour[1:])) < 80 else theme.NIGHT
        if pitch < _LEGIBLE:
            canvas.line(path, strip.colour, width / 1.5)
            continue
        canvas.line(path, theme.NIGHT, 1.5, alpha=0.8)
        for piece in range(1, strip.pieces + 1):
            back, front = (along(path, (piece + way * _FILLED / 2) * pitch) for way in (-1, 1))
            across = back.bearing(front) + 90
            sides = (back, 1), (front, 1), (front, -1), (back, -1)
            corners = [end.polar(side * (width - 1) / 2, across) for end, side in sides]
            canvas.polygon(corners, strip.colour, stroke=rim, width=1.2)
        middle = along(path, length / 2)
        if strip.pieces < 3:  # few enough to see at a glance, and a number would hide them
            continue
        if counts and counts[-1][0].distance(middle) < 2 * width and counts[-1][1] == strip.pieces:
            middle = middle.towards(counts.pop()[0], 0.5)  # strips side by side share a number
        counts.append((middle, strip.pieces))
    for at, pieces in counts:
        canvas.circle(at, 8.5, theme.NIGHT, stroke=theme.MUTED)
        canvas.text(str(pieces), at, 12, theme.CREAM, face=Face.BOLD, align="centre")
