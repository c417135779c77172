"""Marks in chalk, whole or half drawn."""

from engine.draw.canvas import Canvas
from engine.draw.ink import Ink
from engine.geometry import Box, Point
from games.tic_tac_foot.rules.events import MARKS, X
from games.tic_tac_foot.table.style import WHITE

_MARGIN = 0.16  # of a mark's picture, between its edge and the middle of the line


def draw_mark(canvas: Canvas, mark: int, box: Box, ink: Ink, *, alpha: float = 1) -> None:
    canvas.art(f"tic-tac-foot/{MARKS[mark].lower()}", box, ink, alpha=alpha)


def draw_stroke(canvas: Canvas, mark: int, box: Box, ink: Ink, stroke: int, share: float) -> Point:
    """Uncover this share of one of a mark's two strokes, and return where the chalk has got to."""
    inner = box.inset(box.w * _MARGIN)
    if mark == X:
        tip = inner.at(1 - share if stroke else share, share)
        art, shown = f"x-stroke-{stroke + 1}", box._replace(h=tip.y - box.y)
    else:  # down the left side, and up the right
        tip = box.centre.polar(inner.w / 2, -90 - 180 * (stroke + share))
        art, half = "o", box.columns(2)[stroke]
        shown = half._replace(h=tip.y - box.y)
        if stroke:
            shown = half._replace(y=tip.y, h=box.bottom - tip.y)
    if share == 1:
        shown = shown._replace(y=box.y, h=box.h)
    canvas.clipped(shown).art(f"tic-tac-foot/{art}", box, ink)
    return tip


def draw_stick(canvas: Canvas, tip: Point, size: float, ink: Ink) -> None:
    """A stick of chalk, held against the board."""
    canvas.glow(Box(tip.x, tip.y - size * 0.3, size * 1.1, size * 0.6), "#000000", alpha=0.4)
    canvas.art("tic-tac-foot/chalk", Box(tip.x - size * 0.05, tip.y - size * 0.95, size, size), ink)


def draw_line(canvas: Canvas, start: Point, end: Point, colour: str, width: float) -> None:
    """A line gone over twice, as chalk is."""
    canvas.line([start, end], colour, width, alpha=0.8)
    again = [start.shifted(width * 0.5, width * 0.5), end.shifted(-width * 0.3, -width * 0.4)]
    canvas.line(again, WHITE, width * 0.4, dash=width * 2.5, alpha=0.6)
