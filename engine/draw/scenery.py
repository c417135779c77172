"""A map's picture, as Tiled draws it, at any size."""

import math

import pygame
from msgspec.structs import replace

from engine.boards.loading import Draft, Plan
from engine.boards.problems import WHOLE_MAP, Problem
from engine.boards.scenery import WHITE, Appearance, Caption, Colour, Cutout, Stamp
from engine.draw.scenery_images import MapImages
from engine.draw.scenery_text import set_lettering
from engine.draw.sprites import Size
from engine.geometry import Box, Point, swung

_KEPT_PIXELS = 24_000_000
_SOLID = 250  # with more alpha than this, premultiplying has hardly changed a colour
_FINE_PIXELS = 250_000  # a larger sprite is turned without first being drawn at twice its size

_Wash = tuple[Colour, float]  # a layer's tint and opacity


def paint_scenery(plan: Plan | Draft, size: Size, ms: int = 0) -> pygame.Surface:
    """The whole map on a transparent surface, with its animations at this time."""
    return SceneryPainter(plan, size).paint(ms)


def scenery_frame(plan: Plan | Draft, ms: int) -> int | None:
    """A number that changes when the picture does, or None if it never does."""
    animated = [appearance for appearance in plan.scenery.appearances if len(appearance.frames) > 1]
    number = 0
    for appearance in animated:
        number = number * len(appearance.frames) + appearance.frame(ms)
    return number if animated else None


def undecodable_images(plan: Plan | Draft) -> list[Problem]:
    """Faults that only drawing shows. The painter puts a blot where such an image belongs."""
    images = MapImages(plan.bundle)
    return [
        Problem("warning" if image.view else "error", WHOLE_MAP, fault)
        for image in plan.scenery.images
        if (fault := images.fault(image))
    ]


class SceneryPainter:
    """Paints one map at one size. It keeps its tiles, so each frame after the first is cheap."""

    def __init__(self, plan: Plan | Draft, size: Size) -> None:
        self._scenery = plan.scenery
        self._size = max(size[0], 0), max(size[1], 0)
        self._scale = Point(size[0] / plan.scenery.size.x, size[1] / plan.scenery.size.y)
        self._images = MapImages(plan.bundle)
        self._sprites: dict[tuple[object, ...], pygame.Surface] = {}
        self._kept = 0
        self._prepared: set[tuple[int, int]] = set()  # appearances and their frames
        # pygame mixes colours wrongly on a translucent ground, unless they are premultiplied.
        solid = plan.scenery.background and plan.scenery.background[3] == 255
        self._blend = 0 if solid else pygame.BLEND_PREMULTIPLIED

    def paint(self, ms: int = 0) -> pygame.Surface:
        canvas = pygame.Surface(self._size, pygame.SRCALPHA)
        if not all(self._size):
            return canvas
        if self._scenery.background:
            canvas.fill(pygame.Color(self._scenery.background).premul_alpha())
        frames = [appearance.frame(ms) for appearance in self._scenery.appearances]
        self._prepare(frames)
        for layer in self._scenery.layers:
            wash = layer.tint, layer.opacity
            for item in layer.items:
                if isinstance(item, Caption):
                    self._caption(canvas, item, layer.opacity)
                elif placed := self._placed(item, frames[item.appearance], wash):
                    canvas.blit(*placed, special_flags=self._blend)
        return _unmultiplied(canvas) if self._blend else canvas

    def _prepare(self, frames: list[int]) -> None:
        """Cut the new sprites sheet by sheet, since few sheets can be kept decoded at once."""
        fresh = set(enumerate(frames)) - self._prepared
        self._prepared |= fresh
        files = {n: self._scenery.appearances[n].frames[frame].image.file for n, frame in fresh}
        if len(set(files.values())) < 2:
            return
        waiting = [
            (item, (layer.tint, layer.opacity))
            for layer in self._scenery.layers
            for item in layer.items
            if isinstance(item, Stamp) and item.appearance in files
        ]
        for stamp, wash in sorted(waiting, key=lambda entry: files[entry[0].appearance]):
            if self._kept > _KEPT_PIXELS / 2:
                return
            self._placed(stamp, frames[stamp.appearance], wash)

    def _placed(
        self, stamp: Stamp, frame: int, wash: _Wash
    ) -> tuple[pygame.Surface, pygame.Rect] | None:
        box = self._scaled(stamp.frame_boxes[frame] if stamp.frame_boxes else stamp.box)
        shown = self._shown(box, stamp.rotation)
        if shown is None:
            return None
        appearance = self._scenery.appearances[stamp.appearance]
        cutout = appearance.frames[frame]
        if shown != box:
            cutout = _part(appearance, cutout, box, shown)
        spot = _snapped(swung(shown, box.centre, stamp.rotation), stamp.rotation)
        if not spot.w or not spot.h:
            return None
        key = stamp.appearance, frame, cutout.crop, spot.size, stamp.rotation, wash
        if (sprite := self._sprites.get(key)) is None:
            sprite = self._keep(
                key, self._sprite(appearance, cutout, spot.size, stamp.rotation, wash)
            )
        return sprite, sprite.get_rect(center=spot.center)

    def _sprite(
        self, appearance: Appearance, cutout: Cutout, size: Size, rotation: float, wash: _Wash
    ) -> pygame.Surface:
        fineness = 2 if rotation % 90 and size[0] * size[1] < _FINE_PIXELS else 1
        width, height = size[0] * fineness, size[1] * fineness
        if (rotation % 180 == 90) != appearance.flip_diagonal:
            width, height = height, width
        sprite = self._images.cut(cutout, (width, height))
        if appearance.flip_diagonal:
            sprite = pygame.transform.flip(pygame.transform.rotate(sprite, 90), False, True)
        # Even with no flip this makes a copy, which may be washed.
        sprite = pygame.transform.flip(sprite, appearance.flip_x, appearance.flip_y)
        tint, opacity = wash
        if tint != WHITE:
            _whiten(sprite)
        if wash != (WHITE, 1):
            shade = *tint[:3], round(tint[3] * opacity)
            sprite.fill(shade, special_flags=pygame.BLEND_RGBA_MULT)
        return _turned(sprite, rotation, fineness)

    def _caption(self, canvas: pygame.Surface, caption: Caption, opacity: float) -> None:
        box = self._scaled(caption.box)
        shown = self._shown(box, caption.rotation)
        if shown is None:
            return
        key = caption, opacity
        if (sprite := self._sprites.get(key)) is None:
            fineness = 2 if caption.rotation % 90 and shown.w * shown.h < _FINE_PIXELS else 1
            size = math.ceil(shown.w) * fineness, math.ceil(shown.h) * fineness
            sprite = pygame.Surface(size, pygame.SRCALPHA)
            room = Box(*(n * fineness for n in box.shifted(-shown.x, -shown.y)))
            set_lettering(sprite, caption.lettering, room, min(self._scale) * fineness)
            sprite.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
            sprite = self._keep(key, _turned(sprite, caption.rotation, fineness))
        x, y = swung(shown, box.centre, caption.rotation).centre
        corner = round(x - sprite.width / 2), round(y - sprite.height / 2)
        canvas.blit(sprite, corner, special_flags=self._blend)

    def _keep(self, key: tuple[object, ...], sprite: pygame.Surface) -> pygame.Surface:
        if self._kept > _KEPT_PIXELS:
            self._sprites.clear()
            self._kept = 0
        self._kept += sprite.width * sprite.height
        self._sprites[key] = sprite.premul_alpha() if self._blend else sprite
        return self._sprites[key]

    def _scaled(self, box: Box) -> Box:
        x, y = self._scale
        left, top = self._scenery.corner
        return Box((box.x - left) * x, (box.y - top) * y, box.w * x, box.h * y)

    def _shown(self, box: Box, rotation: float) -> Box | None:
        """As much of a box as is worth drawing: all, unless it is far larger than the canvas."""
        canvas = Box(0, 0, *self._size)
        if rotation:
            reach = math.hypot(*self._size)
            canvas = swung(Box.around(canvas.centre, reach), box.centre, -rotation)
        x, y = max(box.x, canvas.x), max(box.y, canvas.y)
        w, h = min(box.right, canvas.right) - x, min(box.bottom, canvas.bottom) - y
        if w <= 0 or h <= 0:
            return None
        return Box(x, y, w, h) if max(box.w, box.h) > 1.5 * max(self._size) else box


