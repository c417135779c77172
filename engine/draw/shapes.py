"""Smooth-edged shapes as surfaces. All sizes here are in pixels."""

from functools import cache, lru_cache

import pygame
from pygame import Surface

from engine.draw.ink import mix
from engine.draw.sprites import Size, blank, rasterise


def figure(markup: str, size: Size) -> Surface:
    """SVG elements, drawn one unit to a pixel."""
    w, h = max(size[0], 1), max(size[1], 1)
    return rasterise(f'<svg width="{w}" height="{h}" viewBox="0 0 {w} {h}">{markup}</svg>', (w, h))


def paint(fill: str | None, stroke: str | None, width: float) -> str:
    outline = f' stroke="{stroke}" stroke-width="{width:.2f}"' if stroke else ""
    return f'fill="{fill or "none"}"{outline} stroke-linejoin="round" stroke-linecap="round"'


def rounded(
    size: Size, radius: int, fill: str | None, stroke: str | None, width: float, shade: float
) -> Surface:
    """A rounded rectangle with its outline inside it, darkening by `shade` toward the bottom."""
    if fill and not (radius or stroke or shade):
        plain = Surface(size, 0, 32)
        plain.fill(fill)
        return plain
    radius = min(radius, min(size) // 2)
    corner = max(radius, int(width) + 1) + 1
    seed = min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1)
    surface = _stretched(_rounded_seed(seed, radius, fill, stroke, width), size)
    if shade:
        ramp = blank((1, 2))
        ramp.set_at((0, 0), "#ffffff")
        ramp.set_at((0, 1), mix("#ffffff", "#000000", shade))
        ramp = pygame.transform.scale(pygame.transform.smoothscale(ramp, (1, size[1])), size)
        surface.blit(ramp, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return surface


@lru_cache(maxsize=128)
def _rounded_seed(
    size: Size, radius: int, fill: str | None, stroke: str | None, width: float
) -> Surface:
    edge = width / 2 if stroke else 0
    return figure(
        f'<rect x="{edge}" y="{edge}" width="{size[0] - 2 * edge}" height="{size[1] - 2 * edge}" '
        f'rx="{max(radius - edge, 0)}" {paint(fill, stroke, width)}/>',
        size,
    )


def blurred(size: Size, radius: int, blur: int, colour: str) -> Surface:
    """A rounded rectangle with soft edges, on a surface that is `blur` larger on every side."""
    corner = radius + blur
    core = min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1)
    whole = size[0] + 2 * blur, size[1] + 2 * blur
    return _stretched(_blurred_seed(core, radius, blur, colour), whole)


@lru_cache(maxsize=64)
def _blurred_seed(core: Size, radius: int, blur: int, colour: str) -> Surface:
    seed = blank((core[0] + 2 * blur, core[1] + 2 * blur))
    seed.fill(f"{colour}00")
    pygame.draw.rect(seed, colour, (blur, blur, *core), border_radius=radius)
    for _ in range(3):  # three box blurs look like a Gaussian one, at a fraction of its cost
        seed = pygame.transform.box_blur(seed, max(1, blur // 3))
    return seed


def halo(size: Size, colour: str) -> Surface:
    """An ellipse of light that fades to nothing at its edge."""
    seed = _white_halo().copy()
    seed.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(seed, size)


@cache
def _white_halo() -> Surface:
    across = [((n - 31.5) / 31.5) ** 2 for n in range(64)]
    pixels = bytearray(b"\xff" * 4 * 64 * 64)
    pixels[3::4] = (round(255 * max(0.0, 1 - x - y) ** 2) for y in across for x in across)
    return pygame.image.frombuffer(pixels, (64, 64), "BGRA")


def _stretched(seed: Surface, size: Size) -> Surface:
    """Grown by repeating its middle row and column: far quicker than rasterising it large."""
    surface = blank(size)
    for x, w, to_x, to_w in _thirds(seed.width, size[0]):
        for y, h, to_y, to_h in _thirds(seed.height, size[1]):
            if to_w and to_h:
                target = surface.subsurface(to_x, to_y, to_w, to_h)
                pygame.transform.scale(seed.subsurface(x, y, w, h), (to_w, to_h), target)
    return surface


def _thirds(seed: int, whole: int) -> tuple[tuple[int, int, int, int], ...]:
    head, tail = seed // 2, seed - seed // 2 - 1
    return (
        (0, head, 0, head),
        (head, 1, head, whole - seed + 1),
        (head + 1, tail, whole - tail, tail),
    )
