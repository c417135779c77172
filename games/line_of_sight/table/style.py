"""The chamber's colours, and the label that names things in it."""

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.geometry import Box, Point

NAVY = "#1b2a3a"
STEEL = "#3f566b"
WHITE = "#ffffff"
AMBER = "#ffc233"
MINT = "#8dffcb"
GREEN = "#09694a"
LASER = "#e02d1f"


def draw_label(canvas: Canvas, text: str, at: Point, fill: str, colour: str = NAVY) -> None:
    box = Box.around(at, canvas.measure(text, 13, Face.BOLD) + 20, 22)
    canvas.rect(box, fill, radius=11, stroke=NAVY, width=1.5)
    canvas.text(text, at, 13, colour, face=Face.BOLD, align="centre")
