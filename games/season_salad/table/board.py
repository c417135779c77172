"""The blanket, with the bowl and each season's tally."""

from collections.abc import Sequence
from functools import partial

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.piece import Piece
from engine.geometry import Box, Point
from engine.table.table import STAGE
from games.season_salad.rules.cards import SEASON_OF, SEASONS, title
from games.season_salad.table.style import COCOA, CREAM, art

BOWL = Box(378, 162, 260, 170)
HAND = Point(508, 551)
FRUIT = 56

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
