"""The PDF that is being made, in millimetres from the top left of a page."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import Any

from pygame import Surface
from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas as Pdf

from engine.draw.fonts import Face, printable
from engine.geometry import Box, Point
from engine.printing import lettering
from engine.printing.kit import Paint
from engine.printing.paper import MARGIN
from engine.printing.pictures import as_jpeg, rendered

INK, MUTED, ACCENT = "#241d2b", "#625a6c", "#8a2f3c"
RULE, TINT = "#c9c2b4", "#f8f3e7"
FOLD = (1.2, 1.2)  # the dashes of a line to fold on


class Press:
    def __init__(self, paper: Box, title: str, dpi: float) -> None:
        rl_config.useA85 = 0  # which would make every picture a quarter larger
        self.paper = self.page = paper
        self.title, self.dpi = title, dpi
        font: Any = lettering.font_of(Face.REGULAR)  # reportlab's stubs take it for a size
        self._file = BytesIO()
        self.pdf = Pdf(self._file, invariant=True, initialFontName=font, lang="en")
        self.pdf.setTitle(printable(title))
        self.pdf.setAuthor("")
        self.pdf.setSubject("A game to print and play")
        self.pdf.setCreator("Parlour")
        self.pdf.setViewerPreference("PrintScaling", "None")
        self._forms: dict[Hashable, str] = {}

    @contextmanager
    def new_page(self, *, sideways: bool = False, bookmark: str = "") -> Iterator[Box]:
        self.page = Box(0, 0, self.paper.h, self.paper.w) if sideways else self.paper
        self.pdf.setPageSize((self.page.w * mm, self.page.h * mm))
        number = str(self.pdf.getPageNumber())
        if bookmark:
            self.pdf.bookmarkPage(number)
            self.pdf.addOutlineEntry(printable(bookmark), number)
        yield self.page
        foot = self.page.inset(MARGIN, MARGIN - 3)
        self.text(self.title, foot.at(0.5, 1), 7, MUTED, share=0.5, room=150)
        self.text(number, foot.at(1, 1), 8, MUTED, face=Face.BOLD, share=1)
        self.pdf.showPage()

    def finish(self) -> bytes:
        self.pdf.save()
        return self._file.getvalue()

    def points(self, at: Point) -> tuple[float, float]:
        """The place as reportlab knows it."""
        return at.x * mm, (self.page.h - at.y) * mm

    def text(
        self,
        text: str,
        at: Point,
        size: float,
        colour: str = INK,
        *,
        face: Face = Face.REGULAR,
        share: float = 0,
        room: float = 190,
    ) -> None:
        """`at` is on the baseline, with `share` of the line to its left. `size` is in points."""
        x, y = self.points(at)
        lettering.write(
            self.pdf, text, x, y, size=size, face=face, colour=colour, room=room * mm, share=share
        )

    def line(
        self,
        start: Point,
        end: Point,
        colour: str = INK,
        width: float = 0.15,
        dash: Sequence[float] = (),
    ) -> None:
        self._pen(colour, width, dash)
        self.pdf.line(*self.points(start), *self.points(end))

    def rect(
        self, box: Box, fill: str = "", *, stroke: str = "", width: float = 0.15, radius: float = 0
    ) -> None:
        self._pen(stroke or INK, width)
        self.pdf.setFillColor(fill or INK)
        area = *self.points(box.at(0, 1)), box.w * mm, box.h * mm
        self.pdf.roundRect(*area, radius * mm, stroke=bool(stroke), fill=bool(fill))

    def crop_marks(self, box: Box, xs: Sequence[float], ys: Sequence[float]) -> None:
        """Short lines outside the box, to lay a ruler along."""
        for x in xs:
            self.line(Point(x, box.y - 0.8), Point(x, box.y - 2.8))
            self.line(Point(x, box.bottom + 0.8), Point(x, box.bottom + 2.8))
        for y in ys:
            self.line(Point(box.x - 0.8, y), Point(box.x - 2.8, y))
            self.line(Point(box.right + 0.8, y), Point(box.right + 2.8, y))

    def drawing(self, paint: Paint, size: tuple[float, float], box: Box) -> None:
        """What `paint` draws on a canvas of that size, as large as fits the box."""
        box = box.fit(*size)
        key = paint, round(box.w, 2)
        self.picture(key, lambda: rendered(paint, Box(0, 0, *size), box.w, self.dpi), box)

    def picture(self, key: Hashable, make: Callable[[], Surface], box: Box) -> None:
        """It is made and embedded once for each key, however often it is placed."""
        pdf = self.pdf
        if key not in self._forms:
            self._forms[key] = f"picture{len(self._forms)}"
            pdf.beginForm(self._forms[key], 0, 0, 1, 1)
            pdf.drawImage(ImageReader(as_jpeg(make())), 0, 0, 1, 1)
            pdf.endForm()
        pdf.saveState()
        pdf.transform(box.w * mm, 0, 0, box.h * mm, *self.points(box.at(0, 1)))
        pdf.doForm(self._forms[key])
        pdf.restoreState()

    @contextmanager
    def turned(self, pivot: Point, degrees: float) -> Iterator[None]:
        x, y = self.points(pivot)
        self.pdf.saveState()
        self.pdf.translate(x, y)
        self.pdf.rotate(-degrees)
        self.pdf.translate(-x, -y)
        yield
        self.pdf.restoreState()

    def _pen(self, colour: str, width: float, dash: Sequence[float] = ()) -> None:
        self.pdf.setStrokeColor(colour)
        self.pdf.setLineWidth(width * mm)
        self.pdf.setDash([length * mm for length in dash])
