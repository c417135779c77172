"""What lies on the blanket besides the cards: the plates, the bowl, and each season's tally."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import Ink
from engine.draw.piece import Piece
from engine.geometry import Box, Point
from engine.table.table import STAGE
from games.season_salad.rules.cards import SEASON_OF, SEASONS, title
from games.season_salad.table.cards import COCOA, CREAM, art

BOWL = Box(378, 162, 260, 170)
HAND = Point(508, 551)
FRUIT = 56

_HORSESHOE = [
    Point(102, 376),
    Point(102, 196),
    Point(240, 80),
    Point(776, 80),
    Point(914, 196),
    Point(914, 376),
]
_TALLIES = [Box(x, y, 152, 64) for x in (212, 652) for y in (182, 254)]
# The bowl fills from the front: (fruit in the row, its height above the bowl's middle)
_ROWS = ((5, 6), (6, 20), (5, 36), (5, 52), (3, 68))


def heap(index: int) -> Point:
    """Where the fruit of this pair, counting from 0, comes to rest in the bowl."""
    places = []
    for count, height in _ROWS:
        offsets = sorted((place - (count - 1) / 2 for place in range(count)), key=abs)
        places += [BOWL.centre.shifted(36 * at, -height - 1.6 * at * at) for at in offsets]
    return places[index]


def plates(count: int) -> list[Point]:
    """Places round the far side of the blanket, clockwise from the near left."""
    gap = min(1 / (count - 1), 0.4)
    return [_along_horseshoe(0.5 + (seat - (count - 1) / 2) * gap) for seat in range(count)]


def _along_horseshoe(share: float) -> Point:
    left = share * sum(a.distance(b) for a, b in pairwise(_HORSESHOE))
    for a, b in pairwise(_HORSESHOE):
        if left <= a.distance(b):
            return a.towards(b, left / a.distance(b))
        left -= a.distance(b)
    return _HORSESHOE[-1]


def draw_blanket(canvas: Canvas, bowl: Sequence[str], falling: tuple[str, Piece] | None) -> None:
    canvas.still(("salad-blanket", tuple(bowl)), partial(_draw_salad, canvas, bowl))
    if falling:
        fruit, piece = falling
        piece.draw(canvas, art(fruit), FRUIT)
    canvas.still("salad-bowl", lambda: canvas.art(art("bowl-front"), BOWL))


def _draw_salad(canvas: Canvas, bowl: Sequence[str]) -> None:
    canvas.art(art("blanket"), STAGE)
    for season, box in zip(SEASONS, _TALLIES, strict=True):
        _draw_tally(canvas, box, season, [fruit for fruit in bowl if SEASON_OF[fruit] == season])
    canvas.art(art("bowl"), BOWL)
    for index, fruit in reversed(list(enumerate(bowl))):
        canvas.art(art(fruit), Box.around(heap(index), FRUIT), angle=index * 7 % 5 * 10 - 20)


def _draw_tally(canvas: Canvas, box: Box, season: str, paired: Sequence[str]) -> None:
    canvas.shadow(box.shifted(1, 2), radius=12, blur=5, alpha=0.25)
    canvas.rect(box, CREAM, radius=12)
    canvas.art(art(season), Box(box.x + 15, box.y + 4, 38, 38))
    canvas.text(
        title(season), box.at(0.225, 0.81), 13, COCOA, face=Face.BOLD, align="centre", room=60
    )
    for slot in range(6):
        at = Point(box.x + 80 + 27 * (slot % 3), box.y + 18 + 28 * (slot // 3))
        if slot < len(paired):
            canvas.art(art(paired[slot]), Box.around(at, 29))
        else:
            canvas.circle(at, 9, "#f1e8d6")


def draw_plate(canvas: Canvas, at: Point, ink: Ink, *, lit: bool) -> None:
    if lit:
        canvas.glow(Box.around(at, 230, 170), "#fff27a")
    canvas.art(art("plate"), Box.around(at, 140, 100), ink)
    draw_emblem(canvas, ink, at, 30, alpha=0.35)


def draw_label(
    canvas: Canvas, at: Point, text: str, ink: Ink, *, lit: bool = False, room: float = 112
) -> None:
    width = min(canvas.measure(text, 15, Face.BOLD), room)
    box = Box.around(at, width + 46, 27)
    canvas.shadow(box.shifted(1, 2), radius=13, blur=4, alpha=0.3)
    canvas.rect(box, COCOA if lit else CREAM, radius=14, stroke=ink.main, width=2)
    draw_emblem(canvas, ink, Point(box.x + 18, at.y), 17)
    colour = CREAM if lit else COCOA
    canvas.text(text, Point(box.x + 32, at.y), 15, colour, face=Face.BOLD, room=width + 2)
