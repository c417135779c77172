"""Dice that tumble."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.ink import mix
from engine.draw.motion import Script, ease_out, hump, linear, sound, together, tween
from engine.draw.piece import Piece
from engine.geometry import Box

IVORY = "#fbf5e6"
_EBONY = "#26202b"
_PIPS = ("", "4", "26", "246", "0268", "02468", "023568")  # cells of a three-by-three grid


@dataclass
class Die(Piece):
    face: int = 0  # 0 is blank
    colour: str = IVORY
    pips: str = _EBONY
    faces: int = 6

    def tumble(self, face: int, seconds: float = 0.6, *, turns: float = 1) -> Script:
        """Bounce on the spot, showing other faces, and come to rest on this one."""

        def step(t: float) -> None:
            self.angle = 15 * round(24 * turns * (ease_out(t) - 1))  # few poses, so all are cached
            self.lift = 26 * hump(t / 0.55) if t < 0.55 else 7 * hump((t - 0.55) / 0.45)
            self.face = (
                face if t > 0.7 else (face + 1 + (self.faces - 1) * int(t * 9)) % self.faces + 1
            )

        return tween(seconds, step, linear)

    def tint(self) -> str:
        """The colour that it is drawn in, for a game to vary."""
        return self.colour

    def show(self, canvas: Canvas, size: float) -> None:
        canvas.still((self.key, size), lambda: self._draw(canvas, size))

    def _draw(self, canvas: Canvas, size: float) -> None:
        ground = Box.around(self.at.shifted(size * 0.08, size * 0.3), size * 1.5, size * 0.95)
        canvas.glow(ground, "#000000", alpha=0.55 * self.alpha * self.scale)
        draw_die(
            canvas,
            self.box(size),
            self.face,
            self.tint(),
            self.pips,
            faces=self.faces,
            angle=self.angle,
            scale=self.scale,
            alpha=self.alpha,
        )


def throw(dice: Sequence[Die], faces: Sequence[int]) -> Script:
    """Tumble several dice, with their sound."""
    yield from sound("parlour/dice")
    pairs = enumerate(zip(dice, faces, strict=True))
    tumbles = (die.tumble(face, turns=(-1) ** i) for i, (die, face) in pairs)
    yield from together(*tumbles, stagger=0.05)


def draw_die(
    canvas: Canvas,
    box: Box,
    face: int,
    colour: str = IVORY,
    pips: str = _EBONY,
    *,
    faces: int = 6,
    angle: float = 0,
    scale: float = 1,
    alpha: float = 1,
) -> None:
    """A die of up to six faces is a cube with pips, and a larger one has numerals."""

    def paint(sheet: Canvas) -> None:
        if faces >= len(_PIPS):
            _draw_solid(sheet, face, faces, colour, pips)
            return
        side = sheet.box.w
        sheet.rect(sheet.box, mix(colour, "#3a2a30", 0.38), radius=side * 0.22)
        top = Box(0, 0, side * 0.96, side * 0.92)
        sheet.rect(top, mix(colour, "#ffffff", 0.55), radius=side * 0.21)
        lit = Box(side * 0.03, side * 0.035, side * 0.93, side * 0.885)
        sheet.rect(lit, colour, radius=side * 0.19, shade=0.1)
        for cell in map(int, _PIPS[face]):
            at = top.at(0.5 + (cell % 3 - 1) * 0.255, 0.5 + (cell // 3 - 1) * 0.26)
            radius = side * (0.13 if face == 1 else 0.092)
            sheet.circle(at.shifted(dy=side * 0.018), radius, mix(colour, "#ffffff", 0.7))
            sheet.circle(at, radius, pips)

    key = "die", face, faces, colour, pips
    canvas.compose(key, box, paint, angle=angle, scale=scale, alpha=alpha)


def _draw_solid(sheet: Canvas, face: int, faces: int, colour: str, numerals: str) -> None:
    """The face that is up, with those around it falling away from the light."""
    side, middle = sheet.box.w, sheet.box.centre
    corners = 4 if faces <= 10 else 5 if faces <= 12 else 6
    bearings = [-90 + 180 * n / corners for n in range(2 * corners + 1)]
    rim = [middle.polar(side * 0.49, bearing) for bearing in bearings]
    top = [middle.polar(side * 0.39, bearing) for bearing in bearings[::2]]
    edge = mix(colour, "#3a2a30", 0.55)
    for n in range(corners):
        shade = 0.24 + 0.17 * math.cos(math.radians(bearings[2 * n + 1] - 55))
        facet = [top[n], *rim[2 * n : 2 * n + 3], top[n + 1]]
        sheet.polygon(facet, mix(colour, "#3a2a30", shade), stroke=edge, width=side * 0.02)
    sheet.polygon(top, colour, stroke=mix(colour, "#ffffff", 0.6), width=side * 0.02)
    if face:
        words = f"{face}{'.' * (face in (6, 9))}"  # which would be each other upside down
        sheet.text(words, middle, side * 0.38, numerals, face=Face.BOLD, align="centre")
