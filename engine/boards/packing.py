"""What of a map goes to a friend: all that Tiled needs to edit it, and nothing of this disk."""

import gzip
import posixpath
import re
from collections.abc import Mapping
from contextlib import suppress

from engine.boards.archive import zipped
from engine.boards.bitmaps import without_notes
from engine.boards.bundle import Bundle
from engine.boards.errors import ReadingStopped
from engine.boards.loading import Plan
from engine.boards.problems import Problems
from engine.boards.scenery import Image
from engine.boards.svg.parsing import text_of
from engine.boards.svg.tidying import tidy_svg
from engine.boards.tiled.documents import Document
from engine.boards.tiled.files import Files
from engine.boards.tiled.plain import make_plain
from engine.errors import BadFile

_ELSEWHERE = re.compile(r"([A-Za-z]:)?[/\\]|\.\.|file:")
_PATH_IN_SVG = re.compile(
    r"""file:|export-filename|absref|docbase|href\s*=\s*["'](/|\\|\.\.|[A-Za-z]:[/\\])"""
)


def packed(plan: Plan) -> bytes:
    """A zip. The files from outside the map's folder lie in its `shared/`. Raises BadFile."""
    files, board = Files(plan.bundle), plan.board
    make_plain(files.document(files.main, "map"), files, Problems())
    files.take_spares()
    attached = {
        name: each.file for name, each in (("cover", board.cover), ("cards", board.cards)) if each
    }
    kept = {}
    for key, data in plan.bundle.files.items():
        with suppress(ReadingStopped):  # an unused file that is no picture stays behind
            if key in files.documents:
                kept[key] = _document(data, attached if key == files.main else {})
            elif key == attached.get("cards"):
                kept[key] = data
            else:
                kept[key] = _picture(files.image(key), plan.bundle.files)
    suffix = ".tmj" if kept[files.main].lstrip().startswith(b"{") else ".tmx"
    main = posixpath.splitext(files.main)[0] + suffix
    kept[main] = kept.pop(files.main)
    try:
        return zipped(Bundle(main, kept))
    except ReadingStopped as error:
        raise BadFile(f"The map cannot be packed: {error}") from error


def _document(data: bytes, attached: Mapping[str, str]) -> bytes:
    def local(name: str, path: str) -> str:
        if not _ELSEWHERE.match(path):
            return path
        return attached.get(name) or re.split(r"[/\\]", path)[-1]

    document = Document(data)
    return document.encode() if document.redirect_properties(local, attached) else data


def _picture(image: Image, files: Mapping[str, bytes]) -> bytes:
    """An SVG stays as its editor wrote it, unless it names a place on this computer."""
    data = files[image.file]
    if not image.view:
        return without_notes(data)
    if not _PATH_IN_SVG.search(text_of(data)):
        return data
    tidy = tidy_svg(image, files).data
    return gzip.compress(tidy, mtime=0) if image.file.casefold().endswith(".svgz") else tidy
