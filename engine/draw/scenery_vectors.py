"""A map's SVG images: drawn by pygame if they are in its subset, and otherwise by resvg.

resvg first draws a small proof of each. One that cannot be proved in time is refused, and one that
would take too long at its full size is drawn smaller and enlarged.
"""

import io
import math
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from engine.boards.errors import Unreadable
from engine.boards.scenery import Image
from engine.boards.svg.parsing import NAMESPACE
from engine.boards.svg.tidying import TidySvg, tidy_svg
from engine.draw.sprites import Size, native
from engine.geometry import Box

_PROOF_SIDE = 256  # pixels
_PROOF_SECONDS = 1.0
_HASTY_SECONDS = 0.2  # for each proof, once the map has used up its time
_ELEMENT_SECONDS = 2e-5  # more for each element, and for each character
_CHARACTER_SECONDS = 3e-8
_MAP_SECONDS = 1.4  # for all of one map's pictures, after which each is drawn in haste
_SHARE = 0.8  # of the time that is left, which one drawing may plan to take
_SHARP_PIXELS = 400_000  # a picture that must be drawn with fewer looks blurred

_CURE = "Simplify its filters, masks and copies, or export it as a PNG."
_TOO_SLOW = f"it takes too long or too much memory. {_CURE}"


class _Proof(NamedTuple):
    picture: Surface | None
    seconds: float  # that it takes at any size
    pixel_seconds: float


class Vectors:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files
        self._proofs: dict[Image, _Proof] = {}
        self._left = _MAP_SECONDS
        self._refused = False

    def prove(self, image: Image) -> str:
        """How it falls short, if it does. Raises Unreadable if it cannot be drawn at all."""
        if (svg := tidy_svg(image, self._files)).in_subset:
            return ""
        pixels = min(4 * image.width * image.height, _SHARP_PIXELS)
        if self._proof(image, svg).pixel_seconds * pixels < _SHARE * _MAP_SECONDS:
            return ""
        return f"is so slow to draw that it may look blurred. {_CURE}"

    def draw(self, image: Image, crop: Box, size: Size) -> Surface:
        """A part of an image, stretched to a size. Raises Unreadable."""
        svg = tidy_svg(image, self._files)
        if svg.in_subset:
            return _by_pygame(image, svg, crop, size)
        proof = self._proof(image, svg)
        planned = max(_SHARE * self._left, _HASTY_SECONDS / 2)
        scale = min(1, math.sqrt(planned / (proof.pixel_seconds * size[0] * size[1] + 1e-9)))
        allowed = max(self._left, 2 * _HASTY_SECONDS)
        for share, seconds in ((scale, allowed), (scale / 3, 2 * _HASTY_SECONDS)):
            smaller = math.ceil(size[0] * share), math.ceil(size[1] * share)
            drawn, spent = _by_resvg(image, svg, crop, smaller, seconds + 2 * proof.seconds)
            self._left -= max(0, spent - proof.seconds)
            if drawn:
                break
        drawn = drawn or _part_of(proof, image, crop)
        return drawn if drawn.size == size else pygame.transform.smoothscale(drawn, size)

    def _proof(self, image: Image, svg: TidySvg) -> _Proof:
        if image not in self._proofs:
            seconds = _HASTY_SECONDS if self._refused else _PROOF_SECONDS
            self._proofs[image] = proof = _proved(image, svg, seconds)
            self._left -= proof.pixel_seconds * math.prod(
                proof.picture.size if proof.picture else ()
            )
            self._refused |= proof.picture is None
        if self._proofs[image].picture is None:
            raise Unreadable(_TOO_SLOW)
        return self._proofs[image]


@lru_cache(maxsize=64)  # a board is checked, and then painted at several sizes
def _proved(image: Image, svg: TidySvg, seconds: float) -> _Proof:
    """A speck shows what it costs to read the SVG, and the proof what each pixel adds."""
    whole = Box(0, 0, image.width, image.height)
    seconds += svg.elements * _ELEMENT_SECONDS + len(svg.rest) * _CHARACTER_SECONDS
    fitted = Box(0, 0, _PROOF_SIDE, _PROOF_SIDE).fit(image.width, image.height)
    size = math.ceil(fitted.w), math.ceil(fitted.h)
    picture, spent = _by_resvg(image, svg, whole, size, seconds)
    if picture is None:
        return _Proof(None, spent, 0)
    _, reading = _by_resvg(image, svg, whole, (4, 4), spent + 0.01)
    fixed = min(reading + svg.elements * _ELEMENT_SECONDS / 2, spent)  # a speck has no outlines
    return _Proof(picture, fixed, (spent - fixed) / (size[0] * size[1]))


def _part_of(proof: _Proof, image: Image, crop: Box) -> Surface:
    assert proof.picture is not None
    across, down = proof.picture.width / image.width, proof.picture.height / image.height
    area = pygame.Rect(crop.x * across, crop.y * down, crop.w * across + 1, crop.h * down + 1)
    whole = proof.picture.get_rect()
    return proof.picture.subsurface(area.clamp(whole).clip(whole)).copy()


def _by_pygame(image: Image, svg: TidySvg, crop: Box, size: Size) -> Surface:
    """Reframes the SVG, since pygame's own sizing can neither crop nor stretch."""
    view = image.view
    assert view is not None
    x, y = view.at(crop.x / image.width, crop.y / image.height)
    w, h = view.w * crop.w / image.width, view.h * crop.h / image.height
    framed = f"<svg {_frame(size, Box(x, y, w, h), 'f')}{svg.rest}"
    return native(pygame.image.load(io.BytesIO(framed.encode()), ".svg"))


def _by_resvg(
    image: Image, svg: TidySvg, crop: Box, size: Size, seconds: float
) -> tuple[Surface | None, float]:
    """The SVG stays whole inside another that crops it, so that its percentages hold."""
    from engine.draw import resvg

    assert image.view is not None
    framed = (
        f'<svg xmlns="{NAMESPACE}" {_frame(size, crop)}>'
        f'<svg overflow="visible" {_frame((image.width, image.height), image.view)}{svg.rest}</svg>'
    )
    dpi = 96 if "viewBox" in svg.frame else 90  # with no viewBox, Tiled's inch has set its size
    try:
        png, spent = resvg.draw(framed, size[0] * size[1], seconds, dpi)
    except OSError as error:
        raise Unreadable(f"the program that draws it did not start ({error.strerror}).") from error
    return native(pygame.image.load(io.BytesIO(png), ".png")) if png else None, spent


def _frame(size: Size, view: Box, form: str = ".9g") -> str:
    box = " ".join(format(number, form) for number in view)
    return f'width="{size[0]}" height="{size[1]}" viewBox="{box}" preserveAspectRatio="none"'
