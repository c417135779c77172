"""A game's drawing code, run for paper."""

from io import BytesIO

import pygame
from PIL import Image
from pygame import Surface

from engine.draw.canvas import Canvas
from engine.draw.painter import lay
from engine.draw.sprites import Sprites
from engine.geometry import Box
from engine.printing.kit import Paint

MM_IN_AN_INCH = 25.4


def rendered(paint: Paint, frame: Box, width: float, dpi: float) -> Surface:
    """What `paint` draws within the frame, on white, for printing `width` millimetres wide."""
    scale = width / MM_IN_AN_INCH * dpi / frame.w
    size = max(1, round(frame.w * scale)), max(1, round(frame.h * scale))
    canvas = Canvas(Sprites(), size, scale)
    paint(canvas.within(Box(-frame.x, -frame.y, frame.right, frame.bottom)))
    surface = Surface(size, 0, 32)
    surface.fill("white")
    lay(surface, canvas.marks)
    return surface


def as_jpeg(surface: Surface) -> BytesIO:
    """A PDF holds a JPEG as it is. Its colours are kept whole, so that small print stays sharp."""
    file = BytesIO()
    image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    image.save(file, "JPEG", quality=90, subsampling=0)
    file.seek(0)
    return file
