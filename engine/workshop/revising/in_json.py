"""Changes to a .tmj. To load and dump it would respell its numbers and lose its layout."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from engine.boards.tiled.attributes import folded
from engine.workshop.revising.changes import (
    Attributes,
    Changes,
    Cut,
    Polyline,
    first_free,
    margin,
    plain,
)

_BETWEEN = re.compile(r"[\s,:]*")


class _Node(NamedTuple):
    value: Any
    start: int
    end: int
    lead: int  # the start of its key, if it has one


def cuts_in_json(text: str, changes: Changes) -> Iterator[Cut]:
    root = _node(text, text.index("{"))
    fields = _members(text, root)
    layers = list(_layers(text, root))
    objects = [node for layer in layers for node in _items(text, layer, "objects")]
    for node in objects:
        if properties := changes.properties.get(str(node.value.get("id"))):
            yield from _set_properties(text, node, properties)
    if changes.lines:
        number = first_free(root.value.get("nextlayerid"), (n.value.get("id") for n in layers))
        first = first_free(root.value.get("nextobjectid"), (n.value.get("id") for n in objects))
        layer = {
            "color": changes.colour,
            "draworder": "topdown",
            "id": number,
            "name": changes.layer,
            "objects": [_object(n, line) for n, line in enumerate(changes.lines, first)],
            "opacity": 1,
            "type": "objectgroup",
            "visible": True,
            "x": 0,
            "y": 0,
        }
        yield _add(text, fields["layers"], [json.dumps(layer)])
        for name, value in (
            ("nextlayerid", number + 1),
            ("nextobjectid", first + len(changes.lines)),
        ):
            if name in fields:
                yield _replaced(fields[name], value)


def _node(text: str, start: int, lead: int | None = None) -> _Node:
    value, end = json.JSONDecoder().raw_decode(text, start)
    return _Node(value, start, end, start if lead is None else lead)


def _members(text: str, parent: _Node) -> dict[Any, _Node]:
    """Of an object by key, and of an array by index."""

    def skip(at: int) -> int:
        gap = _BETWEEN.match(text, at)
        return gap.end() if gap else at

    members: dict[Any, _Node] = {}
    at = skip(parent.start + 1)
    while at < parent.end - 1:
        key, node = len(members), _node(text, at)
        if isinstance(parent.value, dict):
            key, node = node.value, _node(text, skip(node.end), at)
        members[key], at = node, skip(node.end)
    return members


def _items(text: str, parent: _Node, key: str) -> list[_Node]:
    return [*_members(text, _members(text, parent)[key]).values()] if parent.value.get(key) else []


def _layers(text: str, parent: _Node) -> Iterator[_Node]:
    for layer in _items(text, parent, "layers"):
        yield layer
        yield from _layers(text, layer)


def _set_properties(text: str, node: _Node, properties: Sequence[Attributes]) -> Iterator[Cut]:
    holder = _members(text, node).get("properties")
    if holder is None:
        yield _add(text, node, [f'"properties":{json.dumps(properties)}'])
        return
    if not holder.value:
        yield _replaced(holder, properties)
        return
    keyed, new = isinstance(holder.value, dict), []  # as they were before Tiled 1.2
    members = _members(text, holder).items()
    for entry in properties:
        name, value = entry["name"], entry["value"] if keyed else entry
        old = [m for k, m in members if folded(k if keyed else str(m.value.get("name"))) == name]
        yield from (_replaced(member, value) for member in old)
        new += [] if old else [f"{json.dumps(name)}:" * keyed + json.dumps(value)]
    if new:
        yield _add(text, holder, new)


def _replaced(node: _Node, value: object) -> Cut:
    return Cut(node.start, node.end, json.dumps(value))


def _add(text: str, parent: _Node, members: Sequence[str]) -> Cut:
    """After those that it has, of which there is at least one."""
    last = max(_members(text, parent).values(), key=lambda node: node.end)
    return Cut(last.end, last.end, "".join(f",{margin(text, last.lead)}{m}" for m in members))


def _object(number: int, line: Polyline) -> dict[str, object]:
    return {
        "height": 0,
        "id": number,
        "name": "",
        "polyline": [{"x": plain(point.x), "y": plain(point.y)} for point in line.points],
        "properties": line.properties,
        "rotation": 0,
        "type": line.type,
        "visible": True,
        "width": 0,
        "x": plain(line.at.x),
        "y": plain(line.at.y),
    }
