"""A player's face, in a ring of their colour."""

from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.ink import INKS, Ink, mix
from engine.geometry import Box, Point
from engine.rules.cast import FACES
from engine.rules.setup import Player

_SMALLEST_WITH_BADGE = 32
_PAPER, _NIGHT = "#fffaf0", "#15121c"


def draw_portrait(canvas: Canvas, player: Player, at: Point, size: float) -> None:
    """It keeps within a square of that size. Without a face, the emblem takes its place."""
    ink, face = INKS[player.colour], player.portrait
    if face not in FACES:
        fill = mix(ink.dark, _NIGHT, 0.7)
        canvas.circle(at, size / 2, fill, stroke=ink.main, width=max(1.5, size / 24))
        draw_emblem(canvas, ink, at, size * 0.64)
        return
    badge = size >= _SMALLEST_WITH_BADGE
    key = "portrait", face, ink, badge
    canvas.compose(key, Box.around(at, size), lambda sheet: _draw_face(sheet, face, ink, badge))


def _draw_face(sheet: Canvas, face: str, ink: Ink, badge: bool) -> None:
    centre, size = sheet.box.centre, sheet.box.w
    sheet.circle(centre, size * 0.48, mix(ink.light, _PAPER, 0.3))
    sheet.art(f"parlour/portraits/{face}", sheet.box, ink)
    ring = max(1.8, size * 0.045)
    sheet.circle(centre, size / 2 - ring / 2, stroke=ink.dark, width=ring * 0.8)
    sheet.circle(centre, size / 2, stroke=ink.main, width=ring)
    if badge:
        radius = 5 + size * 0.075
        corner = Point(size - radius, size - radius)
        sheet.circle(corner, radius, _NIGHT)
        draw_emblem(sheet, ink, corner, radius * 1.6)
