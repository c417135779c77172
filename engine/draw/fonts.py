"""Text as surfaces: measured, wrapped, and made to fit."""

import unicodedata
from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import pygame
from pygame import Surface

from engine.draw.scripts import INVISIBLE, PICTOGRAPHS, clusters
from engine.draw.sprites import blank
from engine.draw.typefaces import Face as Face
from engine.draw.typefaces import Run, own_font, runs

# Marks of direction and spaces of no width, which come along when a text is pasted.
_DROPPED = dict.fromkeys(map(ord, "\u061c\u200b\u200e\u200f\u202a\u202b\u202c\u2068\u2069\ufeff"))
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
    kept = (  # an emoji may be newer than Python
        c if c.isprintable() or ord(c) in INVISIBLE or ord(c) in PICTOGRAPHS else " "
        for c in text.translate(_DROPPED)
    )
    return unicodedata.normalize("NFC", "".join(kept))


@lru_cache(maxsize=2048)
def fit_line(
    text: str, face: Face, pixels: int, room: int | None = None, larger: float = 1
) -> Line:
    """The text at this size. To fit the room it shrinks, then narrows, and only then is cut.

    Text that was made `larger` for the reader may give all of that back first.
    """
    text, size = printable(_cut(text, _LONGEST_LINE)), pixels
    width = _width(text, face, size)
    if room is not None:
        while width > room and size > pixels * 0.75 / larger:
            size -= 1
            width = _width(text, face, size)
        while width > 2 * room and len(text) > 1:
            pieces = clusters(text.removesuffix("…"))
            kept = min(len(pieces) - 1, 3 * room * len(pieces) // width)
            text = "".join(pieces[:kept]).rstrip() + "…"
            width = _width(text, face, size)
        width = min(width, max(room, 1))
    parts, capital = runs(text, face, size), own_font(face, size).metrics("H")[0]
    ascent = max((part.ascent for part in parts), default=0)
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
            while line and not fits(line) and (cut := _most_that_fit(line, fits)) < len(line):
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
    if not line.text.isascii():  # an emoji keeps its own colours, whatever is asked for
        edge.fill("black", special_flags=pygame.BLEND_RGB_MULT)
        edge.fill(outline, special_flags=pygame.BLEND_RGB_ADD)
    for step in range(12):
        offset = pygame.Vector2(thickness, 0).rotate(step * 30)
        surface.blit(edge, (thickness + round(offset.x), thickness + round(offset.y)))
    surface.blit(letters, (thickness, thickness))
    return surface


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def _most_that_fit(word: str, fits: Callable[[str], bool]) -> int:
    """How many of its first characters: at least one letter, and each with its marks."""
    ends = list(accumulate(map(len, clusters(word[:_LONGEST_LINE]))))
    return ends[bisect_left(ends[1:], True, key=lambda end: not fits(word[:end]))]


def _width(text: str, face: Face, pixels: int) -> int:
    return sum(run.width for run in runs(text, face, pixels))


def _letters(line: Line, colour: str) -> Surface:
    drawn = [(run.render(colour), run.ascent) for run in line.runs if run.width]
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
