"""The words of a canvas: lines and paragraphs, made to fit their room."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, Self

from engine.draw import fonts
from engine.draw.fonts import Face
from engine.draw.marker import Marker
from engine.geometry import Box, Point

Align = Literal["left", "centre", "right"]

_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}
_LINE_SHARE = 0.72  # of its height, that a box with one line in it can give to the type


class Writer(Marker):
    def text(
        self,
        text: str,
        at: Point,
        size: float,
        colour: str,
        *,
        face: Face = Face.REGULAR,
        align: Align = "left",
        room: float | None = None,
        outline: str | None = None,
        alpha: float = 1,
    ) -> float:
        """One line, with the middle of its capitals at `at.y`. Returns its width.

        Give `room` wherever a name or other text of unknown length appears: it is made to fit.
        """
        scale, pixels = self.scale, round(size * self.scale * self.text_scale)
        most = None if room is None else int(room * scale)
        line = fonts.fit_line(text, face, pixels, most, self.text_scale)
        edge = max(1, round(pixels / 10)) if outline else 0
        key = (line, colour, outline)
        surface = self.sprites.get(key, lambda: fonts.render(line, colour, outline, edge))
        x = self._left + round(at.x * scale - line.width * _SHARE[align]) - edge
        self._mark(surface, x, self._top + round(at.y * scale - line.middle) - edge, alpha)
        if self.transcript is not None and alpha > 0:
            width = line.width / scale
            box = Box(at.x - width * _SHARE[align], at.y - size / 2, width, size)
            self._read_as(text, box, size, face)
        return line.width / scale

    def fitted(
        self, text: str, size: float, w: float, h: float, face: Face = Face.REGULAR
    ) -> float:
        """The size to which one line may grow in this much room."""
        if self.growth == 1:
            return size
        across = w / (self.measure(text, size, face) * 1.04 + 1)
        return size * max(1, min(self.growth, across, h * _LINE_SHARE / size / self.text_scale))

    def line_in(
        self, text: str, box: Box, size: float, colour: str, face: Face, align: Align = "left"
    ) -> float:
        """One line that has this box to itself, and may fill it. Returns its width."""
        size, at = self.fitted(text, size, box.w, box.h, face), box.at(_SHARE[align], 0.5)
        return self.settled().text(text, at, size, colour, face=face, align=align, room=box.w)

    def measure(self, text: str, size: float, face: Face = Face.REGULAR) -> float:
        pixels = round(size * self.scale * self.text_scale)
        return fonts.fit_line(text, face, pixels, None).width / self.scale

    def wrap(self, text: str, size: float, room: float, face: Face = Face.REGULAR) -> Sequence[str]:
        pixels = round(size * self.scale * self.text_scale)
        return fonts.wrap(text, face, pixels, int(room * self.scale))

    def leading(self, size: float) -> float:
        """The distance from one line to the next."""
        return size * self.text_scale * 1.36

    def paragraph(
        self,
        text: str,
        box: Box,
        size: float,
        colour: str,
        *,
        face: Face = Face.REGULAR,
        align: Align = "left",
        middle: bool = False,
        alpha: float = 1,
    ) -> float:
        """Wrapped text at the top or middle of the box, made to fit. Returns its height."""
        smallest = size * 0.7 / self.text_scale
        size = self._grown(text, box, size, face)
        while True:
            lines, leading = self.wrap(text, size, box.w, face), self.leading(size)
            if len(lines) * leading <= box.h + 1 or size <= smallest:
                break
            size -= 0.5
        if len(lines) > (most := max(1, int((box.h + 1) / leading))):
            lines = [*lines[: most - 1], " ".join(lines[most - 1 :])]
        height = len(lines) * leading
        top = box.centre.y - height / 2 if middle else box.y
        part = self._read_as(text if alpha > 0 else "", Box(box.x, top, box.w, height), size, face)
        part = part.settled()
        for row, line in enumerate(lines):
            at = Point(box.x + box.w * _SHARE[align], top + (row + 0.5) * leading)
            part.text(line, at, size, colour, face=face, align=align, room=box.w + 1, alpha=alpha)
        return height

    def _grown(self, text: str, box: Box, size: float, face: Face) -> float:
        """The size to which a paragraph may grow in its box, with no word broken for it."""
        if self.growth == 1:
            return size
        grown = self.fitted(max(text.split(), key=len, default=""), size, box.w, box.h, face)
        while grown > size:
            if len(self.wrap(text, grown, box.w, face)) * self.leading(grown) <= box.h + 1:
                return grown
            grown *= 0.95
        return size

    def _read_as(self, text: str, box: Box, size: float, face: Face) -> Self:
        if face is Face.TITLE:
            return self.reading(text, box, "heading", size)
        return self.reading(text, box)
