"""A player's station beside the chamber: their dice, and their sentries that are out."""

from engine.draw.canvas import Canvas
from engine.draw.dice import Die
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import Ink, mix
from engine.draw.piece import key_of
from engine.geometry import Box, Point
from engine.table.table import STAGE
from games.line_of_sight.table.style import GREEN, NAVY, STEEL, WHITE

_BOXES = (Box(6, 350, 122, 290), Box(STAGE.w - 128, 16, 122, 290))


class SeatPanel:
    def __init__(self, seat: int, name: str, ink: Ink, goal: int, dice: int) -> None:
        self._box, self._name, self._ink, self._goal = _BOXES[seat], name, ink, goal
        self.tray = Box(self._box.x + 7, self._box.y + 44, self._box.w - 14, 98)
        self.dice = [Die(place.at(0.5, 0.34)) for place in self.tray.inset(2, 0).columns(dice, 0)]
        self.berth_size = 46 if goal <= 4 else 33

    def berth(self, slot: int) -> Point:
        box, count = self._box, self._goal
        across = 0.5 if slot == count - 1 and count % 2 else 0.275 + 0.45 * (slot % 2)
        rows = ((228,), (202, 256), (193, 228, 263))[(count - 1) // 2]
        return Point(box.x + box.w * across, box.y + rows[slot // 2])

    def draw(self, canvas: Canvas, total: int, *, active: bool) -> None:
        canvas.still((self, active), lambda: self._draw_station(canvas, active))
        poses = self, active, total, key_of(self.dice)
        canvas.still(poses, lambda: self._draw_dice(canvas, total if active else 0))

    def _draw_dice(self, canvas: Canvas, total: int) -> None:
        for die in self.dice:
            die.show(canvas, min(44, 96 // len(self.dice)))
            if not die.face:
                canvas.text("?", die.at, 24, NAVY, face=Face.BOLD, align="centre")
        if total:
            at = self.tray.at(0.5, 0.8)
            canvas.text(str(total), at, 26, WHITE, face=Face.BOLD, align="centre")

    def _draw_station(self, canvas: Canvas, active: bool) -> None:
        box, ink = self._box, self._ink
        canvas.shadow(box.shifted(2, 4), radius=14, blur=8, colour=NAVY, alpha=0.35)
        edge, width = (ink.dark, 4) if active else (STEEL, 1.5)
        canvas.rect(box, mix(ink.light, WHITE, 0.45) if active else WHITE, radius=14)
        canvas.rect(box, radius=14, stroke=edge, width=width)
        draw_emblem(canvas, ink, Point(box.x + 21, box.y + 24), 20)
        canvas.text(self._name, Point(box.x + 36, box.y + 24), 16, NAVY, face=Face.BOLD, room=79)
        canvas.rect(self.tray, NAVY if active else "#a9bac7", radius=10)
        lawn = Box(self.tray.x, box.y + 149, self.tray.w, box.h - 156)
        canvas.rect(lawn, "#d9f8e8", radius=10, stroke="#7cc9a5", width=1.5)
        canvas.text("OUT", lawn.at(0.5, 0.12), 13, GREEN, face=Face.BOLD, align="centre")
        for slot in range(self._goal):
            canvas.circle(
                self.berth(slot), self.berth_size / 2, "#b4ebd0", stroke="#3fa377", width=1.5
            )
