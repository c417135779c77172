"""A player's corner of the blackboard: their mark, their best line, and the coin's call."""

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.ink import Ink
from engine.geometry import Box, Point
from games.tic_tac_foot.rules.events import MARKS, O
from games.tic_tac_foot.table import pieces
from games.tic_tac_foot.table.style import WHITE

WIDTH = 190
HEIGHT = 444


def coin_spot(corner: Box) -> Point:
    return Point(corner.centre.x, corner.y + 300)


def draw_owner(canvas: Canvas, corner: Box, mark: int, name: str, ink: Ink, *, up: bool) -> None:
    """The name is underlined while its owner is `up` at the board."""
    middle = corner.centre.x
    pieces.draw_mark(canvas, mark, Box.around(Point(middle, corner.y + 44), 84), ink)
    at = Point(middle, corner.y + 110)
    width = canvas.text(name, at, 32, ink.light, face=Face.TITLE, align="centre", room=corner.w)
    if up:
        under = at.shifted(dy=25)
        pieces.draw_line(
            canvas, under.shifted(-width / 2, 2), under.shifted(width / 2), ink.light, 3.5
        )


def draw_prospects(
    canvas: Canvas, corner: Box, mark: int, ink: Ink, counts: list[int], length: int
) -> None:
    """The mark's best line as a row of slots. `counts` are the marks in each of its open lines."""
    side = min(28, corner.w / length)
    row = Box.around(Point(corner.centre.x, corner.y + 168), side * length, side)
    for index, slot in enumerate(row.columns(length)):
        if index < max(counts, default=0):
            pieces.draw_mark(canvas, mark, slot, ink)
        else:
            canvas.circle(slot.centre, 2.5, WHITE, alpha=0.5)
    lines = {0: "no line left", 1: "1 line open"}.get(len(counts), f"{len(counts)} lines open")
    at = row.centre.shifted(dy=32)
    canvas.text(lines, at, 15, WHITE, align="centre", alpha=0.85)


def draw_call(canvas: Canvas, corner: Box, mark: int, ink: Ink, rival: str | None) -> None:
    """What the coin has said. `rival` is the mark's owner, if the mark is not the player's own."""
    box = Box(corner.x, corner.y + 368, corner.w, 76)
    if rival is not None:
        canvas.rect(box, ink.dark, radius=10, alpha=0.55)
        canvas.rect(box, radius=10, stroke=ink.light, width=2.5)
    side, room = "Heads" if mark == O else "Tails", box.w - 16
    call = f"{side}. Lucky!" if rival is None else f"{side}. Unlucky!"
    order = f"Draw your {MARKS[mark]}" if rival is None else f"Draw {rival}’s {MARKS[mark]}"
    canvas.text(call, box.at(0.5, 0.29), 20, WHITE, face=Face.ITALIC, align="centre")
    canvas.text(order, box.at(0.5, 0.67), 25, ink.light, face=Face.TITLE, align="centre", room=room)
