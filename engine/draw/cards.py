"""Cards that flip, and hands that fan out. Each game paints its own faces and backs."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.draw.arranging import centred_row
from engine.draw.canvas import Canvas
from engine.draw.motion import Script, sound
from engine.draw.piece import Piece
from engine.geometry import Box, Point


@dataclass(frozen=True)
class Deck:
    """How one game's cards look. `paint` fills a card-sized canvas with a face, or None's back."""

    name: str
    width: float
    height: float
    paint: Callable[[Canvas, str | None], None]
    radius: float = 8


@dataclass
class Card(Piece):
    face: str | None = None  # None shows the back
    width: float = 1  # 0 when it is edge on

    def flip(self, face: str | None, seconds: float = 0.3) -> Script:
        yield from sound("parlour/flip")
        yield from self.to(seconds / 2, width=0)
        self.face = face
        yield from self.to(seconds / 2, width=1)

    def show(self, canvas: Canvas, deck: Deck) -> None:
        def paint(sheet: Canvas) -> None:
            card = Box.around(sheet.box.centre, deck.width, deck.height)
            sheet.shadow(card.shifted(1.5, 2.5), radius=deck.radius, blur=6, alpha=0.4)
            deck.paint(sheet.within(card), self.face)

        canvas.compose(
            ("card", deck.name, self.face),
            self.box(deck.width + 18, deck.height + 18),
            paint,
            angle=self.angle,
            scale=(self.scale * self.width, self.scale),
            alpha=self.alpha,
        )

    def show_pile(self, canvas: Canvas, deck: Deck, count: int, dx: float, dy: float) -> None:
        """This card as the top one of `count`, each lying that far from the one above it."""
        for depth in reversed(range(count)):
            at = self.at.shifted(dx * depth, dy * depth)
            Card(at, scale=self.scale, face=self.face).show(canvas, deck)


def fan(
    count: int, centre: Point, span: float, *, step: float, curve: float = 0
) -> list[tuple[Point, float]]:
    """The place and angle of each card in a hand.

    Their centres are `step` apart, or closer if that would be wider than `span`. The outermost
    lean by `curve` degrees when the hand is at its widest.
    """
    places = []
    for offset, _ in centred_row(Point(0, 0), count, step, span):
        lean = offset / (span / 2) if span else 0
        places.append((centre.shifted(offset, span * curve * lean * lean / 230), curve * lean))
    return places
