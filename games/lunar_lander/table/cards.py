"""The console along the bottom: the two piles, and one hand sorted into its four kinds."""

from functools import partial

from engine.draw.arranging import centred_row
from engine.draw.canvas import Canvas
from engine.draw.cards import Card, Deck
from engine.draw.fonts import Face
from engine.draw.ink import mix
from engine.draw.tags import draw_tag
from engine.geometry import Box, Point
from games.lunar_lander.rules.cards import KINDS, Parts, kind_of, rank_of
from games.lunar_lander.rules.fuel import Fuel
from games.lunar_lander.table.style import (
    BLACK,
    DIM,
    HEIGHT,
    ICE,
    WHITE,
    WIDTH,
    colour_of,
    deck_of,
    figures,
    plate,
)

PILE, LANDING_PILE = Point(68, 562), Point(948, 562)
PILE_SCALE = 0.8

_PANEL = Box(8, 498, 1000, 152)
_LESSER = 76  # the width of a card that is not the best of its kind
HAND = Box(130, _PANEL.y, 756, _PANEL.h)
_SLOTS = HAND.columns(len(KINDS), 2)


def box_of(part: str, hand: Parts) -> Box:
    """The best rank of each kind is a full card. The others share a column on its right."""
    best, *lesser = sorted({p for p in (*hand, part) if kind_of(p) == kind_of(part)})
    row = Box.around(_SLOTS[kind_of(part)].centre, WIDTH + _LESSER * bool(lesser), HEIGHT)
    if part == best:
        return row._replace(w=WIDTH)
    height = (HEIGHT - 6) / len(lesser)
    return Box(row.x + WIDTH, row.y + 3 + height * lesser.index(part), _LESSER, height)


def place_of(part: str, hand: Parts) -> Point:
    return box_of(part, hand).centre


def draw_piles(canvas: Canvas, deck: Deck, parts: int, landings: int) -> None:
    plate(canvas, _PANEL, "#6f8cff", 0.6)
    for at, count, label in ((PILE, parts, "parts"), (LANDING_PILE, landings, "landings")):
        face = "landings" if at == LANDING_PILE else None
        top = Card(at.shifted(-3), scale=PILE_SCALE, face=face)
        top.show_pile(canvas, deck, min(count, 3), 3, 2)
        left = at.x - (canvas.measure(label, 13) + 12 * len(str(count)) + 5) / 2
        figures(canvas, str(count), Point(left, at.y + 72), 13, ICE, "left")
        canvas.text(label, Point(left + 12 * len(str(count)) + 5, at.y + 72), 13, DIM)


def draw_hand(canvas: Canvas, fuel: Fuel, hand: Parts, raised: str, dimmed: frozenset[str]) -> None:
    for kind, slot in enumerate(_SLOTS):
        if not any(kind_of(part) == kind for part in hand):
            plate(canvas, Box.around(slot.centre, WIDTH - 10, HEIGHT - 10), DIM, 0.2)
            gap = Box.around(slot.centre.shifted(dy=-10), 100 if kind == 3 else 140, 70)
            canvas.art(f"lunar-lander/{KINDS[kind]}-gap", gap)
            canvas.text(f"No {KINDS[kind]}", slot.centre.shifted(dy=44), 13, DIM, align="centre")
    for part in sorted(set(hand) - {raised}, reverse=True):
        _draw_card(canvas, fuel, part, hand, lit=False, dim=part in dimmed)
    if raised in hand:
        _draw_card(canvas, fuel, raised, hand, lit=True, dim=False)


def draw_backs(canvas: Canvas, deck: Deck, count: int) -> None:
    for at in centred_row(_PANEL.centre, count, 64, span=620):
        Card(at).show(canvas, deck)


def _draw_card(canvas: Canvas, fuel: Fuel, part: str, hand: Parts, *, lit: bool, dim: bool) -> None:
    box, alpha = box_of(part, hand), 0.74 if dim else 1
    full = box.w == WIDTH
    box = box.shifted(dy=-12 * (lit and full))
    if lit:
        canvas.shadow(box, radius=14, blur=12, colour=colour_of(part), alpha=0.6)
    if full:
        Card(box.centre, face=part, alpha=alpha).show(canvas, deck_of(fuel))
    else:
        looks = part, fuel.of(part), hand.count(part)
        canvas.compose(("lesser", looks), box, partial(_paint_lesser, *looks), alpha=alpha)
    if full and (copies := hand.count(part)) > 1:
        draw_tag(canvas, f"×{copies}", box.at(0.5, 0).shifted(dy=1), colour_of(part), size=13)
    if lit:
        canvas.rect(box.inset(-2 * full), radius=15 if full else 8, stroke="#ffffff", width=2.5)


def _paint_lesser(part: str, fuel: int, copies: int, canvas: Canvas) -> None:
    """Rank and fuel, over the picture and the count. The full card beside it names the kind."""
    box, colour = canvas.box.inset(2), colour_of(part)
    canvas.rect(box, mix(BLACK, colour, 0.12), radius=6, stroke=colour, width=1.5)
    head = min(28, box.h * 0.52)
    y = box.y + head / 2 + 1
    canvas.text(rank_of(part).upper(), Point(box.x + 8, y), 17, colour, face=Face.BOLD)
    canvas.text(str(fuel), Point(box.right - 8, y), 15, WHITE, face=Face.BOLD, align="right")
    picture = Box(box.x + 3, box.y + head - 2, box.w - 6, box.h - head)
    if copies > 1:
        at = Point(box.right - 6, box.bottom - 11)
        canvas.text(f"×{copies}", at, 13, colour, face=Face.BOLD, align="right")
        picture = picture._replace(w=picture.w - 20) if picture.h < 60 else picture
    spread = (1.55, 2.2, 1.8, 1.05)[kind_of(part)]  # how much of each kind's picture is margin
    size = picture.w * spread, min(70, picture.h * 1.1)
    canvas.art(f"lunar-lander/{part}", Box.around(picture.centre, *size))
