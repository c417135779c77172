"""The ways into the workshop. Its screens are imported when they are first opened."""

from pathlib import Path

from engine.shell.app import App, WorkshopDoors
from engine.shell.scene import Scene


def _boards(app: App, last: Path | None) -> Scene:
    from engine.workshop.screens.boards import BoardsScene

    return BoardsScene(app, last)


def _tiled_place(app: App) -> Scene:
    from engine.workshop.screens.tiled_place import TiledPlaceScene

    return TiledPlaceScene(app)


DOORS = WorkshopDoors(_boards, _tiled_place)
