"""The report's charts of wins and lengths, in ink on paper. The baseline is in outline."""

import math
from collections import Counter
from collections.abc import Sequence

from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import Ink
from engine.draw.writer import Align
from engine.geometry import Box, Point
from engine.lab.findings import Findings
from engine.lab.statistics import Lengths, mean_of, percentile
from engine.ui.theme import PAPER, PAPER_MUTED, PAPER_TEXT

RULE = "#d3c3a0"
ACCENT = "#a3322b"
TEAL = "#4f8a8b"
_MOST_BARS = 28


def draw_wins(
    canvas: Canvas,
    area: Box,
    now: Findings,
    before: Findings | None,
    seats: Sequence[tuple[str, Ink]],
) -> None:
    shares, earlier = now.shares, before.shares if before else []
    step, figures = (area.h - 20) / len(seats), 168 if earlier else 130
    track = Box(area.x + 96, area.y, area.w - 96 - figures, step * len(seats))
    most = min(1.0, math.ceil(max(0.1, *(s.high for s in (*shares, *earlier))) * 10.5) / 10)

    def x_of(share: float) -> float:
        return track.x + track.w * share / most

    for tick in range(0, round(most * 100) + 1, round_step(most * 100, track.w / 36)):
        canvas.rect(Box(x_of(tick / 100), track.y, 1, track.h), RULE)
        draw_label(canvas, f"{tick}%", Point(x_of(tick / 100), track.bottom + 11), "centre")
    for seat, ((name, ink), share) in enumerate(zip(seats, shares, strict=True)):
        y, thick = track.y + (seat + 0.5) * step, min(30, step * 0.56)
        draw_emblem(canvas, ink, Point(area.x + 9, y), min(18, step - 2))
        canvas.text(name, Point(area.x + 24, y), 13, PAPER_TEXT, face=Face.BOLD, room=68)
        bar = Box(track.x, y - thick / 2, x_of(share.value) - track.x, thick)
        canvas.rect(bar, ink.main, stroke=ink.dark, width=1)
        low, high = x_of(share.low), x_of(share.high)
        canvas.rect(Box(low, y - 1, high - low, 2), PAPER_TEXT)
        for x in (low, high):
            canvas.rect(Box(x - 1, y - 4, 2, 8), PAPER_TEXT)
        at = Point(area.right, y)
        figure = f"{share.value:.1%}"
        if earlier:
            _draw_before(canvas, Point(x_of(earlier[seat].value), y - thick / 2))
            change = share.minus(earlier[seat])
            real = change.excludes(0)
            colour, face = (ACCENT, Face.BOLD) if real else (PAPER_MUTED, Face.REGULAR)
            text = _signed(change.value * 100)
            canvas.text(text, at, 11, colour, face=face, align="right", room=36)
        at = Point(track.right + 60, y)
        canvas.text(figure, at, 14, PAPER_TEXT, face=Face.BOLD, align="right", room=52)
        interval = f"{share.low * 100:.1f} to {share.high * 100:.1f}"
        canvas.text(interval, at.shifted(7), 11, PAPER_MUTED, room=66)
    even = x_of(min(now.even_share, most))
    canvas.line([Point(even, track.y), Point(even, track.bottom)], PAPER_TEXT, 1.2, dash=3)


