"""The heat map: how often a piece stopped, or something was built, on each space and link."""

import pygame
from pygame import Surface

from engine.boards.board import Board, Link, Space
from engine.boards.loading import Plan
from engine.draw.board_view import BoardView
from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.ink import mix
from engine.draw.scenery import paint_scenery
from engine.draw.sprites import Size
from engine.geometry import Box, Point
from engine.lab.findings import Findings
from engine.ui import theme
from engine.workshop.overlay import held_box, span

# It grows steadily lighter, so that it reads in grey and to colour-blind eyes.
_RAMP = ("#3b2a78", "#822681", "#c93e73", "#f4704f", "#fdb456", "#fff3b0")
_LEVELS = 16
_TOP = 0.97  # the hottest few share the last colour, or one busy space would leave the rest cold
_LEGEND = 72
_ROW = 19


def draw_heat(canvas: Canvas, area: Box, plan: Plan, findings: Findings | None) -> None:
    """Without findings it is the bare board."""
    frame = area._replace(h=area.h - _LEGEND).fit(*plan.board.bounds[2:])
    view = BoardView(plan, frame._replace(y=area.y))
    canvas.raster(("faded", view.key), view.frame, lambda size: _faded(plan, size))
    canvas.rect(view.frame.inset(-1), radius=2, stroke=theme.PAPER_TEXT, width=1.5)
    if not findings or not findings.visits:
        return
    rates = {index: count / findings.games for index, count in findings.visits.items()}
    hottest = sorted(rates.values())[int((len(rates) - 1) * _TOP)]
    board, spaces = plan.board, len(plan.board.spaces)
    inside = canvas.clipped(view.frame)
    for index, rate in sorted(rates.items(), key=lambda entry: (entry[0] >= spaces, entry[1])):
        level = min(int(rate / hottest * _LEVELS), _LEVELS - 1)
        if index < spaces:
            _draw_space(inside, held_box(view.spaces[index], view.frame), rate, level)
        else:
            path = [view.frame.nearest(view.point(p)) for p in board.links[index - spaces].points]
            inside.line(path, _colour(level), 6.5)
    if max(rates) >= spaces:
        for marker in board.markers:
            inside.circle(view.point(marker.at), 5, theme.PAPER, stroke=theme.NIGHT, width=1.5)
    _draw_legend(canvas, Box(area.x, view.frame.bottom + 14, area.w, 12), hottest)
    top = view.frame.bottom + 46
    _draw_extremes(canvas, Box(area.x, top, area.w, area.bottom - top), board, rates)


def _draw_extremes(canvas: Canvas, area: Box, board: Board, rates: dict[int, float]) -> None:
    """The most and the least used, among the types that are used at all."""
    things: list[Space | Link] = [*board.spaces, *board.links]
    types = {things[index].type for index in rates}
    used = sorted((rates.get(i, 0), i) for i, thing in enumerate(things) if thing.type in types)
    rows = min(max(1, int(area.h / _ROW) - 1), 5)
    unused = f", with {len(used) - len(rates):,} never used" * (len(used) > len(rates))
    lists = ("Busiest", used[::-1]), (f"Quietest{unused}", used)
    for (title, entries), box in zip(lists, area.columns(2, 28), strict=True):
        canvas.text(title, Point(box.x, box.y), 13, theme.PAPER_TEXT, face=Face.BOLD, room=box.w)
        for row, (rate, index) in enumerate(entries[:rows], 1):
            thing, y = things[index], box.y + row * _ROW
            if isinstance(thing, Space):
                name = f"{thing.type} at {board.describe(thing.box.centre)}"
            else:
                name = f"{thing.type} {span(board, thing)}"
            canvas.text(name, Point(box.x, y), 13, theme.PAPER_MUTED, room=box.w - 36)
            canvas.text(_spell(rate), Point(box.right, y), 13, theme.PAPER_TEXT, align="right")


def _faded(plan: Plan, size: Size) -> Surface:
    """Grey and dark, so that all the colour on it is data."""
    picture = Surface(size, 0, 32)
    picture.fill("#777777")
    picture.blit(paint_scenery(plan, size))
    picture = pygame.transform.grayscale(picture)
    picture.fill("#6c6878", special_flags=pygame.BLEND_RGB_MULT)
    picture.fill("#100e16", special_flags=pygame.BLEND_RGB_ADD)
    return picture


def _colour(level: int) -> str:
    place = level / (_LEVELS - 1) * (len(_RAMP) - 1)
    below = min(int(place), len(_RAMP) - 2)
    return mix(_RAMP[below], _RAMP[below + 1], place - below)


def _draw_space(canvas: Canvas, box: Box, rate: float, level: int) -> None:
    canvas.rect(box.inset(0.8), _colour(level), radius=3, alpha=0.94)
    if box.w >= 27 and box.h >= 14:
        ink = theme.NIGHT if level >= _LEVELS / 2 else "#ffffff"
        canvas.text(
            _spell(rate), box.centre, 11, ink, face=Face.BOLD, align="centre", room=box.w - 3
        )


def _draw_legend(canvas: Canvas, row: Box, hottest: float) -> None:
    bar = Box(row.centre.x - 150, row.y, 224, row.h)
    for level, step in enumerate(bar.columns(_LEVELS)):
        canvas.rect(step._replace(w=step.w + 0.6), _colour(level))
    y, ink = bar.centre.y, theme.PAPER_MUTED
    canvas.text("0", Point(bar.x - 8, y), 13, ink, align="right")
    canvas.text(f"{_spell(hottest)} or more a game", Point(bar.right + 8, y), 13, ink)


def _spell(rate: float) -> str:
    return f"{rate:.{0 if rate >= 10 else 1 if rate >= 1 else 2}f}"
