"""A game's box, as it stands in the library and wherever else a game is picked."""

from typing import Unpack

from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.previews.covers import Covers
from engine.rules.game import Game
from engine.ui import theme
from engine.ui.widgets import Action, SpotOptions, Ui

_FULL_WIDTH = 190  # a narrower box has no room for the number of players
_LONGEST_NAME = 30  # a designer's may be longer than can be read on a box


def offer_box(
    ui: Ui,
    covers: Covers,
    game: Game,
    minutes: int,
    cell: Box,
    action: Action,
    *,
    label: str = "",
    **options: Unpack[SpotOptions],
) -> Box:
    """A box that can be chosen, and rises when it is pointed at. Returns its cover."""
    pointed = ui.spot(game.key, cell, action, label=label or game.title, ring=None, **options)
    box = cell.shifted(dy=-5 * pointed)
    ui.canvas.shadow(cell.shifted(5, 1), radius=3, blur=9, alpha=0.6)
    cover = draw_box(ui, covers, game, minutes, box)
    if pointed:
        ui.ring(box, 3)
    return cover


def draw_box(ui: Ui, covers: Covers, game: Game, minutes: int, box: Box) -> Box:
    """Returns its cover."""
    canvas, full = ui.canvas, box.w >= _FULL_WIDTH
    cover = Box(box.x + 3, box.y + 3, box.w - 6, box.h - (54 if full else 41))
    canvas.rect(box, theme.PAPER, radius=3, shade=0.12)
    covers.draw(canvas, game, cover)
    if not full:
        band = Box(box.x + 5, cover.bottom + 1, box.w - 10, 36)
        size = 13 if box.w < 140 else 16
        canvas.paragraph(
            _cut(game.name),
            band,
            size,
            theme.PAPER_TEXT,
            face=Face.TITLE,
            align="centre",
            middle=True,
        )
        tag = Box(cover.right - 57, cover.bottom - 21, 54, 18)
        canvas.rect(tag, theme.NIGHT, radius=9, alpha=0.88)
        words = f"{minutes} min"
        canvas.text(words, tag.centre, 11, theme.CREAM, face=Face.BOLD, align="centre", room=48)
        return cover
    x = box.x + 10
    at = Point(x, box.bottom - 35)
    canvas.text(_cut(game.name), at, 18, theme.PAPER_TEXT, face=Face.TITLE, room=box.w - 20)
    facts = (("people", f"{game.player_range} players"), ("history", f"{minutes} min"))
    for (icon, fact), left in zip(facts, (x, x + box.w * 0.56), strict=True):
        ui.icon(icon, Point(left + 7, box.bottom - 14), 14, theme.PAPER_MUTED)
        at, room = Point(left + 20, box.bottom - 14), box.w * (0.42 if left == x else 0.28)
        canvas.text(fact, at, 13, theme.PAPER_MUTED, face=Face.BOLD, room=room)
    return cover


def _cut(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…"


def stack_boxes(area: Box, count: int) -> list[Box]:
    """Cells for so many boxes, as large as they can be, with every row centred."""

    def size(columns: int) -> tuple[float, float]:
        rows = -(-count // columns)
        w, h = area.columns(columns, 14)[0].w, area.rows(rows, 16)[0].h
        w = min(w, h * 1.4, 300)
        return w, min(h, w * 0.86)

    columns = max(range(1, count + 1), key=lambda n: size(n)[0] * size(n)[1], default=1)
    if not count:
        return []
    w, h = size(columns)
    top = area.centre.y - (-(-count // columns) * (h + 16) - 16) / 2
    cells = []
    for index in range(count):
        row, column = divmod(index, columns)
        left = area.centre.x - (min(columns, count - row * columns) * (w + 14) - 14) / 2
        cells.append(Box(left + column * (w + 14), top + row * (h + 16), w, h))
    return cells
