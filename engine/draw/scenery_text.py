"""A map's text objects, set in Parlour's own typefaces so that they look alike on every machine."""

from collections.abc import Iterator

import pygame
import pygame.font

from engine.boards.scenery import Lettering
from engine.draw.fonts import Face
from engine.geometry import Box
from engine.paths import FONTS

_LARGEST = 1_024  # pixels


def set_lettering(surface: pygame.Surface, lettering: Lettering, room: Box, scale: float) -> None:
    """Draw text in a box. As in Tiled, what does not fit the surface is cut off."""
    font = _font(lettering, scale)
    lines = list(_lines(lettering, font, room.w))
    y = room.y + (room.h - len(lines) * font.get_linesize()) * lettering.down
    for line in lines:
        if line and -font.get_linesize() < y < surface.height:
            x = room.x + (room.w - font.size(line)[0]) * lettering.across
            x, line = _visible(font, line, x, surface.width)
            surface.blit(font.render(line, True, lettering.colour[:3]), (round(x), round(y)))
        y += font.get_linesize()
    surface.fill((255, 255, 255, lettering.colour[3]), special_flags=pygame.BLEND_RGBA_MULT)


def _font(lettering: Lettering, scale: float) -> pygame.font.Font:
    pygame.font.init()
    size = min(max(2, round(lettering.size * scale)), _LARGEST)
    face = Face.BOLD if lettering.bold else Face.REGULAR
    if lettering.family == "vollkorn":
        face = Face.ITALIC if lettering.italic else Face.TITLE
    font = pygame.font.Font(FONTS / face.value, size)
    font.italic = lettering.italic and face is not Face.ITALIC
    font.underline, font.strikethrough = lettering.underline, lettering.strikeout
    return font


def _lines(lettering: Lettering, font: pygame.font.Font, width: float) -> Iterator[str]:
    for paragraph in lettering.text.splitlines():
        line, *rest = "".join(c if c.isprintable() else " " for c in paragraph).split(" ")
        for word in rest:
            if lettering.wrap and line and font.size(f"{line} {word}")[0] > width:
                yield line
                line = word
            else:
                line = f"{line} {word}"
        yield line


def _visible(font: pygame.font.Font, line: str, x: float, width: int) -> tuple[float, str]:
    """Drop the letters beyond either edge, so that a long line in a large size costs little."""
    while len(line) > 1 and x + (step := font.size(line[0])[0]) < -width:
        x, line = x + step, line[1:]
    end, reach = 0, x
    while end < len(line) and reach < 2 * width:
        end, reach = end + 1, reach + font.size(line[end])[0]
    return x, line[: end + 1]
