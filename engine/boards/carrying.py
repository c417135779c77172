"""What of a map travels in a save: only what is drawn or played."""

from pathlib import PurePosixPath

from engine.boards.bitmaps import without_notes
from engine.boards.board import Board
from engine.boards.bundle import Bundle
from engine.boards.errors import ReadingStopped
from engine.boards.extent import extent_of
from engine.boards.loading import Plan
from engine.boards.problems import Problems
from engine.boards.pruning import images_in, pruned
from engine.boards.scenery import Image
from engine.boards.svg.plain import plain_svg
from engine.boards.tiled.drawing import Drawing
from engine.boards.tiled.files import Files
from engine.boards.tiled.plain import make_plain
from engine.boards.tiled.through_pytmx import read_drawing
from engine.boards.tiled.writing import BLANK, blank_svg, write_tmx


def carried(plan: Plan) -> Bundle:
    """A Bundle that loads as the same board with the same picture. It reads the map twice more."""
    files = Files(plan.bundle)
    drawing = needed(files, plan.board)
    drawn = {image: _cleaned(image, plan.bundle) for image in {BLANK, *images_in(drawing)}}
    if _can_be_read(fresh := _written_afresh(drawing, plan.board, drawn)):
        return fresh
    if _can_be_read(original := _with_pictures(files, drawn)):
        return original
    return _with_pictures(files, {})


def needed(files: Files, board: Board) -> Drawing:
    """The part of a map that is drawn or played."""
    root = files.document(files.main, "map")
    drawing = read_drawing(root, make_plain(root, files, Problems()))
    return pruned(drawing, extent_of(drawing), board)


def _cleaned(image: Image, bundle: Bundle) -> bytes:
    data = blank_svg(image) if image == BLANK else bundle.files[image.file]
    return plain_svg(data, image.view).data if image.view else without_notes(data)


def _written_afresh(drawing: Drawing, board: Board, pictures: dict[Image, bytes]) -> Bundle:
    """An image keeps its own name, by which a game may know it, in a folder that is a number."""
    keys: dict[tuple[str, bytes], str] = {}

    def key(image: Image) -> str:
        name = PurePosixPath(image.file).name
        return keys.setdefault((name, pictures[image]), f"{len(keys)}/{name}")

    tmx = write_tmx(drawing, {"game": board.game, "title": board.title}, key)
    main = "board.tmx" if board.title else "_.tmx"  # or the file's name would become its title
    return Bundle(main, {main: tmx} | {path: data for (_, data), path in keys.items()})


def _with_pictures(files: Files, pictures: dict[Image, bytes]) -> Bundle:
    """The map's own documents, in which every other image is a blank of the same size."""
    images = {image.file: pictures.get(image) or blank_svg(image) for image in files.images}
    return Bundle(files.main, files.bundle.files | images)


def _can_be_read(bundle: Bundle) -> bool:
    """A map that is close to a limit may pass it when it is rewritten, and a save must open."""
    files, problems = Files(bundle), Problems()
    try:
        make_plain(files.document(files.main, "map"), files, problems)
    except ReadingStopped:
        return False
    return not problems.fatal
