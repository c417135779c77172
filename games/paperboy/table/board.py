"""The middle of the stage: the deck, the trash, and the road on which time is shown."""

import math
from dataclasses import dataclass

from engine.draw.canvas import Canvas
from engine.draw.cards import Card
from engine.draw.fonts import Face
from engine.draw.motion import ease_out, overshoot
from engine.draw.tags import draw_tag
from engine.geometry import Box, Point
from engine.ui import theme
from engine.wording import counted
from games.paperboy.rules.controller import CENTRE, Paperboy
from games.paperboy.table.cards import SMALL
from games.paperboy.table.style import DECK, KEY_ROW, ROAD, TRASH, URGENT

_TRACK = Box(96, ROAD.bottom - 8, 850, 7)


@dataclass
class Rider:
    """The paperboy, and how far along the street he is."""

    share: float
    alpha: float = 1


def last_stretch(rules: Paperboy) -> int:
    """The milliseconds at the end of a round in which the dog gives chase."""
    return min(3000, rules.quiet_ms // 3 or rules.round_ms)


def draw_piles(canvas: Canvas, deck: int, number: int, trumps_gone: int, trumps: int) -> None:
    Card(DECK).show_pile(canvas, SMALL, min(deck, 1 + deck // 24, 7), 1.2, 2.5)
    draw_tag(canvas, counted(deck, "card"), Point(DECK.x + 2, KEY_ROW - 14))
    if number:
        last = deck < CENTRE
        words, colour = ("Last round", theme.ALARM) if last else (f"Round {number}", theme.CREAM)
        draw_tag(canvas, words, Point(DECK.x + 2, 183), colour)
    canvas.art("paperboy/trash", Box.around(TRASH, 96, 120))
    if trumps:
        words = f"{trumps_gone} of {counted(trumps, 'trump')} gone"
        draw_tag(canvas, words, TRASH.shifted(-4, -76))


def draw_ride(
    canvas: Canvas, rider: Rider, flag: float, left_ms: int | None = None, hurry_ms: int = 0
) -> None:
    """`flag` is the share of the street at which the round ends. `left_ms` needs a clock."""
    hurry = left_ms is not None and left_ms <= hurry_ms
    _draw_bar(
        canvas, _TRACK, min(1, rider.share) * (rider.alpha > 0), URGENT if hurry else theme.GOLD
    )
    canvas.art("paperboy/flag", Box(_TRACK.at(flag, 0).x + 2, ROAD.bottom - 70, 51, 68))
    x = _TRACK.x + _TRACK.w * rider.share
    stride = int(x / 7) % 4
    if hurry and left_ms is not None:
        gap = 132 + 760 * (left_ms / hurry_ms) ** 3 + 40 * left_ms / hurry_ms
        chaser = Box.around(Point(x - gap, ROAD.bottom - 33 - 3 * (stride // 2)), 72, 50)
        canvas.art(f"paperboy/chaser-{stride // 2 + 1}", chaser)
    canvas.art(
        f"paperboy/rider-{stride + 1}", Box(x - 78, ROAD.bottom - 94, 78, 90), alpha=rider.alpha
    )
    if left_ms is not None:
        _draw_seconds(canvas, Point(x + 30, ROAD.centre.y - 4), left_ms, hurry)


def draw_countdown(canvas: Canvas, clock: int) -> None:
    """The numbers and then go, each for the first part of its second."""
    words, t = ("Go!" if clock >= 0 else str(math.ceil(-clock / 1000))), clock % 1000 / 1000

    def paint(sheet: Canvas) -> None:
        colour, at = theme.GOLD if clock >= 0 else theme.CREAM, sheet.box.centre
        sheet.text(words, at, 68, colour, face=Face.BOLD, align="centre", outline=theme.NIGHT)

    scale = round(0.5 + 0.5 * overshoot(min(1, t * 5)), 1)
    box = Box.around(ROAD.centre, 150, 96)
    canvas.compose(("countdown", words), box, paint, scale=scale, alpha=5 * (1 - t))


def draw_notice(canvas: Canvas, words: str, colour: str, left: float | None = None) -> None:
    """A sign on the road, over a bar that runs down while there is time to answer it."""
    sign = Box.around(ROAD.centre, 544, 64)
    canvas.rect(sign, theme.NIGHT, radius=14, stroke=colour, width=2, alpha=0.94)
    at = sign.at(0.5, 0.5 if left is None else 0.38)
    canvas.text(words, at, 24, colour, face=Face.TITLE, align="centre", room=sign.w - 36)
    if left is not None:
        _draw_bar(canvas, Box(sign.x + 22, sign.bottom - 18, sign.w - 44, 7), left, theme.CREAM)


def _draw_bar(canvas: Canvas, box: Box, share: float, colour: str) -> None:
    canvas.rect(box, theme.RAISED, radius=3)
    if share > 0:
        canvas.clipped(box._replace(w=box.w * share)).rect(box, colour, radius=3)


def _draw_seconds(canvas: Canvas, at: Point, left_ms: int, hurry: bool) -> None:
    seconds = str(math.ceil(left_ms / 1000))

    def paint(sheet: Canvas) -> None:
        middle, fill = sheet.box.centre, URGENT if hurry else theme.CREAM
        sheet.circle(middle, 24, fill, stroke=theme.NIGHT, width=2.5)
        sheet.text(seconds, middle, 26, theme.NIGHT, face=Face.BOLD, align="centre")

    beat = 1 - ease_out(min(1, -left_ms % 1000 / 400))
    scale = 1 + round(beat * (0.4 if hurry else 0.1), 1)
    canvas.compose(("seconds", seconds, hurry), Box.around(at, 50), paint, scale=scale)
