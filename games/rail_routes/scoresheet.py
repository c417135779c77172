"""The final scores, filled in as they are revealed. They take the counter's place."""

from collections.abc import Sequence

from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import Ink
from engine.geometry import Box, Point
from games.rail_routes.look import COUNTER, EDGE, GAIN, GOLD, LOSS, MUTED, PANEL, PAPER, signed
from games.rail_routes.scene import Scene, Tally


def draw_scoresheet(
    canvas: Canvas, scene: Scene, names: Sequence[str], inks: Sequence[Ink]
) -> None:
    room = Box.around(COUNTER.centre.shifted(dy=2), min(COUNTER.w - 12, 270 * len(names)), 86)
    for seat, (box, tally) in enumerate(
        zip(room.columns(len(names), 8), scene.tallies or (), strict=True)
    ):
        edge = inks[seat].light if seat == scene.active else EDGE
        canvas.rect(box, PANEL, radius=8, stroke=edge, width=1.5)
        draw_emblem(canvas, inks[seat], Point(box.x + 19, box.y + 18), 19)
        at = Point(box.x + 34, box.y + 18)
        canvas.text(names[seat], at, 17, PAPER, face=Face.TITLE, room=box.w - 96)
        total = str(scene.scores[seat]).replace("-", "−")
        canvas.text(total, Point(box.right - 12, at.y), 22, GOLD, face=Face.BOLD, align="right")
        lines = _lines(scene.view.companies[seat].points, tally)
        for cell, (label, figure, colour) in zip(box.inset(4).columns(3), lines, strict=True):
            canvas.text(figure, cell.at(0.5, 0.58), 18, colour, face=Face.BOLD, align="centre")
            canvas.text(label, cell.at(0.5, 0.85), 12, MUTED, align="centre", room=cell.w)


def _lines(routes: int, tally: Tally) -> list[tuple[str, str, str]]:
    tickets, path = ("Tickets", "·", MUTED), ("Path", "·", MUTED)
    if tally.tickets is not None:
        tickets = "Tickets", signed(tally.tickets), LOSS if tally.tickets < 0 else GAIN
    if tally.path is not None:
        length, points = tally.path
        path = f"Path of {length}", signed(points) if points else "–", GAIN if points else MUTED
    return [("Routes", str(routes), PAPER), tickets, path]
