"""A comparison's table and chart: one sheet, the same in the workshop and as a picture."""

import math
import textwrap
from collections.abc import Callable, Sequence
from pathlib import Path

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.painter import painted
from engine.draw.png import write_png
from engine.draw.sprites import Sprites
from engine.geometry import Box, Point
from engine.lab.columns import COLUMNS
from engine.lab.ranking import Effect, Ranking, Row, beyond_luck
from engine.ui.theme import PAPER, PAPER_MUTED, PAPER_TEXT
from engine.workshop.charts import ACCENT, RULE
from engine.workshop.ranking_words import name_of, name_of_effect, verdict
from engine.workshop.report import SHEET

Line = Row | Effect | str
"""A string heads the lines below it."""

_PRINT_SCALE = 2
_BODY = Box(32, 208, 912, 396)
_LETTERS = 23  # of a name, to a line of small type
_NAME = Box(58, 0, 142, 0)
_TRACK = Box(210, 0, 178, 0)
_BARS, _FIRST_BAR = "#4f8a8b", "#b3a283"

HEADS = Box(458, 152, _BODY.right - 458, 52).columns(len(COLUMNS))
"""The head of each of COLUMNS."""


def pages_of(ranking: Ranking) -> list[Sequence[Line]]:
    """The effects share the page of the variants only if all fit on it."""
    rows, most = ranking.rows, int(_BODY.h // _pitch(ranking))
    if len(lines := _lines(ranking)) <= most:
        return [lines]
    parts = rows, lines[len(rows) :]
    return [part[first : first + most] for part in parts for first in range(0, len(part), most)]


def write_ranking(path: Path, ranking: Ranking) -> None:
    """The sheet is as long as its lines need. Raises BadFile."""
    lines = _lines(ranking)
    size = int(SHEET.w * _PRINT_SCALE), int(_sheet(ranking, lines).h * _PRINT_SCALE)
    canvas = Canvas(Sprites(), size, _PRINT_SCALE)
    draw_ranking(canvas, ranking, lines)
    write_png(painted(size, canvas.marks), path)


def draw_ranking(canvas: Canvas, ranking: Ranking, lines: Sequence[Line]) -> None:
    sheet = _sheet(ranking, lines)
    alike = len(lines) if isinstance(lines[0], str) else len(ranking.rows)
    step = max(_pitch(ranking), min(66, _BODY.h / max(len(lines), alike)))
    body = _BODY._replace(h=step * len(lines))
    canvas.rect(sheet, PAPER)
    _draw_head(canvas, ranking)
    _draw_column_heads(canvas, ranking, body)
    charted = body._replace(h=step * sum(isinstance(line, Row) for line in lines))
    x_of = _draw_scale(canvas, ranking, charted)
    for line, box in zip(lines, body.rows(len(lines)), strict=True):
        if isinstance(line, Row):
            _draw_row(canvas, ranking, line, box, x_of)
        elif isinstance(line, Effect):
            _draw_effect(canvas, ranking, line, box)
        else:
            canvas.text(line.upper(), Point(box.x, box.bottom - 12), 12, ACCENT, face=Face.BOLD)
        canvas.rect(Box(box.x, box.bottom, box.w, 1), RULE)
    if charted.h and (usual := ranking.first.figures.get(ranking.by.name)):
        x = x_of(usual.value)
        canvas.line([Point(x, charted.y), Point(x, charted.bottom)], PAPER_TEXT, 1.2, dash=3)
    _draw_foot(canvas, ranking, sheet.bottom)


def _lines(ranking: Ranking) -> list[Line]:
    heading = ["The change on average, over all the combinations"] if ranking.effects else []
    return [*ranking.rows, *heading, *ranking.effects]


def _pitch(ranking: Ranking) -> float:
    """The least height of a line, at which the longest name can still be read whole."""
    names = (name_of(row, row.result.variant.setup.game) for row in ranking.rows)
    depth = max(len(textwrap.wrap(name, _LETTERS)) for name in names)
    return min(max(33, 3 + 15 * depth), _BODY.h / 3)


def _sheet(ranking: Ranking, lines: Sequence[Line]) -> Box:
    return SHEET._replace(h=SHEET.h + max(0, len(lines) * _pitch(ranking) - _BODY.h))


def _draw_head(canvas: Canvas, ranking: Ranking) -> None:
    left, right, room = _BODY.x, _BODY.right, _BODY.w
    canvas.rect(SHEET._replace(h=7), ACCENT)
    title = ranking.first.result.variant.setup.game.name
    canvas.text(title, Point(left, 48), 34, PAPER_TEXT, face=Face.TITLE, room=600)
    kind, count = "COMPARISON", f"{ranking.games:,} game{'s' * (ranking.games != 1)} each"
    if ranking.partial:
        kind, count = "PARTIAL COMPARISON", f"{ranking.played:,} of {ranking.total:,} games"
    canvas.text(kind, Point(right, 34), 12, ACCENT, face=Face.BOLD, align="right")
    canvas.text(count, Point(right, 56), 18, PAPER_TEXT, face=Face.BOLD, align="right", room=290)
    canvas.rect(Box(left, 78, room, 1.5), PAPER_TEXT)
    headline, remark = verdict(ranking)
    canvas.text(headline, Point(left, 104), 21, PAPER_TEXT, face=Face.TITLE, room=room)
    canvas.text(remark, Point(left, 131), 15, PAPER_MUTED, room=room)


def _draw_column_heads(canvas: Canvas, ranking: Ranking, body: Box) -> None:
    for column, head in zip(COLUMNS, HEADS, strict=True):
        ranked = column is ranking.by
        if ranked:
            canvas.rect(head._replace(h=body.bottom - head.y), RULE, radius=5, alpha=0.42)
        colour, face = (PAPER_TEXT, Face.BOLD) if ranked else (PAPER_MUTED, Face.REGULAR)
        words = textwrap.wrap(column.label, 8)
        for row, word in enumerate(reversed(words)):
            at = Point(head.centre.x, head.bottom - 9 - row * 14)
            canvas.text(word, at, 11, colour, face=face, align="centre", room=head.w - 3)
    at = Point(_TRACK.x, body.y - 41)
    canvas.text(ranking.by.label.upper(), at, 12, ACCENT, face=Face.BOLD, room=_TRACK.w)
    canvas.text("Least first", Point(body.x, body.y - 13), 11, PAPER_MUTED)
    canvas.text("Change", Point(HEADS[0].x - 8, body.y - 13), 11, PAPER_MUTED, align="right")
    canvas.rect(body._replace(h=1.2), PAPER_TEXT)


def _draw_scale(canvas: Canvas, ranking: Ranking, rows: Box) -> Callable[[float], float]:
    """Returns where a value lies. Every page has the same scale, and it takes in 0."""
    by = ranking.by
    figures = (row.figures.get(by.name, ()) for row in ranking.rows)
    ends = [0, *(end for figure in figures for end in figure if math.isfinite(end))]
    least = min(ends)
    most = max(ends) if any(ends) else 1
    span = most - least
    size = 10 ** math.floor(math.log10(span / 4))
    step = next(size * digit for digit in (1, 2, 2.5, 5, 10) if span / (size * digit) <= 4)
    first = math.floor(least / step)
    last = math.ceil(most / step)

    def x_of(value: float) -> float:
        return _TRACK.x + _TRACK.w * min(max((value / step - first) / (last - first), 0), 1)

    for tick in (step * number for number in range(first, last + 1) if rows.h):
        canvas.rect(Box(x_of(tick), rows.y, 1, rows.h), RULE)
        words = f"{tick * 100:g}%" if by.is_share else f"{tick:,g}"
        canvas.text(words, Point(x_of(tick), rows.y - 13), 11, PAPER_MUTED, align="centre", room=42)
    return x_of


def _draw_row(
    canvas: Canvas, ranking: Ranking, row: Row, box: Box, x_of: Callable[[float], float]
) -> None:
    y, by, marked = box.centre.y, ranking.by, beyond_luck(row.changes)
    _draw_name(canvas, name_of(row, row.result.variant.setup.game), box)
    if figure := row.figures.get(by.name):
        canvas.text(str(row.rank), Point(box.x + 8, y), 14, PAPER_MUTED, align="centre", room=20)
        thick, (left, right) = min(24, box.h * 0.5), sorted((x_of(0), x_of(figure.value)))
        bar = Box(left, y - thick / 2, right - left, thick)
        canvas.rect(bar, _BARS if row.number else _FIRST_BAR)
        low, high = x_of(figure.low), x_of(figure.high)
        canvas.rect(Box(low, y - 1, high - low, 2), PAPER_TEXT)
        for x in (low, high):
            canvas.rect(Box(x - 1, y - 5, 2, 10), PAPER_TEXT)
    if change := row.changes.get(by.name):
        words = by.spell_change(change.value)
        _draw_number(canvas, words, HEADS[0].x - 2, y, marked=by.name in marked)
    for column, head in zip(COLUMNS, HEADS, strict=True):
        figure = row.figures.get(column.name)
        words = column.spell(figure.value) if figure else "–"
        _draw_number(canvas, words, head.right, y, marked=column.name in marked)


def _draw_effect(canvas: Canvas, ranking: Ranking, effect: Effect, box: Box) -> None:
    """Its bar runs left or right from no change, and the largest effect fills the room."""
    by, middle = ranking.by.name, _TRACK.centre.x
    _draw_name(canvas, name_of_effect(effect, ranking.first.result.variant.setup.game), box)
    if change := effect.changes.get(by):
        most = max(abs(each.changes[by].value) for each in ranking.effects if by in each.changes)
        reach, thick = change.value / (most or 1) * _TRACK.w / 2, min(24, box.h * 0.5)
        canvas.rect(Box(middle + min(reach, 0), box.centre.y - thick / 2, abs(reach), thick), _BARS)
        words, marked = ranking.by.spell_change(change.value), change.excludes(0)
        _draw_number(canvas, words, HEADS[0].x - 2, box.centre.y, marked=marked)
    canvas.rect(Box(middle, box.y, 1.2, box.h), PAPER_TEXT)
    for column, head in zip(COLUMNS, HEADS, strict=True):
        change, marked = effect.changes.get(column.name), column.name in beyond_luck(effect.changes)
        words = column.spell_change(change.value) if change else "–"
        _draw_number(canvas, words, head.right, box.centre.y, marked=marked)


def _draw_name(canvas: Canvas, name: str, line: Box) -> None:
    box = Box(_NAME.x, line.y + 1, _NAME.w, line.h - 2)
    size = 16 if line.h > 56 else 14
    canvas.paragraph(name, box, size, PAPER_TEXT, face=Face.BOLD, middle=True)


def _draw_number(canvas: Canvas, words: str, right: float, y: float, *, marked: bool) -> None:
    """The star is for whoever cannot tell the red, and for a printer without it."""
    colour, face = (ACCENT, Face.BOLD) if marked else (PAPER_TEXT, Face.REGULAR)
    canvas.text(words, Point(right - 9, y), 13, colour, face=face, align="right", room=43)
    if marked:
        canvas.text("*", Point(right - 8.5, y), 13, colour, face=face)


def _draw_foot(canvas: Canvas, ranking: Ranking, bottom: float) -> None:
    variant = ranking.first.result.variant
    setup, first = variant.setup, name_of(ranking.first, variant.setup.game)
    kinds = [player.kind for player in setup.players]
    terms = (
        f"{len(kinds)} × {kinds[0]}" if len(set(kinds)) == 1 else ", ".join(kinds),
        f"seed {setup.seed}",
        setup.plan.board.title if setup.plan else "",
        ", ".join(f"{name}={value}" for name, value in setup.options.items()),
    )
    lines = (
        f"Whiskers are 95% intervals, and the dashed line is “{first}”. "
        "A red figure with a star differs from it by more than luck.",
        f"{ranking.method} A change in a share is in percentage points.",
    )
    for row, line in enumerate(lines):
        canvas.text(line, Point(_BODY.x, bottom - 66 + row * 15), 11, PAPER_MUTED, room=_BODY.w)
    box = Box(_BODY.x, bottom - 43.5, _BODY.w, 31)
    canvas.paragraph(f"“{first}”: {'  ·  '.join(filter(None, terms))}", box, 11, PAPER_MUTED)