def _unmultiplied(canvas: pygame.Surface) -> pygame.Surface:
    if pygame.mask.from_surface(canvas, _SOLID).count() == canvas.width * canvas.height:
        return canvas
    from PIL import Image  # the library starts without Pillow

    # Alpha is the last byte of each pixel, and the order of the other three does not matter.
    pixels = Image.frombytes("RGBa", canvas.size, canvas.get_buffer().raw).convert("RGBA")
    canvas.get_buffer().write(pixels.tobytes(), 0)
    return canvas


def _snapped(box: Box, rotation: float) -> pygame.Rect:
    """Each edge goes to its nearest pixel, so that neighbours meet without a seam."""
    if rotation % 180 == 90:
        box = Box.around(box.centre, box.h, box.w)
    # A little over a half: the same edge, reached by two sums, must not round both ways.
    left, top = math.floor(box.x + 0.5001), math.floor(box.y + 0.5001)
    right, bottom = math.floor(box.right + 0.5001), math.floor(box.bottom + 0.5001)
    return pygame.Rect(left, top, right - left, bottom - top)


def _part(appearance: Appearance, cutout: Cutout, box: Box, shown: Box) -> Cutout:
    """The piece of a cutout that falls on one part of its box."""
    w, h = shown.w / box.w, shown.h / box.h
    x = (box.right - shown.right if appearance.flip_x else shown.x - box.x) / box.w
    y = (box.bottom - shown.bottom if appearance.flip_y else shown.y - box.y) / box.h
    if appearance.flip_diagonal:
        x, y, w, h = y, x, h, w
    crop = cutout.crop
    return replace(cutout, crop=Box(*crop.at(x, y), crop.w * w, crop.h * h))


def _whiten(sprite: pygame.Surface) -> None:
    """Tiled tints a translucent pixel as if it lay on white, and then gives it back its alpha."""
    on_white = pygame.Surface(sprite.size, depth=32)
    on_white.fill(WHITE)
    on_white.blit(sprite, (0, 0))
    sprite.blit(on_white, (0, 0), special_flags=pygame.BLEND_RGB_MAX)


def _turned(sprite: pygame.Surface, rotation: float, fineness: int) -> pygame.Surface:
    if not rotation % 90:
        return pygame.transform.rotate(sprite, -rotation) if rotation else sprite
    # The corners are filled from the top left pixel, so a clear border goes round first.
    clear = (*pygame.transform.average_color(sprite, consider_alpha=True)[:3], 0)
    padded = pygame.Surface((sprite.width + 4, sprite.height + 4), pygame.SRCALPHA)
    padded.fill(clear)
    padded.blit(sprite, (2, 2))
    turned = pygame.transform.rotate(padded, -rotation)
    return pygame.transform.smoothscale_by(turned, 1 / fineness) if fineness > 1 else turned
