"""The column beside the map, under the plates: one player's tickets, and what routes score."""

from collections.abc import Sequence

from engine.draw.canvas import Canvas
from engine.draw.cards import Card
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import Ink
from engine.geometry import Box, Point
from games.rail_routes.rules.cards import Cards
from games.rail_routes.rules.network import POINTS
from games.rail_routes.rules.stubs import Progress, Stub
from games.rail_routes.table.cards import CARDS, TICKET
from games.rail_routes.table.seats import draw_small_hand
from games.rail_routes.table.style import ART, COLUMN, EDGE, GOLD, INK, MUTED, PANEL, PAPER

TICKET_HEIGHT = 40
_GAP = 4
FARES_HEIGHT = 72
HAND_HEIGHT = 32
BACKS_HEIGHT = 100


def stack(room: Box, count: int) -> list[Box]:
    """What shows of each of this many tickets. They overlap when there is no room."""
    pitch = min(TICKET_HEIGHT + _GAP, (room.h - TICKET_HEIGHT) / max(count - 1, 1))
    return [
        Box(room.x, room.y + pitch * i, room.w, min(pitch, TICKET_HEIGHT)) for i in range(count)
    ]


def draw_heading(canvas: Canvas, text: str, room: Box, colour: str = MUTED) -> Box:
    """Returns the room that is left."""
    at = Point(room.x + 2, room.y + 9)
    canvas.text(text.upper(), at, 13, colour, face=Face.BOLD, room=room.w - 4)
    return Box(room.x, room.y + 20, room.w, room.h - 20)


def draw_ticket_backs(canvas: Canvas, heading: str, room: Box, count: int) -> Box:
    """Tickets that lie face down. Returns the box that they fill."""
    box = draw_heading(canvas, heading, room)._replace(h=BACKS_HEIGHT - 28)
    step = min(CARDS.width + 6, (box.w - CARDS.width - 4) / max(count - 1, 1))
    for index in range(count):
        at = Point(box.x + 2 + CARDS.width / 2 + step * index, box.centre.y)
        Card(at, face=TICKET).show(canvas, CARDS)
    return box._replace(w=CARDS.width + 4 + step * (count - 1))


def draw_fares(canvas: Canvas) -> None:
    """What each length of route scores, at the foot of the column."""
    room = Box(COLUMN.x, COLUMN.bottom - FARES_HEIGHT, COLUMN.w, FARES_HEIGHT)
    box = draw_heading(canvas, "Routes score", room)
    canvas.rect(box, PANEL, radius=8, stroke=EDGE)
    canvas.text("Cars", box.at(0.04, 0.3), 13, MUTED)
    canvas.text("Points", box.at(0.04, 0.7), 13, MUTED)
    cells = Box(box.x + 52, box.y, box.w - 58, box.h).columns(len(POINTS))
    for cell, (length, points) in zip(cells, POINTS.items(), strict=True):
        canvas.text(str(length), cell.at(0.5, 0.3), 13, PAPER, align="centre")
        canvas.text(str(points), cell.at(0.5, 0.7), 14, GOLD, face=Face.BOLD, align="centre")


def draw_open_hands(canvas: Canvas, hands: Sequence[tuple[Ink, Cards]]) -> None:
    """In a replay, the hands that are not on the counter, at the foot of the column."""
    for row, (ink, hand) in enumerate(reversed(hands), 1):
        box = Box(COLUMN.x, COLUMN.bottom - HAND_HEIGHT * row, COLUMN.w, HAND_HEIGHT - 2)
        canvas.rect(box, PANEL, radius=6, stroke=EDGE)
        draw_emblem(canvas, ink, Point(box.x + 13, box.centre.y), 17)
        draw_small_hand(canvas, Point(box.x + 35, box.centre.y), hand)


def draw_ticket(canvas: Canvas, showing: Box, stub: Stub, *, indent: float = 0) -> None:
    """Both cities, the value, and how it stands. A half-hidden ticket has it all on one line."""
    box = showing._replace(h=TICKET_HEIGHT)
    canvas.shadow(box.inset(2).shifted(dy=-1), blur=4, alpha=0.5)
    canvas.art(f"{ART}/{stub.progress.value}", box)
    squeezed = showing.h < TICKET_HEIGHT - 5
    y = box.y + min(showing.h / 2, 11) if squeezed else box.centre.y
    x, mark = box.x + 15 + indent, Point(box.x + 146, y)
    if squeezed:
        canvas.text(" – ".join(stub.cities), Point(x, y), 13, INK, face=Face.TITLE, room=122)
    else:
        for city, dy in zip(stub.cities, (-8.5, 8.5), strict=True):
            canvas.text(city, Point(x, y + dy), 15, INK, face=Face.TITLE, room=106 - indent)
    if stub.progress is not Progress.OPEN:
        art = "tick" if stub.progress is Progress.DONE else "cross"
        canvas.art(f"{ART}/{art}", Box.around(mark, 15 if squeezed else 21))
    elif not squeezed:
        at = mark.shifted(-6, -7)
        canvas.text(str(stub.cars), at, 13, "#6b4a2a", face=Face.BOLD, align="centre")
        canvas.text("to go", at.shifted(dy=14), 13, "#6b4a2a", align="centre")
    at, size = Point(box.x + 178, y), 14 if squeezed else 19
    canvas.text(str(stub.value), at, size, INK, face=Face.BOLD, align="centre", room=33)
