"""Words in a PDF. They are real text in our fonts, unless they need a font of the computer's."""

from functools import cache
from pathlib import Path
from typing import Final

import pygame
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas as Pdf

from engine.draw import fonts
from engine.draw.fonts import Face
from engine.paths import FONTS

PIXELS = 64  # the size at which a line is drawn when it must be a picture
_CAPITAL = 0.72  # of the size
_INVISIBLE: Final = 3  # a PDF's way of rendering text


@cache
def _loaded(face: Face) -> TTFont:
    """reportlab reads only TrueType outlines, so each face has such a file."""
    file = Path(face.value).with_suffix(".ttf")
    pdfmetrics.registerFont(font := TTFont(file.stem, str(FONTS / file)))
    return font


def font_of(face: Face) -> str:
    """Its name in the PDF."""
    return _loaded(face).fontName


def can_set(text: str, face: Face) -> bool:
    glyphs = _loaded(face).face.charToGlyph
    return all(glyphs.get(ord(letter)) for letter in text)


def write(
    pdf: Pdf,
    text: str,
    x: float,
    y: float,
    *,
    size: float,
    face: Face,
    colour: str,
    room: float,
    share: float = 0,
) -> None:
    """One line on the baseline y, made to fit. It is in points, and `share` of it is left of x."""
    text = fonts.printable(text)
    natural = pdfmetrics.stringWidth(text, font_of(face), size)
    if can_set(text, face) and natural <= 2 * room:
        shrink = min(1, room / natural) if natural else 1
        pdf.setFont(font_of(face), size * shrink)
        pdf.setFillColor(colour)
        pdf.drawString(x - natural * shrink * share, y, text)
        return
    scale = size / PIXELS
    line = fonts.fit_line(text, face, PIXELS, int(room / scale))
    surface = fonts.render(line, colour, None, 0)
    image = Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
    width, height = surface.width * scale, surface.height * scale
    left, top = x - width * share, y + size * _CAPITAL / 2 + line.middle * scale
    pdf.drawImage(ImageReader(image), left, top - height, width, height, mask="auto")
    _lay_words_over(pdf, text, left, y, size, width)


def _lay_words_over(pdf: Pdf, text: str, x: float, y: float, size: float, width: float) -> None:
    """So that a picture of words can be selected, searched and read aloud."""
    font = font_of(Face.REGULAR)
    pdf.saveState()
    pdf.addLiteral(f"/Span <</ActualText <FEFF{text.encode('utf-16-be').hex()}>>> BDC")
    hidden = pdf.beginText(x, y)
    hidden.setFont(font, size)
    hidden.setTextRenderMode(_INVISIBLE)
    hidden.setHorizScale(100 * width / pdfmetrics.stringWidth("x", font, size))
    hidden.textOut("x")
    pdf.drawText(hidden)
    pdf.addLiteral("EMC")
    pdf.restoreState()
