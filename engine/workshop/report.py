"""The balance report: one sheet, the same in the lab and as a picture."""

from pathlib import Path

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.ink import INKS, Ink
from engine.draw.painter import painted
from engine.draw.png import write_png
from engine.draw.sprites import Sprites
from engine.geometry import Box, Point
from engine.lab.findings import Baseline, Findings
from engine.lab.playout import MOVE_LIMIT
from engine.lab.playtest import Playtest
from engine.lab.sentences import sentences
from engine.ui.theme import PAPER, PAPER_MUTED, PAPER_TEXT
from engine.workshop.charts import ACCENT, RULE, draw_lengths, draw_wins
from engine.workshop.heat import draw_heat
from engine.workshop.small_print import small_print
from engine.workshop.unfolding_charts import draw_lead, draw_sentences

SHEET = Box(0, 0, 976, 690)  # the shape of A4
_PRINT_SCALE = 2
_BODY = Box(32, 146, 912, 492)
_NAMED_INKS = INKS | {
    "white": Ink("#ffffff", "#ffffff", "#6f6a60", "circle"),
    "grey": Ink("#8a8f99", "#c4c7cc", "#4a4e57", "square"),
    "black": Ink("#4a4650", "#8a8690", "#1c1a20", "diamond"),
}


def write_report(path: Path, test: Playtest, findings: Findings, baseline: Baseline | None) -> None:
    size = int(SHEET.w * _PRINT_SCALE), int(SHEET.h * _PRINT_SCALE)
    canvas = Canvas(Sprites(), size, _PRINT_SCALE)
    draw_report(canvas, test, findings, baseline)
    write_png(painted(size, canvas.marks), path)


def draw_report(
    canvas: Canvas, test: Playtest, findings: Findings | None, baseline: Baseline | None
) -> None:
    """Without findings it is the empty form."""
    setup = test.setup
    canvas.rect(SHEET, PAPER)
    _draw_head(canvas, test, findings)
    foot = _draw_foot(canvas, small_print(setup, findings, baseline) if findings else [])
    left, right = _BODY._replace(h=min(_BODY.h, foot - 14 - _BODY.y)).columns(2, 32)
    seats = len(setup.players)
    if setup.plan:
        board, lengths = _split(left, left.h - 148)
        wins, right = _split(right, 38 + seats * min(28, max(18, 100 / seats)))
        told, lead = _split(right, min(186, right.h - 134))
        title = "Where pieces stop or are built" if setup.game.workings.visits else "The board"
        draw_heat(canvas, _section(canvas, title, board), setup.game, setup.plan, findings)
    else:
        wins, lengths = _split(left, left.h / 2)
        told, lead = _split(right, right.h / 2)
    wins = _section(canvas, "Share of games won", wins)
    lengths = _section(canvas, f"Length of a game, in {setup.game.turn}s", lengths)
    told = _section(canvas, "How a game unfolds", told)
    lead = _section(canvas, "The lead over time", lead)
    if findings is None:
        for area in (wins, lengths, told, lead):
            canvas.rect(area, RULE, radius=6, alpha=0.3)
        return
    labels, before = _seat_labels(test), baseline.findings if baseline else None
    draw_wins(canvas, wins, findings, before, labels)
    draw_lengths(canvas, lengths, findings, before)
    draw_sentences(canvas, told.shifted(dy=-6), sentences(test, findings), before)
    draw_lead(canvas, lead, findings, before, test.score_unit)
    _draw_verdict(canvas, [name for name, _ in labels], findings, baseline, setup.game.turn)


def _seat_labels(test: Playtest) -> list[tuple[str, Ink]]:
    """A role that is named after a colour is drawn in it."""
    roles, labels = test.setup.game.roles, []
    for seat, player in enumerate(test.setup.players):
        if test.rotate:
            name = f"{player.kind.capitalize()} {seat + 1}"
        else:
            name = roles[seat] if seat < len(roles) else f"Seat {seat + 1}"
        labels.append((name, _NAMED_INKS.get(name.casefold(), INKS[player.colour])))
    return labels


def _split(area: Box, height: float) -> tuple[Box, Box]:
    """The top of the area, and what is left under a gap."""
    return area._replace(h=height), Box(area.x, area.y + height + 18, area.w, area.h - height - 18)


def _section(canvas: Canvas, title: str, area: Box) -> Box:
    width = canvas.text(title.upper(), Point(area.x, area.y), 12, ACCENT, face=Face.BOLD)
    canvas.rect(Box(area.x + width + 10, area.y, area.w - width - 10, 1), RULE)
    return Box(area.x, area.y + 18, area.w, area.h - 18)


def _draw_head(canvas: Canvas, test: Playtest, findings: Findings | None) -> None:
    setup, left, right = test.setup, _BODY.x, _BODY.right
    canvas.rect(SHEET._replace(h=7), ACCENT)
    title = setup.game.name
    x = left + canvas.text(title, Point(left, 43), 32, PAPER_TEXT, face=Face.TITLE, room=430) + 14
    if setup.plan and setup.plan.board.title.casefold() != title.casefold():
        board, room = setup.plan.board.title, right - 190 - x
        canvas.text(board, Point(x, 47), 21, PAPER_MUTED, face=Face.ITALIC, room=room)
    canvas.text("BALANCE REPORT", Point(right, 30), 12, ACCENT, face=Face.BOLD, align="right")
    played = findings.games if findings else 0
    count = f"{played:,}" if played == test.games else f"{played:,} of {test.games:,}"
    count += f" game{'s' * (test.games != 1)}"
    canvas.text(count, Point(right, 51), 18, PAPER_TEXT, face=Face.BOLD, align="right", room=180)
    canvas.rect(Box(left, 70, _BODY.w, 1.5), PAPER_TEXT)


def _draw_verdict(
    canvas: Canvas, names: list[str], findings: Findings, baseline: Baseline | None, turn: str
) -> None:
    at, room = Point(_BODY.x, 93), _BODY.w
    canvas.text(findings.fairness(names), at, 21, PAPER_TEXT, face=Face.TITLE, room=room)
    remarks = [baseline.change_in_length(findings, turn)] if baseline else []
    if findings.draws:
        remarks.append(f"{findings.draws / findings.games:.1%} of games are drawn.")
    if findings.cut_off:
        remarks.append(f"{findings.cut_off:,} had not ended after {MOVE_LIMIT:,} moves.")
    if not remarks:
        remarks.append("Every game had a winner.")
    canvas.text(" ".join(remarks).strip(), at.shifted(dy=24), 14, PAPER_MUTED, room=room)


def _draw_foot(canvas: Canvas, paragraphs: list[str]) -> float:
    """Returns its top. It grows with the options that it names."""
    lines = [line for text in paragraphs for line in canvas.wrap(text, 10.5, _BODY.w)[:3]]
    top = SHEET.bottom - 10 - len(lines) * 14
    for row, line in enumerate(lines):
        canvas.text(line, Point(_BODY.x, top + 8 + row * 14), 10.5, PAPER_MUTED, room=_BODY.w)
    return top
