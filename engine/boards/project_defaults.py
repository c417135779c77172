"""Defaults that a designer has changed in Tiled's types, which the games do not read.

Tiled shows such a default on every object of the type, but writes nothing of it into the map.
"""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError

from defusedxml.ElementTree import fromstring

from engine.boards.board import Board
from engine.boards.limits import DOCUMENT_BYTES
from engine.boards.places import WHOLE_MAP
from engine.boards.problems import Problem, Problems
from engine.boards.properties import check_properties
from engine.boards.tiled.attributes import folded, quoted
from engine.boards.vocabulary import Property, Vocabulary, Word

TYPES = "object-types.xml"

# Whatever is wrong with these files is Tiled's to report, since play does not depend on them.
_UNREADABLE = (
    OSError,
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    RecursionError,
    ParseError,
)


def type_files(map_path: Path) -> list[Path]:
    """The projects beside a map, and the files of object types that they name."""
    folder = map_path.parent
    projects: list[Path] = []
    with suppress(OSError):
        projects = sorted(folder.glob("*.tiled-project"))
    named = [folder / TYPES]
    for project in projects:
        with suppress(*_UNREADABLE):
            named += [
                folder / name for name in [json.loads(_read(project))["objectTypesFile"]] if name
            ]
    return list(dict.fromkeys((*projects, *named)))


def unread_defaults(map_path: Path, board: Board, vocabulary: Vocabulary) -> list[Problem]:
    used = {thing.type for thing in board.things}
    known = {(w.type, p.name): (w, p) for w in vocabulary if w.type in used for p in w.properties}
    warnings: dict[tuple[str, str], Problem] = {}
    for path in type_files(map_path):
        with suppress(*_UNREADABLE):
            for kind, name, text in _defaults(_read(path)):
                key = folded(kind), folded(name)
                if key in known and _differs(*known[key], text):
                    warnings.setdefault(key, _warning(path, *known[key], text))
    return list(warnings.values())


def _read(path: Path) -> bytes:
    if not os.path.isfile(path):  # noqa: PTH113, and to open a pipe would wait for ever
        return b""
    with path.open("rb") as file:
        return file.read(DOCUMENT_BYTES)


def _defaults(data: bytes) -> Iterator[tuple[str, str, str]]:
    """Each type, property and default: of a project or of its object types."""
    try:
        tree: Any = json.loads(data)
    except ValueError:
        for node in fromstring(data).iterfind("objecttype"):
            for leaf in node.iterfind("property"):
                yield node.get("name", ""), leaf.get("name", ""), leaf.get("default", "")
        return
    for kind in tree["propertyTypes"] if isinstance(tree, dict) else tree:
        for member in kind.get("members") or kind.get("properties") or ():
            yield kind["name"], member["name"], str(member.get("value", ""))


def _differs(word: Word, entry: Property, text: str) -> bool:
    problems = Problems()
    value = check_properties(word, {entry.name: text}, WHOLE_MAP, problems)[entry.name]
    return problems.fatal or value != entry.default


def _warning(path: Path, word: Word, entry: Property, text: str) -> Problem:
    file, own = quoted(path.name), quoted(str(entry.default))
    return Problem(
        "warning",
        WHOLE_MAP,
        f"{file} gives each {word.type}'s {entry.name} the default {quoted(text)}, which Tiled "
        f"shows but does not save in the map, so the game uses {own}. Put that default back, "
        f"and set {entry.name} on the objects or their tiles.",
    )
