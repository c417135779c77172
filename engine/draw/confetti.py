"""Scraps of paper that are thrown up, flutter down and fade."""

from collections.abc import Sequence

from engine.draw.canvas import Canvas
from engine.draw.motion import ease_out
from engine.geometry import Box, Point


def draw_confetti(
    canvas: Canvas, start: Point, across: tuple[int, int], colours: Sequence[str], t: float
) -> None:
    """`across` is how far they land to the left and right of `start`. They are gone at t = 1."""
    left, right = across
    for scrap in range(36 if t < 1 else 0):
        dx, rise = scrap * 211 % (left + right) - left, 20 + scrap * 53 % 60
        fall = (260 + scrap * 37 % 200) * t * t
        at = start.shifted(dx * ease_out(t), fall - rise * ease_out(t))
        box = Box.around(at, 9, 3 + (scrap + int(t * 24)) % 4 * 2)
        canvas.rect(box, colours[scrap % len(colours)], radius=1, alpha=3 * (1 - t))
