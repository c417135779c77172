"""The way from a file back to the table."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from engine.errors import BadFile
from engine.rules.match import Match
from engine.scenes.evening.scoreboard import ScoreboardScene
from engine.scenes.results.replay import ReplayScene
from engine.scenes.table.table import TableScene
from engine.shell.app import App
from engine.storage.evenings import Evening, find_evening
from engine.storage.saves import open_match


def open_saved(app: App, path: Path) -> None:
    """Resume a save, or watch it if it is over."""
    try:
        match = open_match(path, app.catalogue)
    except BadFile as error:
        app.notices.warn(str(error))
        return
    if match.ending:
        app.stack.push(ReplayScene(app, match, partial(_sit_down, app)))
    elif evening := _evening_of(app, match, path):
        app.stack.cut_to(1)
        app.stack.push(ScoreboardScene(app, evening))
        app.stack.push(TableScene(app, match, path))
    else:
        match.setup = replace(match.setup, occasion=replace(match.setup.occasion, evening=""))
        _sit_down(app, match, path)


def open_evening(app: App, evening: Evening) -> None:
    """At its scoreboard or, if a game was left unfinished, at that game."""
    scoreboard = ScoreboardScene(app, evening)
    app.stack.cut_to(1)
    app.stack.push(scoreboard)
    scoreboard.play_on()


def _evening_of(app: App, match: Match, path: Path) -> Evening | None:
    """A game plays on by itself if its evening is over, is somebody else's, or has set it aside."""
    try:
        evening = find_evening(app.home.evenings, match.setup.occasion.evening)
    except BadFile as error:
        app.notices.warn(f"{error} So this game plays on by itself.")
        return None
    return None if not evening or evening.crowned or path.name in evening.set_aside else evening


def _sit_down(app: App, match: Match, resumed: Path | None = None) -> None:
    app.stack.cut_to(1)
    app.stack.push(TableScene(app, match, resumed))
