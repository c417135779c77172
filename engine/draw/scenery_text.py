"""A map's text objects, set in Parlour's own typefaces, and in the computer's for other scripts."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from engine.boards.scenery import Lettering
from engine.draw import scripts
from engine.draw.fonts import printable
from engine.draw.typefaces import Face, Run, Style, own_font, runs
from engine.geometry import Box

_LARGEST = 1_024  # pixels
_NEVER_FIRST = "、。，．！？：；）」』】ー々"  # on a line of Chinese or Japanese  # noqa: RUF001

Setter = Callable[[str], tuple[Run, ...]]


def set_lettering(surface: pygame.Surface, lettering: Lettering, room: Box, scale: float) -> None:
    """Draw text in a box. As in Tiled, what does not fit the surface is cut off."""
    face = Face.BOLD if lettering.bold else Face.REGULAR
    if lettering.family == "vollkorn":
        face = Face.ITALIC if lettering.italic else Face.TITLE
    pixels = min(max(2, round(lettering.size * scale)), _LARGEST)
    slanted = lettering.italic and face is not Face.ITALIC
    style = Style(slanted, lettering.underline, lettering.strikeout)
    lines: list[tuple[Run, ...]] = []
    for paragraph in map(printable, lettering.text.splitlines()):
        leftward = scripts.starts_at_the_right(paragraph)
        setter = partial(runs, face=face, pixels=pixels, style=style, leftward=leftward)
        wrapped = _wrapped(paragraph, setter, room.w) if lettering.wrap else [paragraph]
        lines += map(setter, wrapped)
    font = own_font(face, pixels, style)
    y = room.y + (room.h - len(lines) * font.get_linesize()) * lettering.down
    for line in lines:
        if -font.get_linesize() < y < surface.height:
            x = room.x + (room.w - _width(line)) * lettering.across
            for run in line:
                _draw(surface, run, x, round(y) + font.get_ascent(), lettering.colour[:3])
                x += run.width
        y += font.get_linesize()
    surface.fill((255, 255, 255, lettering.colour[3]), special_flags=pygame.BLEND_RGBA_MULT)


def _width(line: tuple[Run, ...]) -> int:
    return sum(run.width for run in line)


def _wrapped(paragraph: str, setter: Setter, width: float) -> Iterator[str]:
    line = ""
    for word in _words(paragraph):
        if line and _width(setter(line + word)) > width:
            yield line
            line = word.removeprefix(" ")
        else:
            line += word
    yield line


def _words(paragraph: str) -> list[str]:
    """The pieces between which a line may break, each with the space before it."""
    words, last = [""], " "
    for cluster in scripts.clusters(paragraph):
        wide = (scripts.is_wide(cluster) or scripts.is_wide(last)) and last != " "
        if cluster == " " or (wide and cluster not in _NEVER_FIRST):
            words.append("")
        words[-1] += (last := cluster)
    return words


def _draw(
    surface: pygame.Surface, run: Run, x: float, baseline: int, colour: tuple[int, int, int]
) -> None:
    if not run.width or x > surface.width or x + run.width < 0:
        return
    if run.width > 3 * surface.width:
        x, run = _visible(run, x, surface.width)
    if run.width:
        surface.blit(run.render(colour), (round(x), baseline - run.ascent))


def _visible(run: Run, x: float, width: int) -> tuple[float, Run]:
    """Drop the letters far beyond either edge, so that a long line in a large size costs little."""
    way = -1 if scripts.starts_at_the_right(run.text) else 1
    pieces = scripts.clusters(run.text)[::way]
    steps = [run._replace(text=piece).width for piece in pieces]
    squeeze = run.width / max(sum(steps), 1)  # letters that join are narrower than apart
    kept, left = [], x
    for piece, step in zip(pieces, steps, strict=True):
        x += step * squeeze
        if x < -width:
            left = x
        elif x - step * squeeze < 2 * width:
            kept.append(piece)
    return left, run._replace(text="".join(kept[::way]))
