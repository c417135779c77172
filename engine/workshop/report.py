"""The balance report: one sheet, the same in the lab and as a picture."""

from pathlib import Path

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.ink import INKS
from engine.draw.painter import painted
from engine.draw.png import write_png
from engine.draw.sprites import Sprites
from engine.geometry import Box, Point
from engine.lab.findings import Baseline, Findings
from engine.lab.playout import MOVE_LIMIT
from engine.lab.playtest import Playtest
from engine.ui.theme import PAPER, PAPER_MUTED, PAPER_TEXT
from engine.workshop.charts import ACCENT, RULE, draw_lengths, draw_wins
from engine.workshop.heat import draw_heat

SHEET = Box(0, 0, 976, 690)  # the shape of A4
_PRINT_SCALE = 2
_BODY = Box(32, 166, 912, 462)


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
    if setup.plan:
        board = _BODY._replace(w=530)
        right = Box(board.right + 28, _BODY.y, _BODY.right - board.right - 28, _BODY.h)
        wins = right._replace(h=min(250, 96 + 40 * len(setup.players)))
        lengths = Box(right.x, wins.bottom + 22, right.w, right.h - wins.h - 22)
        title = "Where pieces stop or are built" if setup.game.workings.visits else "The board"
        draw_heat(canvas, _section(canvas, title, board), setup.plan, findings)
    elif len(setup.players) > 4:
        wins, lengths = _BODY.columns(2, 36)
    else:
        wins = _BODY._replace(h=64 + 38 * len(setup.players))
        lengths = Box(_BODY.x, wins.bottom + 22, _BODY.w, _BODY.h - wins.h - 22)
    wins = _section(canvas, "Share of games won", wins)
    lengths = _section(canvas, "Length of a game, in turns", lengths)
    if findings is None:
        for area in (wins, lengths):
            canvas.rect(area, RULE, radius=6, alpha=0.3)
        return
    names, before = _names(test), baseline.findings if baseline else None
    inks = [INKS[player.colour] for player in setup.players]
    draw_wins(canvas, wins, findings, before, list(zip(names, inks, strict=True)))
    draw_lengths(canvas, lengths, findings, before)
    _draw_verdict(canvas, names, findings, baseline)
    _draw_foot(canvas, findings, baseline)


def _names(test: Playtest) -> list[str]:
    setup = test.setup
    if test.rotate:
        return [f"{p.kind.capitalize()} {n}" for n, p in enumerate(setup.players, 1)]
    roles = setup.game.roles
    return [roles[s] if s < len(roles) else f"Seat {s + 1}" for s in range(len(setup.players))]


def _section(canvas: Canvas, title: str, area: Box) -> Box:
    width = canvas.text(title.upper(), Point(area.x, area.y), 12, ACCENT, face=Face.BOLD)
    canvas.rect(Box(area.x + width + 10, area.y, area.w - width - 10, 1), RULE)
    return Box(area.x, area.y + 18, area.w, area.h - 18)


def _draw_head(canvas: Canvas, test: Playtest, findings: Findings | None) -> None:
    setup, left, right = test.setup, _BODY.x, _BODY.right
    canvas.rect(SHEET._replace(h=7), ACCENT)
    title = setup.game.title.split(":")[0]
    x = left + canvas.text(title, Point(left, 48), 34, PAPER_TEXT, face=Face.TITLE, room=430) + 14
    if setup.plan and setup.plan.board.title.casefold() != title.casefold():
        board, room = setup.plan.board.title, right - 190 - x
        canvas.text(board, Point(x, 52), 22, PAPER_MUTED, face=Face.ITALIC, room=room)
    canvas.text("BALANCE REPORT", Point(right, 34), 12, ACCENT, face=Face.BOLD, align="right")
    played = findings.games if findings else 0
    count = f"{played:,}" if played == test.games else f"{played:,} of {test.games:,}"
    count += f" game{'s' * (test.games != 1)}"
    canvas.text(count, Point(right, 56), 18, PAPER_TEXT, face=Face.BOLD, align="right", room=180)
    canvas.rect(Box(left, 78, _BODY.w, 1.5), PAPER_TEXT)


def _draw_verdict(
    canvas: Canvas, names: list[str], findings: Findings, baseline: Baseline | None
) -> None:
    at, room = Point(_BODY.x, 104), _BODY.w
    canvas.text(findings.fairness(names), at, 21, PAPER_TEXT, face=Face.TITLE, room=room)
    remarks = [baseline.change_in_length(findings)] if baseline else []
    if findings.draws:
        remarks.append(f"{findings.draws / findings.games:.1%} of games are drawn.")
    if findings.cut_off:
        remarks.append(f"{findings.cut_off:,} had not ended after {MOVE_LIMIT:,} moves.")
    if not remarks:
        remarks.append("Every game had a winner.")
    canvas.text(" ".join(remarks).strip(), at.shifted(dy=27), 15, PAPER_MUTED, room=room)


def _draw_foot(canvas: Canvas, findings: Findings, baseline: Baseline | None) -> None:
    key = "Whiskers are 95% intervals, and the dashed line is an even share."
    if baseline:
        key += f" Outlines are {baseline.name}, and a change in red is more than luck."
    lines = [key, f"This run: {_terms(findings)}"]
    if baseline:
        lines.append(f"{baseline.name.capitalize()}: {_terms(baseline.findings)}")
    for row, line in enumerate(reversed(lines)):
        canvas.text(line, Point(_BODY.x, 673 - row * 15), 11, PAPER_MUTED, room=_BODY.w)


def _terms(findings: Findings) -> str:
    kinds = findings.kinds
    seats = f"{len(kinds)} × {kinds[0]}" if len(set(kinds)) == 1 else ", ".join(kinds)
    parts = (
        f"{findings.games:,} games",
        seats + ", changing seats" * findings.rotate,
        ", ".join(f"{name}={value}" for name, value in findings.options.items()),
        f"seed {findings.seed}",
        findings.board and f"{findings.board}, {findings.fingerprint}",
    )
    return "  ·  ".join(part for part in parts if part)
