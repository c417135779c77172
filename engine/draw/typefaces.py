"""Which font draws which letters. SDL has no fallback, and shapes only the script it is told."""

import math
import unicodedata
from enum import Enum
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Surface
from pygame.font import Font

from engine.draw import scripts
from engine.draw.scripts import EMOJI, INVISIBLE
from engine.paths import FONTS

_WIDE_COVERAGE = (
    "notosans notosanscjksc notosanscjkjp microsoftyahei pingfangsc hiraginosans yugothic "
    "malgungothic applesdgothicneo nirmalaui segoeui arialunicodems dejavusans"
)
_EMOJI_FONTS = "applecoloremoji segoeuiemoji notocoloremoji twemoji joypixels"
_IN_EVERY_FACE = "–’“”…×•·"  # known, so that English text never opens a font to ask
_BLOCK = 128  # letters
_EMOJI_HEIGHT = 1.15  # of the size of the text


class Face(Enum):
    REGULAR = "Inter-Regular.otf"
    BOLD = "Inter-SemiBold.otf"
    TITLE = "Vollkorn-Bold.ttf"
    ITALIC = "Vollkorn-MediumItalic.ttf"

    __hash__ = object.__hash__  # Enum's own is written in Python, and a face is in every text's key


class Style(NamedTuple):
    slanted: bool = False
    underline: bool = False
    strikeout: bool = False


PLAIN = Style()


class Run(NamedTuple):
    """A stretch of a line that one font draws."""

    text: str
    font: Font
    scale: float = 1  # a font of coloured emoji may come in one size only

    @property
    def width(self) -> int:
        return math.ceil(self.font.size(self.text)[0] * self.scale)

    @property
    def ascent(self) -> int:
        return round(self.font.get_ascent() * self.scale)

    def render(self, colour: str | tuple[int, int, int]) -> Surface:
        drawn = self.font.render(self.text, True, colour)
        if self.scale == 1:
            return drawn
        return pygame.transform.smoothscale(
            drawn, (self.width, math.ceil(drawn.height * self.scale))
        )


def own_font(face: Face, pixels: int, style: Style = PLAIN) -> Font:
    return _font(face, pixels, "", False, style)


def runs(
    text: str, face: Face, pixels: int, style: Style = PLAIN, leftward: bool | None = None
) -> tuple[Run, ...]:
    """From left to right, as they stand on the line. `leftward` is its paragraph's direction."""
    if text.isascii() and not leftward:
        return (Run(text, own_font(face, pixels, style)),)
    found = []
    for letters, source, script, level in _stretches(text, face, leftward):
        font = _font(source, pixels, "" if script == EMOJI else script, level % 2 == 1, style)
        fixed = isinstance(source, str) and not _is_scalable(source)
        found.append(Run(letters, font, _EMOJI_HEIGHT * pixels / font.get_height() if fixed else 1))
    return tuple(found)


class _Stretch(NamedTuple):
    text: str
    source: str | Face
    script: str
    level: int


@lru_cache(maxsize=512)  # a text is tried at several sizes
def _stretches(text: str, face: Face, leftward: bool | None) -> list[_Stretch]:
    pieces = scripts.clusters(text)
    levels = scripts.levels(pieces, leftward)
    kinds = [_script(piece, face) for piece in pieces]
    for index in range(1, len(pieces) - 1):  # the two words of an Arabic name are one run
        if pieces[index] == " " and kinds[index - 1] == kinds[index + 1] != EMOJI:
            kinds[index] = kinds[index - 1]
    found = []
    for (script, level), group in groupby(range(len(pieces)), lambda n: (kinds[n], levels[n])):
        word = [pieces[index] for index in group]
        common = face if script is None else _source_of("".join(word), face, script)
        sources = [common or _source_of(piece, face, script) or face for piece in word]
        for source, same in groupby(zip(sources, word, strict=True), key=lambda pair: pair[0]):
            letters = "".join(piece for _, piece in same)
            if script == EMOJI and source not in _emoji_fonts():  # any other would draw boxes
                letters = letters.translate(INVISIBLE)
            found.append(_Stretch(letters, source, script or "", level))
    return [found[index] for index in scripts.from_left_to_right([s.level for s in found])]


@lru_cache(maxsize=4096)
def _script(cluster: str, face: Face) -> str | None:
    """None if the face draws it. Otherwise as `script_of`."""
    if cluster.isascii() or cluster in _IN_EVERY_FACE:
        return None
    script = scripts.script_of(cluster)
    return None if not script and _has(str(FONTS / face.value), cluster) else script


@lru_cache(maxsize=1024)
def _source_of(letters: str, face: Face, script: str) -> str | Face | None:
    """The file of a font that has all these letters, if there is one."""
    if script == EMOJI and (found := [path for path in _emoji_fonts() if _has(path, letters)]):
        return found[0]
    if script == EMOJI and len(scripts.clusters(letters)) > 1:
        return None  # one that is missing must not take the colour from the others
    if _has(str(FONTS / Face.BOLD.value), letters):
        return Face.BOLD
    name = unicodedata.name(letters[0], "").partition(" ")[0].lower()
    installed = _installed(f"notosans{name}" if script else "", face in (Face.BOLD, Face.TITLE))
    return next((path for path in installed if _has(path, letters)), None)


@lru_cache(maxsize=1)
def _emoji_fonts() -> tuple[str, ...]:
    pygame.font.init()
    names = (name for name in _EMOJI_FONTS.split() if name in pygame.font.get_fonts())
    return tuple(filter(None, map(pygame.font.match_font, names)))


@lru_cache(maxsize=16)
def _installed(first: str, bold: bool) -> tuple[str, ...]:
    """The files of the computer's fonts, the likeliest first."""
    pygame.font.init()
    names = pygame.font.get_fonts()
    likely = (name for name in (first, *_WIDE_COVERAGE.split()) if name in names)
    paths = (pygame.font.match_font(name, bold=bold) for name in (*likely, *sorted(names)))
    return tuple(path for path in paths if path)


@lru_cache(maxsize=128)
def _font(source: str | Face, pixels: int, script: str, leftward: bool, style: Style) -> Font:
    pygame.font.init()
    font = Font(FONTS / source.value if isinstance(source, Face) else source, max(pixels, 1))
    if script:
        font.set_script(script)
    if leftward:
        font.set_direction(pygame.DIRECTION_RTL)
    if style != PLAIN and source not in (() if isinstance(source, Face) else _emoji_fonts()):
        font.italic, font.underline, font.strikethrough = style
    return font


def _has(path: str, letters: str) -> bool:
    drawn = letters.translate(INVISIBLE).replace(" ", "")
    return all(letter in _letters_in(path, ord(letter) // _BLOCK) for letter in drawn)


@lru_cache(maxsize=256)
def _is_scalable(path: str) -> bool:
    from pygame import freetype

    return bool(freetype.Font(path, 12).scalable)


@lru_cache(maxsize=2**14)
def _letters_in(path: str, block: int) -> str:
    """Those of one block of Unicode that a font has. To open the font for each would be slow."""
    from pygame import freetype

    freetype.init()
    letters = "".join(map(chr, range(block * _BLOCK, (block + 1) * _BLOCK)))
    try:
        font = freetype.Font(path, 12)
        if not font.scalable:
            if path not in _emoji_fonts():
                return ""
            font.size = font.get_sizes()[-1][3:]
        metrics = font.get_metrics(letters)
    except (OSError, pygame.error):
        return ""
    return "".join(letter for letter, found in zip(letters, metrics, strict=False) if found)
