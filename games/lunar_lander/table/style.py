"""The cabinet's way of drawing: glowing lines, stroked figures, gauges, cards and ships."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from engine.draw.canvas import Canvas
from engine.draw.cards import Deck
from engine.draw.ink import ink_of, mix
from engine.draw.motion import ease_out
from engine.draw.piece import Piece
from engine.draw.writer import Align
from engine.geometry import Box, Point
from games.lunar_lander.rules.cards import KINDS, PARTS, Ship, boosters_of, kind_of, rank_of
from games.lunar_lander.rules.controller import LunarLander
from games.lunar_lander.rules.fuel import Fuel

BLACK, ICE, DIM, WHITE = "#03050d", "#9fd0ff", "#8fa6d6", "#eaf5ff"
GREEN, AMBER, HOT = "#5dff8f", "#ffc23d", "#ff5c7a"
WIDTH, HEIGHT = 102, 136  # of a card
READOUT = Box.around(Point(508, 574), 700, 136)  # covers the hand while the room watches a ship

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
_BOOSTERS = (Point(-59, -52), Point(59, -52), Point(-80, -16), Point(80, -16))
_BARS = 16


def colour_of(part: str) -> str:
    return _RANK_COLOURS[rank_of(part)]


def deck_of(fuel: Fuel) -> Deck:
    """A face is a part, a landing's multiplier, or "landings" for the back of one of those."""
    name = f"lunar-lander {fuel.by_rank}"  # a card's picture is kept under this name
    return Deck(name, WIDTH, HEIGHT, partial(_paint_card, fuel), radius=14)


def _paint_card(fuel: Fuel, canvas: Canvas, face: str | None) -> None:
    name = f"landing-{face}" if face and face.isdigit() else f"card-{face or 'back'}"
    canvas.art(f"lunar-lander/{name}", canvas.box)
    if face in PARTS:
        amount, colour = str(fuel.of(face)), colour_of(face)
        figures(canvas, amount, Point(90, 21), 14.5, colour, "right")
        drop = Box.around(Point(80 - 13.3 * len(amount), 20), 19)
        canvas.art("lunar-lander/drop", drop, ink_of(colour))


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


def full_tank(rules: LunarLander) -> int:
    return (len(KINDS) + rules.most_boosters) * max(rules.fuel.by_rank.values())


def gauge(canvas: Canvas, box: Box, share: float, colour: str) -> None:
    for index, bar in enumerate(box.columns(_BARS, box.w / 42)):
        lit = min(1, share * _BARS - index)
        canvas.rect(bar, "#1b2544")
        if lit > 0:
            canvas.shadow(bar, blur=4, colour=colour, alpha=0.5 * lit)
            canvas.rect(bar, mix(colour, "#ffffff", 0.3), alpha=lit)


def socket(centre: Point, kind: int, zoom: float) -> Point:
    """Where a kind of part goes on a ship."""
    return centre.shifted(dy=_HEIGHTS[kind] * zoom)


def mount(centre: Point, booster: int, zoom: float) -> Point:
    """Where a ship's first, second or later booster goes, counting from 0."""
    return centre.shifted(_BOOSTERS[booster].x * zoom, _BOOSTERS[booster].y * zoom)


def draw_booster(canvas: Canvas, part: str, piece: Piece, zoom: float) -> None:
    box, ink = piece.box(40 * zoom, 90 * zoom), ink_of(colour_of(part))
    canvas.art("lunar-lander/booster", box, ink, scale=piece.scale, alpha=piece.alpha)


def draw_part(canvas: Canvas, part: str, piece: Piece, zoom: float) -> None:
    piece.draw(canvas, f"lunar-lander/{part}", _PART.x * zoom, _PART.y * zoom)


def draw_ship(canvas: Canvas, ship: Ship, centre: Point, zoom: float) -> None:
    """The parts that are fitted, over a dashed plan of those that are not."""
    for kind, part in enumerate(ship):
        if not part:
            draw_part(canvas, f"{KINDS[kind]}-gap", Piece(socket(centre, kind, zoom)), zoom)
    for index, part in enumerate(boosters_of(ship)):
        draw_booster(canvas, part, Piece(mount(centre, index, zoom)), zoom)
    for part in filter(None, reversed(ship[: len(KINDS)])):
        draw_part(canvas, part, Piece(socket(centre, kind_of(part), zoom)), zoom)


def draw_blast(centre: Point, sweep: float, canvas: Canvas, t: float) -> None:
    """The rays fan out upward, over `sweep` degrees."""
    canvas.glow(Box.around(centre, 300, 220), "#ff7a2e", alpha=(1 - t) ** 2)
    for ray in range(22):
        way = 270 + sweep * (ray / 21 - 0.5)
        at = centre.polar((70 + ray * 37 % 90) * ease_out(t), way)
        ink = ink_of(HOT if ray % 2 else AMBER)
        canvas.art("lunar-lander/ray", Box.around(at, 44, 14), ink, angle=way, alpha=2 - 2 * t)
