"""A map that can be shown, though not played."""

from msgspec import Struct

from engine.boards.board import Board
from engine.boards.bundle import Bundle
from engine.boards.scenery import Scenery


class Draft(Struct, frozen=True):
    """As much as could be read of a map that cannot be played: enough to show it."""

    board: Board
    scenery: Scenery
    bundle: Bundle
