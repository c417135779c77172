"""The tavern's colours, and the dice and bids that every part of it draws."""

from dataclasses import dataclass
from operator import attrgetter

from engine.draw.canvas import Canvas
from engine.draw.dice import IVORY, Die, draw_die
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from games.liars_dice.rules.events import HIDDEN, Hand

SOOT = "#1d120d"
LEATHER = "#33211a"
KEY = "#5c4030"
TRIM = "#8a6428"
DULL = "#94806a"
BRASS = "#e2b54e"
CREAM = "#fbf1da"
FADED = "#c4b094"
GOOD = "#9be8a4"
BAD = "#ff9c8f"
CRIMSON = "#a8231f"
BOTTLE = "#1f6656"

_SHADED = "#b3a58f"
_GILDED = "#ffe79a"

_APPEARANCE = attrgetter("at", "lift", "angle", "scale", "face", "wild", "lit", "shaded")


@dataclass
class TavernDie(Die):
    wild: bool = False
    lit: bool = False  # it matches the bid
    shaded: bool = False  # it does not, and the count is over

    def matches(self, face: int) -> bool:
        return self.wild or self.face == face

    def show(self, canvas: Canvas, size: float) -> None:
        box = self.box(size)
        self.colour = _GILDED if self.lit else _SHADED if self.shaded else IVORY
        if self.lit:
            canvas.shadow(box.inset(-2), radius=size / 4, blur=9, colour="#ffd25a", alpha=1)
            canvas.rect(box.inset(-2.5), "#ffd25a", radius=size / 4 + 1, stroke=SOOT)
        if self.wild:
            art = box.inset(-size / 14)
            canvas.art("liars-dice/wild", art, angle=self.angle, scale=self.scale, alpha=self.alpha)
            return
        super().show(canvas, size)
        if self.face == HIDDEN and self.scale == 1 and not self.angle:
            at = box.at(0.48, 0.47)
            canvas.text(
                "?", at, size * 0.62, "#6e5a40", face=Face.TITLE, align="centre", alpha=self.alpha
            )


def lay_out(hand: Hand, area: Box, largest: float, *, wild: bool) -> tuple[list[TavernDie], float]:
    """The dice in centred rows, as large as the area allows, and that size."""
    count = max(1, len(hand))

    def fit(rows: int) -> float:
        return min(largest * 1.14, area.w / -(-count // rows), area.h / rows)

    rows = max(range(1, 7), key=fit)
    pitch, across = fit(rows), -(-count // rows)
    dice = []
    for place, face in enumerate(hand):
        row, column = divmod(place, across)
        in_row = min(across, count - row * across)
        at = area.centre.shifted(
            (column - (in_row - 1) / 2) * pitch, (row - (rows - 1) / 2) * pitch
        )
        dice.append(TavernDie(at, face=face, wild=wild))
    return dice, pitch / 1.14


def draw_dice(canvas: Canvas, dice: list[TavernDie], size: float) -> None:
    def draw() -> None:
        for die in dice:
            die.show(canvas, size)

    if dice:
        canvas.still((size, *map(_APPEARANCE, dice)), draw)


def draw_bid(canvas: Canvas, at: Point, quantity: int, face: int, size: float, colour: str) -> None:
    """`3 × ⚃`, centred, with a die of this size."""
    number = canvas.measure(str(quantity), size, Face.BOLD)
    left = at.x - (number + size * 1.7) / 2
    canvas.text(str(quantity), Point(left, at.y), size, colour, face=Face.BOLD)
    canvas.text("×", Point(left + number + size * 0.33, at.y), size * 0.7, colour, align="centre")
    draw_die(canvas, Box.around(Point(left + number + size * 1.2, at.y), size), face)
