"""The images of a map, cut and drawn to the pixel size that is asked for."""

import math
from functools import cached_property
from typing import TYPE_CHECKING

import pygame

from engine.boards.bundle import Bundle
from engine.boards.errors import Unreadable
from engine.boards.scenery import Cutout, Image
from engine.draw import fonts
from engine.draw.sprites import Size, blank
from engine.geometry import Box

if TYPE_CHECKING:
    from engine.draw.scenery_bitmaps import Bitmaps
    from engine.draw.scenery_vectors import Vectors

_SHEET_PIXELS = 8_000_000
_LONGEST = 16_384  # smoothscale writes out of bounds when it shrinks a much longer side
_KEPT_SHEETS = 8
_MOST_SQUEEZE = 8
_BLOT = (74, 52, 78, 235)
_SMALLEST_WORDS = 9  # pixels


class MapImages:
    def __init__(self, bundle: Bundle) -> None:
        self._files = bundle.files
        self._sheets: dict[tuple[str, Size], pygame.Surface] = {}
        self._faults: dict[Image, str] = {}

    def cut(self, cutout: Cutout, size: Size) -> pygame.Surface:
        """The surface may be shared, so copy it before changing it."""
        image = cutout.image
        if image not in self._faults:
            try:
                if image.view:
                    return self._vector(cutout, size)
                return _bled(self._bitmaps.draw(cutout, size))
            except (Unreadable, pygame.error) as error:  # which must not end a game
                self._faults[image] = _worded(image.file.rpartition("/")[2], error)
        return _blot(size, self._faults[image])

    def fault(self, image: Image) -> str:
        """Why it cannot be drawn, or not well. Nothing if it can."""
        try:
            if not image.view:
                self._bitmaps.prove(image)
            elif shortfall := self._vectors.prove(image):
                return f'the image "{image.file}" {shortfall}'
        except Unreadable as error:
            return _worded(image.file, error)
        return ""

    @cached_property
    def _bitmaps(self) -> "Bitmaps":
        from engine.draw.scenery_bitmaps import Bitmaps  # the library starts without Pillow

        return Bitmaps(self._files)

    @cached_property
    def _vectors(self) -> "Vectors":
        from engine.draw.scenery_vectors import Vectors  # and without an XML parser

        return Vectors(self._files)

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
            return pygame.transform.smoothscale(_bled(self._vectors.draw(image, crop, true)), size)
        corner = crop.x * across, crop.y * down
        full = math.ceil(image.width * across - 1e-6), math.ceil(image.height * down - 1e-6)
        on_pixels = all(abs(n - round(n)) < 1e-6 for n in corner)
        too_large = full[0] * full[1] > _SHEET_PIXELS or max(full) > _LONGEST
        if full == size or too_large or not on_pixels:
            return self._vectors.draw(image, crop, size)
        if (image.file, full) not in self._sheets:  # one pass draws every tile of a sheet
            if len(self._sheets) == _KEPT_SHEETS:
                del self._sheets[next(iter(self._sheets))]
            everything = Box(0, 0, full[0] / across, full[1] / down)
            self._sheets[image.file, full] = self._vectors.draw(image, everything, full)
        sheet = self._sheets[image.file, full]
        area = pygame.Rect(round(corner[0]), round(corner[1]), *size)
        return sheet.subsurface(area.clamp(sheet.get_rect()))


def _worded(file: str, error: Exception) -> str:
    return f'the image "{file}" is not drawn: {error}'


def _blot(size: Size, fault: str) -> pygame.Surface:
    """Stands where a picture belongs, and says why if there is room."""
    blot = blank(size)
    blot.fill(_BLOT)
    pixels = min(round(math.sqrt(size[0] * size[1]) / 36), size[0] // 16)
    if pixels >= _SMALLEST_WORDS:  # at its foot, where a table has the least on top of it
        lines = fonts.wrap(f"T{fault[1:]}", fonts.Face.REGULAR, pixels, size[0] * 3 // 4)
        for row, text in enumerate(lines, -len(lines)):
            words = fonts.render(fonts.fit_line(text, fonts.Face.REGULAR, pixels), "white", None, 0)
            blot.blit(words, ((size[0] - words.width) // 2, size[1] + pixels * (1.4 * row - 1)))
    return blot


def _bled(part: pygame.Surface) -> pygame.Surface:
    """Clear pixels take the average colour, or scaling would mix their black into the edges."""
    bled = part.copy()
    clear = (*pygame.transform.average_color(part, consider_alpha=True)[:3], 0)
    pygame.mask.from_surface(part, 0).to_surface(bled, setcolor=None, unsetcolor=clear)
    return bled
