"""The cabinet's way of drawing: glowing lines, stroked figures, gauges, cards and ships."""

from collections.abc import Sequence
from itertools import pairwise

from engine.draw.canvas import Align, Canvas
from engine.draw.cards import Deck
from engine.draw.ink import ink_of, mix
from engine.draw.piece import Piece
from engine.geometry import Box, Point
from games.lunar_lander.rules.cards import KINDS, Ship, kind_of, rank_of

BLACK, ICE, DIM, WHITE = "#03050d", "#9fd0ff", "#8fa6d6", "#eaf5ff"
GREEN, AMBER, HOT = "#5dff8f", "#ffc23d", "#ff5c7a"
FULL_TANK = 320

_RANK_COLOURS = {"a": AMBER, "b": "#3de1ff", "c": GREEN, "d": "#d58bff"}
_SIGNS = {
    "×": "times",
    "−": "minus",
    "+": "plus",
    "=": "equals",
    "÷": "over",
    "(": "open",
    ")": "close",
}
_PART = Point(210, 100)  # the size of each part's picture
_HEIGHTS = (-11, 49, -71, 52)  # of each kind's middle, from the ship's


def colour_of(part: str) -> str:
    return _RANK_COLOURS[rank_of(part)]


def _paint_card(canvas: Canvas, face: str | None) -> None:
    name = f"landing-{face}" if face and face.isdigit() else f"card-{face or 'back'}"
    canvas.art(f"lunar-lander/{name}", canvas.box)


DECK = Deck("lunar-lander", 102, 136, _paint_card, radius=14)
"""A face is a part, a landing's multiplier, or "landings" for the back of one of those."""


def beam(canvas: Canvas, points: Sequence[Point], colour: str, strength: float = 1) -> None:
    canvas.line(points, colour, 9, alpha=0.09 * strength)
    canvas.line(points, colour, 4.5, alpha=0.22 * strength)
    canvas.line(points, mix(colour, "#ffffff", 0.25), 1.6, alpha=strength)


def plate(canvas: Canvas, box: Box, colour: str, strength: float = 1) -> None:
    """A dark panel with cut corners, and a bright point wherever the beam turns."""

    def paint(sheet: Canvas) -> None:
        x, y, w, h = sheet.box.inset(6)
        cut = min(12, h / 4)
        xs = (x + cut, x + w - cut, x + w, x + w, x + w - cut, x + cut, x, x)
        ys = (y, y, y + cut, y + h - cut, y + h, y + h, y + h - cut, y + cut)
        corners = list(map(Point, xs, ys))
        fill = mix(BLACK, colour, 0.08 * strength)
        sheet.rect(sheet.box.inset(6), fill, radius=cut * 1.7, alpha=0.88)
        for edge in pairwise([*corners, corners[0]]):  # one by one: a line costs by its span
            beam(sheet, edge, colour, strength)
        for corner in corners:
            sheet.circle(corner, 1.5, WHITE, alpha=strength)

    canvas.compose(("plate", colour, strength), box.inset(-6), paint)


def figures(
    canvas: Canvas, text: str, at: Point, height: float, colour: str, align: Align = "centre"
) -> None:
    """Digits and the signs of arithmetic, as the beam would write them."""
    advances = [height * (0.4 if sign in " ()" else 0.92) for sign in text]
    x = at.x - sum(advances) * {"left": 0, "centre": 0.5, "right": 1}[align]
    for sign, advance in zip(text, advances, strict=True):
        if sign != " ":
            box = Box.around(Point(x + advance / 2, at.y), height * 4 / 3, height * 26 / 15)
            canvas.art(f"lunar-lander/glyphs/{_SIGNS.get(sign, sign)}", box, ink_of(colour))
        x += advance


def gauge(canvas: Canvas, box: Box, fuel: float, colour: str) -> None:
    """One bar for every 20 fuel."""
    for index, bar in enumerate(box.columns(FULL_TANK // 20, box.w / 42)):
        lit = min(1, fuel / 20 - index)
        canvas.rect(bar, "#1b2544")
        if lit > 0:
            canvas.shadow(bar, blur=4, colour=colour, alpha=0.5 * lit)
            canvas.rect(bar, mix(colour, "#ffffff", 0.3), alpha=lit)


def socket(centre: Point, kind: int, zoom: float) -> Point:
    """Where a kind of part goes on a ship."""
    return centre.shifted(dy=_HEIGHTS[kind] * zoom)


def draw_part(canvas: Canvas, part: str, piece: Piece, zoom: float) -> None:
    piece.draw(canvas, f"lunar-lander/{part}", _PART.x * zoom, _PART.y * zoom)


def draw_ship(canvas: Canvas, ship: Ship, centre: Point, zoom: float) -> None:
    """The parts that are fitted, over a dashed plan of those that are not."""
    for kind, part in enumerate(ship):
        if not part:
            draw_part(canvas, f"{KINDS[kind]}-gap", Piece(socket(centre, kind, zoom)), zoom)
    for part in filter(None, reversed(ship)):
        draw_part(canvas, part, Piece(socket(centre, kind_of(part), zoom)), zoom)
