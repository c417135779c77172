"""Which font draws which letters. SDL has no fallback, and shapes only the script it is told."""

import unicodedata
from enum import Enum
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame.font import Font

from engine.paths import FONTS

_WIDE_COVERAGE = (
    "notosans notosanscjksc notosanscjkjp microsoftyahei pingfangsc hiraginosans yugothic "
    "malgungothic applesdgothicneo nirmalaui segoeui arialunicodems dejavusans"
)
_IN_EVERY_FACE = "–’“”…×•·"  # known, so that English text never opens a font to ask
_BLOCK = 128  # letters
_RIGHT_TO_LEFT = ("Arab", "Hebr", "Syrc", "Thaa")
# Scripts whose letters join or change places, by the first word of their letters' Unicode names.
_SHAPED = (
    "ARABIC HEBREW SYRIAC THAANA DEVANAGARI BENGALI GURMUKHI TAMIL TELUGU MYANMAR THAI SINHALA "
    "GUJARATI KANNADA MALAYALAM KHMER TIBETAN ORIYA"
)
_TAGS = "Arab Hebr Syrc Thaa Deva Beng Guru Taml Telu Mymr Thai Sinh Gujr Knda Mlym Khmr Tibt Orya"
_SCRIPTS = dict(zip(_SHAPED.split(), _TAGS.split(), strict=True))


class Face(Enum):
    REGULAR = "Inter-Regular.otf"
    BOLD = "Inter-SemiBold.otf"
    TITLE = "Vollkorn-Bold.ttf"
    ITALIC = "Vollkorn-MediumItalic.ttf"

    __hash__ = object.__hash__  # Enum's own is written in Python, and a face is in every text's key


class Run(NamedTuple):
    """A stretch of a line that one font draws."""

    text: str
    font: Font


def own_font(face: Face, pixels: int) -> Font:
    return _font(face, pixels, "")


def runs(text: str, face: Face, pixels: int) -> tuple[Run, ...]:
    if text.isascii():
        return (Run(text, own_font(face, pixels)),)
    scripts = [_script(letter, face) for letter in text]
    for index in range(1, len(text) - 1):  # the two words of an Arabic name are one run
        if text[index] in " -" and scripts[index - 1] == scripts[index + 1]:
            scripts[index] = scripts[index - 1]
    found = []
    for script, group in groupby(zip(scripts, text, strict=True), key=lambda pair: pair[0]):
        letters = "".join(letter for _, letter in group)
        source = face if script is None else _source_of(letters, face)
        found.append(Run(letters, _font(source, pixels, script or "")))
    return tuple(found)


@lru_cache(maxsize=4096)
def _script(letter: str, face: Face) -> str | None:
    """None if the face has the letter. Otherwise the tag of its script, or "" if none is needed."""
    if letter.isascii() or letter in _IN_EVERY_FACE or _has(str(FONTS / face.value), letter):
        return None
    return _SCRIPTS.get(unicodedata.name(letter, "").partition(" ")[0], "")


@lru_cache(maxsize=256)
def _source_of(letters: str, face: Face) -> str | Face:
    """The file of a font that has these letters, or else the face, which will draw boxes."""
    letters = letters.replace(" ", "").replace("-", "")
    if _has(str(FONTS / Face.BOLD.value), letters):
        return Face.BOLD
    installed = _installed(bold=face in (Face.BOLD, Face.TITLE))
    return next((path for path in installed if _has(path, letters)), face)


@lru_cache(maxsize=2)
def _installed(*, bold: bool) -> tuple[str, ...]:
    """The files of the computer's fonts, the likeliest first."""
    pygame.font.init()
    names = pygame.font.get_fonts()
    likely = (name for name in _WIDE_COVERAGE.split() if name in names)
    paths = (pygame.font.match_font(name, bold=bold) for name in (*likely, *sorted(names)))
    return tuple(path for path in paths if path)


@lru_cache(maxsize=128)
def _font(source: str | Face, pixels: int, script: str) -> Font:
    pygame.font.init()
    font = Font(FONTS / source.value if isinstance(source, Face) else source, max(pixels, 1))
    if script:
        font.set_script(script)
    if script in _RIGHT_TO_LEFT:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def _has(path: str, letters: str) -> bool:
    return all(letter in _letters_in(path, ord(letter) // _BLOCK) for letter in letters)


@lru_cache(maxsize=2**14)
def _letters_in(path: str, block: int) -> str:
    """Those of one block of Unicode that a font has. To open the font for each would be slow."""
    from pygame import freetype

    freetype.init()
    letters = "".join(map(chr, range(block * _BLOCK, (block + 1) * _BLOCK)))
    try:
        font = freetype.Font(path, 12)
        metrics = font.get_metrics(letters) if font.scalable else []
    except (OSError, pygame.error):
        return ""
    return "".join(letter for letter, found in zip(letters, metrics, strict=False) if found)
