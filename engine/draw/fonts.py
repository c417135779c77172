"""Text as surfaces: measured, wrapped, and made to fit."""

import unicodedata
from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from engine.draw.sprites import blank
from engine.draw.typefaces import Face as Face
from engine.draw.typefaces import Run, own_font, runs

_JOINERS = "\u200c\u200d"  # invisible, but part of the spelling of Persian and Indian names
# More characters than any screen has room for. The rest are never looked at, so that a text of any
# length is drawn in a moment.
_LONGEST_LINE = 300
_LONGEST_PARAGRAPH = 2000


class Line(NamedTuple):
    """Text that has been made to fit."""

    text: str
    runs: tuple[Run, ...]
    width: int
    middle: float  # from the top of the surface to the middle of a capital letter


def printable(text: str) -> str:
    """Without the control characters and lone surrogates that crash the renderer."""
    if text.isascii() and text.isprintable():
        return text
    kept = (c if c.isprintable() or c in _JOINERS else " " for c in text)
    return unicodedata.normalize("NFC", "".join(kept))


@lru_cache(maxsize=2048)
def fit_line(text: str, face: Face, pixels: int, room: int | None = None) -> Line:
    """The text at this size. To fit the room it shrinks, then narrows, and only then is cut."""
    text, size = printable(_cut(text, _LONGEST_LINE)), pixels
    width = _width(text, face, size)
    if room is not None:
        while width > room and size > pixels * 0.75:
            size -= 1
            width = _width(text, face, size)
        while width > 2 * room and len(text) > 1:
            text = text.removesuffix("…")[: min(-1, 3 * room * len(text) // width - len(text))]
            text = text.rstrip() + "…"
            width = _width(text, face, size)
        width = min(width, max(room, 1))
    parts, capital = runs(text, face, size), own_font(face, size).metrics("H")[0]
    ascent = max(part.font.get_ascent() for part in parts)
    return Line(text, parts, width, ascent - (capital[3] if capital else size * 0.7) / 2)


@lru_cache(maxsize=1024)
def wrap(text: str, face: Face, pixels: int, room: int) -> tuple[str, ...]:
    """The text broken into lines, at spaces where it can be and within a word where it must."""

    def fits(line: str) -> bool:
        return len(line) <= _LONGEST_LINE and _width(line, face, pixels) <= room

    lines = []
    for paragraph in _cut(text, _LONGEST_PARAGRAPH).split("\n"):
        line = ""
        for word in printable(paragraph).split():
            if line and fits(f"{line} {word}"):
                line += f" {word}"
                continue
            lines += [line] if line else []
            line = word
            while len(line) > 1 and not fits(line):
                cut = _most_that_fit(line, fits)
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


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def _most_that_fit(word: str, fits: Callable[[str], bool]) -> int:
    """How many of its first letters, but at least one."""
    counts = range(2, min(len(word), _LONGEST_LINE) + 1)
    return 1 + bisect_left(counts, True, key=lambda count: not fits(word[:count]))


def _width(text: str, face: Face, pixels: int) -> int:
    return sum(font.size(part)[0] for part, font in runs(text, face, pixels))


def _letters(line: Line, colour: str) -> Surface:
    drawn = [
        (f.render(part, True, colour), f.get_ascent()) for part, f in line.runs if f.size(part)[0]
    ]
    letters = drawn[0][0]
    if len(drawn) > 1:
        baseline, x = max(ascent for _, ascent in drawn), 0
        height = baseline + max(part.height - ascent for part, ascent in drawn)
        letters = blank((sum(part.width for part, _ in drawn), height))
        for part, ascent in drawn:
            letters.blit(part, (x, baseline - ascent))
            x += part.width
    if letters.width > line.width + 1:
        return pygame.transform.smoothscale(letters, (line.width, letters.height))
    return letters
