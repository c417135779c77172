"""Keys as they are drawn, and the panel on which people change theirs."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import Ink
from engine.geometry import Box, Point
from engine.input.commands import Do, Press
from engine.table.controls import Controls
from engine.ui import theme
from games.paperboy.table.keys import EACH, Keyboard, objection

_HEADINGS = ("Take 1st", "Take 2nd", "Take 3rd", "Take 4th", "Marker")


def draw_key(canvas: Canvas, name: str, box: Box, ink: Ink, *, down: bool = False) -> None:
    def paint(sheet: Canvas) -> None:
        whole = sheet.box
        top = Box(1.5, 3 if down else 1, whole.w - 3, whole.h - 5)
        sheet.rect(whole, ink.dark, radius=6, stroke=theme.NIGHT)
        sheet.rect(top, "#ffffff" if down else ink.light, radius=5)
        size, room = whole.h * (0.6 if name.isalnum() else 0.72), top.w - 2
        sheet.text(name, top.centre, size, theme.NIGHT, face=Face.BOLD, align="centre", room=room)

    canvas.compose(("key", name, ink, down), box, paint)


class Person(NamedTuple):
    name: str
    ink: Ink
    corner: int


class KeyEditor:
    def __init__(self, keyboard: Keyboard, people: Sequence[Person]) -> None:
        self._keyboard, self._people = keyboard, people
        self.listening: tuple[int, int] | None = None  # (corner, key)
        self._complaint = ""

    def obey(self, press: Press) -> bool:
        if self.listening is None:
            return False
        if press.does is Do.BACK:
            self._listen(None)
        elif complaint := objection(press):
            self._complaint = complaint
        else:
            self._keyboard.bind(*self.listening, press.place)
            self._listen(None)
        return True

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        panel = Box.around(canvas.box.centre, 700, 160 + 60 * len(self._people))
        controls.ui.panel(panel)
        title = Point(panel.x + 32, panel.y + 40)
        canvas.text("Change keys", title, 28, theme.GOLD, face=Face.TITLE)
        columns = Box(panel.x + 224, panel.y + 80, 444, 46).columns(EACH, 12)
        for heading, column in zip(_HEADINGS, columns, strict=True):
            canvas.text(heading, column.at(0.5, 0), 14, theme.MUTED, align="centre")
        for row, person in enumerate(self._people):
            boxes = [column.shifted(dy=20 + 60 * row) for column in columns]
            self._draw_row(canvas, controls, person, panel.x + 48, boxes)
        note = self._complaint or "A key that is in use changes places with the old one."
        colour = theme.ALARM if self._complaint else theme.MUTED
        canvas.text(note, Point(panel.centre.x, panel.bottom - 34), 15, colour, align="centre")

    def _draw_row(
        self, canvas: Canvas, controls: Controls, person: Person, x: float, boxes: list[Box]
    ) -> None:
        name, ink, corner = person
        at = Point(x, boxes[0].centre.y)
        draw_emblem(canvas, ink, at, 30)
        canvas.text(name, at.shifted(26), 21, ink.light, face=Face.TITLE, room=138)
        for key, (cap, box) in enumerate(zip(self._keyboard.names(corner), boxes, strict=True)):
            chosen = self.listening == (corner, key)
            draw_key(canvas, "…" if chosen else cap, box, ink, down=chosen)
            listen, words = partial(self._listen, (corner, key)), f"{name}, {_HEADINGS[key]}: {cap}"
            controls.spot(("key", corner, key), box, listen, label=words, ring=6)

    def _listen(self, key: tuple[int, int] | None) -> None:
        self.listening, self._complaint = key, ""
