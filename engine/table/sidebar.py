"""What the sidebar holds: the title or a bubble, the seats, the history and a note."""

from collections.abc import Sequence

from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import mix
from engine.geometry import Box, Point
from engine.rules.controller import Remark
from engine.table.presenter import Presenter
from engine.table.seat_list import draw_seats
from engine.table.speech import BUBBLE, draw_bubble
from engine.ui import theme
from engine.ui.widgets import Ui

TALLEST_NOTE = 190  # of its words


def draw_sidebar(
    ui: Ui, presenter: Presenter, side: Box, foot: float, note: tuple[str, str] | None
) -> None:
    canvas = ui.canvas
    canvas.rect(side._replace(w=side.w + 1, h=side.h + 1), theme.NIGHT)
    canvas.rect(side._replace(w=1.5), mix(theme.PANEL, theme.GOLD, 0.45))
    inner = side.inset(14, 0)
    bottom = side.bottom - foot - 4
    canvas.rect(Box(inner.x, bottom + 4, inner.w, 1), theme.RAISED)
    y = draw_seats(ui, presenter, Box(inner.x, 62, inner.w, 0))
    if note:  # large text may take all the history's room
        most = TALLEST_NOTE if canvas.growth == 1 else bottom - y - 48
        bottom -= draw_note(ui, *note, Box(inner.x, bottom - 4, inner.w, 0), most) + 10
    area, remarks = Box(inner.x, y + 32, inner.w, bottom - y - 32), presenter.remarks
    if area.h > 0:
        ui.heading("History", Point(inner.x, y + 16), inner.w)
        if not draw_history(canvas.enlarged(), presenter, remarks, area):
            draw_history(canvas, presenter, remarks, area)


def draw_title(canvas: Canvas, presenter: Presenter, box: Box) -> None:
    """A bubble borrows its place, which is the one part of the sidebar that nobody needs."""
    bubble = presenter.speech.bubble
    setup, top = presenter.match.setup, box
    alpha = 1 - bubble.come * bubble.left if bubble else 1
    if setup.plan and setup.plan.board.title != setup.game.title:
        top, at = box._replace(h=box.h - 18), box.at(0.5, 1).shifted(dy=-11)
        board = setup.plan.board.title
        canvas.text(board, at, 14, theme.MUTED, align="centre", room=box.w, alpha=alpha)
    canvas.paragraph(
        setup.game.name,
        top,
        22,
        theme.GOLD,
        face=Face.TITLE,
        align="centre",
        middle=True,
        alpha=alpha,
    )
    draw_speech(canvas, presenter, Box.around(box.centre, BUBBLE.w, BUBBLE.h))


def draw_speech(canvas: Canvas, presenter: Presenter, box: Box) -> None:
    if bubble := presenter.speech.bubble:
        speaker = presenter.match.setup.players[bubble.reaction.seat]
        draw_bubble(canvas, bubble, speaker, box)


def draw_note(ui: Ui, title: str, text: str, edge: Box, most: float) -> float:
    """A paper card that grows upward from an edge. Returns its height."""
    canvas = ui.canvas
    large = canvas.enlarged()
    height = min(len(large.wrap(text, 14, edge.w - 24)) * large.leading(14), most) + 40
    box = Box(edge.x, edge.y - height, edge.w, height)
    canvas.rect(box, theme.PAPER, radius=10, shade=0.07)
    ui.icon("hint", Point(box.x + 19, box.y + 18), 15, "#8a4b12")
    canvas.text(title.upper(), Point(box.x + 32, box.y + 18), 12, "#8a4b12", face=Face.BOLD)
    canvas.paragraph(
        text, Box(box.x + 12, box.y + 31, box.w - 24, height - 39), 14, theme.PAPER_TEXT
    )
    return height


def draw_history(
    canvas: Canvas, presenter: Presenter, remarks: Sequence[Remark], area: Box, size: float = 13.5
) -> int:
    """As many of the last remarks as fit, the newest at the top. Returns how many did."""
    y, leading = area.y, canvas.leading(size)
    for age, remark in enumerate(reversed(remarks)):
        lines = canvas.wrap(remark.text, size, area.w - 20)
        if y + len(lines) * leading > area.bottom:
            return age
        bullet = Point(area.x + 6, y + leading / 2)
        if remark.seat is None:
            canvas.circle(bullet, 2.5, theme.MUTED)
        else:
            draw_emblem(canvas, presenter.table.inks[remark.seat], bullet, 13)
        row = canvas.reading(remark.text, Box(area.x, y, area.w, len(lines) * leading))
        for line in lines:
            colour = theme.MUTED if age else theme.CREAM
            row.text(line, Point(area.x + 20, y + leading / 2), size, colour)
            y += leading
        y += 6
    return len(remarks)
