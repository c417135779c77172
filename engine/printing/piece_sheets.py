"""Pieces in grids, edge to edge, so that one straight cut parts two rows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.draw.fonts import Face
from engine.errors import BadRequest
from engine.geometry import Box, Point
from engine.printing.kit import Design, Paint, Pieces
from engine.printing.paper import MARGIN
from engine.printing.press import ACCENT, FOLD, MUTED, Press

_HEAD, _GAP = 9, 5  # over and under a grid
_BORDER = 1.5  # of white round a card, which hides a printer's drift between the two sides
_FOOT = 0.6  # of a standing piece's width
_CUT = "#8d8794"


class Grid(NamedTuple):
    """Some pieces of one kind, on one sheet."""

    pieces: Pieces
    top: float  # of its heading
    cells: list[tuple[Design, Box]]
    first: int  # how many of the kind came before


Sheet = list[Grid]


def lay_out(kinds: Sequence[Pieces], paper: Box, board_scale: float) -> list[Sheet]:
    """Each grid is in the middle of its sheet, so that its backs are too. Raises BadRequest."""
    room = paper.inset(MARGIN)._replace(h=paper.h - 2 * MARGIN - 3)
    sheets: list[Sheet] = []
    top = room.bottom
    for pieces in kinds:
        w, h = _cell(pieces, board_scale)
        if w > room.w or h > room.h - _HEAD:
            raise BadRequest(f"{pieces.name} would be too large for the paper.")
        left = [design for design in pieces.designs for _ in range(design.copies)]
        columns = min(int(room.w // w), len(left))
        while left:
            if top + _HEAD + h > room.bottom:
                sheets.append([])
                top = room.y
            fit = columns * int((room.bottom - top - _HEAD) // h)
            corner = Box(room.centre.x - columns * w / 2, top + _HEAD, w, h)
            cells = [
                (design, corner.shifted(index % columns * w, index // columns * h))
                for index, design in enumerate(left[:fit])
            ]
            sheets[-1].append(Grid(pieces, top, cells, pieces.total - len(left)))
            left, top = left[fit:], cells[-1][1].bottom + _GAP
    return sheets


def print_sheets(press: Press, sheets: Sequence[Sheet]) -> Iterator[None]:
    """It yields after each page. A sheet of cards is two pages."""
    for sheet in sheets:
        begun = ", ".join(grid.pieces.name for grid in sheet if not grid.first)
        with press.new_page(bookmark=begun):
            for grid in sheet:
                _draw_fronts(press, grid)
        yield
        if sheet[0].pieces.back:
            with press.new_page():
                for grid in sheet:
                    _draw_backs(press, grid)
            yield


def _cell(pieces: Pieces, board_scale: float) -> tuple[float, float]:
    w = pieces.width or pieces.size[0] * board_scale
    border = 2 * _BORDER if pieces.back else 0
    h = (w - border) * pieces.size[1] / pieces.size[0] + border
    return w, 2 * (h + w * _FOOT) if pieces.stands else h


def _draw_fronts(press: Press, grid: Grid) -> None:
    pieces, boxes = grid.pieces, [box for _, box in grid.cells]
    advice = "Cut along the solid lines."
    if pieces.stands:
        advice += " Fold along the dashes, and glue one foot under the other."
    _draw_head(press, grid, advice)
    for design, box in grid.cells:
        if pieces.stands:
            _draw_standing(press, design.paint, pieces.size, box)
        else:
            press.drawing(design.paint, pieces.size, box.inset(_BORDER if pieces.back else 0))
    for box in boxes:
        press.rect(box, stroke=_CUT, width=0.12)
    xs = sorted({round(x, 3) for box in boxes for x in (box.x, box.right)})
    ys = sorted({round(y, 3) for box in boxes for y in (box.y, box.bottom)})
    press.crop_marks(Box(xs[0], ys[0], xs[-1] - xs[0], ys[-1] - ys[0]), xs, ys)


def _draw_backs(press: Press, grid: Grid) -> None:
    """Mirrored, as the sheet is turned on its long edge. Lines here would mark the cards."""
    assert grid.pieces.back
    _draw_head(press, grid, "These are the backs. Cut from the other side.")
    for _, box in grid.cells:
        behind = box._replace(x=press.page.w - box.right)
        press.drawing(grid.pieces.back, grid.pieces.size, behind.inset(_BORDER))


def _draw_standing(press: Press, paint: Paint, size: tuple[float, float], cell: Box) -> None:
    """A tent, with the picture upright on both of its sides."""
    foot = cell.w * _FOOT
    front = Box(cell.x, cell.centre.y, cell.w, cell.h / 2 - foot)
    press.drawing(paint, size, front)
    with press.turned(cell.centre, 180):
        press.drawing(paint, size, front)
    for y in (cell.y + foot, cell.centre.y, cell.bottom - foot):
        press.line(Point(cell.x, y), Point(cell.right, y), _CUT, dash=FOLD)
    press.text("glue", Point(cell.centre.x, cell.y + foot / 2 + 0.8), 6, MUTED, share=0.5)


def _draw_head(press: Press, grid: Grid, advice: str) -> None:
    inside, count, total = press.page.inset(MARGIN), len(grid.cells), grid.pieces.total
    span = f"{grid.first + 1}–{grid.first + count}" if count > 1 else total
    title = f"{grid.pieces.name}: {total if count == total else f'{span} of {total}'}"
    press.text(title, Point(inside.x, grid.top + 4), 12, ACCENT, face=Face.TITLE, room=70)
    press.text(advice, Point(inside.right, grid.top + 4), 7.5, MUTED, share=1, room=116)
