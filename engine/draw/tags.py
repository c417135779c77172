"""The small rounded label that every table uses for a name, a count or a few words."""

from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import Ink, mix
from engine.geometry import Box, Point

_NIGHT, _CREAM = "#191521", "#fbf3e0"
_MARGIN = 6  # round the tag, for its shadow


def draw_tag(
    canvas: Canvas,
    text: str,
    at: Point,
    colour: Ink | str = _CREAM,
    *,
    lit: bool = False,
    size: float = 14,
    room: float = 400,
    alpha: float = 1,
) -> Box:
    """A tag as near `at` as the canvas's edges allow. Returns its box.

    It is dark with a bright rim, or if `lit` the other way round, so it shows on any board.
    `colour` is a light one, or a player's ink, which adds their emblem. `room` is for the text.
    """
    ink = colour if isinstance(colour, Ink) else None
    bright = colour.light if isinstance(colour, Ink) else colour
    written = min(canvas.measure(text, size, Face.BOLD), room)
    height, indent = round(size * 1.7), size * 1.15 if ink else 0
    width = max(height, written + indent + size * (1.3 if len(text) > 2 else 0.8))
    box = Box.around(canvas.box.inset(width / 2, height / 2).nearest(at), width, height)

    def paint(sheet: Canvas) -> None:
        pill, radius = sheet.box.inset(_MARGIN), height / 2
        fill = bright if lit else mix(_NIGHT, ink.main if ink else bright, 0.13)
        rim = mix(bright, "#ffffff", 0.6) if lit else ink.main if ink else mix(bright, fill, 0.25)
        sheet.shadow(pill.shifted(dy=1.5), radius=radius, blur=4, alpha=0.45)
        sheet.rect(pill.inset(-1), _NIGHT, radius=radius + 1)
        sheet.rect(pill, fill, radius=radius, stroke=rim, width=1.5, shade=0.12 if lit else 0.4)
        if ink:
            draw_emblem(sheet, ink, Point(pill.x + size, pill.centre.y), size * 1.1)
        middle, letters = pill.centre.shifted(indent / 2), _CREAM if ink else bright
        letters = _NIGHT if lit else letters
        sheet.text(text, middle, size, letters, face=Face.BOLD, align="centre", room=written + 1)

    canvas.compose(("tag", text, colour, lit, size), box.inset(-_MARGIN), paint, alpha=alpha)
    return box
