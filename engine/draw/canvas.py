"""What scenes and tables draw on.

They describe the whole picture each time, in design units. Every call becomes a cached surface
at native size and a mark in a list, and the Painter repaints only the marks that changed.
Colours are "#rrggbb", alpha runs from 0 to 1, and angles are degrees clockwise.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence

from pygame import Rect, Surface

from engine.draw import shapes
from engine.draw.ink import Ink
from engine.draw.painter import lay
from engine.draw.sprites import Size, blank, load_art, transformed
from engine.draw.writer import Writer
from engine.geometry import Box, Point

Scale = float | tuple[float, float]  # a negative scale mirrors


class Canvas(Writer):
    """Pictures and shapes. It has its words from Writer, and its parts and stills from Marker."""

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
            x, y, w, h = self.pixels(box)
            if self._hides(x, y, w, h):
                return
            if (clip := self._clip) is not None and not (radius or stroke or shade):
                # One flat colour need be no larger than the clip, however far a table is zoomed.
                size = min(w, clip.w), min(h, clip.h)
                x, y, w, h = Rect(clip.topleft, size).clamp(x, y, w, h)
            surface = self.sprites.get((style, w, h), lambda: shapes.rounded((w, h), *style))
            self._mark(surface, x, y, alpha)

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
