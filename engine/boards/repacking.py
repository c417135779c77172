"""Writes a map afresh from what is drawn or played, so that nothing else can come along."""

from pathlib import PurePosixPath

from engine.boards.bitmaps import without_notes
from engine.boards.board import Board
from engine.boards.bundle import Bundle
from engine.boards.errors import ReadingStopped
from engine.boards.extent import extent_of
from engine.boards.problems import Problems
from engine.boards.pruning import pruned
from engine.boards.scenery import Image
from engine.boards.svg.plain import plain_svg
from engine.boards.tiled.drawing import Drawing
from engine.boards.tiled.files import Files
from engine.boards.tiled.plain import make_plain
from engine.boards.tiled.through_pytmx import read_drawing
from engine.boards.tiled.writing import BLANK, BLANK_SVG, write_tmx


def repacked(bundle: Bundle, board: Board) -> Bundle:
    """An image keeps its own name, by which a game may know it, in a folder that is a number."""
    keys: dict[Image, str] = {}
    distinct: dict[tuple[str, bytes], str] = {}

    def key(image: Image) -> str:
        if image not in keys:
            data = BLANK_SVG if image == BLANK else bundle.files[image.file]
            data = plain_svg(data, image.view).data if image.view else without_notes(data)
            name = PurePosixPath(image.file).name
            keys[image] = distinct.setdefault((name, data), f"{len(distinct)}/{name}")
        return keys[image]

    drawing = needed(Files(bundle), board)
    tmx = write_tmx(drawing, {"game": board.game, "title": board.title}, key)
    main = "board.tmx" if board.title else "_.tmx"  # or the file's name would become its title
    lean = Bundle(main, {main: tmx} | {path: data for (_, data), path in distinct.items()})
    return lean if _can_be_read(lean) else bundle


def needed(files: Files, board: Board) -> Drawing:
    """The part of a map that is drawn or played."""
    root = files.document(files.main, "map")
    drawing = read_drawing(root, make_plain(root, files, Problems()))
    return pruned(drawing, extent_of(drawing), board)


def _can_be_read(bundle: Bundle) -> bool:
    """A map that is close to a limit may pass it when written afresh, and a save must open."""
    files, problems = Files(bundle), Problems()
    try:
        make_plain(files.document(files.main, "map"), files, problems)
    except ReadingStopped:
        return False
    return not problems.fatal
