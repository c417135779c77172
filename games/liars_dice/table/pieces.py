"""The dice and the bids, as every part of the table draws them."""

from dataclasses import dataclass, replace

from engine.draw.arranging import centred_rows
from engine.draw.canvas import Canvas
from engine.draw.dice import IVORY, Die, draw_die
from engine.draw.fonts import Face
from engine.draw.piece import key_of
from engine.geometry import Box, Point
from games.liars_dice.rules.events import HIDDEN, Hand
from games.liars_dice.table.style import GILDED, SHADED, SOOT


@dataclass
class MarkedDie(Die):
    wild: bool = False
    lit: bool = False  # it matches the bid
    shaded: bool = False  # it does not, and the count is over

    def matches(self, face: int) -> bool:
        return self.wild or self.face == face

    def tint(self) -> str:
        return GILDED if self.lit else SHADED if self.shaded else IVORY

    def show(self, canvas: Canvas, size: float) -> None:
        box = self.box(size)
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


def lay_out(hand: Hand, area: Box, largest: float, *, wild: bool) -> tuple[list[MarkedDie], float]:
    """The dice in order, in centred rows, as large as the area allows, and that size."""
    count = max(1, len(hand))

    def fit(rows: int) -> float:
        return min(largest * 1.14, area.w / -(-count // rows), area.h / rows)

    rows = max(range(1, 7), key=fit)
    pitch, across = fit(rows), -(-count // rows)
    places = zip(centred_rows(area.centre, len(hand), across, pitch), sorted(hand), strict=True)
    dice = [MarkedDie(at, face=face, wild=wild) for at, face in places]
    return dice, pitch / 1.14


def draw_dice(canvas: Canvas, dice: list[MarkedDie], size: float, face: int | None) -> None:
    """Those that match `face` are lit, since a bid of it is pointed at."""

    def draw() -> None:
        for die in dice:
            (replace(die, lit=True) if face and die.matches(face) else die).show(canvas, size)

    if dice:
        canvas.still((key_of(dice), size, face), draw)


def draw_bid(canvas: Canvas, at: Point, quantity: int, face: int, size: float, colour: str) -> None:
    """`3 × ⚃`, centred, with a die of this size."""
    number = canvas.measure(str(quantity), size, Face.BOLD)
    left = at.x - (number + size * 1.7) / 2
    canvas.text(str(quantity), Point(left, at.y), size, colour, face=Face.BOLD)
    canvas.text("×", Point(left + number + size * 0.33, at.y), size * 0.7, colour, align="centre")
    draw_die(canvas, Box.around(Point(left + number + size * 1.2, at.y), size), face)
