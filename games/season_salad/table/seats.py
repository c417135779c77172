"""Each player's plate."""

from engine.draw.arranging import Crowd
from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.ink import Ink
from engine.geometry import Box, Point, along, length_of
from games.season_salad.table.style import art

_HORSESHOE = [
    Point(102, 376),
    Point(102, 196),
    Point(240, 80),
    Point(776, 80),
    Point(914, 196),
    Point(914, 376),
]


def plates(count: int) -> list[Point]:
    """Places round the far side of the blanket, clockwise from the near left."""
    gap = min(1 / (count - 1), 0.4)
    shares = (0.5 + Crowd(count, seat).offset * gap for seat in range(count))
    return [along(_HORSESHOE, share * length_of(_HORSESHOE)) for share in shares]


def draw_plate(canvas: Canvas, at: Point, ink: Ink, *, lit: bool) -> None:
    if lit:
        canvas.glow(Box.around(at, 230, 170), "#fff27a")
    canvas.art(art("plate"), Box.around(at, 140, 100), ink)
    draw_emblem(canvas, ink, at, 30, alpha=0.35)
