"""`parlour workshop`"""

import os
from pathlib import Path

from engine.commands.play import open_window
from engine.errors import BadFile
from engine.rules.game import Catalogue
from engine.scenes.workshop import WorkshopScene
from engine.scenes.workshop_boards import BoardsScene
from engine.shell.house import House


def run(catalogue: Catalogue, path: Path | None, *, play: bool) -> int:
    """A map with mistakes opens, to show them. One that is not there is likely a typing slip."""
    if path and not os.path.isfile(path):  # noqa: PTH113, for Path.is_file can raise
        raise BadFile(f"{path}: there is no such file. Name a map that Tiled saved.")

    def begin(house: House) -> None:
        if path is None:
            house.stack.push(BoardsScene(house))
            return
        house.stack.push(workshop := WorkshopScene(house, path))
        if play:
            workshop.play()

    return open_window(catalogue, begin)
