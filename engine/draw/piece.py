"""A thing on the table that can travel, turn, grow and fade."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from engine.draw.canvas import Canvas
from engine.draw.ink import Ink
from engine.draw.motion import Ease, Script, change, hump, linear, smooth, together, tween
from engine.geometry import Box, Point


@dataclass
class Piece:
    at: Point
    angle: float = 0
    scale: float = 1
    alpha: float = 1
    lift: float = 0  # how far above `at` it is drawn, while its shadow stays there

    @property
    def key(self) -> Hashable:
        """All of its fields, a subclass's too, as a key for `canvas.still`."""
        return type(self).__name__, *vars(self).values()

    def travel(
        self, to: Point, seconds: float, *, arc: float = 0, ease: Ease = smooth, **targets: float
    ) -> Script:
        """Go to a point, rising by `arc` on the way, and changing any other numbers as it goes."""
        start = self.at

        def step(t: float) -> None:
            self.at, self.lift = start.towards(to, ease(t)), arc * hump(t)

        moving = tween(seconds, step, linear)
        yield from together(moving, self.to(seconds, ease, **targets)) if targets else moving

    def to(self, seconds: float, ease: Ease = smooth, **targets: float) -> Script:
        """Change any of the piece's numbers: `piece.to(0.3, angle=90, alpha=0)`."""
        return change(self, seconds, ease, **targets)

    def pulse(self, seconds: float = 0.3, by: float = 0.25) -> Script:
        """Swell and settle, to catch the eye."""
        yield from self.to(seconds, hump, scale=self.scale * (1 + by))

    def box(self, w: float, h: float | None = None) -> Box:
        return Box.around(self.at.shifted(0, -self.lift) if self.lift else self.at, w, h)

    def draw(
        self, canvas: Canvas, art: str, w: float, h: float | None = None, ink: Ink | None = None
    ) -> None:
        canvas.art(art, self.box(w, h), ink, angle=self.angle, scale=self.scale, alpha=self.alpha)


def key_of(pieces: Iterable[Piece]) -> Hashable:
    """One key for several pieces that are drawn together."""
    return tuple([piece.key for piece in pieces])
