"""What a map says of itself, read in a moment and without the map reader."""

import codecs
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple
from xml.parsers import expat

import msgspec

from engine.boards.limits import DOCUMENT_BYTES
from engine.wording import one_line

_HEAD = 32_000  # bytes of XML. Tiled writes a map's properties before all else
_STEP = 1_000


class Label(NamedTuple):
    game: str
    title: str
    blurb: str
    cover: str = ""  # a path from the map's folder


class _JsonMap(msgspec.Struct):
    properties: list[dict[str, Any]] | dict[str, Any] = []


def read_label(path: Path) -> Label | None:
    """None if the file is no map, or names no game. It may have any other fault."""
    with suppress(OSError, ValueError, LookupError, RecursionError, expat.ExpatError):
        if path.is_file():  # to open a pipe would wait for ever
            found = {name.strip().casefold(): text for name, text in _properties(path).items()}
            title = title_of(found.get("title", ""), path.name)
            game, blurb = found["game"].strip().casefold(), one_line(found.get("blurb", ""))
            return Label(game, title, blurb, found.get("cover", "").strip())
    return None


def title_of(written: str, file: str) -> str:
    """A map's `title`, or else the words of its file's name."""
    stem = PurePosixPath(file).stem.encode(errors="replace").decode()
    words = stem.replace("-", " ").replace("_", " ").split()
    return " ".join(written.split() or (word[0].upper() + word[1:] for word in words))


def _properties(path: Path) -> dict[str, str]:
    with path.open("rb") as file:
        head = file.read(_HEAD).removeprefix(codecs.BOM_UTF8).lstrip()
        if not head.startswith(b"{"):
            return _of_xml(head)
        found = msgspec.json.decode(head + file.read(DOCUMENT_BYTES), type=_JsonMap).properties
    if isinstance(found, list):
        found = {str(entry.get("name")): entry.get("value", "") for entry in found}
    return {name: str(value) for name, value in found.items()}


def _of_xml(head: bytes) -> dict[str, str]:
    found: dict[str, str] = {}
    within: list[tuple[str, str]] = []  # the tag and the name of each open element

    def in_property() -> bool:
        return len(within) == 3 and [tag for tag, _ in within] == ["map", "properties", "property"]

    def start(tag: str, attributes: dict[str, str]) -> None:
        within.append((tag, attributes.get("name", "")))
        if in_property():
            found[within[-1][1]] = attributes.get("value", "")

    def text(words: str) -> None:
        if in_property():
            found[within[-1][1]] += words

    def refuse(*_: object) -> None:
        raise ValueError("Tiled declares no entities")

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.CharacterDataHandler = start, text
    parser.EndElementHandler, parser.EntityDeclHandler = lambda _: within.pop(), refuse
    for at in range(0, len(head), _STEP):
        parser.Parse(head[at : at + _STEP])
        if found and [tag for tag, _ in within[1:2]] != ["properties"]:
            break
    return found
