"""A game's options as properties of a map, typed so that Tiled offers the right control."""

import json
from collections.abc import Mapping

from engine.boards.bundle import Bundle
from engine.boards.tiled.documents import Document
from engine.rules.game import Game
from engine.rules.options import Option

_Entry = dict[str, str | int | bool]


def option_enums(game: Game) -> dict[str, tuple[str, ...]]:
    """What a project must know, for the options that are drop-downs."""
    listed = (option for option in game.options if not (option.range or _is_switch(option)))
    return {_enum_name(game, option): option.values for option in listed}


def with_options(bundle: Bundle, game: Game, values: Mapping[str, str]) -> Bundle:
    """The same map, in the form that it had, with a property for every option."""
    document = Document(bundle.files[bundle.main])
    entries = {option.name: _entry(game, option, values[option.name]) for option in game.options}
    for name in entries:
        document.set_property(name, values[name])
    if (data := document.encode()).startswith(b"<"):
        for node in document.root().iterfind("properties/property"):
            for key, value in entries.get(node.get("name", ""), {}).items():
                node.set(key, value if isinstance(value, str) else json.dumps(value))
        data = document.encode()
    elif isinstance((tree := json.loads(data)).get("properties"), list):  # from Tiled 1.2 on
        for entry in tree["properties"]:
            entry.update(entries.get(str(entry.get("name")), {}))
        data = json.dumps(tree).encode()
    return Bundle(bundle.main, bundle.files | {bundle.main: data})


def _entry(game: Game, option: Option, value: str) -> _Entry:
    if option.range:
        return {"type": "int", "value": int(value)}
    if _is_switch(option):
        return {"type": "bool", "value": value == "on"}
    return {"propertytype": _enum_name(game, option), "value": value}


def _is_switch(option: Option) -> bool:
    return set(option.values) == {"on", "off"}


def _enum_name(game: Game, option: Option) -> str:
    return f"{game.id} {option.name}"
