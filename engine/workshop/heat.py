"""The heat map: how often a piece stopped, or something was built, on each space and link."""

from collections.abc import Mapping, Sequence

import pygame
from pygame import Surface

from engine.boards.board import Board, Link, Space
from engine.boards.framing import framed
from engine.boards.loading import Draft, Plan
from engine.boards.places import Place
from engine.draw.board_view import BoardView
from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.ink import mix
from engine.draw.scenery import paint_scenery
from engine.draw.sprites import Size
from engine.geometry import Box, Point
from engine.lab.findings import Findings
from engine.rules.game import Game
from engine.ui import theme
from engine.workshop.insight import insight_of
from engine.workshop.overlay import held_box, span

# It grows steadily lighter, so that it reads in grey and to colour-blind eyes.
_RAMP = ("#3b2a78", "#822681", "#c93e73", "#f4704f", "#fdb456", "#fff3b0")
_LEVELS = 16
_TOP = 0.97  # the hottest few share the last colour, or one busy space would leave the rest cold
_LEGEND = 22
_ROW = 16
_LIST = 170  # the least width of a list


def draw_heat(canvas: Canvas, area: Box, game: Game, plan: Plan, findings: Findings | None) -> None:
    """Without findings it is the bare board."""
    room, legend, extremes = _lay_out(area, framed(plan).board.bounds)
    view = BoardView(plan, room)
    canvas.raster(("faded", view.key), view.frame, lambda size: _faded(view.plan, size))
    canvas.rect(view.frame.inset(-1), radius=2, stroke=theme.PAPER_TEXT, width=1.5)
    if not findings or not findings.visits:
        return
    rates = {index: count / findings.games for index, count in findings.visits.items()}
    hottest = sorted(rates.values())[int((len(rates) - 1) * _TOP)]
    board, spaces = plan.board, len(plan.board.spaces)
    inside = canvas.clipped(view.frame)
    used = {board.spaces[index].type for index in rates if index < spaces}
    for space in board.spaces:
        if space.type in used and space.index not in rates:  # or an unpainted board would lack it
            box = held_box(view.spaces[space.index], view.frame).inset(0.8)
            inside.rect(box, radius=3, stroke=theme.PAPER, alpha=0.5)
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
    _draw_legend(canvas, legend, hottest)
    _draw_extremes(canvas, extremes, board, insight_of(game, plan).names, rates)


def _lay_out(area: Box, bounds: Box) -> tuple[Box, Box, Sequence[Box]]:
    """The map, its legend and the two lists, which stand beside a map that is narrow."""
    tall = area._replace(w=area.w - _LIST - 14, h=area.h - _LEGEND).fit(bounds.w, bounds.h)
    wide = area._replace(h=area.h - _LEGEND - 3 * _ROW - 4).fit(bounds.w, bounds.h)
    if tall.h > wide.h:
        frame = tall._replace(x=area.x, y=area.y)
        beside = Box(frame.right + 16, area.y + 6, area.right - frame.right - 16, area.h / 2)
        lists = [beside, beside.shifted(dy=beside.h - 12)]
        return frame, Box(area.x, frame.bottom + 10, area.w - _LIST, 9), lists
    frame = wide._replace(y=area.y)
    top = frame.bottom + _LEGEND + 12
    below = Box(area.x, top, area.w, area.bottom - top + _ROW / 2)
    return frame, Box(area.x, frame.bottom + 10, area.w, 9), below.columns(2, 24)


def _draw_extremes(
    canvas: Canvas,
    boxes: Sequence[Box],
    board: Board,
    names: Mapping[Place, str],
    rates: dict[int, float],
) -> None:
    """The most and the least used, among the types that are used at all."""
    things: list[Space | Link] = [*board.spaces, *board.links]
    types = {things[index].type for index in rates}
    used = sorted((rates.get(i, 0), i) for i, thing in enumerate(things) if thing.type in types)
    unused = f", with {len(used) - len(rates):,} never used" * (len(used) > len(rates))
    lists = ("Busiest", used[::-1]), (f"Quietest{unused}", used)
    for (title, entries), box in zip(lists, boxes, strict=True):
        canvas.text(title, Point(box.x, box.y), 12, theme.PAPER_TEXT, face=Face.BOLD, room=box.w)
        rows = min(max(2, int(box.h / _ROW) - 1), 5)
        for row, (rate, index) in enumerate(entries[:rows], 1):
            name, y = _name(board, names, things[index]), box.y + row * _ROW
            canvas.text(name, Point(box.x, y), 11.5, theme.PAPER_MUTED, room=box.w - 30)
            canvas.text(_spell(rate), Point(box.right, y), 11.5, theme.PAPER_TEXT, align="right")


def _name(board: Board, names: Mapping[Place, str], thing: Space | Link) -> str:
    """The name that the designer gave it in Tiled, or the game's, or else what and where it is."""
    if thing.name.strip():
        return thing.name
    if thing.place in names:
        return names[thing.place]
    if isinstance(thing, Space):
        return f"{thing.type} at {board.describe(thing.box.centre)}"
    return f"{thing.type} {span(board, thing)}"


def _faded(plan: Plan | Draft, size: Size) -> Surface:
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
    if box.w >= 19 and box.h >= 13:
        ink = theme.NIGHT if level >= _LEVELS / 2 else "#ffffff"
        figure = _spell(rate) if box.w >= 25 else _spell(rate).removeprefix("0")
        canvas.text(figure, box.centre, 10, ink, face=Face.BOLD, align="centre", room=box.w - 2)


def _draw_legend(canvas: Canvas, row: Box, hottest: float) -> None:
    bar = Box(row.centre.x - 116, row.y, 128, row.h)
    for level, step in enumerate(bar.columns(_LEVELS)):
        canvas.rect(step._replace(w=step.w + 0.6), _colour(level))
    y, ink = bar.centre.y, theme.PAPER_MUTED
    canvas.text("0", Point(bar.x - 8, y), 11, ink, align="right")
    canvas.text(f"{_spell(hottest)} or more a game", Point(bar.right + 8, y), 11, ink)


def _spell(rate: float) -> str:
    return f"{rate:.{0 if rate >= 9.95 else 1 if rate >= 0.995 else 2}f}"
