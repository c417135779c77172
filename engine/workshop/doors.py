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


def _take_dropped(app: App, path: Path) -> None:
    from engine.workshop.screens.sharing import take_dropped

    take_dropped(app, path)


DOORS = WorkshopDoors(_boards, _tiled_place, _take_dropped)
