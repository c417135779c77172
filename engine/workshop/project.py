"""A Tiled project that knows the games' types and can run Parlour on the open map."""

import json
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from msgspec import Struct

from engine.boards.errors import ReadingStopped
from engine.boards.project_defaults import TYPES
from engine.boards.vocabulary import Property, Vocabulary
from engine.paths import APP_COMMAND, ROOT
from engine.rules.game import Game
from engine.workshop.colours import type_colours
from engine.workshop.option_properties import option_enums

PROJECT = "parlour.tiled-project"
SESSION = "parlour.tiled-session"
PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", str: "string"}
_SWATCH = 65  # pixels: a few tiles to a row in Tiled's panel, as wide as it first opens
_ZOOMS = (1, 0.75, 0.5, 0.33, 0.25, 0.125, 0.0625, 0.03125)  # those in Tiled's drop-down
_COMMANDS = (
    ("Play this map", "workshop %mapfile --play", "F5"),
    ("Open the workshop", "workshop %mapfile", "F6"),
    ("Check this map", "check %mapfile", "F7"),
)


class Launcher(Struct, frozen=True):
    """How Tiled starts Parlour."""

    program: str
    script: str = ""


def this_parlour() -> Launcher:
    """The very program that is running, however it was installed."""
    if getattr(sys, "frozen", False):
        return Launcher(_quoted(str(Path(sys.executable).with_name(APP_COMMAND))))
    return Launcher(_quoted(sys.executable), _quoted(str(ROOT / "main.py")))


def project_files(
    vocabularies: Iterable[Vocabulary], launcher: Launcher, games: Iterable[Game] = ()
) -> dict[str, bytes]:
    """The project and its object types, by name. Games that share a type share its properties.

    The options of `games` become drop-downs for the properties of a map.
    """
    vocabularies = list(vocabularies)
    types, enums, named = _types(vocabularies), enum_names(vocabularies), {}
    root = Element("objecttypes")
    for name, (colour, properties) in types.items():
        node = SubElement(root, "objecttype", name=name, color=colour)
        for entry in properties.values():
            kind, default = PROPERTY_TYPES[type(entry.default)], entry.default
            spelt = str(default).lower() if isinstance(default, bool) else str(default)
            leaf = SubElement(node, "property", name=entry.name, type=kind, default=spelt)
            if enum := enums.get((name, entry.name)):
                leaf.set("propertytype", enum)
                named[enum] = _choices(entry)
    indent(root, " ")
    for game in games:
        named |= option_enums(game)
    project = {
        "automappingRulesFile": "",
        "commands": [_command(launcher, *command) for command in _COMMANDS],
        "compatibilityVersion": 1080,
        "extensionsPath": "extensions",
        "folders": ["."],
        "objectTypesFile": TYPES,
        "propertyTypes": [_enum(number, *enum) for number, enum in enumerate(named.items(), 1)],
    }
    return {
        PROJECT: (json.dumps(project, indent=4) + "\n").encode(),
        TYPES: tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n",
    }


def enum_names(vocabularies: Iterable[Vocabulary]) -> dict[tuple[str, str], str]:
    """The drop-down of each type's property that has choices. Equal choices share one."""
    first: dict[tuple[str, ...], str] = {}
    return {
        (name, entry.name): first.setdefault(_choices(entry), f"{name} {entry.name}")
        for name, (_, properties) in _types(vocabularies).items()
        for entry in properties.values()
        if entry.choices
    }


def _types(vocabularies: Iterable[Vocabulary]) -> dict[str, tuple[str, dict[str, Property]]]:
    """The colour and properties of each, in the order of their names."""
    types: dict[str, tuple[str, dict[str, Property]]] = {}
    for words in vocabularies:
        colours = type_colours(words)
        for word in words:
            properties = types.setdefault(word.type, (colours[word.type], {}))[1]
            for entry in word.properties:
                properties.setdefault(entry.name, entry)
    return dict(sorted(types.items()))


def _choices(entry: Property) -> tuple[str, ...]:
    return tuple(dict.fromkeys((str(entry.default), *entry.choices)))


def first_session(files: Mapping[str, bytes]) -> bytes:
    """How Tiled first shows a board's files.

    It gives every tile the room of the largest, so at full size one tile would fill its panel.
    """
    from engine.boards.tiled.documents import Document

    states = {}
    for name, data in files.items():
        if name.casefold().endswith((".tsx", ".tsj")):
            with suppress(ReadingStopped, ValueError):  # a broken map may be copied too
                tileset = Document(data).root()
                widest = int(tileset.get("tilewidth", ""))
                zoom = next((zoom for zoom in _ZOOMS if widest <= _SWATCH / zoom), _ZOOMS[-1])
                states[name] = {"scaleInDock": zoom}
    return json.dumps({"project": PROJECT, "fileStates": states}).encode()


def _command(launcher: Launcher, name: str, arguments: str, shortcut: str) -> dict[str, object]:
    return {
        "arguments": f"{launcher.script} {arguments}".lstrip(),
        "command": launcher.program,
        "enabled": True,
        "name": name,
        "saveBeforeExecute": True,
        "shortcut": shortcut,
        "showOutput": True,
        "workingDirectory": "%projectpath",
    }


def _enum(number: int, name: str, values: Sequence[str]) -> dict[str, object]:
    return {
        "id": number,
        "name": name,
        "storageType": "string",
        "type": "enum",
        "values": list(values),
        "valuesAsFlags": False,
    }


def _quoted(path: str) -> str:
    """As Qt splits a command line, in which three quotes stand for one."""
    return '"' + path.replace('"', '"""') + '"'
