"""Every company's plate, at the head of the column. Fewer players leave room to say more."""

from collections.abc import Sequence

from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import Ink, mix
from engine.geometry import Box, Point
from engine.ui.widgets import Ui
from games.rail_routes.rules.cards import KINDS, Cards
from games.rail_routes.rules.state import Seen
from games.rail_routes.table import style
from games.rail_routes.table.shown import Shown
from games.rail_routes.table.style import ART, COLUMN, signed

_BRIEF, _WITH_PATH, _WITH_CARDS = 46, 68, 104
_GAP = 4
_FEW_CARS = 8


def plate_box(seat: int, players: int) -> Box:
    height = {2: _WITH_CARDS, 3: _WITH_PATH}.get(players, _BRIEF)
    return Box(COLUMN.x, COLUMN.y + seat * (height + _GAP), COLUMN.w, height)


def room_below(players: int) -> Box:
    top = plate_box(players, players).y + 2
    return Box(COLUMN.x, top, COLUMN.w, COLUMN.bottom - top)


def draw_plates(
    ui: Ui,
    shown: Shown,
    names: Sequence[str],
    inks: Sequence[Ink],
    paths: Sequence[int],
    bonus: int,
) -> None:
    canvas, scores = ui.canvas, shown.scores
    for seat, company in enumerate(shown.view.companies):
        box, ink = plate_box(seat, len(names)), inks[seat]
        _draw_ground(canvas, box, ink, active=seat == shown.active)
        draw_emblem(canvas, ink, Point(box.x + 17, box.y + 15), 19)
        at = Point(box.x + 32, box.y + 14)
        width = canvas.text(names[seat], at, 16, style.PAPER, face=Face.TITLE, room=96)
        if scores[seat] == max(scores) and scores.count(scores[seat]) == 1:
            ui.icon("crown", at.shifted(width + 12), 15, style.GOLD)
        at = Point(box.right - 9, box.y + _BRIEF / 2)
        canvas.text(str(scores[seat]), at, 22, style.GOLD, face=Face.BOLD, align="right", room=40)
        _draw_holdings(canvas, box, company)
        if box.h >= _WITH_PATH:
            _draw_path(canvas, box, paths[seat], bonus if 0 < paths[seat] == max(paths) else 0)
        if box.h >= _WITH_CARDS:
            _draw_seen(canvas, box, company.known)


def draw_small_hand(canvas: Canvas, first: Point, hand: Cards) -> None:
    """A small card for each kind, with its count."""
    for place, kind in enumerate(kind for kind in KINDS if kind in hand):
        at = first.shifted(19 * place)
        canvas.art(f"{ART}/card-{kind}", Box.around(at, 18, 25))
        count, at = str(hand.count(kind)), at.shifted(dy=7)
        canvas.rect(Box.around(at, 18, 14), style.INK, radius=3)
        canvas.text(count, at, 13, style.PAPER, face=Face.BOLD, align="centre")


def _draw_ground(canvas: Canvas, box: Box, ink: Ink, *, active: bool) -> None:
    fill = mix(style.PANEL, ink.dark, 0.42) if active else style.PANEL
    edge, width = (ink.light, 2) if active else (style.EDGE, 1)
    canvas.rect(box, fill, radius=8, stroke=edge, width=width)
    if active:
        tip = Point(box.x, box.y + _BRIEF / 2)
        canvas.polygon([tip, tip.shifted(-7, -7), tip.shifted(-7, 7)], ink.light)


def _draw_holdings(canvas: Canvas, box: Box, company: Seen) -> None:
    holdings = {"cars": company.cars, "cards": company.card_count, "tickets": company.ticket_count}
    for index, (icon, count) in enumerate(holdings.items()):
        at = Point(box.x + 17 + 47 * index, box.y + 34)
        canvas.art(f"{ART}/icon-{icon}", Box.around(at, 16))
        colour = style.LOSS if icon == "cars" and count <= _FEW_CARS else style.PAPER
        canvas.text(str(count), at.shifted(12), 13, colour, face=Face.BOLD)


def _draw_path(canvas: Canvas, box: Box, length: int, bonus: int) -> None:
    at = Point(box.x + 10, box.y + 55)
    canvas.text(f"Path of {length}", at, 13, style.PAPER)
    if bonus:
        words, at = f"Longest: {signed(bonus)}", Point(box.right - 9, at.y)
        canvas.text(words, at, 13, style.GOLD, face=Face.BOLD, align="right")


def _draw_seen(canvas: Canvas, box: Box, known: Cards) -> None:
    """What everybody saw being taken from the row, and has not yet seen spent."""
    at = Point(box.x + 10, box.y + 83)
    if not known:
        canvas.text("No cards seen", at, 13, style.MUTED)
    elif len(set(known)) < len(KINDS) - 1:
        at = at.shifted(canvas.text("Seen", at, 13, style.MUTED) + 7)
    draw_small_hand(canvas, at.shifted(9), known)
