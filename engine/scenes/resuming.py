"""The way from a file back to the table."""

from functools import partial
from pathlib import Path

from engine.errors import BadFile
from engine.rules.match import Match
from engine.scenes.replay import ReplayScene
from engine.scenes.table import TableScene
from engine.shell.app import App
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
    else:
        _sit_down(app, match, path)


def _sit_down(app: App, match: Match, resumed: Path | None = None) -> None:
    app.stack.cut_to(1)
    app.stack.push(TableScene(app, match, resumed))
