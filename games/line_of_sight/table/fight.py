"""A fight: two sentries in the chamber, and a monitor with their close-ups and dice."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from engine.draw.canvas import Canvas
from engine.draw.dice import Die, throw
from engine.draw.effects import Effects
from engine.draw.fonts import Face
from engine.draw.motion import Script, hump, sound, together, wait
from engine.geometry import Box, Point
from engine.table.table import STAGE
from games.line_of_sight.table.pieces import Mood, Sentry
from games.line_of_sight.table.style import AMBER, NAVY, STEEL, WHITE, draw_label

_MONITOR = 420, 176
_PLACES = [STAGE.at(x, y) for x in (0.5, 0.36, 0.64) for y in (0.28, 0.72)]
_PLACES += [STAGE.at(x, y) for x in (0.215, 0.785) for y in (0.28, 0.72)]


class Duel:
    """Everything here is in pairs: the sentry that moved, and then its enemy."""

    def __init__(self, foes: Sequence[Sentry], names: Sequence[str], effects: Effects) -> None:
        self.foes, self._names, self._effects = foes, names, effects
        self.monitor = box = _clear_of(foes)
        sides = (-1, 1) if foes[0].at.x <= foes[1].at.x else (1, -1)
        self._close_ups = [
            replace(foe, at=box.centre.shifted(side * 138, 4), size=116, mood="alert")
            for foe, side in zip(foes, sides, strict=True)
        ]
        self._dice = [
            Die(box.centre.shifted(side * 34, 34), colour=foe.ink.light)
            for foe, side in zip(foes, sides, strict=True)
        ]
        self._caption, self._aiming = "HIGHER DIE WINS", True
        self._set_mood(0, "alert")
        self._set_mood(1, "alert")

    def lock_on(self) -> Script:
        yield from sound("line-of-sight/lock-on")
        yield from together(*(self._effects.play(0.55, foe.draw_alarm) for foe in self.foes))

    def roll(self, dice: Sequence[int]) -> Script:
        yield from throw(self._dice, dice)
        if dice[0] == dice[1]:
            self._caption = "A TIE: ROLL AGAIN"
            yield from together(*(die.pulse(0.6, 0.15) for die in self._dice))

    def shoot(self, winner: int) -> Script:
        loser, play = 1 - winner, self._effects.play
        self._caption = f"{self._dice[winner].face} BEATS {self._dice[loser].face}"
        self._dice[loser].alpha, self._aiming = 0.55, False
        yield from self._dice[winner].to(0.2, scale=1.2)
        yield from sound("line-of-sight/zap")
        pairs = self.foes, self._close_ups
        yield from together(
            *(play(0.4, partial(pair[winner].draw_volley, pair[loser].eye)) for pair in pairs)
        )
        self._set_mood(winner, "happy")
        self._set_mood(loser, "dizzy")
        yield from together(
            *(play(0.35, pair[loser].draw_blast) for pair in pairs),
            self._close_ups[loser].to(0.2, angle=-15 if self._is_left(loser) else 15),
            self._close_ups[winner].to(0.35, hump, lift=10),
        )
        yield from wait(0.15)

    def draw_sight(self, canvas: Canvas) -> None:
        if self._aiming:
            self.foes[0].draw_sight(canvas, self.foes[1])

    def draw_monitor(self, canvas: Canvas) -> None:
        canvas.still((self, self._caption), lambda: self._draw_screen(canvas))
        if self._aiming:
            self._close_ups[0].draw_sight(canvas, self._close_ups[1])
        for sentry, die in zip(self._close_ups, self._dice, strict=True):
            sentry.show(canvas)
            die.show(canvas, 50)
            if not die.face:
                canvas.text("?", die.at, 26, NAVY, face=Face.BOLD, align="centre")

    def _draw_screen(self, canvas: Canvas) -> None:
        box = self.monitor
        canvas.shadow(box.shifted(4, 8), radius=20, blur=14, colour=NAVY, alpha=0.6)
        canvas.rect(box, WHITE, radius=20, stroke=STEEL, width=2, shade=0.12)
        canvas.rect(box.inset(7), "#27405a", radius=14, shade=0.45)
        for sentry in self._close_ups:
            canvas.glow(
                Box.around(sentry.at.shifted(dy=-10), 130, 150), sentry.ink.light, alpha=0.7
            )
            at, name = Point(sentry.at.x, box.bottom - 24), self._names[sentry.seat]
            canvas.text(name, at, 16, WHITE, face=Face.BOLD, align="centre", room=118)
        draw_label(canvas, self._caption, box.at(0.5, 0.17), AMBER)

    def _is_left(self, which: int) -> bool:
        return self._close_ups[which].at.x < self.monitor.centre.x

    def _set_mood(self, which: int, mood: Mood) -> None:
        self.foes[which].mood = self._close_ups[which].mood = mood


def _clear_of(foes: Sequence[Sentry]) -> Box:
    """The first place for the monitor that hides least of the two sentries and their beam."""
    beam = [foes[0].eye.towards(foes[1].eye, share / 12) for share in range(13)]
    boxes = (Box.around(place, *_MONITOR) for place in _PLACES)
    return min(boxes, key=lambda box: sum(map(box.inset(-foes[0].size / 2).holds, beam)))
