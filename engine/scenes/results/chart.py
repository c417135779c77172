"""The chart of a game's course, with its scale and its turning point."""

from collections.abc import Sequence
from itertools import count
from math import ceil, floor

from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import Ink
from engine.geometry import Box, Point
from engine.rules.course import Course, TurningPoint
from engine.ui import theme

_EMBLEM = 16


def ticks(low: float, high: float, most: int) -> range:
    """Round whole numbers that span low to high, in at most so many steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if ceil(high / step) - floor(low / step) <= most)
    first = floor(low / step)
    return range(first * step, max(ceil(high / step), first + 1) * step + 1, step)


def draw_chart(
    canvas: Canvas,
    well: Box,
    course: Course,
    turning: TurningPoint | None,
    inks: Sequence[Ink],
    winners: Sequence[int],
) -> None:
    plot = Box(well.x + 52, well.y + 44, well.w - 96, well.h - 76)
    scores, steps = course.scores, len(course.scores) - 1
    scale = ticks(min(map(min, scores)), max(map(max, scores)), max(2, int(plot.h / 22)))

    def place(step: int, score: float) -> Point:
        return plot.at(step / steps, (scale[-1] - score) / (scale[-1] - scale[0]))

    def line_of(seat: int) -> list[Point]:
        return [
            place(step, each[seat]).shifted(dy=_apart(each, seat))
            for step, each in enumerate(scores)
        ]

    for score in scale:
        at, label = place(0, score), abs(score) if course.scale.counts_down else score
        canvas.rect(Box(plot.x, at.y, plot.w, 1), theme.RAISED)
        words = f"{label:,}".replace("-", "−")
        canvas.unread().text(words, at.shifted(-10), 12, theme.MUTED, align="right", room=38)
    _draw_steps(canvas.unread(), plot, steps, course.step)
    lines = [line_of(seat) for seat in range(len(inks))]
    # Where most have won, the story is about the others.
    losers = [seat for seat in range(len(inks)) if seat not in winners]
    heroes = winners if len(winners) <= len(losers) else losers
    for seat in sorted(range(len(inks)), key=heroes.__contains__):
        width, alpha = (3.2, 1.0) if seat in heroes else (1.8, 0.7 if len(inks) > 2 else 1)
        canvas.line(lines[seat], inks[seat].main, width, alpha=alpha)
    _draw_ends(canvas, Box(plot.x, plot.y, plot.w, plot.h + 18), lines, inks)
    if turning:
        words = f"{course.step.capitalize()} {turning.step}: {turning.text}"
        _draw_turning_point(canvas, well, plot, lines[turning.seat][turning.step], words)


def _apart(scores: Sequence[float], seat: int) -> float:
    """Lines that are level run side by side, so that none hides another."""
    level = scores.count(scores[seat])
    return (scores[:seat].count(scores[seat]) - (level - 1) / 2) * min(2.6, 10 / level)


def _draw_steps(canvas: Canvas, plot: Box, steps: int, noun: str) -> None:
    for step in ticks(0, steps, 8):
        if step <= steps:
            at = plot.at(step / steps, 1)
            canvas.rect(Box(at.x, at.y, 1, 6), theme.EDGE)
            label = str(step) if step else f"{noun.capitalize()} 0"
            canvas.text(label, at.shifted(dy=18), 12, theme.MUTED, align="centre")


def _draw_ends(
    canvas: Canvas, room: Box, lines: Sequence[Sequence[Point]], inks: Sequence[Ink]
) -> None:
    """The emblems go down the margin in order, each clear of the one before."""
    y, order = room.y - _EMBLEM, sorted(range(len(lines)), key=lambda seat: lines[seat][-1].y)
    for left, seat in enumerate(order, 1 - len(order)):
        end = lines[seat][-1]
        y = min(max(end.y, y + _EMBLEM), room.bottom + _EMBLEM * left)
        draw_emblem(canvas, inks[seat], Point(end.x + 24, y), _EMBLEM)


def _draw_turning_point(canvas: Canvas, well: Box, plot: Box, at: Point, words: str) -> None:
    """A flag above the lines, with a thread down to the place."""
    width = min(canvas.measure(words, 13, Face.BOLD) + 24, well.w - 20)
    x = min(max(at.x - width / 2, well.x + 10), well.right - 10 - width)
    flag = Box(x, well.y + 9, width, 25)
    thread = [Point(at.x, flag.bottom), Point(at.x, plot.bottom)]
    canvas.line(thread, theme.CREAM, 1.2, dash=4, alpha=0.6)
    canvas.circle(at, 7.5, stroke=theme.NIGHT, width=5)
    canvas.circle(at, 6.5, stroke=theme.CREAM, width=2.5)
    canvas.rect(flag, theme.PAPER, radius=8)
    canvas.text(
        words, flag.centre, 13, theme.PAPER_TEXT, face=Face.BOLD, align="centre", room=width - 16
    )
