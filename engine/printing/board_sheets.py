"""The board, tiled over sheets that are cut out and glued together."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from engine.draw.fonts import Face
from engine.errors import BadRequest
from engine.geometry import Box, Point
from engine.printing.kit import PrintedBoard
from engine.printing.paper import MARGIN
from engine.printing.pictures import MM_IN_AN_INCH, rendered
from engine.printing.press import ACCENT, INK, MUTED, RULE, Press

_HEAD = 13  # for a sheet's name and the key
_TAB = 8  # which goes under the next sheet
_BLEED = 1.5  # of the picture onto a tab, so that a crooked cut shows no white
_MOST_GROWTH = 1.25
_MOST_ACROSS = 26  # columns have letters
_MOST_PIXELS = 36_000_000
_SHARPNESS = 2 / 3  # of the pieces', since a board is seen from further off


class Tiling(NamedTuple):
    columns: int
    rows: int
    sideways: bool
    scale: float  # millimetres to a design unit
    size: Box  # of the whole board

    @property
    def sheets(self) -> int:
        return self.columns * self.rows

    def parts(self, whole: Box) -> Iterator[tuple[int, int, Box]]:
        """Each sheet's column, row and share of this box."""
        for row, strip in enumerate(whole.rows(self.rows)):
            for column, part in enumerate(strip.columns(self.columns)):
                yield column, row, part


def tile(board: PrintedBoard, paper: Box) -> Tiling:
    """On the fewest sheets, and then as large as they allow. Raises BadRequest."""

    def on(room: Box, *, sideways: bool) -> Tiling:
        w, h = board.frame.w, board.frame.h
        columns, across = _span(w * board.scale, room.w)
        rows, down = _span(h * board.scale, room.h)
        scale = min(across / w, down / h, board.scale * _MOST_GROWTH)
        return Tiling(columns, rows, sideways, scale, Box(0, 0, w * scale, h * scale))

    turned = Box(0, 0, paper.h, paper.w)
    ways = on(_room(paper), sideways=False), on(_room(turned), sideways=True)
    best = min(ways, key=lambda way: (way.sheets, -way.scale))
    if max(best.columns, best.rows) > _MOST_ACROSS:
        raise BadRequest(
            f"For its pieces to fit, this board would be {max(best.size) / 1000:.0f} metres long. "
            "Make its spaces larger, or the map smaller."
        )
    return best


def sheet_name(column: int, row: int) -> str:
    return f"{chr(ord('A') + column)}{row + 1}"


def paint_board(board: PrintedBoard, tiling: Tiling, dpi: float) -> Surface:
    most = MM_IN_AN_INCH * math.sqrt(_MOST_PIXELS / (tiling.size.w * tiling.size.h))
    return rendered(board.draw, board.frame, tiling.size.w, min(dpi * _SHARPNESS, most))


def print_board(press: Press, picture: Surface, tiling: Tiling) -> Iterator[None]:
    """It yields after each page."""
    for column, row, part in tiling.parts(tiling.size):
        first = column == row == 0
        with press.new_page(sideways=tiling.sideways, bookmark="The board" * first) as page:
            room = _room(page)
            right, below = column + 1 < tiling.columns, row + 1 < tiling.rows
            spare = room.w - part.w - _TAB * right
            place = Box(room.x + spare / 2, room.y, part.w, part.h)
            _draw_head(press, tiling, column, row)
            if right:
                _draw_tab(press, place, sheet_name(column + 1, row), upright=True)
            if below:
                _draw_tab(press, place, sheet_name(column, row + 1), upright=False)
            bled = part._replace(w=part.w + _BLEED * right, h=part.h + _BLEED * below)
            _draw_part(press, picture, tiling, bled, place.at(0, 0))
            _draw_marks(press, place, right=right, below=below)
        yield


