"""A player's face, in a ring of their colour."""

from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.ink import INKS
from engine.geometry import Point
from engine.rules.setup import Player


def draw_portrait(canvas: Canvas, player: Player, at: Point, size: float) -> None:
    """Somebody who has no portrait is shown by their emblem."""
    ink = INKS[player.colour]
    canvas.circle(at, size / 2, ink.dark, stroke=ink.main, width=max(1.5, size / 24))
    draw_emblem(canvas, ink, at, size * 0.6)
