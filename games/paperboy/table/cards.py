"""How the cards look, at rest and in the air."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from engine.draw.canvas import Canvas
from engine.draw.cards import Card, Deck
from engine.draw.effects import Effects
from engine.draw.fonts import Face
from engine.draw.motion import Script, hump, smooth, together, tween
from engine.geometry import Box, Point
from engine.ui import theme
from games.paperboy.rules.cards import FACE_DOWN, SET_NAMES
from games.paperboy.table.style import CARD, HELD

_LABELS = {"man": "Old man"}


def set_emblem(number: int) -> str:
    return f"paperboy/{SET_NAMES[number].lower()}"


def _paint(canvas: Canvas, card: str | None) -> None:
    box = canvas.box
    canvas.art(f"paperboy/{card or 'back'}", box)
    if card:
        label, size = _LABELS.get(card, card.capitalize()), 5.5 + box.w / 10
        canvas.text(label, box.at(0.5, 0.877), size, theme.CREAM, face=Face.BOLD, align="centre")


LARGE = Deck("paperboy", *CARD, _paint, radius=10)
SMALL = Deck("paperboy held", *HELD, _paint, radius=7)


def draw_card(canvas: Canvas, card: str, box: Box) -> None:
    deck = LARGE if box.w == LARGE.width else SMALL
    Card(box.centre, face=None if card == FACE_DOWN else card).show(canvas, deck)


class Pose(NamedTuple):
    """One end of a card's flight."""

    card: str
    at: Point
    width: float
    angle: float = 0

    @staticmethod
    def in_box(card: str, box: Box) -> "Pose":
        return Pose(card, box.centre, box.w)


class RaceEffects(Effects):
    """The effects, and the cards in flight among them.

    The view already has such a card where it will land, so that input never waits for it. That
    place is drawn empty for as long as it is in `awaited`.
    """

    def __init__(self, centre_is_hidden: Callable[[], bool]) -> None:
        super().__init__()
        self.awaited: dict[Hashable, object] = {}
        self.caught = False  # by a pause, and the cards have not moved since
        self._centre_is_hidden = centre_is_hidden

    @property
    def face_down(self) -> bool:
        return self.caught or self._centre_is_hidden()

    def clear(self) -> None:
        super().clear()
        self.awaited.clear()

    def fly(
        self,
        start: Pose,
        end: Pose,
        seconds: float,
        *,
        lands: Hashable = None,
        delay: float = 0,
        arc: float = 0,
    ) -> Script:
        """The card turns over on the way if it shows another face at the end."""

        def paint(canvas: Canvas, elapsed: float) -> None:
            t = smooth(max(0, (elapsed * (delay + seconds) - delay) / seconds))
            face = start.card if t < 0.5 else end.card
            Card(
                start.at.towards(end.at, t),
                angle=start.angle + (end.angle - start.angle) * t,
                scale=(start.width + (end.width - start.width) * t) / LARGE.width,
                lift=arc * hump(t),
                face=None if face == FACE_DOWN or self.face_down else face,
                width=1 if start.card == end.card else min(1, abs(t - 0.5) * 3),
            ).show(canvas, LARGE)

        def flight() -> Script:
            length = delay + seconds
            yield from together(self.play(length, paint), tween(length, self._move_on))
            if self.awaited.get(lands) is paint:
                del self.awaited[lands]

        self.caught = False
        if lands is not None:
            self.awaited[lands] = paint
        return flight()

    def _move_on(self, t: float) -> None:
        self.caught = False
