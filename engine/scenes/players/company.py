"""The seats of a table that is settled, shown as place cards."""

from collections.abc import Sequence

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.ink import INKS, mix
from engine.draw.portraits import draw_portrait
from engine.geometry import Box, Point
from engine.rules.setup import Player
from engine.ui import theme

_PITCH, _WIDEST_PITCH, _GAP = 52, 68, 6


def spell_kind(kind: str) -> str:
    return {"human": "Person", "random": "Plays anything"}.get(kind, kind.capitalize())


def company_height(seats: int) -> float:
    return seats * _PITCH - _GAP


def draw_company(
    canvas: Canvas, area: Box, players: Sequence[Player], roles: Sequence[str] = ()
) -> None:
    for seat, player in enumerate(players):
        step = min(_WIDEST_PITCH, (area.h + _GAP) / len(players))
        row, ink = Box(area.x, area.y + seat * step, area.w, step - _GAP), INKS[player.colour]
        fill, edge = mix(theme.PANEL, ink.main, 0.16), mix(theme.PANEL, ink.main, 0.45)
        canvas.rect(row, fill, radius=row.h / 2, stroke=edge)
        draw_portrait(canvas, player, Point(row.x + row.h / 2, row.centre.y), row.h)
        level = () if player.person else ("Computer", spell_kind(player.kind))
        at, end = Point(row.x + row.h + 14, row.centre.y), Point(row.right - 20, row.centre.y)
        room = end.x - at.x - 12
        if note := " · ".join((*roles[seat : seat + 1], *level)):
            room -= canvas.text(note, end, 14, theme.MUTED, align="right", room=room / 2)
        canvas.text(player.name, at, 22, theme.CREAM, face=Face.TITLE, room=room)
