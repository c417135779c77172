"""Scraps of paper that flutter down and fade."""

from collections.abc import Sequence
from math import sin

from engine.draw.canvas import Canvas
from engine.geometry import Box


def draw_confetti(canvas: Canvas, area: Box, colours: Sequence[str], t: float) -> None:
    """They fall from above the top of the area, and are gone when `t` reaches 1."""
    for scrap in range(28 if t < 1 else 0):
        height, fall = scrap * 53 % 170, 260 + scrap * 37 % 240
        at = area.at(scrap * 0.382 % 1, 0).shifted(14 * sin(9 * t + scrap), fall * t - height)
        box = Box.around(at, 9, 3 + (scrap + int(t * 24)) % 4 * 2)
        canvas.rect(box, colours[scrap % len(colours)], radius=1, alpha=3 * (1 - t))
