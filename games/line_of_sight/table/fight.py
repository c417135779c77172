"""A fight: two sentries in the chamber, and a monitor with their close-ups and dice."""

from collections.abc import Sequence
from dataclasses import replace

from engine.draw.canvas import Canvas
from engine.draw.dice import Die
from engine.draw.fonts import Face
from engine.draw.tags import draw_tag
from engine.geometry import Box, Point
from engine.table.table import STAGE
from games.line_of_sight.table.pieces import Mood, Sentry
from games.line_of_sight.table.style import AMBER, NAVY, STEEL, WHITE

_MONITOR = 420, 176
_PLACES = [STAGE.at(x, y) for x in (0.5, 0.36, 0.64) for y in (0.28, 0.72)]
_PLACES += [STAGE.at(x, y) for x in (0.215, 0.785) for y in (0.28, 0.72)]


class FightView:
    """Everything here is in pairs: the sentry that moved, and then its enemy."""

    def __init__(self, foes: Sequence[Sentry], names: Sequence[str]) -> None:
        self.foes, self._names = foes, names
        self.monitor = box = _clear_of(foes)
        sides = (-1, 1) if foes[0].at.x <= foes[1].at.x else (1, -1)
        self.close_ups = [
            replace(foe, at=box.centre.shifted(side * 138, 4), size=116, mood="alert")
            for foe, side in zip(foes, sides, strict=True)
        ]
        self.dice = [
            Die(box.centre.shifted(side * 34, 34), colour=foe.ink.light)
            for foe, side in zip(foes, sides, strict=True)
        ]
        self.caption, self.aiming = "HIGHER DIE WINS", True
        self.set_mood(0, "alert")
        self.set_mood(1, "alert")

    def await_answer(self, face: int) -> None:
        """The mover's die is down, and the enemy's is still to be thrown."""
        self.dice[0].face = face
        self.caption = "ONLY A 6 WILL DO" if face == 6 else f"BEAT A {face}"

    def draw_sight(self, canvas: Canvas) -> None:
        if self.aiming:
            self.foes[0].draw_sight(canvas, self.foes[1])

    def draw_monitor(self, canvas: Canvas, thrower: int | None) -> None:
        """`thrower` is the seat whose die is waiting to be thrown."""
        canvas.still((self, self.caption), lambda: self._draw_screen(canvas))
        if self.aiming:
            self.close_ups[0].draw_sight(canvas, self.close_ups[1])
        for sentry, die in zip(self.close_ups, self.dice, strict=True):
            sentry.show(canvas)
            if sentry.seat == thrower:
                canvas.rect(Box.around(die.at, 63), radius=16, stroke=WHITE, width=3)
            die.show(canvas, 50)
            if not die.face:
                canvas.text("?", die.at, 26, NAVY, face=Face.BOLD, align="centre")

    def _draw_screen(self, canvas: Canvas) -> None:
        box = self.monitor
        canvas.shadow(box.shifted(4, 8), radius=20, blur=14, colour=NAVY, alpha=0.6)
        canvas.rect(box, WHITE, radius=20, stroke=STEEL, width=2, shade=0.12)
        canvas.rect(box.inset(7), "#27405a", radius=14, shade=0.45)
        for sentry in self.close_ups:
            canvas.glow(
                Box.around(sentry.at.shifted(dy=-10), 130, 150), sentry.ink.light, alpha=0.7
            )
            at, name = Point(sentry.at.x, box.bottom - 24), self._names[sentry.seat]
            canvas.text(name, at, 16, WHITE, face=Face.BOLD, align="centre", room=118)
        draw_tag(canvas, self.caption, box.at(0.5, 0.17), AMBER, lit=True, size=13)

    def set_mood(self, which: int, mood: Mood) -> None:
        self.foes[which].mood = self.close_ups[which].mood = mood


def _clear_of(foes: Sequence[Sentry]) -> Box:
    """The first place for the monitor that hides least of the two sentries and their beam."""
    beam = [foes[0].eye.towards(foes[1].eye, share / 12) for share in range(13)]
    boxes = (Box.around(place, *_MONITOR) for place in _PLACES)
    return min(boxes, key=lambda box: sum(map(box.inset(-foes[0].size / 2).holds, beam)))