def draw_lengths(canvas: Canvas, area: Box, now: Findings, before: Findings | None) -> None:
    if not now.lengths:
        draw_label(canvas, "No game came to an end.", area.centre, "centre")
        return
    earlier = before.lengths if before else {}
    _draw_figures(canvas, area._replace(h=16), now.lengths, earlier)
    samples = [lengths for lengths in (now.lengths, earlier) if lengths]
    least = min(min(lengths) for lengths in samples)
    most = max(percentile(lengths, 0.995) or 0 for lengths in samples)
    width = _bin_width(most - least + 1, len(now.wins))
    first = least // width
    count = most // width - first + 1
    bins = [_binned(lengths, width, first, count) for lengths in samples]
    plot = Box(area.x + 34, area.y + 26, area.w - 38, area.h - 26 - 20)
    tallest, column = max(map(max, bins)) * 1.06, plot.w / count

    def y_of(share: float) -> float:
        return plot.bottom - plot.h * share / tallest

    for tick in range(0, int(tallest * 100) + 1, round_step(tallest * 100, plot.h / 24)):
        canvas.rect(Box(plot.x, y_of(tick / 100), plot.w, 1), RULE)
        draw_label(canvas, f"{tick}%", Point(plot.x - 5, y_of(tick / 100)), "right")
    for index, share in enumerate(bins[0]):
        bar = Box(plot.x + index * column, y_of(share), column, plot.bottom - y_of(share))
        canvas.rect(bar.inset(min(3, column * 0.07), 0), TEAL)
    for shares in bins[1:]:
        stairs = [(i + side, share) for i, share in enumerate(shares) for side in (0, 1)]
        canvas.line([Point(plot.x + i * column, y_of(s)) for i, s in stairs], PAPER_TEXT, 1.5)
    canvas.rect(Box(plot.x, plot.bottom, plot.w, 1.2), PAPER_TEXT)
    start, step = first * width, round_step(count * width, plot.w / 48)
    for turns in range(-(-start // step) * step, start + count * width, step):
        x = plot.x + (turns + 0.5 - start) / width * column
        draw_label(canvas, f"{turns:,}", Point(x, plot.bottom + 12), "centre")


def _draw_figures(canvas: Canvas, row: Box, now: Lengths, before: Lengths) -> None:
    mean, earlier = mean_of(now), mean_of(before)
    assert mean
    change = mean.minus(earlier) if earlier else None
    figures = [("mean", f"{mean.value:,.1f}", f"{earlier.value:,.1f}" if earlier else "")]
    for name, share in (("median", 0.5), ("95% end by", 0.95)):
        was = f"{percentile(before, share):,}" if before else ""
        figures.append((name, f"{percentile(now, share):,}", was))
    for (name, value, was), cell in zip(figures, row.columns(3, 10), strict=True):
        at = cell.at(0, 0.4)
        at = at.shifted(canvas.text(name, at, 12, PAPER_MUTED) + 5)
        at = at.shifted(canvas.text(value, at, 15, PAPER_TEXT, face=Face.BOLD, room=50) + 5)
        if was:
            real = name == "mean" and change is not None and change.excludes(0)
            draw_was(canvas, was, at, cell.right + 6 - at.x, real=real)


def draw_was(canvas: Canvas, value: str, at: Point, room: float, *, real: bool) -> None:
    """The baseline's value, in red if the change from it is more than luck."""
    colour, face = (ACCENT, Face.BOLD) if real else (PAPER_MUTED, Face.REGULAR)
    canvas.text(f"was {value}", at, 11, colour, face=face, room=room)


def _bin_width(span: int, seats: int) -> int:
    """Whole rounds where bars hold several turns, or the order of play would comb the chart."""
    width = math.ceil(span / _MOST_BARS)
    return width if width == 1 else math.ceil(width / seats) * seats


def _binned(lengths: Lengths, width: int, first: int, count: int) -> list[float]:
    """The share of games in each bar. The last also holds the few that ran longer."""
    bins, games = Counter[int](), sum(lengths.values())
    for turns, number in lengths.items():
        bins[min(turns // width - first, count - 1)] += number
    return [bins[index] / games for index in range(count)]


def round_step(span: float, most_ticks: float) -> int:
    steps = (digit * int(10**power) for power in range(18) for digit in (1, 2, 5))
    return next(step for step in steps if span / step <= max(most_ticks, 1))


def _draw_before(canvas: Canvas, tip: Point) -> None:
    corners = [tip.shifted(0, 1), tip.shifted(-4.5, -6), tip.shifted(4.5, -6)]
    canvas.polygon(corners, PAPER, stroke=PAPER_TEXT, width=1.3)


def _signed(change: float) -> str:
    return f"{'−' if round(change, 1) < 0 else '+'}{abs(change):.1f}"


def draw_label(canvas: Canvas, text: str, at: Point, align: Align) -> None:
    canvas.text(text, at, 11, PAPER_MUTED, align=align)
