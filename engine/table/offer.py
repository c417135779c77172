"""A deal between two players: the tray on which it lies, and the way to answer it.

The game draws the goods. Everything else looks and works alike wherever there is trading.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import Ink, mix
from engine.draw.motion import Script, ease_out, sound, tween, wait
from engine.geometry import Box, Point
from engine.table.controls import Controls

_YES, _NO = "#17663c", "#8f1f2b"


class Finish(NamedTuple):
    """A tray's colours, to suit the game's world."""

    fill: str
    trim: str
    text: str


class Party(NamedTuple):
    caption: str  # "Ruby gives"
    ink: Ink | None = None  # None while nobody has taken this side


@dataclass
class Tray:
    """Two pans side by side. The one who proposes is on the left."""

    box: Box
    finish: Finish
    zoom: float = 1  # of its words and margins, for a tray on a board that may be small
    _accepted: bool | None = None
    _stamped: float = 0

    @property
    def pans(self) -> list[Box]:
        inner = self.box.inset(10 * self.zoom)
        top = 22 * self.zoom
        return Box(inner.x, inner.y + top, inner.w, inner.h - top).columns(2, 46 * self.zoom)

    def places(self, side: int, count: int, width: float) -> list[Point]:
        """Where goods of this width lie in a pan. They overlap when there are many."""
        pan = self.pans[side]
        step = min(width * 1.06, (pan.w - width * 1.15) / max(count - 1, 1))
        return [pan.centre.shifted((index - (count - 1) / 2) * step) for index in range(count)]

    def clear(self) -> None:
        self._accepted = None

    def stamp(self, accepted: bool) -> Script:
        """Bring the answer down on the tray, and leave it there for a moment."""
        self._accepted, self._stamped = accepted, 0
        yield from sound("parlour/gain" if accepted else "parlour/loss")
        yield from tween(0.18, lambda t: setattr(self, "_stamped", t), ease_out)
        yield from wait(0.45)
        self.clear()

    def draw_bare(self, canvas: Canvas) -> None:
        fill, trim, _ = self.finish
        radius = 14 * self.zoom
        canvas.shadow(self.box.shifted(2, 4), radius=radius, blur=9, alpha=0.4)
        canvas.rect(self.box, fill, radius=radius, stroke=trim, width=2, shade=0.15)

    def draw(self, canvas: Canvas, parties: Sequence[Party]) -> None:
        (fill, trim, text), zoom = self.finish, self.zoom
        self.draw_bare(canvas)
        for pan, (caption, ink) in zip(self.pans, parties, strict=True):
            edge = ink.main if ink else mix(fill, trim, 0.4)
            canvas.rect(pan, mix(fill, "#000000", 0.3), radius=9 * zoom, stroke=edge, width=1.5)
            at = Point(pan.x + 4 * zoom, pan.y - 14 * zoom)
            if ink:
                draw_emblem(canvas, ink, at.shifted(8 * zoom), 17 * zoom)
                at = at.shifted(22 * zoom)
            canvas.text(caption, at, 15 * zoom, text, face=Face.BOLD, room=pan.right - at.x)
        middle = Point(self.box.centre.x, self.pans[0].centre.y)
        for way in (zoom, -zoom):
            tip = middle.shifted(13 * way, -7 * way)
            barb = tip.shifted(-8 * way, -7 * way)
            canvas.line([tip.shifted(-26 * way), tip, barb], trim, 3 * zoom)

    def draw_answer(self, canvas: Canvas) -> None:
        """The stamp, if there is one. It goes on top of the goods."""
        if self._accepted is None:
            return
        word, colour = ("Deal!", _YES) if self._accepted else ("No deal", _NO)
        size = 26 * self.zoom

        def paint(sheet: Canvas) -> None:
            sheet.rect(sheet.box, colour, radius=size / 2.5, stroke="#ffffff", width=2.5)
            sheet.text(word, sheet.box.centre, size, "#ffffff", face=Face.TITLE, align="centre")

        box, shown = Box.around(self.box.centre, size * 5, size * 1.8), self._stamped
        canvas.compose(("stamp", word), box, paint, angle=-7, scale=2 - shown, alpha=shown)


def offer_answers(controls: Controls) -> None:
    """Buttons for the moves `accept` and `refuse`.

    The focus starts on Refuse, so that a Space meant for one's own turn gives nothing away.
    """
    controls.button("Accept (Y)", "accept", hotkey="y")
    controls.button("Refuse (N)", "refuse", primary=True, hotkey="n")
