"""The counter under the map: a hand on the left, and the row and the piles on the right."""

from collections.abc import Collection

from engine.draw.canvas import Canvas
from engine.draw.cards import Card, Deck
from engine.draw.fonts import Face
from engine.draw.tags import draw_tag
from engine.geometry import Box, Point
from games.rail_routes.rules.cards import KINDS, Cards
from games.rail_routes.rules.state import Row, Seen, View
from games.rail_routes.table.style import ART, COUNTER, EDGE, GOLD, MUTED, PANEL, PAPER

TICKET = "ticket"
"""As a card's face, the back of a ticket."""

_WIDTH, _HEIGHT, _PITCH = 50, 69, 58
_MIDDLE = COUNTER.y + 54
_ROW, _ROW_REACH = Point(612, _MIDDLE), 250


def _paint(canvas: Canvas, face: str | None) -> None:
    art = "ticket-back" if face == TICKET else f"card-{face or 'back'}"
    canvas.art(f"{ART}/{art}", canvas.box)


CARDS = Deck(ART, _WIDTH, _HEIGHT, _paint, radius=5)
DECK = Point(932, _MIDDLE)
PILE = Point(1018, _MIDDLE)


def in_hand(kind: str) -> Point:
    return Point(40 + _PITCH * KINDS.index(kind), _MIDDLE)


def in_row(place: int, row: Row) -> Point:
    """The cards of a long row overlap."""
    return _ROW.shifted(min(_PITCH, _ROW_REACH / (len(row) - 1)) * place)


def hand_box(count: int) -> Box:
    """What this many cards cover when they lie face down."""
    spread = min(_PITCH / 2 * max(count - 1, 0), _PITCH * (len(KINDS) - 1))
    return card_box(in_hand(KINDS[0]))._replace(w=_WIDTH + spread)


def card_box(at: Point) -> Box:
    return Box.around(at, _WIDTH, _HEIGHT)


def draw_hand(canvas: Canvas, name: str, company: Seen, raised: Cards) -> None:
    """A stack for each kind of card, or a fan of backs. Raised cards are about to be paid."""
    _caption(canvas, f"{name}’s hand", in_hand(KINDS[0]).x - _WIDTH / 2, 400)
    if not company.open:
        step = (hand_box(company.card_count).w - _WIDTH) / max(company.card_count - 1, 1)
        for index in range(company.card_count):
            Card(in_hand(KINDS[0]).shifted(step * index)).show(canvas, CARDS)
        return
    for kind in KINDS:
        at, count, paid = in_hand(kind), company.hand.count(kind), raised.count(kind)
        if not count:
            canvas.art(f"{ART}/card-{kind}", card_box(at), alpha=0.11)
            continue
        Card(at.shifted(2, 1.5), face=kind).show_pile(canvas, CARDS, min(count, 3) - 1, 2, 1.5)
        Card(at, face=kind, lift=4 if paid else 0).show(canvas, CARDS)
        _badge(canvas, at, f"{paid} of {count}" if paid else str(count), lit=paid > 0)


def draw_market(
    canvas: Canvas, view: View, lit: Collection[Point], dimmed: Collection[Point]
) -> None:
    """The cards and tickets that can be drawn."""
    canvas.rect(Box(570, COUNTER.y + 2, 492, COUNTER.h - 2), PANEL, radius=8, alpha=0.7)
    _caption(canvas, "Face up", _ROW.x - _WIDTH / 2, 200)
    _caption(canvas, "Deck", DECK.x - _WIDTH / 2, 70)
    _caption(canvas, "Tickets", PILE.x - _WIDTH / 2, 70)
    stacks = [
        (in_row(place, view.row), card, int(card is not None))
        for place, card in enumerate(view.row)
    ]
    for at, face, count in (*stacks, (DECK, None, view.deck), (PILE, TICKET, view.pile)):
        canvas.rect(card_box(at), radius=5, stroke=EDGE)
        if at in lit:
            canvas.shadow(card_box(at).inset(-1), radius=6, blur=6, colour=GOLD, alpha=0.9)
        Card(at, face=face).show_pile(canvas, CARDS, min(count, 3), 2, 1)
        if at in dimmed:
            canvas.rect(card_box(at), PANEL, radius=5, alpha=0.55)


def draw_counts(canvas: Canvas, view: View) -> None:
    _badge(canvas, DECK, str(view.deck))
    _badge(canvas, PILE, str(view.pile))


def _caption(canvas: Canvas, text: str, x: float, room: float) -> None:
    canvas.text(text.upper(), Point(x, COUNTER.y + 10), 13, MUTED, face=Face.BOLD, room=room)


def _badge(canvas: Canvas, card: Point, text: str, *, lit: bool = False) -> None:
    at = card.shifted(dy=_HEIGHT / 2 - 7)
    draw_tag(canvas, text, at, GOLD if lit else PAPER, lit=lit)