def draw_overview(press: Press, picture: Surface, tiling: Tiling, room: Box) -> None:
    """The whole board, small, with the name of each sheet on it."""
    box = room.fit(tiling.size.w, tiling.size.h)
    size = [max(1, round(side / MM_IN_AN_INCH * press.dpi)) for side in (box.w, box.h)]
    press.picture("overview", lambda: pygame.transform.smoothscale(picture, size), box)
    for column, row, part in tiling.parts(box) if tiling.sheets > 1 else ():
        press.rect(part, stroke="#ffffff", width=0.5)
        if min(part.w, part.h) > 8:
            label = Box.around(part.centre, 7, 4.6)
            press.rect(label, "#ffffff", stroke=INK, radius=1)
            name = sheet_name(column, row)
            press.text(name, label.at(0.5, 0.72), 8, face=Face.BOLD, share=0.5, room=6)


def _room(page: Box) -> Box:
    inside = page.inset(MARGIN)
    return Box(inside.x, inside.y + _HEAD, inside.w, inside.h - _HEAD - 3)


def _span(length: float, room: float) -> tuple[int, float]:
    """How many sheets a length takes, and how much they could hold."""
    if length <= room:
        return 1, room
    count = math.ceil(length / (room - _TAB))
    return count, count * (room - _TAB)


def _draw_part(press: Press, picture: Surface, tiling: Tiling, part: Box, at: Point) -> None:
    """Whole pixels, each just where it belongs, so that the sheets meet exactly."""
    across, down = picture.width / tiling.size.w, picture.height / tiling.size.h
    left, top = int(part.x * across), int(part.y * down)
    area = Rect(
        left, top, math.ceil(part.right * across) - left, math.ceil(part.bottom * down) - top
    )
    area = area.clip(picture.get_rect())
    box = Box(area.x / across, area.y / down, area.w / across, area.h / down)
    press.picture(part, lambda: picture.subsurface(area), box.shifted(at.x - part.x, at.y - part.y))


def _draw_head(press: Press, tiling: Tiling, column: int, row: int) -> None:
    inside, whole = press.page.inset(MARGIN), tiling.sheets == 1
    title = "The board" if whole else f"The board: sheet {sheet_name(column, row)}"
    press.text(title, inside.at(0, 0).shifted(dy=4), 13, ACCENT, face=Face.TITLE)
    if whole:
        return
    advice = "Cut round the outside, and keep any grey tabs. The next sheet covers a tab exactly."
    press.text(advice, inside.at(0, 0).shifted(dy=8.4), 7.5, MUTED)
    key = Box(0, 0, 30, 9).fit(tiling.size.w, tiling.size.h)
    for across, down, part in tiling.parts(key._replace(x=inside.right - key.w, y=inside.y)):
        press.rect(part, ACCENT if (across, down) == (column, row) else "#ffffff", stroke=INK)


def _draw_tab(press: Press, place: Box, neighbour: str, *, upright: bool) -> None:
    beside = Box(place.right, place.y, _TAB, place.h)
    tab = beside if upright else Box(place.x, place.bottom, place.w, _TAB)
    press.rect(tab, "#e6e4e0", stroke=INK)
    with press.turned(tab.centre, -90 * upright):
        words = f"Glue here, and lay {neighbour} on top"
        press.text(words, tab.centre.shifted(dy=1.8), 8, MUTED, share=0.5, room=max(tab.w, tab.h))


def _draw_marks(press: Press, place: Box, *, right: bool, below: bool) -> None:
    """Crop marks at the outer edges, and a line on each tab where the next sheet's edge goes."""
    outside = place._replace(w=place.w + _TAB * right, h=place.h + _TAB * below)
    press.crop_marks(outside, (outside.x, outside.right), (outside.y, outside.bottom))
    for joined, start, end in ((right, (1, 0), (1, 1)), (below, (0, 1), (1, 1))):
        if joined:
            press.line(place.at(*start), place.at(*end), "#ffffff", 0.2)
            press.line(place.at(*start), place.at(*end), INK, 0.2, (1.5, 1.5))
        else:
            press.line(place.at(*start), place.at(*end), RULE)
    press.line(place.at(0, 0), place.at(1, 0), RULE)
    press.line(place.at(0, 0), place.at(0, 1), RULE)
