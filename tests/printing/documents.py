"""A PDF, made at a low resolution and read back."""

from io import BytesIO
from itertools import pairwise
from typing import NamedTuple

from pypdf import PdfReader

from engine.geometry import Box
from engine.printing.edition import Edition

_MM = 72 / 25.4


class Printed(NamedTuple):
    edition: Edition
    pages: list

    def words(self):
        """Of the booklet."""
        pages = self.pages[: len(self.edition.booklet)]
        return " ".join(" ".join(page.extract_text() for page in pages).split())


def printed(setup, paper="a4"):
    edition = Edition(setup, paper, dpi=12)
    numbers = list(edition.print())
    pages = list(PdfReader(BytesIO(edition.finish())).pages)
    assert numbers == list(range(1, len(pages) + 1))
    assert edition.pages == len(pages)
    return Printed(edition, pages)


def pictures_on(page):
    """The name of each, and its box in millimetres from the bottom left, before any turn."""
    lines = page.get_contents().get_data().decode("latin-1").splitlines()
    found = []
    for before, line in pairwise(lines):
        if line.endswith(" Do"):
            w, _, _, h, x, y = (float(n) / _MM for n in before.split()[-7:-1])
            found.append((line.split()[0], Box(x, y, w, h)))
    return found
