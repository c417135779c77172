"""The ground of a canvas: its origin, scale and clip, and the marks that all its parts share."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from itertools import islice
from typing import NamedTuple, Self

from pygame import Rect, Surface

from engine.draw.painter import Area, Mark
from engine.draw.sprites import Size, Sprites
from engine.draw.transcript import Kind, Words
from engine.geometry import Box

Stills = dict[Hashable, "Still"]

_LEEWAY = 1.25  # by which every layout lets a line of text grow


class Still(NamedTuple):
    marks: list[Mark]
    inner: Stills  # kept, so that a change to one part does not have the others drawn again
    words: Sequence[Words] = ()


class Marker:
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

    def enlarged(self) -> Self:
        """The same canvas with text as large as is wanted, for a layout that reflows."""
        part = self._copy()
        part.text_scale = self.wanted_scale
        return part

    def settled(self) -> Self:
        """The same canvas, for text that has grown already."""
        if self.growth == 1:
            return self
        part = self._copy()
        part.wanted_scale = self.text_scale
        return part

    def within(self, box: Box) -> Self:
        """The same canvas, with its origin at the corner of this box."""
        part = self._copy()
        part._left, part._top, _, _ = self.pixels(box)
        part.box = Box(0, 0, box.w, box.h)
        return part

    def zoomed(self, box: Box, factor: float) -> Self:
        """The part within this box, in units that are `factor` times as large."""
        part = self.within(box)
        part.scale, part.box = self.scale * factor, Box(0, 0, box.w / factor, box.h / factor)
        return part

    def clipped(self, box: Box) -> Self:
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

    def reading(self, text: str, box: Box, kind: Kind = "text", size: float = 0) -> Self:
        """The same canvas, on which a screen reader gets this text in place of what is drawn."""
        self.transcribe(text, box, kind, size)
        return self.unread()

    def unread(self) -> Self:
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

    def _copy(self) -> Self:
        part = object.__new__(type(self))  # copy.copy() takes ten times as long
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
