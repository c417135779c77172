"""The cache of everything that has been rasterised, and the rasterising of SVG."""

import io
import re
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache

import pygame
from pygame import Surface

from engine.draw.ink import Ink
from engine.draw.picture_cache import PictureCache, signature
from engine.paths import ART

Size = tuple[int, int]

_WINDOWS = 6  # the budget, in windows' worth of pixels
_VIEW_BOX = re.compile(r'viewBox="([^"]+)"')


class Sprites:
    """Surfaces by key. The least recently used go when they outgrow the budget."""

    def __init__(self, cache: PictureCache | None = None) -> None:
        self.cache = cache or PictureCache()
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self.size_for((1920, 1080))

    def size_for(self, window: Size) -> None:
        """Start afresh, with a budget that suits a window of this size."""
        self._surfaces.clear()
        self._pixels = 0
        self._window = max(window[0] * window[1], 1920 * 1080)
        self._limit = _WINDOWS * self._window

    def cover(self, name: str, size: Size) -> Surface:
        source = signature([art_source(name).encode()])
        return self.cache.get(source, size, lambda: load_cover(name, size), opaque=True)

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = make()
        self._pixels += _cost(surface)
        return surface

    def trim(self, on_show: Iterable[Surface]) -> None:
        """Between frames, drop what is over the budget, but never what the next frame will need."""
        if self._pixels <= self._limit:
            return
        needed = set(on_show)
        self._limit = max(_WINDOWS * self._window, sum(map(_cost, needed)) + self._window)
        for key, surface in list(self._surfaces.items()):
            if self._pixels <= self._limit - self._window // 2:
                break
            if surface not in needed:
                self._pixels -= _cost(self._surfaces.pop(key))


def _cost(surface: Surface) -> int:
    return surface.width * surface.height + 200  # a tiny surface is mostly overhead


def blank(size: Size) -> Surface:
    return Surface((max(size[0], 1), max(size[1], 1)), pygame.SRCALPHA, 32)


def is_opaque(surface: Surface) -> bool:
    return not surface.get_masks()[3]


def flattened(surface: Surface) -> Surface:
    """Without its alpha channel if no pixel uses it: it then blits faster."""
    if pygame.mask.from_surface(surface, 254).count() < surface.width * surface.height:
        return surface
    flat = Surface(surface.size, 0, 32)
    flat.blit(surface, (0, 0))
    return flat


def native(loaded: Surface) -> Surface:
    """A freshly loaded SVG in the byte order that blits fastest. convert_alpha needs a display."""
    copy = blank(loaded.size)
    loaded.set_alpha(None)  # to copy between byte orders is ten times as quick as to blend
    copy.blit(loaded, (0, 0))
    return copy


def rasterise(svg: str, size: Size) -> Surface:
    """The picture, as large as fits in that size."""
    size = max(size[0], 1), max(size[1], 1)
    return native(pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size))


@lru_cache(maxsize=256)
def art_source(name: str) -> str:
    return (ART / f"{name.removesuffix('.svg')}.svg").read_text(encoding="utf-8")


@lru_cache(maxsize=1024)
def art_shape(name: str) -> tuple[float, float]:
    """The width and height at which a picture was drawn."""
    found = _VIEW_BOX.search(art_source(name))
    assert found, f"{name} has no viewBox"
    _, _, width, height = map(float, found[1].replace(",", " ").split())
    return width, height


def load_art(name: str, size: Size, ink: Ink | None) -> Surface:
    svg = art_source(name)
    return rasterise(ink.paint(svg) if ink else svg, size)


def load_cover(name: str, size: Size) -> Surface:
    """The picture as an opaque surface, cropped to fill that size."""
    width, height = art_shape(name)
    scale = max(size[0] / width, size[1] / height)
    whole = load_art(name, (int(width * scale) + 3, int(height * scale) + 3), None)
    cover = Surface(size, 0, 32)
    cover.blit(whole, whole.get_rect(center=cover.get_rect().center))
    return cover


def transformed(surface: Surface, angle: int, across: float, down: float) -> Surface:
    """Scaled, mirrored where a scale is negative, then turned clockwise."""
    surface = surface.copy()  # a transform locks its source, which another thread may be painting
    if across < 0 or down < 0:
        surface = pygame.transform.flip(surface, across < 0, down < 0)
    if abs(across) != 1 or abs(down) != 1:
        size = round(surface.width * abs(across)), round(surface.height * abs(down))
        surface = pygame.transform.smoothscale(surface, (max(size[0], 1), max(size[1], 1)))
    if angle % 90 == 0:
        return pygame.transform.rotate(surface, -angle) if angle else surface
    # Without a clear border, rotozoom leaves the edges of a full picture jagged.
    padded = blank((surface.width + 4, surface.height + 4))
    padded.blit(surface, (2, 2))
    return pygame.transform.rotozoom(padded, -angle, 1)
