"""An evening's points: a row for each seat, and a column for each game."""

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.ink import INKS, mix
from engine.draw.motion import smooth
from engine.draw.portraits import draw_portrait
from engine.geometry import Box, Point
from engine.rules.game import Catalogue
from engine.shell.app import App
from engine.storage.evening_score import Round, Score
from engine.ui import theme
from engine.ui.widgets import Ui
from engine.wording import counted

_COLUMNS = 5  # with more games than this, the earliest share one column
_COLUMN = 58
_TOTAL = 74
_HEAD = 50


def draw_score_sheet(ui: Ui, area: Box, score: Score, app: App, t: float) -> None:
    """As `t` goes from 0 to 1, the latest game's points are added and the rows change places."""
    canvas, before = ui.canvas.unread(), Score(score.seats, score.rounds[:-1])
    columns = _columns(score)
    left = area.right - _TOTAL - _COLUMN * len(columns)
    middles = [left + _COLUMN * (column + 0.5) for column in range(len(columns))]
    for rounds, x in zip(columns, middles, strict=True):
        _draw_column_head(canvas, rounds, app, Box.around(Point(x, area.y + 21), 52, 38))
    ui.heading("Standings", Point(area.x, area.y + 30), left - area.x - 10)
    for seat in score.order:
        ui.canvas.transcribe(_spell(score, seat, app.catalogue), area._replace(h=_HEAD))
    ui = Ui(canvas, ui.focus)
    at = Point(area.right - _TOTAL / 2 - 4, area.y + 30)
    canvas.text("POINTS", at, 12, theme.GOLD, face=Face.BOLD, align="centre", room=_TOTAL - 12)

    step, slide = min(118, (area.h - _HEAD + 6) / len(score.seats)), smooth(max(0, t * 2 - 1))
    for place, seat in reversed(list(enumerate(score.order))):
        was = before.order.index(seat)
        row = Box(area.x, area.y + _HEAD + (was + (place - was) * slide) * step, area.w, step - 6)
        _draw_seat(ui, row, score if t >= 1 else before, seat, left)
        for rounds, x in zip(columns, middles, strict=True):
            _draw_points(canvas, Point(x, row.centre.y), rounds, seat)
        gain = score.totals[seat] - before.totals[seat]
        total = str(before.totals[seat] + round(gain * min(1, t * 2)))
        at, size = Point(row.right - _TOTAL / 2 - 4, row.centre.y), min(34, row.h * 0.55)
        canvas.text(total, at, size, theme.GOLD, face=Face.BOLD, align="centre", room=_TOTAL - 16)


def _spell(score: Score, seat: int, catalogue: Catalogue) -> str:
    """A row for a screen reader, which does not wait for the points to be added."""
    name, total = score.seats[seat].name, counted(score.totals[seat], "point")
    if not score.rounds:
        return f"{name}, {total}"
    last = score.rounds[-1]
    gain = f"{last.points[seat]} from {catalogue.title_of(last.game)}"
    return f"Place {score.ranks[seat]}: {name}, {total}, with {gain}"


def _columns(score: Score) -> list[tuple[Round, ...]]:
    merged = max(1, len(score.rounds) - _COLUMNS + 1)
    first, rest = score.rounds[:merged], score.rounds[merged:]
    return [first, *((each,) for each in rest)] if first else []


def _draw_column_head(canvas: Canvas, rounds: tuple[Round, ...], app: App, box: Box) -> None:
    if len(rounds) == 1 and (game := app.catalogue.find(rounds[0].game)):
        app.covers.draw(canvas, game, box)
        canvas.rect(box.inset(-1), radius=3, stroke=theme.PAPER, width=1.5)
    else:
        canvas.rect(box, theme.RAISED, radius=3)
        words = f"1–{len(rounds)}" if len(rounds) > 1 else "?"
        canvas.text(words, box.centre, 14, theme.CREAM, align="centre", room=box.w - 4)


def _draw_seat(ui: Ui, row: Box, score: Score, seat: int, end: float) -> None:
    canvas, player, y = ui.canvas, score.seats[seat], row.centre.y
    leads = player in score.leaders and len(score.leaders) < len(score.seats)
    fill = mix(theme.PANEL, INKS[player.colour].dark, 0.45) if leads else theme.RAISED
    canvas.rect(row, fill, radius=12, stroke=theme.GOLD if leads else None, width=1.5)
    if leads:
        ui.icon("crown", Point(row.x + 23, y), 22, theme.GOLD)
    elif score.rounds:
        rank = str(score.ranks[seat])
        canvas.text(rank, Point(row.x + 23, y), 19, theme.MUTED, face=Face.BOLD, align="centre")
    size = min(row.h - 8, 74 if len(score.rounds) < 4 else 56)
    draw_portrait(canvas, player, Point(row.x + 44 + size / 2, y), size)
    x = row.x + 54 + size
    canvas.text(player.name, Point(x, y), 20, theme.CREAM, face=Face.BOLD, room=end - x - 4)


def _draw_points(canvas: Canvas, at: Point, rounds: tuple[Round, ...], seat: int) -> None:
    """A win is on a gold disc, and the points of a game that was sat out are in brackets."""
    points, single = str(sum(each.points[seat] for each in rounds)), len(rounds) == 1
    won, sat_out = single and rounds[0].won[seat], single and rounds[0].places[seat] is None
    if won:
        canvas.circle(at, 17, theme.GOLD)
    colour = theme.NIGHT if won else theme.MUTED if sat_out else theme.CREAM
    words = f"({points})" if sat_out else points
    canvas.text(words, at, 18, colour, face=Face.BOLD, align="centre", room=30 if won else 50)
