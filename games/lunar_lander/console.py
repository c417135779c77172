"""The console along the bottom: the two piles, and one hand sorted into its four kinds."""

from engine.draw.canvas import Canvas
from engine.draw.cards import Card, fan
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from games.lunar_lander.cards import KINDS, Parts, kind_of
from games.lunar_lander.vectors import BLACK, DECK, DIM, ICE, WHITE, colour_of, figures, plate

PILE, LANDING_PILE = Point(68, 562), Point(948, 562)
PILE_SCALE = 0.8

_PANEL = Box(8, 498, 1000, 152)
_SLOTS = Box(130, _PANEL.y, 756, _PANEL.h).columns(len(KINDS), 2)
_STRIPS = (0, 58, 38, 28)  # how much shows of a covered card, with one to four ranks of its kind


def place_of(part: str, hand: Parts) -> Point:
    """The ranks of one kind overlap, with the best on top at the right."""
    ranks = _ranks(part, hand)
    offset = ranks.index(part) - (len(ranks) - 1) / 2
    return _SLOTS[kind_of(part)].centre.shifted(offset * _STRIPS[len(ranks) - 1])


def uncovered(part: str, hand: Parts) -> Box:
    """As much of a card as lies open."""
    card = Box.around(place_of(part, hand), DECK.width, DECK.height).inset(3)
    ranks = _ranks(part, hand)
    return card if part == ranks[-1] else card._replace(w=_STRIPS[len(ranks) - 1])


def draw_piles(canvas: Canvas, parts: int, landings: int) -> None:
    plate(canvas, _PANEL, "#6f8cff", 0.6)
    for at, count, label in ((PILE, parts, "parts"), (LANDING_PILE, landings, "landings")):
        for depth in reversed(range(min(count, 3))):
            card = Card(at.shifted(3 * depth - 3, 2 * depth), scale=PILE_SCALE)
            card.face = "landings" if at == LANDING_PILE else None
            card.show(canvas, DECK)
        left = at.x - (canvas.measure(label, 13) + 12 * len(str(count)) + 5) / 2
        figures(canvas, str(count), Point(left, at.y + 72), 13, ICE, "left")
        canvas.text(label, Point(left + 12 * len(str(count)) + 5, at.y + 72), 13, DIM)


def draw_hand(canvas: Canvas, hand: Parts, raised: str, dimmed: frozenset[str]) -> None:
    for kind, slot in enumerate(_SLOTS):
        if not any(kind_of(part) == kind for part in hand):
            plate(canvas, Box.around(slot.centre, DECK.width - 10, DECK.height - 10), DIM, 0.2)
            gap = Box.around(slot.centre.shifted(dy=-10), 100 if kind == 3 else 140, 70)
            canvas.art(f"lunar-lander/{KINDS[kind]}-gap", gap)
            canvas.text(f"No {KINDS[kind]}", slot.centre.shifted(dy=44), 13, DIM, align="centre")
    for part in sorted(set(hand) - {raised}, reverse=True):
        _draw_card(canvas, part, hand, lift=0, dim=part in dimmed)
    if raised in hand:
        _draw_card(canvas, raised, hand, lift=12, dim=False)


def draw_backs(canvas: Canvas, count: int) -> None:
    for at, _ in fan(count, _PANEL.centre, 620, step=64):
        Card(at).show(canvas, DECK)


def _ranks(part: str, hand: Parts) -> list[str]:
    return sorted({p for p in (*hand, part) if kind_of(p) == kind_of(part)}, reverse=True)


def _draw_card(canvas: Canvas, part: str, hand: Parts, *, lift: float, dim: bool) -> None:
    card = Card(place_of(part, hand), face=part, lift=lift)
    box = card.box(DECK.width, DECK.height)
    if lift:
        canvas.shadow(box, radius=14, blur=12, colour=colour_of(part), alpha=0.6)
    card.show(canvas, DECK)
    if dim:
        canvas.rect(box.inset(1), BLACK, radius=12, alpha=0.4)
    if (copies := hand.count(part)) > 1:
        tag = Box(box.x + 4, box.y + 40, 25, 19)
        canvas.rect(tag, BLACK, radius=5, stroke=colour_of(part))
        canvas.text(f"×{copies}", tag.centre, 13, WHITE, face=Face.BOLD, align="centre")
    if lift:
        canvas.rect(box.inset(-2), radius=15, stroke="#ffffff", width=2.5)
