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


def draw_blanket(
    canvas: Canvas, crop: int, bowl: Sequence[str], falling: tuple[str, Piece] | None
) -> None:
    """`crop` is the number of fruit in each season."""
    canvas.still(("salad-blanket", crop, tuple(bowl)), partial(_draw_salad, canvas, crop, bowl))
    if falling:
        fruit, piece = falling
        piece.draw(canvas, art(fruit), FRUIT)
    canvas.still("salad-bowl", lambda: canvas.art(art("bowl-front"), BOWL))


def _draw_salad(canvas: Canvas, crop: int, bowl: Sequence[str]) -> None:
    canvas.art(art("blanket"), STAGE)
    for season, box in zip(SEASONS, _TALLIES, strict=True):
        paired = [fruit for fruit in bowl if SEASON_OF[fruit] == season]
        _draw_tally(canvas, box, season, crop, paired)
    canvas.art(art("bowl"), BOWL)
    for index, fruit in reversed(list(enumerate(bowl))):
        canvas.art(art(fruit), Box.around(heap(index), FRUIT), angle=index * 7 % 5 * 10 - 20)


def _draw_tally(canvas: Canvas, box: Box, season: str, crop: int, paired: Sequence[str]) -> None:
    canvas.shadow(box.shifted(1, 2), radius=12, blur=5, alpha=0.25)
    canvas.rect(box, CREAM, radius=12)
    canvas.art(art(season), Box(box.x + 15, box.y + 4, 38, 38))
    canvas.text(
        title(season), box.at(0.225, 0.81), 13, COCOA, face=Face.BOLD, align="centre", room=60
    )
    across = crop if crop <= 3 else (crop + 1) // 2
    for slot in range(crop):
        row, column = divmod(slot, across)
        at = box.centre.shifted(31 + 27 * (column - (across - 1) / 2), 28 * row - 14 * (crop > 3))
        if slot < len(paired):
            canvas.art(art(paired[slot]), Box.around(at, 29))
        else:
            canvas.circle(at, 9, "#f1e8d6")
