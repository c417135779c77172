"""How the cards look: a picture, a name, and for a fruit its season unless the quiz hides it."""

from functools import partial

from engine.draw.canvas import Canvas
from engine.draw.cards import Deck
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from games.season_salad.rules.cards import ICE_CREAM, SEASON_OF, title
from games.season_salad.table.style import COCOA, CREAM, HEIGHT, WIDTH, art


def _paint(sheet: Canvas, face: str | None, *, labelled: bool) -> None:
    card = Box(0, 0, WIDTH, HEIGHT)
    write = partial(sheet.text, align="centre", room=90)
    if face is None:
        sheet.art(art("back"), card)
    elif face in SEASON_OF:
        season = SEASON_OF[face]
        sheet.art(art(f"card-{season}-fruit" if labelled else "card-quiz"), card)
        sheet.art(art(face), Box(6, 6, 86, 86))
        write(title(face), Point(49, 101), 14, COCOA, face=Face.BOLD)
        if labelled:
            sheet.circle(Point(17, 123), 9.5, CREAM)
            sheet.art(art(season), Box.around(Point(17, 123), 17))
        band = (title(season), Point(59, 123)) if labelled else ("?", Point(49, 123))
        write(*band, 14, CREAM, face=Face.BOLD)
    else:
        sheet.art(art(f"card-{face}"), card)
        sheet.art(art(face), Box.around(Point(49, 56), 94 if face == ICE_CREAM else 78))
        write(title(face), Point(49, 122), 19, CREAM, face=Face.TITLE)


LABELLED = Deck("season-salad", WIDTH, HEIGHT, partial(_paint, labelled=True))
UNLABELLED = Deck("season-salad-quiz", WIDTH, HEIGHT, partial(_paint, labelled=False))
