"""The images of a map, cut and drawn to the pixel size that is asked for."""

import io
import math

import pygame

from engine.boards.bundle import Bundle
from engine.boards.scenery import Colour, Cutout, Image
from engine.draw.sprites import Size, native
from engine.geometry import Box

_SHEET_PIXELS = 8_000_000
_LONGEST = 16_384  # smoothscale writes out of bounds when it shrinks a much longer side
_KEPT_SHEETS = 8
_MOST_SQUEEZE = 8
_LARGEST_ZOOM = 1_000
_PAINTED_PIXELS = 150_000_000  # by all the shapes of one SVG, which takes about a second
_EMPTY_PASS = 0.003  # what any shape costs, as a share of painting the whole picture
_UNREADABLE = (214, 64, 159, 160)


class MapImages:
    def __init__(self, bundle: Bundle) -> None:
        self._files = bundle.files
        self._bitmaps: dict[tuple[str, Colour | None], pygame.Surface] = {}
        self._sheets: dict[tuple[str, Size], pygame.Surface] = {}

    def cut(self, cutout: Cutout, size: Size) -> pygame.Surface:
        """The surface may be shared, so copy it before changing it."""
        try:
            return self._vector(cutout, size) if cutout.image.view else self._bitmap(cutout, size)
        except pygame.error:  # damage that only decoding shows must not end a game
            blot = pygame.Surface(size, pygame.SRCALPHA)
            blot.fill(_UNREADABLE)
            return blot

    def decodes(self, image: Image) -> bool:
        try:
            if image.view:
                self._rasterise(image, Box(0, 0, image.width, image.height), (8, 8))
            else:
                self._load(image)
        except pygame.error:
            return False
        return True

    def _load(self, image: Image) -> pygame.Surface:
        return pygame.image.load(io.BytesIO(self._files[image.file]))

    def _bitmap(self, cutout: Cutout, size: Size) -> pygame.Surface:
        key = cutout.image.file, cutout.clear
        if key not in self._bitmaps:
            self._bitmaps[key] = _with_alpha(self._load(cutout.image), cutout.clear)
        whole, crop = self._bitmaps[key], cutout.crop
        left, top = math.floor(crop.x), math.floor(crop.y)
        area = pygame.Rect(left, top, math.ceil(crop.right) - left, math.ceil(crop.bottom) - top)
        part = whole.subsurface(area.clamp(whole.get_rect()).clip(whole.get_rect()))
        if part.size == size:
            return part
        wide = _widened(_bled(part), crop.x - left, crop.w, size[0])
        tall = _widened(pygame.transform.rotate(wide, 90), crop.y - top, crop.h, size[1])
        return pygame.transform.rotate(tall, -90)

    def _vector(self, cutout: Cutout, size: Size) -> pygame.Surface:
        image, crop = cutout.image, cutout.crop
        across, down = size[0] / crop.w, size[1] / crop.h
        if abs(crop.w * down - size[0]) > 2 and abs(crop.h * across - size[1]) > 2:
            # SDL gives a stroke one width, so a stretched picture is drawn true and squeezed.
            scale = min(max(across, down), math.sqrt(_SHEET_PIXELS / (crop.w * crop.h)))
            true = (
                min(math.ceil(crop.w * scale), _MOST_SQUEEZE * size[0], _LONGEST),
                min(math.ceil(crop.h * scale), _MOST_SQUEEZE * size[1], _LONGEST),
            )
            return pygame.transform.smoothscale(_bled(self._rasterise(image, crop, true)), size)
        corner = crop.x * across, crop.y * down
        full = math.ceil(image.width * across - 1e-6), math.ceil(image.height * down - 1e-6)
        on_pixels = all(abs(n - round(n)) < 1e-6 for n in corner)
        too_large = full[0] * full[1] > _SHEET_PIXELS or max(full) > _LONGEST
        if full == size or too_large or not on_pixels:
            return self._rasterise(image, crop, size)
        if (image.file, full) not in self._sheets:  # one pass draws every tile of a sheet
            if len(self._sheets) == _KEPT_SHEETS:
                del self._sheets[next(iter(self._sheets))]
            everything = Box(0, 0, full[0] / across, full[1] / down)
            self._sheets[image.file, full] = self._rasterise(image, everything, full)
        sheet = self._sheets[image.file, full]
        area = pygame.Rect(round(corner[0]), round(corner[1]), *size)
        return sheet.subsurface(area.clamp(sheet.get_rect()))

    def _rasterise(self, image: Image, crop: Box, size: Size) -> pygame.Surface:
        """Reframes the SVG, since pygame's own sizing can neither crop nor stretch."""
        from engine.boards.svg.plain import plain_svg  # the library starts without an XML parser

        view = image.view
        assert view is not None
        svg = plain_svg(self._files[image.file], view)
        x, y = view.at(crop.x / image.width, crop.y / image.height)
        w, h = view.w * crop.w / image.width, view.h * crop.h / image.height
        # A picture of very many large shapes is drawn smaller and enlarged, to be done in time.
        cover = min(svg.shapes, svg.cover * image.width * image.height / (crop.w * crop.h))
        painted = (cover + svg.shapes * _EMPTY_PASS) * size[0] * size[1]
        scale = math.sqrt(_PAINTED_PIXELS / max(painted, _PAINTED_PIXELS))
        framing = (
            f'<svg width="{math.ceil(size[0] * scale)}" height="{math.ceil(size[1] * scale)}" '
            f'viewBox="{x:f} {y:f} {w:f} {h:f}" preserveAspectRatio="none">'
        )
        framed = io.BytesIO(framing.encode() + svg.data.partition(b">")[2])
        drawn = native(pygame.image.load(framed, ".svg"))
        return drawn if drawn.size == size else pygame.transform.smoothscale(drawn, size)


