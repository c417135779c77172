"""The running score of a run of rematches."""

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.portraits import draw_portrait
from engine.geometry import Box
from engine.rules.match import Match
from engine.rules.rematch import running_score
from engine.rules.result_words import run_line
from engine.ui import theme


def run_words(match: Match) -> str:
    wins = zip(match.setup.names, running_score(match), strict=True)
    return f"Games won: {', '.join(f'{name} {won}' for name, won in wins)}. {run_line(match)}"


def draw_run(canvas: Canvas, box: Box, match: Match) -> None:
    players, wins, earlier = match.setup.players, running_score(match), match.setup.occasion.earlier
    # The seats move round with each rematch, but here everybody keeps their first place.
    order = sorted(range(len(players)), key=lambda seat: (seat + earlier) % len(players))
    canvas.rect(box, theme.NIGHT, radius=12)
    row = Box(box.x + 12, box.y + 8, box.w - 24, box.h - 36)
    if len(order) == 2:
        score = f"{wins[order[0]]} – {wins[order[1]]}"
        size = 30 / canvas.text_scale
        canvas.text(score, row.centre, size, theme.CREAM, face=Face.TITLE, align="centre", room=76)
        for seat, side in zip(order, (-1, 1), strict=True):
            draw_portrait(canvas, players[seat], row.centre.shifted(side * 66), 44)
            canvas.text(
                players[seat].name,
                row.centre.shifted(side * 95),
                15,
                theme.CREAM,
                face=Face.BOLD,
                align="right" if side < 0 else "left",
                room=row.w / 2 - 89,
            )
    else:
        row = Box.around(row.centre, min(row.w, 64 * len(order)), row.h)
        for seat, cell in zip(order, row.columns(len(order)), strict=True):
            draw_portrait(canvas, players[seat], cell.at(0.5, 0.3), 36)
            colour, size = theme.CREAM if wins[seat] else theme.MUTED, 20 / canvas.text_scale
            at = cell.at(0.5, 0.83)
            canvas.text(str(wins[seat]), at, size, colour, face=Face.BOLD, align="centre")
    at = box.at(0.5, 1).shifted(dy=-16)
    canvas.text(run_line(match), at, 14, theme.GOLD, align="centre", room=box.w - 20)
