"""What scenes and tables draw on.

They describe the whole picture each time, in design units. Every call becomes a cached surface
at native size and a mark in a list, and the Painter repaints only the marks that changed.
Colours are "#rrggbb", alpha runs from 0 to 1, and angles are degrees clockwise.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from pygame import Rect, Surface

from engine.draw import fonts, shapes
from engine.draw.fonts import Face
from engine.draw.ink import Ink
from engine.draw.painter import Area, Mark, lay
from engine.draw.sprites import Size, Sprites, blank, load_art, transformed
from engine.draw.transcript import Kind, Words
from engine.geometry import Box, Point

Align = Literal["left", "centre", "right"]
Scale = float | tuple[float, float]  # a negative scale mirrors
Stills = dict[Hashable, "Still"]

_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}
_LEEWAY = 1.25  # by which every layout lets a line of text grow
_LINE_SHARE = 0.72  # of its height, that a box with one line in it can give to the type


class Still(NamedTuple):
    marks: list[Mark]
    inner: Stills  # kept, so that a change to one part does not have the others drawn again
    words: Sequence[Words] = ()


class Canvas:
    def __init__(
        self, sprites: Sprites, size: Size, scale: float, stills: Stills | None = None
    ) -> None:
        self.sprites = sprites
        self.scale = scale  # pixels to a design unit
        self.text_scale = 1.0  # all text is this much larger
        self.wanted_scale = 1.0  # and grows to this, where it is known to have the room
        self.close_up = False  # a table is zoomed or magnified
        self.clock: Callable[[], int] = int  # in ms. To read it is to be redrawn as time passes
        self.box = Box(0, 0, size[0] / scale, size[1] / scale)
        self.marks: list[Mark] = []
        self.transcript: list[Words] | None = None  # kept only for a screen reader
        self.fields: list[Area] = []  # where text is being typed
        self.stills: Stills = {}
        self._last_stills = stills or {}
        self._left = self._top = 0  # the origin, in pixels
        self._clip: Rect | None = None

    def want_text(self, scale: float) -> None:
        self.wanted_scale, self.text_scale = scale, min(scale, _LEEWAY)

    @property
    def growth(self) -> float:
        """How much larger still the reader would like the text."""
        return self.wanted_scale / self.text_scale

    # Parts of the canvas

    def enlarged(self) -> Canvas:
        """The same canvas with text as large as is wanted, for a layout that reflows."""
        part = self._copy()
        part.text_scale = self.wanted_scale
        return part

    def settled(self) -> Canvas:
        """The same canvas, for text that has grown already."""
        if self.growth == 1:
            return self
        part = self._copy()
        part.wanted_scale = self.text_scale
        return part

    def within(self, box: Box) -> Canvas:
        """The same canvas, with its origin at the corner of this box."""
        part = self._copy()
        part._left, part._top, _, _ = self.pixels(box)
        part.box = Box(0, 0, box.w, box.h)
        return part

    def zoomed(self, box: Box, factor: float) -> Canvas:
        """The part within this box, in units that are `factor` times as large."""
        part = self.within(box)
        part.scale, part.box = self.scale * factor, Box(0, 0, box.w / factor, box.h / factor)
        return part

    def clipped(self, box: Box) -> Canvas:
        """The same canvas, on which nothing shows outside this box."""
        part, clip = self._copy(), Rect(self.pixels(box))
        part._clip = clip if self._clip is None else clip.clip(self._clip)
        return part

    def transcribe(self, text: str, box: Box, kind: Kind = "text", size: float = 0) -> None:
        """Words for a screen reader alone."""
        if self.transcript is not None and (text.strip() or kind in ("field", "spot")):
            area = Rect(self.pixels(box))
            x, y, w, h = area if self._clip is None or kind == "spot" else area.clip(self._clip)
            self.transcript.append(Words(text, (x, y, w, h), kind, size))

    def reading(self, text: str, box: Box, kind: Kind = "text", size: float = 0) -> Canvas:
        """The same canvas, on which a screen reader gets this text in place of what is drawn."""
        self.transcribe(text, box, kind, size)
        return self.unread()

    def unread(self) -> Canvas:
        """The same canvas, for words that mean nothing without the picture."""
        if self.transcript is None:
            return self
        part = self._copy()
        part.transcript = None
        return part

    @property
    def corner(self) -> tuple[int, int]:
        """The origin, in pixels."""
        return self._left, self._top

    def _hides(self, x: int, y: int, w: int, h: int, margin: float = 0) -> bool:
        """Whether this is clipped away, and so need not be rasterised."""
        clip = self._clip
        return clip is not None and not clip.inflate(2 * margin, 2 * margin).colliderect(x, y, w, h)

    def _copy(self) -> Canvas:
        part = object.__new__(Canvas)  # copy.copy() takes ten times as long
        part.__dict__ = self.__dict__.copy()
        return part

    def pixels(self, box: Box) -> tuple[int, int, int, int]:
        """A box on the screen. Its size does not depend on its place, so nothing shimmers."""
        scale = self.scale
        x, y, w, h = box
        left, top = self._left + round(x * scale), self._top + round(y * scale)
        return left, top, round(w * scale) or 1, round(h * scale) or 1

    def still(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Call `draw`, unless the last frame had this key: then repeat what it drew.

        The key must hold all that the drawing depends on. Controls cannot be offered inside.
        """
        clip = None if self._clip is None else tuple(self._clip)
        key = (
            key,
            self._left,
            self._top,
            self.scale,
            self.text_scale,
            self.wanted_scale,
            clip,
            self.transcript is None,
        )
        still = self._last_stills.get(key)
        if still is None:
            first, known = len(self.marks), len(self.stills)
            said = len(self.transcript or ())
            draw()
            inner = dict(islice(self.stills.items(), known, None))
            still = Still(self.marks[first:], inner, (self.transcript or ())[said:])
        else:
            self.marks += still.marks
            self.stills.update(still.inner)
            if self.transcript is not None:
                self.transcript += still.words
        self.stills[key] = still

    # Pictures

    def art(
        self,
        name: str,
        box: Box,
        ink: Ink | None = None,
        *,
        angle: float = 0,
        scale: Scale = 1,
        alpha: float = 1,
    ) -> None:
        """assets/art/<name>.svg, as large as fits the box, and centred in it.

        Each new size of box is rasterised afresh. To animate a size, change `scale`.
        """
        area = self.pixels(box)
        key = (name, area[2], area[3], ink)
        self._place(key, lambda: load_art(name, area[2:], ink), area, angle, scale, alpha)

    def backdrop(self, name: str, box: Box | None = None) -> None:
        """An opaque picture, cropped to fill the box."""
        self.raster(
            ("backdrop", name), box or self.box, lambda size: self.sprites.cover(name, size)
        )

    def raster(
        self, key: Hashable, box: Box, make: Callable[[Size], Surface], *, alpha: float = 1
    ) -> None:
        """Any surface. `make` is called once for each key and size in pixels."""
        x, y, w, h = self.pixels(box)
        if not self._hides(x, y, w, h):
            self._mark(self.sprites.get((key, w, h), lambda: make((w, h))), x, y, alpha)

    def compose(
        self,
        key: Hashable,
        box: Box,
        draw: Callable[[Canvas], None],
        *,
        angle: float = 0,
        scale: Scale = 1,
        alpha: float = 1,
    ) -> None:
        """Several things as one sprite that turns and fades whole, such as a card.

        `draw` gets a canvas the size of the box, once for each key.
        """
        area = self.pixels(box)

        def make() -> Surface:
            sheet, surface = Canvas(self.sprites, area[2:], self.scale), blank(area[2:])
            sheet.want_text(self.wanted_scale)
            draw(sheet)
            lay(surface, sheet.marks)
            return surface

        whole_key = "composed", key, area[2], area[3], self.wanted_scale
        self._place(whole_key, make, area, angle, scale, alpha)

    # Shapes

    def rect(
        self,
        box: Box,
        fill: str | None = None,
        *,
        radius: float = 0,
        stroke: str | None = None,
        width: float = 1,
        shade: float = 0,
        alpha: float = 1,
    ) -> None:
        """A rectangle with its outline inside it. `shade` darkens it toward the bottom."""
        if box.w > 0 and box.h > 0:
            style = round(radius * self.scale), fill, stroke, round(width * self.scale, 1), shade
            self.raster(style, box, lambda size: shapes.rounded(size, *style), alpha=alpha)

    def circle(
        self,
        at: Point,
        radius: float,
        fill: str | None = None,
        *,
        stroke: str | None = None,
        width: float = 1,
        alpha: float = 1,
    ) -> None:
        box = Box.around(at, radius * 2)
        self.rect(box, fill, radius=radius + 1, stroke=stroke, width=width, alpha=alpha)

    def shadow(
        self,
        box: Box,
        *,
        radius: float = 0,
        blur: float = 12,
        colour: str = "#000000",
        alpha: float = 0.45,
    ) -> None:
        """The box with soft edges: a shadow in black, a glow in a bright colour."""
        x, y, w, h = self.pixels(box)
        edge = max(3, round(blur * self.scale))
        if self._hides(x, y, w, h, edge):
            return
        style = (w, h), round(radius * self.scale), edge, colour
        self._mark(
            self.sprites.get(style, lambda: shapes.blurred(*style)), x - edge, y - edge, alpha
        )

    def glow(self, box: Box, colour: str, *, alpha: float = 1) -> None:
        """An ellipse that fades outward: a pool of light, or in black a piece's shadow."""
        self.raster(("glow", colour), box, lambda size: shapes.halo(size, colour), alpha=alpha)

    def line(
        self,
        points: Sequence[Point],
        colour: str,
        width: float = 2,
        *,
        dash: float = 0,
        alpha: float = 1,
    ) -> None:
        """A line through the points. It costs by the area that it spans, each time it changes."""
        pattern = f' stroke-dasharray="{dash * self.scale:.1f}"' if dash else ""
        style = shapes.paint(None, colour, width * self.scale) + pattern
        self._path("polyline", points, style, width, alpha)

    def polygon(
        self,
        points: Sequence[Point],
        fill: str | None = None,
        *,
        stroke: str | None = None,
        width: float = 1,
        alpha: float = 1,
    ) -> None:
        self._path("polygon", points, shapes.paint(fill, stroke, width * self.scale), width, alpha)

    # Words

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

    def _read_as(self, text: str, box: Box, size: float, face: Face) -> Canvas:
        if face is Face.TITLE:
            return self.reading(text, box, "heading", size)
        return self.reading(text, box)

    # Marks

    def _path(
        self, tag: str, points: Sequence[Point], style: str, width: float, alpha: float
    ) -> None:
        if len(points) < 2:
            return
        scale, edge = self.scale, width * self.scale / 2 + 2
        xs, ys = [p.x * scale for p in points], [p.y * scale for p in points]
        left, top = int(min(xs) - edge), int(min(ys) - edge)
        size = int(max(xs) + edge) - left + 1, int(max(ys) + edge) - top + 1
        if self._hides(self._left + left, self._top + top, *size):
            return
        path = " ".join(f"{x - left:.1f},{y - top:.1f}" for x, y in zip(xs, ys, strict=True))
        markup = f'<{tag} points="{path}" {style}/>'
        surface = self.sprites.get(markup, lambda: shapes.figure(markup, size))
        self._mark(surface, self._left + left, self._top + top, alpha)

    def _place(
        self,
        key: Hashable,
        make: Callable[[], Surface],
        area: tuple[int, int, int, int],
        angle: float,
        scale: Scale,
        alpha: float,
    ) -> None:
        if not angle and scale == 1:
            if self._hides(*area):
                return
            surface = self.sprites.get(key, make)
        else:
            across, down = scale if isinstance(scale, tuple) else (scale, scale)
            pose = round(angle) % 360, round(across * 50) / 50, round(down * 50) / 50
            reach = max(area[2:]) * max(abs(across), abs(down))
            if not (pose[1] and pose[2]) or self._hides(*area, reach):
                return
            get = self.sprites.get
            surface = get((key, pose), lambda: transformed(get(key, make), *pose))
        (x, y, w, h), (width, height) = area, surface.size
        self._mark(surface, x + (w - width) // 2, y + (h - height) // 2, alpha)

    def _mark(self, surface: Surface, x: int, y: int, alpha: float) -> None:
        if alpha <= 0:
            return
        opacity = 255 if alpha >= 1 else int(alpha * 255)
        if self._clip is None:
            width, height = surface.size
            self.marks.append((surface, (x, y, width, height), (0, 0), opacity))
        elif seen := self._clip.clip((x, y), surface.size):
            area = seen.x, seen.y, seen.w, seen.h
            self.marks.append((surface, area, (seen.x - x, seen.y - y), opacity))
