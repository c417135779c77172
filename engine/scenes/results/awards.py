"""The awards, each on a plaque with the face of whoever won it."""

from collections.abc import Sequence

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.ink import INKS
from engine.draw.portraits import draw_portrait
from engine.geometry import Box, Point
from engine.rules.controller import Feat
from engine.rules.setup import Player
from engine.ui import theme

_TALLEST = 64


def draw_awards(
    canvas: Canvas, area: Box, awards: Sequence[Feat], players: Sequence[Player]
) -> None:
    area = Box.around(area.centre, area.w, min(area.h, _TALLEST * len(awards)))
    for award, row in zip(awards, area.rows(len(awards)), strict=True):
        player, middle = players[award.seat], Point(row.x + 26, row.centre.y)
        _draw_rosette(canvas, middle.shifted(dy=-3), player)
        at, room = middle.shifted(36, -10), row.w - 62
        width = canvas.text(award.title, at, 18, theme.GOLD, face=Face.TITLE, room=room * 0.55)
        name_at, colour = at.shifted(width + 10, 1), INKS[player.colour].light
        canvas.text(player.name, name_at, 14, colour, face=Face.BOLD, room=room - width - 10)
        canvas.text(award.text, at.shifted(dy=22), 14, theme.CREAM, room=room)


def _draw_rosette(canvas: Canvas, at: Point, player: Player) -> None:
    for side in (-1, 1):
        tail = [(2, 10), (13, 6), (19, 23), (12, 21), (8, 27)]
        canvas.polygon([at.shifted(x * side, y) for x, y in tail], INKS[player.colour].main)
    frill = [at.polar(18.5 if point % 2 else 21, point * 360 / 32) for point in range(32)]
    canvas.polygon(frill, theme.GOLD)
    draw_portrait(canvas, player, at, 33)
