"""A player's emblem: their colour, in a shape of its own."""

from engine.draw.canvas import Canvas
from engine.draw.ink import Ink
from engine.geometry import Box, Point


def draw_emblem(canvas: Canvas, ink: Ink, at: Point, size: float, *, alpha: float = 1) -> None:
    canvas.art(f"parlour/emblems/{ink.emblem}", Box.around(at, size), ink, alpha=alpha)