def _with_alpha(loaded: pygame.Surface, clear: Colour | None) -> pygame.Surface:
    """In 32 bits with alpha, which convert_alpha would need a display for."""
    surface = pygame.Surface(loaded.size, pygame.SRCALPHA)
    surface.blit(loaded, (0, 0))
    if clear:
        keyed = pygame.mask.from_threshold(surface, clear, (1, 1, 1, 255))
        keyed.to_surface(surface, setcolor=(0, 0, 0, 0), unsetcolor=None)
    return surface


def _widened(part: pygame.Surface, start: float, length: float, width: int) -> pygame.Surface:
    """Scale a run of columns to a new width.

    Left to itself, smoothscale enlarges from the corners of pixels and not from their centres,
    which shifts the picture by up to one of them.
    """
    scale = width / length
    if not 1 < scale < _LARGEST_ZOOM:
        return pygame.transform.smoothscale(part, (width, part.height))
    padded = pygame.Surface((part.width + 2, part.height), pygame.SRCALPHA)
    padded.blit(part, (1, 0))
    padded.blit(part, (0, 0), (0, 0, 1, part.height))
    padded.blit(part, (part.width + 1, 0), (part.width - 1, 0, 1, part.height))
    scaled = pygame.transform.smoothscale(padded, (round((part.width + 1) * scale), part.height))
    area = pygame.Rect(round((start + 0.5) * scale + 0.49), 0, width, part.height)
    if scaled.width < max(width, padded.width):
        return pygame.transform.smoothscale(part, area.size)
    return scaled.subsurface(area.clamp(scaled.get_rect()))


def _bled(part: pygame.Surface) -> pygame.Surface:
    """Clear pixels take the average colour, or scaling would mix their black into the edges."""
    bled = part.copy()
    clear = (*pygame.transform.average_color(part, consider_alpha=True)[:3], 0)
    pygame.mask.from_surface(part, 0).to_surface(bled, setcolor=None, unsetcolor=clear)
    return bled
