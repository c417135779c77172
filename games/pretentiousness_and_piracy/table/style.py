"""What the board and the panels share: colours, gems, and pictures made to fit."""

from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.ink import Ink
from engine.geometry import Box, Point

SEPIA = "#3b2a20"
FADED = "#66503a"
GILT = "#f6dc8c"
CLARET = "#9c1f3c"
ROSE = "#ff9db0"
IVORY = "#fffaf0"
GAIN, LOSS, FIRE = "#b8f5b0", "#ffb4a8", "#ffa23a"
EBONY = "#2b2630"


def art(name: str) -> str:
    return f"pretentiousness-and-piracy/{name}"


class Inset:
    """A picture laid out at one size, and shown in whatever box the map gives it."""

    def __init__(self, room: Box, w: float, h: float) -> None:
        self.frame = room.fit(w, h)
        self.scale = self.frame.w / w

    def point(self, at: Point) -> Point:
        return Point(self.frame.x + at.x * self.scale, self.frame.y + at.y * self.scale)

    def box(self, box: Box) -> Box:
        return Box.around(self.point(box.centre), box.w * self.scale, box.h * self.scale)

    def sheet(self, canvas: Canvas) -> Canvas:
        """A canvas in the picture's own units."""
        return canvas.zoomed(self.frame, self.scale)


def engraving(ink: Ink) -> Ink:
    """For an emblem on something of its own colour."""
    return Ink(IVORY, IVORY, ink.dark, ink.emblem)


def draw_gem(
    canvas: Canvas, ink: Ink, at: Point, size: float, *, scale: float = 1, alpha: float = 1
) -> None:
    """Its owner's emblem is cut into it, for those who cannot tell the colours apart."""

    def paint(sheet: Canvas) -> None:
        sheet.art(art("gem"), sheet.box, ink)
        draw_emblem(sheet, engraving(ink), sheet.box.centre, size * 0.6)

    canvas.compose(("gem", ink), Box.around(at, size), paint, scale=scale, alpha=alpha)
