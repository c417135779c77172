"""What the list of saved games says of a game or an evening, and how a row of it looks."""

import time
from typing import NamedTuple

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.previews.covers import Covers
from engine.rules.game import Catalogue, Game
from engine.rules.setup import Setup
from engine.scenes.records.standings_strip import Entry, draw_strip, entries_of
from engine.storage.record_summary import ScoredEvening
from engine.storage.records import Result
from engine.storage.save_list import ListedSave
from engine.storage.saves import Progress, Summary
from engine.ui import theme
from engine.wording import counted

_MOST_GAMES = 4  # that the row of an evening names or pictures
_AIDS = {"hints": "Hints", "undo": "Undo", "stand-in": "Stand-in"}


class Row(NamedTuple):
    title: str
    state: str  # the turn, or who won
    when: str
    covers: tuple[Game, ...] = ()
    entries: tuple[Entry, ...] = ()
    tags: tuple[str, ...] = ()
    over: bool = False
    note: str = ""  # in place of a state
    problem: str = ""


def row_of_save(saved: ListedSave, catalogue: Catalogue, record: Result | None = None) -> Row:
    """A save of the first release does not say how it stands, but its record says who won."""
    save, when = saved.save, _spell_time(saved.changed)
    if save is None:
        cause = saved.problem.removeprefix(f"{saved.path}: ")
        return Row(
            "Cannot be opened",
            "",
            when,
            note=saved.path.name,
            problem=cause[:1].upper() + cause[1:],
        )
    progress = save.progress
    if progress is None and save.finished and record and len(record.seats) == len(save.seats):
        progress = Progress(ahead=record.winners)
    game = catalogue.find(save.key)
    board = f" · {progress.board}" if progress and progress.board else ""
    title = game.name + board * (not game.parent) if game else save.game + board
    return Row(
        title,
        _state(save, progress, game),
        when,
        (game,) if game else (),
        _entries(save, progress or Progress()),
        _tags(save),
        save.finished,
    )


def row_of_evening(scored: ScoredEvening, catalogue: Catalogue) -> Row:
    evening, score = scored
    played = [each.game for each in score.rounds]
    state = f"After {counted(len(played), 'game')}" if played else "No game has been finished"
    if 0 < len(played) < len(evening.programme):
        state += f" of {len(evening.programme)}"
    covers = tuple(filter(None, map(catalogue.find, played or evening.programme)))
    entries = tuple(entries_of(score))
    when = _spell_moment(evening.begun)
    if evening.crowned:
        games = [*dict.fromkeys(map(catalogue.title_of, played))]
        if len(games) > _MOST_GAMES:
            games[_MOST_GAMES - 1 :] = [f"{len(games) - _MOST_GAMES + 1} more"]
        verdict = score.verdict(crowned=True)
        return Row(verdict, "", when, covers, entries, over=True, note=" · ".join(games))
    return Row("Game night", state, when, covers, entries)


def _spell_moment(moment: str) -> str:
    """Of a time on the wall that is stored as 2026-12-25T20:15:00."""
    try:
        return _spell(time.strptime(moment, "%Y-%m-%dT%H:%M:%S"))
    except ValueError:
        return "At an unknown time"


def _spell_time(seconds: float) -> str:
    try:
        return _spell(time.localtime(seconds))
    except (OSError, OverflowError, ValueError):  # Windows knows no time before 1970
        return "At an unknown time"


def _spell(moment: time.struct_time) -> str:
    return time.strftime("%d %b %Y, %H:%M", moment).removeprefix("0")


def _state(save: Summary, progress: Progress | None, game: Game | None) -> str:
    if not save.finished:
        turn = progress.turn if progress else 0
        return f"{game.turn.capitalize()} {turn}" if game and turn > 0 else ""
    if not (game and progress):
        return ""
    winners = [seat for seat in range(len(save.seats)) if seat + 1 in progress.ahead]
    return Setup(game, save.seats, save.options, save.seed, None).verdict(winners)


def _entries(save: Summary, progress: Progress) -> tuple[Entry, ...]:
    """From first to last. While all are level, nobody is ahead."""
    texts, ranks = dict(enumerate(progress.standings, 1)), (*progress.ahead, *progress.order)
    ahead = progress.ahead if save.finished or len(progress.ahead) < len(save.seats) else ()
    seats = sorted(
        enumerate(save.seats, 1), key=lambda s: ranks.index(s[0]) if s[0] in ranks else len(ranks)
    )
    return tuple(Entry(player, texts.get(seat, ""), seat in ahead) for seat, player in seats)


def _tags(save: Summary) -> tuple[str, ...]:
    occasion, progress = save.occasion, save.progress or Progress()
    tags = {
        "Game night": occasion.evening,
        "Challenge": occasion.challenge,
        "Deal of the day": occasion.day,
        "Practice": occasion.practice,
        "Stopped early": progress.stopped,
    } | {word: aid in progress.aids for aid, word in _AIDS.items()}
    return tuple(tag for tag, holds in tags.items() if holds)


def draw_row(canvas: Canvas, covers: Covers, row: Row, box: Box, kept_free: float) -> None:
    """`kept_free` is the width at the right of the lower line, for buttons."""
    canvas.rect(box, theme.NIGHT, radius=10)
    cover = Box(box.x + 8, box.y + 8, 116, box.h - 16)
    _draw_covers(canvas, covers, row.covers, cover)
    left, y = cover.right + 16, box.y + 20
    at = Point(box.right - 14, y)
    end = at.x - canvas.text(row.when, at, 13, theme.MUTED, align="right", room=150) - 16
    widths = [min(canvas.measure(tag, 12, Face.BOLD), 90) + 18 for tag in row.tags]
    room = end - left - sum(widths) - 6 * len(widths) - 28
    x = left + 14
    x += canvas.text(row.title, Point(left, y), 20, theme.CREAM, face=Face.TITLE, room=room * 0.55)
    if words := row.state or row.note:
        colour, face = (theme.GOLD, Face.BOLD) if row.state else (theme.MUTED, Face.REGULAR)
        x += 14 + canvas.text(words, Point(x, y), 15, colour, face=face, room=left + room + 14 - x)
    for tag, width in zip(row.tags, widths, strict=True):
        pill = Box(x, y - 11, width, 22)
        canvas.rect(pill, theme.RAISED, radius=11)
        canvas.text(tag, pill.centre, 12, theme.CREAM, face=Face.BOLD, align="centre", room=91)
        x += width + 6
    strip = Box(left, box.bottom - 47, box.right - kept_free - left, 39)
    if row.problem:
        canvas.paragraph(row.problem, strip, 14, theme.ALARM, middle=True)
    draw_strip(canvas, row.entries, strip, crowned=row.over)


def _draw_covers(canvas: Canvas, covers: Covers, games: tuple[Game, ...], box: Box) -> None:
    if not games:
        canvas.rect(box, theme.PANEL, radius=4)
        canvas.art("parlour/icon", Box.around(box.centre, 44), alpha=0.6)
    shown = games[:_MOST_GAMES]
    for game, part in zip(shown, box.columns(len(shown), 2), strict=False):
        covers.draw(canvas, game, part)
