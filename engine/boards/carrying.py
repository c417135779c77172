"""What of a map travels in a save: only what is drawn or played."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import PurePosixPath

from engine.boards import limits
from engine.boards.attachments import ask_for_attachments
from engine.boards.bitmaps import is_tiff, shown_size, with_shown_size, without_notes
from engine.boards.board import Board
from engine.boards.bundle import Bundle
from engine.boards.errors import ReadingStopped, Unreadable
from engine.boards.extent import extent_of
from engine.boards.loading import Plan
from engine.boards.problems import Problems
from engine.boards.pruning import images_in, pruned
from engine.boards.scenery import Image
from engine.boards.svg.tidying import tidy_svg
from engine.boards.tiled.drawing import Drawing
from engine.boards.tiled.files import Files
from engine.boards.tiled.plain import make_plain
from engine.boards.tiled.through_pytmx import read_drawing
from engine.boards.tiled.writing import BLANK, blank_svg, write_tmx
from engine.wording import one_line

_LIGHT_BYTES = 4 * limits.MEGABYTE  # a heavier photograph is reduced, so that a save can be sent
_ALL_BYTES = 16 * limits.MEGABYTE  # which the heavy ones share, if there are many
_PIXELS_PER_BYTE = 3.3  # so a 50-megapixel photograph is halved, and still fills a 4K screen


def carried(plan: Plan) -> Bundle:
    """A Bundle that loads as the same board with the same picture. It reads the map twice more."""
    files = Files(plan.bundle)
    drawing = needed(files, plan.board)
    ask_for_attachments(_carried_properties(plan.board), files)
    shown = (images_in(drawing) - {BLANK}).union(filter(None, [plan.board.cover]))
    drawn = {image: _cleaned(image, plan.bundle.files) for image in shown}
    drawn |= _lightened(drawn, plan) | {BLANK: blank_svg(BLANK)}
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


def _cleaned(image: Image, files: Mapping[str, bytes]) -> bytes:
    if image.view:
        return tidy_svg(image, files).data
    if is_tiff(data := files[image.file]):  # whose notes cannot be cut out
        from engine.boards.photographs import lossless_copy

        with suppress(Unreadable):
            return lossless_copy(data)
    size = shown_size(data)
    return with_shown_size(without_notes(data), size) if size else without_notes(data)


def _lightened(pictures: dict[Image, bytes], plan: Plan) -> dict[Image, bytes]:
    """Reduced copies of the heavy bitmaps. A sheet or a transparent colour needs every pixel."""
    cutouts = {cutout for shown in plan.scenery.appearances for cutout in shown.frames}
    exact = {c.image for c in cutouts if c.clear or c.crop[2:] != (c.image.width, c.image.height)}
    heavy = {
        image: data
        for image, data in pictures.items()
        if len(data) > limits.MEGABYTE and not (image.view or image in exact or shown_size(data))
    }
    most = min(_LIGHT_BYTES, _ALL_BYTES / max(len(heavy), 1))
    lighter = {}
    for image, data in heavy.items():
        if len(data) > most:
            from engine.boards.photographs import lightened

            with suppress(Unreadable):
                copy = lightened(data, (image.width, image.height), int(most * _PIXELS_PER_BYTE))
                lighter[image] = min(copy, data, key=len)
    return lighter


def _written_afresh(drawing: Drawing, board: Board, pictures: dict[Image, bytes]) -> Bundle:
    """An image keeps its own name, by which a game may know it, in a folder that is a number."""
    keys: dict[tuple[str, bytes], str] = {}

    def filed(file: str, data: bytes) -> str:
        name = PurePosixPath(file).name
        return keys.setdefault((name, data), f"{len(keys)}/{name}")

    def key(image: Image) -> str:
        return filed(image.file, pictures[image])

    properties = _carried_properties(board)
    if board.cover:
        properties["cover"] = key(board.cover)
    if board.cards:
        properties["cards"] = filed(board.cards.file, board.cards.text.encode())
    tmx = write_tmx(drawing, properties, key)
    main = "board.tmx" if board.title else "_.tmx"  # or the file's name would become its title
    return Bundle(main, {main: tmx} | {path: data for (_, data), path in keys.items()})


def _carried_properties(board: Board) -> dict[str, str]:
    told = {name: one_line(board.properties.get(name, "")) for name in board.surveyed}
    told |= {"blurb": board.blurb, "story": board.story}
    told |= {"cover": board.cover.file} if board.cover else {}
    return {"game": board.game, "title": board.title} | {k: v for k, v in told.items() if v}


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
