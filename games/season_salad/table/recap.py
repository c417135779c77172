"""The pairs that went down while the room was looking away from somebody's hand."""

from collections.abc import Sequence

from engine.draw.arranging import centred_row
from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.tags import draw_tag
from engine.geometry import Box, Point
from games.season_salad.rules.cards import SEASON_OF, fact, title
from games.season_salad.table.style import COCOA, CREAM, LEAF, art

_MIDDLE = Point(508, 362)
_MOST = 8  # the pairs in the largest hand


def draw_recap(canvas: Canvas, laid: Sequence[str]) -> None:
    laid = laid[-_MOST:]
    alone = len(laid) == 1
    width = 300 if alone else min(104, 680 / len(laid))
    for fruit, at in zip(laid, centred_row(_MIDDLE, len(laid), width, span=680), strict=True):
        box, season = Box.around(at, width - 4, 64), SEASON_OF[fruit]
        canvas.shadow(box.shifted(1, 2), radius=12, blur=5, alpha=0.25)
        canvas.rect(box, CREAM, radius=12)
        canvas.art(art(fruit), Box.around(at.shifted(-18, -13), 32))
        canvas.art(art(season), Box.around(at.shifted(18, -13), 28))
        if alone:
            canvas.text(fact(fruit), at.shifted(dy=17), 16, COCOA, face=Face.BOLD, align="centre")
            continue
        for card, face, down in ((fruit, Face.BOLD, 10), (season, Face.REGULAR, 23)):
            under = at.shifted(dy=down)
            canvas.text(title(card), under, 13, COCOA, face=face, align="centre", room=box.w - 2)
    draw_tag(canvas, "Just laid", _MIDDLE.shifted(dy=-44), LEAF, lit=True)
