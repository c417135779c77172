"""The middle of the board: the target, each player's rack under it, and the trading tray."""

import math
from collections.abc import Sequence

from engine.draw.arranging import centred_rows
from engine.draw.canvas import Canvas
from engine.draw.dice import Die
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import Ink, mix
from engine.draw.tags import draw_tag
from engine.geometry import Box, Point
from engine.table.offer import Finish, Tray
from games.four_tile.rules.tokens import COLOURS, Tokens
from games.four_tile.table import style
from games.four_tile.table.style import COBALT, GAIN, GLAZE, GLAZES, LOSS, OCHRE

_SIDE = 477  # the sizes below are for a court as wide as this, and shrink with a smaller one
_MET, _UNMET = "#fbd980", "#e0d3b2"


class SeatPanels:
    def __init__(
        self, court: Box, names: Sequence[str], inks: Sequence[Ink], trading: bool
    ) -> None:
        self._names, self._inks = names, inks
        self.zoom = zoom = min(court.w, court.h) / _SIDE
        room = Box.around(court.centre, min(court.w, 700 * zoom), _SIDE * zoom).inset(11 * zoom)
        tray = Box(room.x, room.bottom - 88 * zoom, room.w, 88 * zoom)
        self.tray = Tray(tray, Finish(COBALT, OCHRE, GLAZE), zoom)
        self._head = room._replace(h=48 * zoom)
        top, bottom = self._head.bottom + 7 * zoom, tray.y - 8 * zoom if trading else room.bottom
        self.boxes = Box(room.x, top, room.w, bottom - top).rows(len(names), 6 * zoom)
        self._cells = [self._columns(box) for box in self.boxes]

    def cell(self, seat: int, colour: int) -> Box:
        return self._cells[seat][colour]

    def hollows(self, seat: int, colour: int, target: Tokens) -> list[Box]:
        """One place for each token that is needed. All colours share one size."""
        cell, most, count = self.cell(seat, colour), max(target), target[colour]
        room = Box(cell.x, cell.y + 2 * self.zoom, cell.w, cell.h - 26 * self.zoom)
        size, across = max(
            (min(room.w / (n + 0.15), room.h / math.ceil(most / n), 46 * self.zoom), n)
            for n in (1, 2, 3, 4)
        )
        rows = math.ceil(count / across)
        places = centred_rows(room.centre, count, math.ceil(count / rows), size)
        return [Box.around(at, size * 1.1) for at in places]

    def target_dice(self, target: Tokens) -> list[Die]:
        faces = target or (0,) * len(COLOURS)
        return [
            Die(cell.at(0.7, 0.5), face=face, colour=glaze, pips=COBALT if pale else GLAZE)
            for cell, face, glaze in zip(self._columns(self._head), faces, GLAZES, strict=True)
            for pale in [glaze == GLAZES[-1]]
        ]

    def draw_target(self, canvas: Canvas, dice: Sequence[Die], target: Tokens) -> None:
        """The dice that set it, or plain numbers if there are none."""
        head, zoom = self._head, self.zoom
        canvas.shadow(head.shifted(2, 3), radius=12 * zoom, blur=7, alpha=0.35)
        canvas.rect(head, COBALT, radius=12 * zoom, stroke=OCHRE, width=2, shade=0.15)
        at = Point(head.x + 53 * zoom, head.centre.y)
        canvas.text("To win", at, 24 * zoom, GLAZE, face=Face.TITLE, align="centre")
        for colour, cell in enumerate(self._columns(head)):
            canvas.art(style.token_art(colour), Box.around(cell.at(0.26, 0.5), 33 * zoom))
            if dice:
                dice[colour].show(canvas, 33 * zoom)
            else:
                canvas.text(
                    f"× {target[colour]}", cell.at(0.5, 0.5), 21 * zoom, GLAZE, face=Face.BOLD
                )

    def draw_rack(
        self, canvas: Canvas, seat: int, tokens: Tokens, target: Tokens, active: bool
    ) -> None:
        box, ink, zoom = self.boxes[seat], self._inks[seat], self.zoom
        canvas.shadow(box.shifted(2, 3), radius=12 * zoom, blur=6, alpha=0.3)
        fill = mix(GLAZE, ink.light, 0.4) if active else GLAZE
        edge = ink.main if active else "#cdbb92"
        canvas.rect(box, fill, radius=12 * zoom, stroke=edge, width=3 if active else 1, shade=0.04)
        tall = min(box.h - 26 * zoom, 104 * zoom)
        middle = Point(box.x + 53 * zoom, box.centre.y)
        figure = Box.around(middle.shifted(dy=-9 * zoom), tall * 0.8, tall)
        canvas.art(style.pawn_art(seat), figure, ink)
        name, size, room = self._names[seat], 15 * zoom, 76 * zoom
        width = min(canvas.measure(name, size, Face.BOLD), room)
        at = middle.shifted(9 * zoom - width / 2, tall / 2)
        draw_emblem(canvas, ink, at.shifted(-11 * zoom), 14 * zoom)
        canvas.text(name, at, size, COBALT, face=Face.BOLD, room=room)
        for colour in range(len(COLOURS)):
            self._draw_cell(canvas, seat, colour, tokens[colour], target)

    def draw_frame(self, canvas: Canvas, seat: int, colour: int, *, bold: bool = True) -> None:
        """Marks a colour that can be picked. It lies outside the cell, clear of the count."""
        frame = self.cell(seat, colour).inset(-2 * self.zoom)
        canvas.rect(frame, radius=10 * self.zoom, stroke=COBALT, width=3 if bold else 1.5)

    def draw_change(
        self, canvas: Canvas, seat: int, colour: int, change: int, held: int, needed: int
    ) -> None:
        """A tag that says what a deal would do to one colour. The count makes room for it."""
        zoom, line = self.zoom, self._count_line(seat, colour)
        canvas.rect(line, _MET if held >= needed else _UNMET, radius=4 * zoom)
        _draw_count(canvas, line._replace(w=line.w - 28 * zoom), held, needed, 13 * zoom)
        fill, text = (GAIN, f"+{change}") if change > 0 else (LOSS, f"−{-change}")
        draw_tag(canvas, text, line.at(1, 0.5).shifted(-13 * zoom), fill, lit=True, size=13 * zoom)

    def _draw_cell(self, canvas: Canvas, seat: int, colour: int, held: int, target: Tokens) -> None:
        cell, zoom = self.cell(seat, colour), self.zoom
        met = bool(target) and held >= target[colour]
        fill, edge = (_MET, "#c98f1c") if met else (_UNMET, "#cdbb92")
        canvas.rect(cell, fill, radius=8 * zoom, stroke=edge, width=1.5 if met else 1)
        if not target:
            return
        for index, box in enumerate(self.hollows(seat, colour, target)):
            kind = "token" if index < held else "socket"
            canvas.art(f"four-tile/{kind}-{COLOURS[colour]}", box)
        _draw_count(canvas, self._count_line(seat, colour), held, target[colour], 13 * zoom)

    def _count_line(self, seat: int, colour: int) -> Box:
        cell, zoom = self.cell(seat, colour), self.zoom
        return Box.around(cell.at(0.5, 1).shifted(dy=-12 * zoom), cell.w - 5 * zoom, 18 * zoom)

    def _columns(self, row: Box) -> list[Box]:
        inner, label = row.inset(5 * self.zoom), 98 * self.zoom
        return Box(inner.x + label, inner.y, inner.w - label, inner.h).columns(4, 5 * self.zoom)


def _draw_count(canvas: Canvas, line: Box, held: int, needed: int, size: float) -> None:
    words = f"{held - needed} spare" if held > needed else f"{held} of {needed}"
    face = Face.BOLD if held >= needed else Face.REGULAR
    canvas.text(words, line.centre, size, COBALT, face=face, align="centre", room=line.w)
