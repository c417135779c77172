"""What a map's own properties add to its Board: the words and picture of a box, and cards."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.boards import limits
from engine.boards.bitmaps import DAMAGED
from engine.boards.board import Board
from engine.boards.errors import ReadingStopped, Unreadable
from engine.boards.places import WHOLE_MAP
from engine.boards.problems import Problems
from engine.boards.scenery import Image
from engine.boards.sheets import Sheet, decoded
from engine.boards.tiled.attributes import quoted
from engine.boards.tiled.files import Files
from engine.boards.tiled.images import inflates_to_size
from engine.wording import one_line


def with_attachments(
    board: Board, surveyed: tuple[str, ...], files: Files, problems: Problems
) -> Board:
    """A map can be played without its cover, but not without its cards."""
    written, cover, cards = board.properties, None, None
    try:
        cover = _cover(written, files)
    except ReadingStopped as error:
        problems.warn(WHOLE_MAP, f"the cover {quoted(written['cover'])} is not shown: {error}")
    try:
        cards = _cards(written, files) if "cards" in surveyed else None
    except ReadingStopped as error:
        problems.error(WHOLE_MAP, f"the cards {quoted(written['cards'])} cannot be read: {error}")
    paragraphs = map(one_line, written.get("story", "").splitlines())
    return replace(
        board,
        blurb=one_line(written.get("blurb", "")),
        story="\n".join(filter(None, paragraphs)),
        cover=cover,
        cards=cards,
        surveyed=surveyed,
    )


def ask_for_attachments(written: Mapping[str, str], files: Files) -> None:
    """Put them among the paths that were tried, whether or not they can be read."""
    for read in (_cover, _cards):
        try:
            read(written, files)
        except ReadingStopped:
            continue


def _cover(written: Mapping[str, str], files: Files) -> Image | None:
    if not (path := written.get("cover", "").strip()):
        return None
    image = files.image(key := files.beside(path))
    if not inflates_to_size(files.bundle.files[key]):
        raise Unreadable(DAMAGED)
    return image


def _cards(written: Mapping[str, str], files: Files) -> Sheet | None:
    if not (path := written.get("cards", "").strip()):
        return None
    key = files.beside(path)
    return Sheet(key, decoded(files.data(key, limits.SHEET_BYTES)))
