"""The sidebar's list of who is playing, and how they stand."""

from engine.draw.fonts import Face
from engine.draw.ink import mix
from engine.draw.portraits import draw_portrait
from engine.geometry import Box, Point
from engine.rules.controller import sole_leader
from engine.table.presenter import Presenter
from engine.ui import theme
from engine.ui.widgets import Ui


def draw_seats(ui: Ui, presenter: Presenter, edge: Box) -> float:
    """The list hangs from an edge. Returns where it ends."""
    seats = len(presenter.standings)
    height, y = (54 if seats <= 4 else 44 if seats <= 6 else 40), edge.y
    for seat in range(seats):
        _draw_seat(ui, presenter, seat, Box(edge.x, y, edge.w, height))
        y += height + (6 if seats <= 4 else 3)
    return y


def draw_away(ui: Ui, at: Point) -> float:
    """The tag of a seat that has been handed over. It ends at `at`. Returns its width."""
    size = 11 / ui.canvas.text_scale
    width = ui.canvas.measure("AWAY", size, Face.BOLD) + 12
    tag = Box(at.x - width, at.y - 8, width, 16)
    ui.canvas.rect(tag, theme.MUTED, radius=8)
    ui.canvas.text("AWAY", tag.centre, size, theme.NIGHT, face=Face.BOLD, align="centre")
    return width


def _draw_seat(ui: Ui, presenter: Presenter, seat: int, box: Box) -> None:
    canvas = ui.canvas
    player, ink = presenter.match.setup.players[seat], presenter.table.inks[seat]
    if seat == presenter.actor:
        fill = mix(theme.PANEL, ink.dark, 0.42)
        canvas.rect(box, fill, radius=10, stroke=ink.main, width=2)
        tip = Point(box.x - 2, box.centre.y)
        canvas.polygon([tip, tip.shifted(-8, -7), tip.shifted(-8, 7)], ink.light)
    else:
        canvas.rect(box, theme.PANEL, radius=10)
    face = min(44, box.h - 6)
    draw_portrait(canvas, player, Point(box.x + 5 + face / 2, box.centre.y), face)
    x, upper, lower = box.x + face + 12, box.y + box.h * 0.32, box.y + box.h * 0.71
    marks = [] if player.person else [("computer", theme.MUTED)]
    if seat == sole_leader(presenter.standings):
        marks.append(("crown", theme.GOLD))
    right = box.right - 8
    if player.away:
        right -= draw_away(ui, Point(right, upper)) + 3
    for icon, colour in marks:
        ui.icon(icon, Point(right - 10, upper), 17, colour)
        right -= 22
    size = min(17, box.h * 0.36 / canvas.text_scale)
    canvas.text(player.name, Point(x, upper), size, theme.CREAM, face=Face.BOLD, room=right - x)
    small = max(size * 0.85, 13 / canvas.text_scale)
    text = presenter.standings[seat].text
    canvas.text(text, Point(x, lower), small, theme.MUTED, room=box.right - x - 8)
