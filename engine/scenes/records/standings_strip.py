"""Who is at a table and how they stand, in one line of a list."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.ink import ink_of
from engine.draw.portraits import draw_portrait
from engine.geometry import Box, Point
from engine.rules.setup import Player
from engine.storage.evening_score import Score
from engine.ui import theme
from engine.wording import counted

_NARROWEST, _WIDEST = 160, 205  # of an entry with its words


class Entry(NamedTuple):
    player: Player
    standing: str = ""
    ahead: bool = False


def entries_of(score: Score) -> list[Entry]:
    """An evening's seats, from first to last."""
    if not score.rounds:
        return [Entry(player) for player in score.seats]
    totals, ranks = score.totals, score.ranks
    return [
        Entry(score.seats[seat], counted(totals[seat], "point"), ranks[seat] == 1)
        for seat in score.order
    ]


def draw_strip(canvas: Canvas, entries: Sequence[Entry], box: Box, *, crowned: bool) -> None:
    """Those who are ahead are in gold. At a large table the last few are only faces."""
    slots = min(len(entries), int(box.w // _NARROWEST))
    named = slots if slots == len(entries) else slots - 1
    width = min(_WIDEST, box.w / max(1, slots))
    for index, entry in enumerate(entries[:named]):
        _draw_entry(canvas, entry, Box(box.x + index * width, box.y, width, box.h), crowned)
    for index, entry in enumerate(entries[named : named + int(width // box.h)]):
        at = Point(box.x + named * width + (index + 0.5) * box.h, box.centre.y)
        _draw_face(canvas, entry, at, box.h - 3, crowned)


def _draw_entry(canvas: Canvas, entry: Entry, box: Box, crowned: bool) -> None:
    _draw_face(canvas, entry, Point(box.x + box.h / 2, box.centre.y), box.h, crowned)
    at, room = Point(box.x + box.h + 7, box.centre.y), box.w - box.h - 15
    colour = theme.GOLD if entry.ahead else theme.CREAM
    if entry.standing:
        canvas.text(entry.standing, at.shifted(dy=10), 13, theme.MUTED, room=room)
        at = at.shifted(dy=-9)
    canvas.text(entry.player.name, at, 14, colour, face=Face.BOLD, room=room)


def _draw_face(canvas: Canvas, entry: Entry, at: Point, size: float, crowned: bool) -> None:
    draw_portrait(canvas, entry.player, at, size)
    if entry.ahead and crowned:
        badge = at.shifted(-size * 0.36, -size * 0.34)
        canvas.circle(badge, 9.5, theme.GOLD, stroke=theme.NIGHT, width=1.5)
        canvas.art("parlour/icons/crown", Box.around(badge, 12), ink_of(theme.NIGHT))
