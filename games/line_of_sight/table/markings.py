"""What is painted over the map, so that it follows a designer's edits: lanes, loops and bridges."""

from collections.abc import Sequence
from functools import reduce
from itertools import groupby, pairwise

from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import Ink, ink_of
from engine.draw.tags import draw_tag
from engine.geometry import Box, Point
from games.line_of_sight.rules.state import PAD
from games.line_of_sight.table.board import PlayArea
from games.line_of_sight.table.style import AMBER, LANE, MINT, NAVY, STEEL, WHITE


def draw_markings(canvas: Canvas, area: PlayArea, inks: Sequence[Ink]) -> None:
    for space in {space: None for lane in area.lanes for space in lane}:
        if space not in area.exits:
            canvas.rect(space, LANE, alpha=0.8)
            canvas.rect(space.inset(2), radius=5, stroke=WHITE, width=1.5, alpha=0.4)
    for lane in area.lanes:
        _draw_lane(canvas, lane, area.cell)
    for lane in area.lanes:
        _draw_eyes(canvas, lane, area.cell)
    for seat, ink in enumerate(inks):
        _draw_loop(canvas, area, seat, ink)
    for bridge in area.bridges:
        users = area.users(bridge)
        _draw_bridge(canvas, area, bridge, inks[users[0]] if len(users) == 1 else ink_of(STEEL))
    for door in area.exits:
        canvas.shadow(door.inset(-3), radius=10, blur=12, colour=MINT, alpha=0.95)
        canvas.art("line-of-sight/exit", door.inset(-3))
    for seat, ink in enumerate(inks):
        _draw_start(canvas, area, seat, ink)


def _draw_lane(canvas: Canvas, spaces: list[Box], cell: float) -> None:
    """Hazard tape round the lane, and a tripwire across each gap."""
    whole = reduce(Box.union, spaces)
    for here, there in pairwise(spaces):
        if there.x - here.right > 1 and abs(there.centre.y - here.centre.y) < 1:
            canvas.rect(here._replace(x=here.right, w=there.x - here.right), LANE, alpha=0.55)
            _draw_tripwire(canvas, here.at(1, 0.5), there.at(0, 0.5), cell)
        elif there.y - here.bottom > 1 and abs(there.centre.x - here.centre.x) < 1:
            canvas.rect(here._replace(y=here.bottom, h=there.y - here.bottom), LANE, alpha=0.55)
            _draw_tripwire(canvas, here.at(0.5, 1), there.at(0.5, 0), cell)
    for corners in pairwise(whole.at(*at) for at in ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))):
        canvas.line(corners, NAVY, 5.5)
        canvas.line(corners, AMBER, 3, dash=9)


def _draw_eyes(canvas: Canvas, spaces: list[Box], cell: float) -> None:
    whole = reduce(Box.union, spaces)
    for end in ((0, 0.5), (1, 0.5)) if whole.w > whole.h else ((0.5, 0), (0.5, 1)):
        canvas.art("line-of-sight/eye", Box.around(whole.at(*end), cell * 0.46))


def _draw_tripwire(canvas: Canvas, start: Point, end: Point, cell: float) -> None:
    canvas.line([start, end], AMBER, 5, alpha=0.6)
    canvas.line([start, end], WHITE, 1.6)
    for at, other in ((start, end), (end, start)):
        box = Box.around(at.polar(cell * 0.16, at.bearing(other)), cell * 0.6)
        canvas.art("line-of-sight/emitter", box, ink_of(AMBER), angle=at.bearing(other))
    if abs(end.x - start.x) > 170:
        draw_tag(canvas, "LINE OF SIGHT", start.towards(end, 0.5), AMBER, lit=True, size=13)


def _draw_loop(canvas: Canvas, area: PlayArea, seat: int, ink: Ink) -> None:
    """A line in the player's colour, with an arrow on each space."""
    length, size = len(area.layout.sides[seat].loop), area.cell * 0.34
    ways = [(area.spot(seat, n), area.spot(seat, n % length + 1)) for n in range(1, length + 1)]
    for _, run in groupby(ways, key=lambda way: round(way[0].bearing(way[1]))):
        straight = list(run)
        _draw_rail(canvas, straight[0][0], straight[-1][1], size, ink)
    for here, there in ways:
        _draw_arrow(canvas, here, here.bearing(there), size, ink)


def _draw_rail(canvas: Canvas, start: Point, end: Point, size: float, ink: Ink) -> None:
    """Edged, to show on pale floors and dark lanes alike."""
    canvas.line([start, end], ink.dark, size * 0.3)
    canvas.line([start, end], ink.main, size * 0.18)


def _draw_arrow(canvas: Canvas, at: Point, bearing: float, size: float, ink: Ink) -> None:
    canvas.art("line-of-sight/arrow", Box.around(at, size * 1.2), ink, angle=bearing)


def _draw_bridge(canvas: Canvas, area: PlayArea, points: list[Point], ink: Ink) -> None:
    width = area.cell * 0.46
    canvas.line([point.shifted(3, 8) for point in points], "#0c4a60", width, alpha=0.28)
    canvas.line(points, NAVY, width + 3)
    canvas.line(points, ink.light, width)
    canvas.line(points, ink.dark, width - 6)
    for start, end in pairwise(points):
        count = max(1, round(start.distance(end) / width))
        for index in range(count):
            box = Box.around(start.towards(end, (index + 0.5) / count), width * 0.5)
            canvas.art("line-of-sight/chevron", box, ink_of(WHITE), angle=start.bearing(end))
    canvas.circle(points[0], width * 0.8, ink.light, stroke=NAVY, width=1.5)
    canvas.circle(points[0], width * 0.66, ink.dark)
    draw_emblem(canvas, ink, points[0], width * 0.85)
    start, end = max(pairwise(points), key=lambda span: span[0].distance(span[1]))
    if abs(end.x - start.x) > 150:
        draw_tag(canvas, "BRIDGE", start.towards(end, 0.55), WHITE, lit=True, size=13)


def _draw_start(canvas: Canvas, area: PlayArea, seat: int, ink: Ink) -> None:
    """The owner's sign on the pad, and the way from it to the first space."""
    pad, first = area.space(seat, PAD), area.spot(seat, 1)
    corner = pad.inset(area.cell * 0.3).nearest(first)
    size = area.cell * 0.34
    _draw_rail(canvas, corner, first, size, ink)
    _draw_arrow(canvas, corner, corner.bearing(first), size, ink)
    canvas.circle(first, size * 0.8, ink.light, stroke=NAVY, width=1.5)
    canvas.text("1", first, 16, NAVY, face=Face.BOLD, align="centre")
    draw_tag(canvas, "START", pad.at(0.5, 0.86), ink, size=13)
