"""Text as surfaces, in the bundled fonts or, for other scripts, in one of the system's."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface
from pygame.font import Font

from engine.draw.sprites import blank
from engine.paths import FONTS

_WIDE_COVERAGE = (
    "notosans notosanscjksc notosanscjkjp microsoftyahei pingfangsc hiraginosans yugothic "
    "malgungothic applesdgothicneo nirmalaui segoeui arialunicodems dejavusans"
)


class Face(Enum):
    REGULAR = "Inter-Regular.otf"
    BOLD = "Inter-SemiBold.otf"
    TITLE = "Vollkorn-Bold.ttf"
    ITALIC = "Vollkorn-MediumItalic.ttf"

    __hash__ = object.__hash__  # Enum's own is written in Python, and a face is in every text's key


class Line(NamedTuple):
    """Text that has been made to fit."""

    text: str
    font: Font
    width: int
    middle: float  # from the top of the surface to the middle of a capital letter


def printable(text: str) -> str:
    """Without the control characters and lone surrogates that crash the renderer."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


@lru_cache(maxsize=2048)
def fit_line(text: str, face: Face, pixels: int, room: int | None = None) -> Line:
    """The text at this size. To fit the room it shrinks, then narrows, and only then is cut."""
    text = printable(text)
    path = _font_for(text, face)
    font = _font(path, pixels)
    if room is not None:
        size = pixels
        while font.size(text)[0] > room and size > pixels * 0.75:
            size -= 1
            font = _font(path, size)
        while font.size(text)[0] > 2 * room and len(text) > 1:
            text = text.removesuffix("…")[:-1].rstrip() + "…"
    capital = font.metrics("H")[0]
    middle = font.get_ascent() - (capital[3] if capital else font.point_size * 0.7) / 2
    width = font.size(text)[0]
    return Line(text, font, width if room is None else min(width, max(room, 1)), middle)


@lru_cache(maxsize=1024)
def wrap(text: str, face: Face, pixels: int, room: int) -> tuple[str, ...]:
    """The text broken into lines, at spaces where it can be and within a word where it must."""
    lines = []
    for paragraph in text.split("\n"):
        paragraph = printable(paragraph)
        font, line = _font(_font_for(paragraph, face), pixels), ""
        for word in paragraph.split():
            if line and font.size(f"{line} {word}")[0] <= room:
                line += f" {word}"
                continue
            lines += [line] if line else []
            line = word
            while font.size(line)[0] > room and len(line) > 1:
                cut = next(n for n in range(2, len(line) + 1) if font.size(line[:n])[0] > room) - 1
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


def render(line: Line, colour: str, outline: str | None, thickness: int) -> Surface:
    """The line, on a surface that is `thickness` larger on every side."""
    if not line.width:
        return blank((1, 1))
    letters = _letters(line, colour)
    if outline is None:
        return letters
    surface = blank((letters.width + 2 * thickness, letters.height + 2 * thickness))
    edge = _letters(line, outline)
    for step in range(12):
        offset = pygame.Vector2(thickness, 0).rotate(step * 30)
        surface.blit(edge, (thickness + round(offset.x), thickness + round(offset.y)))
    surface.blit(letters, (thickness, thickness))
    return surface


def _letters(line: Line, colour: str) -> Surface:
    letters = line.font.render(line.text, True, colour)
    if letters.width > line.width + 1:
        return pygame.transform.smoothscale(letters, (line.width, letters.height))
    return letters


@lru_cache(maxsize=64)
def _font(path: str, pixels: int) -> Font:
    pygame.font.init()
    return Font(path, max(pixels, 1))


def _font_for(text: str, face: Face) -> str:
    foreign = "".join(sorted({letter for letter in text if letter > "\u017f"}))
    return _font_with(foreign, face)


@lru_cache(maxsize=256)
def _font_with(letters: str, face: Face) -> str:
    """The file of a font that has these letters, since SDL has no fallback of its own."""
    own = str(FONTS / face.value)
    for path in (own, str(FONTS / Face.BOLD.value)):
        if not letters or _has(path, letters):
            return path
    pygame.font.init()
    for name in (*_WIDE_COVERAGE.split(), *sorted(pygame.font.get_fonts())):
        found = pygame.font.match_font(name) if name in pygame.font.get_fonts() else None
        if found and _has(found, letters + "A"):
            return found
    return own


def _has(path: str, letters: str) -> bool:
    from pygame import freetype

    freetype.init()
    try:
        font = freetype.Font(path, 12)
        return font.scalable and None not in font.get_metrics(letters)
    except (OSError, pygame.error):
        return False
