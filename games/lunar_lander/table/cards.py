"""The console along the bottom: the two piles, and one hand sorted into its four kinds."""

from functools import partial

from engine.draw.arranging import centred_row
from engine.draw.canvas import Canvas
from engine.draw.cards import Card
from engine.draw.fonts import Face
from engine.draw.ink import mix
from engine.draw.tags import draw_tag
from engine.geometry import Box, Point
from games.lunar_lander.rules.cards import KINDS, Parts, fuel_of, kind_of, rank_of
from games.lunar_lander.table.style import BLACK, DECK, DIM, ICE, WHITE, colour_of, figures, plate

PILE, LANDING_PILE = Point(68, 562), Point(948, 562)
PILE_SCALE = 0.8

_PANEL = Box(8, 498, 1000, 152)
_SLOTS = Box(130, _PANEL.y, 756, _PANEL.h).columns(len(KINDS), 2)
_SLIM = (0, 64, 40, 27)  # the width of a lesser card, with one to four ranks of its kind


def box_of(part: str, hand: Parts) -> Box:
    """The best rank of each kind is a full card. The others stand slim on its left."""
    ranks = sorted({p for p in (*hand, part) if kind_of(p) == kind_of(part)}, reverse=True)
    slim = _SLIM[len(ranks) - 1]
    row = Box.around(
        _SLOTS[kind_of(part)].centre, DECK.width + slim * (len(ranks) - 1), DECK.height
    )
    return row.shifted(slim * ranks.index(part))._replace(
        w=DECK.width if part == ranks[-1] else slim
    )


def place_of(part: str, hand: Parts) -> Point:
    return box_of(part, hand).centre


def draw_piles(canvas: Canvas, parts: int, landings: int) -> None:
    plate(canvas, _PANEL, "#6f8cff", 0.6)
    for at, count, label in ((PILE, parts, "parts"), (LANDING_PILE, landings, "landings")):
        face = "landings" if at == LANDING_PILE else None
        top = Card(at.shifted(-3), scale=PILE_SCALE, face=face)
        top.show_pile(canvas, DECK, min(count, 3), 3, 2)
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
    for at in centred_row(_PANEL.centre, count, 64, span=620):
        Card(at).show(canvas, DECK)


def _draw_card(canvas: Canvas, part: str, hand: Parts, *, lift: float, dim: bool) -> None:
    box = box_of(part, hand)
    if lift:
        box = Box.around(box.centre.shifted(dy=-lift), DECK.width, DECK.height)
        canvas.shadow(box, radius=14, blur=12, colour=colour_of(part), alpha=0.6)
    alpha = 0.74 if dim else 1
    if box.w < DECK.width:
        canvas.compose(("slim", part), box, partial(_paint_slim, part), alpha=alpha)
    else:
        Card(box.centre, face=part, alpha=alpha).show(canvas, DECK)
    if (copies := hand.count(part)) > 1:
        draw_tag(canvas, f"×{copies}", box.at(0.5, 0).shifted(dy=1), colour_of(part), size=13)
    if lift:
        canvas.rect(box.inset(-2), radius=15, stroke="#ffffff", width=2.5)


def _paint_slim(part: str, canvas: Canvas) -> None:
    """Rank, picture and fuel. The full card beside it names the kind."""
    box, colour = canvas.box.inset(2, 5), colour_of(part)
    canvas.rect(box, mix(BLACK, colour, 0.12), radius=6, stroke=colour, width=1.5)
    for down in (0.25, 0.8):
        canvas.rect(Box(*box.at(0, down), box.w, 1), colour, alpha=0.5)
    canvas.text(
        rank_of(part).upper(), box.at(0.5, 0.14), 19, colour, face=Face.BOLD, align="centre"
    )
    spread = (1.55, 2.2, 1.8, 1.05)[kind_of(part)]  # how much of each kind's picture is margin
    canvas.art(f"lunar-lander/{part}", Box.around(box.at(0.5, 0.52), (box.w - 4) * spread, 70))
    canvas.text(str(fuel_of(part)), box.at(0.5, 0.9), 14, WHITE, face=Face.BOLD, align="centre")
