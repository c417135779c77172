"""`parlour workshop`"""

import os
from pathlib import Path

from engine.boards.loading import is_archive
from engine.commands.play import open_window
from engine.errors import BadFile
from engine.rules.game import Catalogue
from engine.shell.app import App
from engine.storage.home import find_home
from engine.workshop.screens.boards import BoardsScene
from engine.workshop.screens.workshop import WorkshopScene
from engine.workshop.sharing import add_archive


def run(catalogue: Catalogue, path: Path | None, *, play: bool) -> int:
    """A map with mistakes opens, to show them. One that is not there is likely a typing slip."""
    if path and not os.path.isfile(path):  # noqa: PTH113, for Path.is_file can raise
        raise BadFile(f"{path}: there is no such file. Name a map that Tiled saved.")
    news = ""
    if path and is_archive(path):  # which Tiled cannot edit where it lies
        path, news = add_archive(path, catalogue, find_home())

    def begin(app: App) -> None:
        if path is None:
            app.stack.push(BoardsScene(app))
            return
        app.stack.push(workshop := WorkshopScene(app, path))
        app.notices.say(news)
        if play:
            workshop.play()

    return open_window(catalogue, begin)
