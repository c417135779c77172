"""The tokens: where each stands in a crowd, and how it is drawn."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from engine.draw.arranging import centred_rows
from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import Ink
from engine.draw.piece import Piece
from engine.geometry import Box, Point
from games.race.table.style import NIGHT, PAPER


@dataclass
class Token(Piece):
    seat: int = 0
    place: int = 0

    def show(self, canvas: Canvas, ink: Ink, size: float, count: int = 1) -> None:
        """`count` is how many of the seat's tokens it stands for."""
        shown = size * self.scale
        ground = Box.around(self.at.shifted(shown * 0.06, shown * 0.4), shown, shown * 0.42)
        canvas.glow(ground, "#000000", alpha=0.6 * self.alpha)
        canvas.compose(
            ("token", ink),
            self.box(size),
            partial(paint_token, ink),
            angle=self.angle,
            scale=self.scale,
            alpha=self.alpha,
        )
        if count > 1:
            at = self.box(shown).at(0.8, 0.3)
            canvas.circle(at, 8.5, NIGHT, stroke=ink.light, width=1.2)
            canvas.text(
                str(count), at, 13 / canvas.text_scale, PAPER, face=Face.BOLD, align="centre"
            )


def paint_token(ink: Ink, sheet: Canvas) -> None:
    sheet.art("race/token", sheet.box, ink)
    sheet.circle(badge := sheet.box.at(0.5, 0.66), sheet.box.w * 0.175, PAPER)
    draw_emblem(sheet, ink, badge, sheet.box.w * 0.28)


def stand(space: Box, seats: Sequence[int], seat: int, size: float) -> tuple[Point, float]:
    """The place and scale of a seat's tokens on a space that these seats share."""
    count = len(seats)
    if count == 1:
        return space.centre.shifted(size * 0.14, -size * 0.02), 1  # beside the number

    def step(across: int) -> float:
        return min(space.w / across, space.h / math.ceil(count / across), size * 0.8)

    across = max(range(count, 0, -1), key=step)
    scale = min(max(step(across) / (size * 0.66), 0.62), 1)
    return centred_rows(space.centre, count, across, step(across))[seats.index(seat)], scale
