"""How a game unfolds, on the report: the figures in words, and the lead over time."""

from collections.abc import Callable, Sequence

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.lab.findings import Findings
from engine.lab.sentences import Sentence
from engine.lab.statistics import Estimate
from engine.ui.theme import PAPER_MUTED, PAPER_TEXT
from engine.workshop.charts import RULE, TEAL, draw_label, draw_was, round_step

_INTERVAL = 90  # the width of each column beside the sentences
_WAS = 62
_TALLEST_ROW = 34

Curve = Sequence[tuple[float, Estimate | None]]
"""A figure after each share of a game's turns."""


def draw_sentences(
    canvas: Canvas, area: Box, told: Sequence[Sentence], before: Findings | None
) -> None:
    if not told:
        draw_label(canvas, "These games have nothing to tell.", area.centre, "centre")
        return
    earlier = [each.figure.estimate(before.unfolding) if before else None for each in told]
    right, step = area.right - _WAS * any(earlier), min(_TALLEST_ROW, area.h / len(told))
    room = right - _INTERVAL - area.x
    longest = max(canvas.measure(sentence.text, 16) for sentence in told)
    size = min(16, step * 0.62, 16 * room / (longest + 8))
    for row, (sentence, was) in enumerate(zip(told, earlier, strict=True)):
        figure, estimate = sentence.figure, sentence.estimate
        x, y = area.x, area.y + (row + 0.5) * step
        if row:
            canvas.rect(Box(x, y - step / 2, area.w, 1), RULE, alpha=0.45)
        for part, face in zip(sentence.parts, (Face.REGULAR, Face.BOLD, Face.REGULAR), strict=True):
            if part:
                x += canvas.text(part, Point(x, y), size, PAPER_TEXT, face=face)
        interval = figure.spell_interval(estimate)
        canvas.text(interval, Point(right, y), 11, PAPER_MUTED, align="right", room=_INTERVAL - 4)
        if was:
            real, at = estimate.minus(was).excludes(0), Point(right + 8, y)
            draw_was(canvas, figure.spell(was.value), at, _WAS - 8, real=real)


def draw_lead(canvas: Canvas, area: Box, now: Findings, before: Findings | None, unit: str) -> None:
    runs = [findings.lead_over_time() for findings in (now, before) if findings]
    leads = [[(moment.at, moment.lead) for moment in run] for run in runs]
    wins = [[(moment.at, moment.leader_wins) for moment in run] for run in runs]
    if not any(estimate for _, estimate in wins[0]):
        timed = any(estimate for _, estimate in leads[0])
        reason = "Nobody led alone." if timed else "There are no turns to follow."
        draw_label(canvas, reason, area.centre, "centre")
        return
    left, right = area.columns(2, 20)
    widest = max(0.1, *(lead.value for curve in leads for _, lead in curve if lead)) * 1.15
    title = f"How far ahead{f', in {unit}' if unit else ''}"
    _draw_curves(canvas, left, title, leads, widest, "{:,g}".format)
    _draw_curves(canvas, right, "How often the leader wins", wins, 1, "{:.0%}".format)


def _draw_curves(
    canvas: Canvas,
    area: Box,
    title: str,
    curves: Sequence[Curve],
    most: float,
    spell: Callable[[float], str],
) -> None:
    """The first curve with its intervals as a band, and any other as a thin line."""
    canvas.text(title, Point(area.x, area.y + 4), 12, PAPER_TEXT, face=Face.BOLD, room=area.w)
    plot = Box(area.x + 36, area.y + 22, area.w - 40, area.h - 42)

    def spot(at: float, value: float) -> Point:
        return plot.at(at, 1 - min(value / most, 1))

    for tick in range(0, int(most * 100) + 1, round_step(most * 100, plot.h / 24)):
        y = spot(0, tick / 100).y
        canvas.rect(Box(plot.x, y, plot.w, 1), RULE)
        draw_label(canvas, spell(tick / 100), Point(plot.x - 5, y), "right")
    canvas.rect(Box(plot.x, plot.bottom, plot.w, 1.2), PAPER_TEXT)
    draw_label(canvas, "start", Point(plot.x, plot.bottom + 12), "left")
    draw_label(canvas, "halfway", Point(plot.centre.x, plot.bottom + 12), "centre")
    draw_label(canvas, "end", Point(plot.right, plot.bottom + 12), "right")
    known, *others = ([(at, each) for at, each in curve if each] for curve in curves)
    if len(known) > 1:
        above = [spot(at, each.high) for at, each in known]
        below = [spot(at, each.low) for at, each in reversed(known)]
        canvas.polygon(above + below, TEAL, alpha=0.25)
    lines = [(curve, PAPER_TEXT, 1.2) for curve in others] + [(known, TEAL, 2.4)]
    for curve, colour, width in lines:
        if len(curve) > 1:
            canvas.line([spot(at, each.value) for at, each in curve], colour, width)
    for at, each in known:
        canvas.circle(spot(at, each.value), 2.6, TEAL)
