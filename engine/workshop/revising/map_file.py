"""A game's Revision, made in the file whole or not at all."""

import codecs
import os
import shutil
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from engine.boards.board import Board
from engine.boards.insight import NewLink, Revision
from engine.boards.loading import Survey, load_plan
from engine.boards.problems import BadMap
from engine.boards.vocabulary import Value, Vocabulary
from engine.errors import BadFile
from engine.geometry import Point
from engine.storage.files import Draft, read_whole, writing
from engine.workshop.colours import type_colours
from engine.workshop.project import PROPERTY_TYPES, enum_names
from engine.workshop.revising.changes import Attributes, Changes, Polyline, spliced
from engine.workshop.revising.in_json import cuts_in_json
from engine.workshop.revising.in_xml import cuts_in_xml

_WIDE = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_UNTOUCHED = "The map is left as it was"


class Rewrite(NamedTuple):
    before: bytes
    after: bytes


def revise(path: Path, board: Board, survey: Survey, revision: Revision) -> Rewrite:
    """`board` is what the file held when it was last read. Raises BadFile."""
    before = read_whole(path, "map")
    changes = _changes(board, survey.vocabulary, revision)
    try:
        after = _changed(before, changes)
    except (ValueError, LookupError, AttributeError) as error:
        raise BadFile(f"{_UNTOUCHED}: it is in an unusual form. Save it in Tiled.") from error
    with writing(path):
        trial = Draft(path, after)  # beside the map, where its tilesets are found
    try:
        layout = load_plan(trial.path, {board.game: survey}).layout
    except BadMap as error:
        cause = next(problem for problem in error.problems if problem.severity == "error")
        raise BadFile(f"{_UNTOUCHED}, or else {cause.message}") from error
    finally:
        trial.discard()
    if layout != revision.layout:
        raise BadFile(f"{_UNTOUCHED}: it would not play as meant. Save it in Tiled, and try again.")
    _exchange(path, before, after)
    return Rewrite(before, after)


def undo(path: Path, rewrite: Rewrite) -> None:
    _exchange(path, rewrite.after, rewrite.before)


def _exchange(path: Path, old: bytes, new: bytes) -> None:
    real = Path(os.path.realpath(path))  # so that a link stays a link
    if not os.access(real, os.W_OK):
        raise BadFile(f"{_UNTOUCHED}: its file is read-only.")
    with writing(path):
        draft = Draft(real, new)
        try:
            shutil.copymode(real, draft.path)
            if real.read_bytes() != old:
                raise BadFile(f"{_UNTOUCHED}: it has been saved again since.")
            draft.publish()
        finally:
            draft.discard()


def _changed(data: bytes, changes: Changes) -> bytes:
    encoding = _WIDE.get(data[:2], "latin-1")  # which gives back any bytes as they were
    text = data.decode(encoding)
    is_xml = text.lstrip("\ufeff\xef\xbb\xbf \t\r\n").startswith("<")
    return spliced(text, (cuts_in_xml if is_xml else cuts_in_json)(text, changes)).encode(encoding)


def _changes(board: Board, words: Vocabulary, revision: Revision) -> Changes:
    enums, colours = enum_names([words]), type_colours(words)

    def attributes(kind: str, name: str, value: Value) -> Attributes:
        enum = {"propertytype": enums[kind, name]} if (kind, name) in enums else {}
        return {"name": name, "type": PROPERTY_TYPES[type(value)], **enum, "value": value}

    def polyline(link: NewLink) -> Polyline:
        (x, y), (column, row) = link.points[0], board.origin
        at = Point(x + column * board.tile.x, y + row * board.tile.y)
        word = next(word for word in words if word.type == link.type)
        # An older project may not know them all, and Tiled would then not offer them.
        defaults = [attributes(word.type, p.name, p.default) for p in word.properties]
        return Polyline(link.type, at, [point.shifted(-x, -y) for point in link.points], defaults)

    properties: dict[str, list[Attributes]] = defaultdict(list)
    namesakes = Counter(thing.place.item for thing in board.things)
    for setting in revision.settings:
        item = setting.place.item
        if namesakes[item] > 1 or not item.startswith("object "):
            raise BadFile(f"{_UNTOUCHED}: {setting.place} has no id of its own. Draw it again.")
        entry = attributes(setting.type, setting.name, setting.value)
        properties[item.removeprefix("object ")].append(entry)
    colour = colours[revision.links[0].type] if revision.links else ""
    return Changes(properties, revision.layer, colour, [*map(polyline, revision.links)])
