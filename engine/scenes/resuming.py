"""The way from a file back to the table."""

from pathlib import Path

from engine.errors import BadFile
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
    app.stack.cut_to(len(app.stack.scenes) if match.ending else 1)
    app.stack.push(ReplayScene(app, match) if match.ending else TableScene(app, match, path))
