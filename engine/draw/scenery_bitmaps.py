"""A map's bitmaps, cut and scaled: pixel art stays crisp, and anything else smooth."""

import io
import math
from collections.abc import Mapping

import pygame
from PIL import Image as Pillow
from pygame import Surface

from engine.boards import photographs
from engine.boards.bitmaps import shown_size
from engine.boards.errors import Unreadable
from engine.boards.scenery import Colour, Cutout, Image
from engine.draw.sprites import Size, native
from engine.geometry import Box

_KEPT_PIXELS = 30_000_000
_SHEET_PIXELS = 4_096**2  # a larger sheet may be reduced, though that mixes its tiles' edges
_FINE_PIXELS = 500_000
_PALETTE = 64  # the most colours in a piece of pixel art
_SPRITE_SIDE = 16  # anything this small is pixel art, whatever its colours
_SHADES = 4  # the most degrees of transparency: more show that its edges have been smoothed


class Bitmaps:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files
        self._kept: dict[tuple[str, Colour | None, int], Pillow.Image] = {}

    def prove(self, image: Image) -> None:
        """Raises Unreadable if it cannot be decoded."""
        self._decode(image, 8, None)

    def draw(self, cutout: Cutout, size: Size) -> Surface:
        """Raises Unreadable."""
        image, crop = cutout.image, cutout.crop
        whole = self._whole(cutout, size)
        across, down = whole.width / image.width, whole.height / image.height
        left, right = _span(crop.x * across, crop.right * across, whole.width)
        top, bottom = _span(crop.y * down, crop.bottom * down, whole.height)
        # It is cut before it is scaled, or its neighbours in a sheet would show at its edges.
        area = math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom)
        part = whole if area == (0, 0, *whole.size) else whole.crop(area)
        exact = Box(left - area[0], top - area[1], right - left, bottom - top)
        lossy = self._files[image.file].startswith(b"\xff\xd8")
        scaled = _scaled(part, exact, size, lossy=lossy).convert("RGBA")
        return native(pygame.image.frombuffer(scaled.tobytes(), size, "RGBA"))

    def _whole(self, cutout: Cutout, size: Size) -> Pillow.Image:
        """Reduced as it is read, if that leaves enough pixels for this size."""
        image, crop, step = cutout.image, cutout.crop, 1
        pixels = image.width * image.height
        if crop.w * crop.h == pixels or pixels > _SHEET_PIXELS:
            spare = min(crop.w / size[0], crop.h / size[1])
            if shown_size(self._files[image.file]):  # a save's copy has been reduced already
                spare *= photographs.size_of(self._files[image.file])[0] / image.width
            step = 2 ** int(math.log2(max(spare, 1)))
        key = image.file, cutout.clear, step
        if key not in self._kept:
            if sum(kept.width * kept.height for kept in self._kept.values()) > _KEPT_PIXELS:
                self._kept.clear()
            self._kept[key] = self._decode(image, step, cutout.clear)
        return self._kept[key]

    def _decode(self, image: Image, step: int, clear: Colour | None) -> Pillow.Image:
        data = self._files[image.file]
        try:
            return photographs.decoded(data, step, clear)
        except Unreadable:
            if image.width * image.height > 2 * _SHEET_PIXELS:
                raise
            return photographs.decoded(_mended(data), step, clear)


def _mended(data: bytes) -> bytes:
    """pygame forgives some damage that Pillow does not."""
    try:
        pygame.image.save(pygame.image.load(io.BytesIO(data)), written := io.BytesIO(), ".png")
    except pygame.error as error:
        raise Unreadable("it cannot be decoded. Export it again.") from error
    return written.getvalue()


def _span(start: float, end: float, most: int) -> tuple[float, float]:
    start = min(max(start, 0), most - 1e-3)
    return start, min(max(end, start + 1e-3), most)


def _scaled(part: Pillow.Image, area: Box, size: Size, *, lossy: bool) -> Pillow.Image:
    zoom, most_zoom = sorted((size[0] / area.w, size[1] / area.h))
    fineness, method = 1, Pillow.Resampling.BILINEAR
    if most_zoom <= 1:
        method = Pillow.Resampling.HAMMING
    elif zoom >= 1 and not lossy and _is_pixel_art(part):
        method = Pillow.Resampling.NEAREST
        if zoom < 2 and size[0] * size[1] < _FINE_PIXELS:  # or some pixels would be twice as wide
            fineness = 4
    corners = area.x, area.y, min(area.right, part.width), min(area.bottom, part.height)
    return part.resize((size[0] * fineness, size[1] * fineness), method, corners).reduce(fineness)


def _is_pixel_art(part: Pillow.Image) -> bool:
    if part.mode == "RGBA" and not part.getchannel("A").getcolors(_SHADES):
        return False
    return max(part.size) <= _SPRITE_SIDE or bool(part.getcolors(_PALETTE))
