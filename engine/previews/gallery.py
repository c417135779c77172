"""The previews that one scene shows: drawn if they are at hand, and otherwise sent for."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec
import pygame
from pygame import Surface

from engine.draw.canvas import Canvas
from engine.draw.picture_cache import PictureCache, program_stamp, signature
from engine.geometry import Box
from engine.paths import MAPS
from engine.previews.preview import Preview, Request, Size, Subject
from engine.previews.previewers import LocalPreviewer, Previewer
from engine.rules.game import Catalogue

_IDLE = 3.0  # seconds for which a worker is kept, in case the next board is asked for


class Gallery:
    """Its scene calls `update` on each frame, and `rest` when it is covered or closed."""

    def __init__(
        self, catalogue: Catalogue, cache: Path, previewer: Callable[[Catalogue], Previewer]
    ) -> None:
        self._cache = PictureCache(cache)
        self._local, self._previewer = LocalPreviewer(catalogue), previewer(catalogue)
        self._previews: dict[Subject, Preview] = {}
        self._missed: set[Request] = set()  # by the cache
        self._drawn: list[Request] = []  # since the last update
        self._wanted: list[Request] = []
        self._idle = 0.0

    def get(self, subject: Subject) -> Preview | None:
        """None until it has been drawn once and then made."""
        return self._previews.get(subject)

    def forget(self, subject: Subject) -> None:
        """Its files will be looked at again when it is next drawn."""
        self._previews.pop(subject, None)

    def forget_stale(self) -> None:
        """All those that have no picture, or whose files have changed."""
        self._previews = {s: p for s, p in self._previews.items() if p.pixels and p.current}

    def fetch(self, request: Request) -> Preview | None:
        """As `draw`, for a caller that draws the picture itself."""
        self._drawn.append(request)
        if self._lacks(request) and request not in self._missed:
            self._recall(request)
        return self.get(request.subject)

    def draw(self, canvas: Canvas, subject: Subject, box: Box) -> Preview | None:
        """Draws its picture, if it has one yet. One of another size is stretched meanwhile."""
        preview = self.fetch(Request(subject, canvas.pixels(box)[2:]))
        if preview and preview.pixels:
            canvas.raster(("preview", hash(preview.pixels)), box, partial(_surface, preview))
        return preview

    def update(self, seconds: float) -> bool:
        """Works on what was last drawn, and returns whether a preview has come."""
        if self._drawn:
            self._wanted, self._drawn = self._drawn, []
        lacking = [request for request in self._wanted if self._lacks(request)]
        self._idle = 0.0 if lacking else self._idle + seconds
        if self._idle > _IDLE:
            self.rest()
        came = False
        # The boards that ship are known to be sound, and need not wait behind one that hangs.
        for previewer, shipped in ((self._previewer, False), (self._local, True)):
            mine = (r for r in lacking if r.subject.path.is_relative_to(MAPS) == shipped)
            if (request := next(mine, None)) and (preview := previewer.answer(request, seconds)):
                self._hold(request, preview)
                if preview.pixels and not preview.errors:  # a fault may pass with no file changed
                    self._cache.write(_name(request), msgspec.msgpack.encode(preview))
                came = True
        return came

    def rest(self) -> None:
        self._previewer.close()

    def _lacks(self, request: Request) -> bool:
        preview = self.get(request.subject)
        return not preview or (bool(preview.pixels) and preview.size != request.size)

    def _hold(self, request: Request, preview: Preview) -> None:
        self._previews[request.subject] = preview
        self._missed.discard(request)

    def _recall(self, request: Request) -> None:
        self._missed.add(request)
        with suppress(msgspec.DecodeError):
            preview = msgspec.msgpack.decode(self._cache.read(_name(request)) or b"", type=Preview)
            if preview.current:
                self._hold(request, preview)


def _name(request: Request) -> str:
    (kind, path, game), (width, height) = request
    source = signature([program_stamp(), os.fsencode(path), game.encode()])
    return f"{source}-{kind}-{width}x{height}"


def _surface(preview: Preview, size: Size) -> Surface:
    surface = Surface(preview.size, 0, 32)
    surface.blit(pygame.image.frombytes(preview.pixels, preview.size, "RGB"))
    return surface if size == preview.size else pygame.transform.smoothscale(surface, size)
