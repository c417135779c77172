"""A sentry: how it looks in each mood, and its sight line and shots."""

from dataclasses import dataclass
from typing import Literal

from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.ink import Ink
from engine.draw.motion import overshoot
from engine.draw.piece import Piece
from engine.geometry import Box, Point
from games.line_of_sight.rules.layout import SIDES
from games.line_of_sight.table.style import LASER, NAVY, WHITE

Mood = Literal["calm", "alert", "happy", "dizzy"]
_BOLTS = 3


@dataclass(kw_only=True)
class Sentry(Piece):
    seat: int
    ink: Ink
    size: float
    mood: Mood = "calm"

    @property
    def frame(self) -> Box:
        return self.box(self.size).shifted(dy=-self.size * 0.13 * self.scale)

    @property
    def eye(self) -> Point:
        return self.frame.at(0.5, 0.44)

    def show(self, canvas: Canvas) -> None:
        canvas.still(self.key, lambda: self._draw(canvas))

    def _draw(self, canvas: Canvas) -> None:
        size = self.size
        ground = Box.around(self.at.shifted(2, size * 0.3 * self.scale), size, size * 0.34)
        canvas.glow(self.frame.inset(-size * 0.14), WHITE, alpha=0.75 * self.alpha * self.scale**2)
        canvas.glow(ground, NAVY, alpha=0.6 * self.alpha * self.scale**2)
        canvas.compose(
            ("sentry", self.seat, self.ink, self.mood),
            self.frame,
            self.paint,
            angle=15 * round(self.angle / 15),  # few poses, so that all stay cached
            scale=self.scale,
            alpha=self.alpha,
        )

    def draw_sight(self, canvas: Canvas, foe: "Sentry") -> None:
        eyes = [self.eye, foe.eye]
        canvas.line(eyes, LASER, 6)
        canvas.line(eyes, WHITE, 1.8)

    def draw_volley(self, foe: Point, canvas: Canvas, t: float) -> None:
        """Bolts that fly one after another, as t runs from 0 to 1."""
        for bolt in range(_BOLTS):
            if 0 < (share := t * 1.6 - 0.3 * bolt) < 1:
                box = Box.around(self.eye.towards(foe, share), self.size * 0.55)
                canvas.art("line-of-sight/bolt", box, self.ink, angle=self.eye.bearing(foe))

    def draw_blast(self, canvas: Canvas, t: float) -> None:
        box, scale = Box.around(self.eye, self.size * 1.1), round(overshoot(t), 1)
        canvas.art("line-of-sight/blast", box, scale=scale, alpha=3 * (1 - t))

    def draw_alarm(self, canvas: Canvas, t: float) -> None:
        box = Box.around(self.frame.at(1, 0.2), self.size * 0.5)
        canvas.art("line-of-sight/alarm", box, scale=round(overshoot(min(1, 3 * t)), 1))

    def paint(self, sheet: Canvas) -> None:
        pose = "" if self.mood == "calm" else f"-{self.mood}"
        sheet.art(f"line-of-sight/sentry-{SIDES[self.seat]}{pose}", sheet.box, self.ink)
        draw_emblem(sheet, self.ink, sheet.box.at(0.5, 0.725), sheet.box.w * 0.17)
