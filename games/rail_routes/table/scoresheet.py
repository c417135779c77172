"""The final scores, filled in as they are revealed. They replace the counter and the column."""

from collections.abc import Sequence

from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import Ink
from engine.geometry import Box, Point
from games.rail_routes.rules.layout import Layout
from games.rail_routes.rules.scoring import winners
from games.rail_routes.rules.state import Account
from games.rail_routes.table.shown import Shown, Tally
from games.rail_routes.table.style import (
    ART,
    COLUMN,
    COUNTER,
    EDGE,
    GAIN,
    GOLD,
    LOSS,
    MUTED,
    PANEL,
    PAPER,
    signed,
)

_HEAD, _GAP = 30, 4
_CLOSEST, _WIDEST = 16, 26  # from one ticket's line to the next


def tie_break(accounts: Sequence[Account]) -> str:
    """What parted the winners from the others who have as many points, or ""."""
    best = winners(accounts)
    first = accounts[best[0]]
    level = [a for seat, a in enumerate(accounts) if seat not in best and a.total == first.total]
    if any(account.completed == first.completed for account in level):
        return "The longer path broke the tie."
    return "More completed tickets broke the tie." if level else ""


def sheet_box(seat: int, players: int) -> Box:
    room = Box.around(COUNTER.centre.shifted(dy=2), min(COUNTER.w - 12, 270 * players), 86)
    return room.columns(players, 8)[seat]


def draw_scoresheet(
    canvas: Canvas, shown: Shown, names: Sequence[str], inks: Sequence[Ink]
) -> None:
    for seat, tally in enumerate(shown.tallies or ()):
        box = sheet_box(seat, len(names))
        edge = inks[seat].light if seat == shown.active else EDGE
        canvas.rect(box, PANEL, radius=8, stroke=edge, width=1.5)
        draw_emblem(canvas, inks[seat], Point(box.x + 19, box.y + 18), 19)
        at = Point(box.x + 34, box.y + 18)
        canvas.text(names[seat], at, 17, PAPER, face=Face.TITLE, room=box.w - 96)
        total = str(shown.scores[seat]).replace("-", "−")
        canvas.text(total, Point(box.right - 12, at.y), 22, GOLD, face=Face.BOLD, align="right")
        lines = _lines(shown.view.companies[seat].points, tally)
        for cell, (label, figure, colour) in zip(box.inset(4).columns(3), lines, strict=True):
            canvas.text(figure, cell.at(0.5, 0.58), 18, colour, face=Face.BOLD, align="centre")
            canvas.text(label, cell.at(0.5, 0.85), 13, MUTED, align="centre", room=cell.w)


def draw_ticket_lists(
    canvas: Canvas, shown: Shown, layout: Layout, names: Sequence[str], inks: Sequence[Ink]
) -> None:
    """Everybody's tickets, a line each. Those that find no room share their holder's last line."""
    counts = [company.ticket_count for company in shown.view.companies]
    room = COLUMN.h - len(names) * (_HEAD + _GAP)
    most = max(counts)
    while sum(min(count, most) for count in counts) * _CLOSEST > room:
        most -= 1
    rows, y = [min(count, most) for count in counts], COLUMN.y
    pitch = min(_WIDEST, room / max(sum(rows), 1))
    for seat, tally in enumerate(shown.tallies or ()):
        box = Box(COLUMN.x, y, COLUMN.w, _HEAD + pitch * rows[seat])
        edge = inks[seat].light if seat == shown.active else EDGE
        canvas.rect(box, PANEL, radius=8, stroke=edge, width=1.5)
        draw_emblem(canvas, inks[seat], Point(box.x + 15, y + 15), 17)
        title = f"{names[seat]}’s tickets"
        canvas.text(title, Point(box.x + 29, y + 15), 16, PAPER, face=Face.TITLE, room=box.w - 38)
        named = counts[seat] if counts[seat] <= most else most - 1
        lines = [(_journey(layout, ticket), points) for ticket, points in tally.tickets[:named]]
        if rest := tally.tickets[named:]:
            lines.append((f"{len(rest)} more", _worth(rest)))
        for row, (words, points) in enumerate(lines):
            at = Point(box.x + 15, y + _HEAD - 4 + pitch * (row + 0.5))
            if row < named:
                canvas.art(f"{ART}/{'tick' if points > 0 else 'cross'}", Box.around(at, 14))
            canvas.text(words, at.shifted(12), 13, PAPER, room=134)
            at = Point(box.right - 8, at.y)
            canvas.text(signed(points), at, 13, _colour(points), face=Face.BOLD, align="right")
        y = box.bottom + _GAP


def _journey(layout: Layout, index: int) -> str:
    ticket = layout.tickets[index]
    return f"{layout.cities[ticket.a]} – {layout.cities[ticket.b]}"


def _worth(tickets: Sequence[tuple[int, int]]) -> int:
    return sum(points for _, points in tickets)


def _colour(points: int) -> str:
    return LOSS if points < 0 else GAIN


def _lines(routes: int, tally: Tally) -> list[tuple[str, str, str]]:
    tickets, path = ("Tickets", "·", MUTED), ("Path", "·", MUTED)
    if tally.tickets:
        worth = _worth(tally.tickets)
        tickets = "Tickets", signed(worth), _colour(worth)
    if tally.path is not None:
        length, points = tally.path
        path = f"Path {length}", signed(points) if points else "–", GAIN if points else MUTED
    return [("Routes", str(routes), PAPER), tickets, path]
