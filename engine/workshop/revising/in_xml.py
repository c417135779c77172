"""Changes to a .tmx. ElementTree would lose its comments, its quoting and its layout."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from html import escape, unescape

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

_MARKUP = re.compile(
    r"""<!--.*?-->|<!\[CDATA\[.*?]]>|<\?.*?\?>|<![^<>]*"""
    r"""|<(?P<closing>/?)(?P<tag>[^\s/>]+)(?:[^"'>]|"[^"]*"|'[^']*')*+>""",
    re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""([^\s=]+)\s*=\s*(["'])(.*?)\2""", re.DOTALL)
_LAYERS = ("layer", "objectgroup", "imagelayer", "group")


@dataclass
class _Element:
    tag: str
    start: int
    opened: int  # the end of its first tag
    end: int
    attributes: dict[str, re.Match[str]]
    children: list["_Element"] = field(default_factory=list)

    def get(self, name: str) -> str:
        return unescape(self.attributes[name][3]) if name in self.attributes else ""

    def all(self, *tags: str) -> list["_Element"]:
        return [child for child in self.children if child.tag in tags]


def cuts_in_xml(text: str, changes: Changes) -> Iterator[Cut]:
    root = _parse(text)
    layers = list(_layers(root))
    objects = [node for layer in layers for node in layer.all("object")]
    for node in objects:
        if properties := changes.properties.get(node.get("id")):
            yield from _set_properties(text, node, properties)
    if changes.lines:
        layer = first_free(root.get("nextlayerid"), (node.get("id") for node in layers))
        first = first_free(root.get("nextobjectid"), (node.get("id") for node in objects))
        head = _attributes({"color": changes.colour, "id": layer, "name": changes.layer})
        body = [row for n, line in enumerate(changes.lines, first) for row in _object(n, line)]
        yield _add(text, root, _nested("objectgroup", head, body), root.children[-1])
        for name, value in (
            ("nextlayerid", layer + 1),
            ("nextobjectid", first + len(changes.lines)),
        ):
            if name in root.attributes:
                yield Cut(*root.attributes[name].span(3), str(value))


def _parse(text: str) -> _Element:
    """The reader has accepted this text, so it is well formed."""
    open_ = [_Element("", 0, 0, 0, {})]
    for found in _MARKUP.finditer(text):
        if found["closing"]:
            open_.pop().end = found.end()
        elif found["tag"]:
            attributes = {a[1]: a for a in _ATTRIBUTE.finditer(text, found.end("tag"), found.end())}
            node = _Element(found["tag"], found.start(), found.end(), found.end(), attributes)
            open_[-1].children.append(node)
            if not found[0].endswith("/>"):
                open_.append(node)
    return open_[0].children[0]


def _layers(parent: _Element) -> Iterator[_Element]:
    for layer in parent.all(*_LAYERS):
        yield layer
        yield from _layers(layer)


def _set_properties(text: str, node: _Element, properties: Sequence[Attributes]) -> Iterator[Cut]:
    holders, new = node.all("properties"), []
    for entry in properties:
        spelt = _property(entry)
        old = [p for h in holders for p in h.children if folded(p.get("name")) == entry["name"]]
        yield from (Cut(each.start, each.end, spelt) for each in old)
        new += [] if old else [spelt]
    if new and holders:
        yield _add(text, holders[0], new, next(reversed(holders[0].children), None))
    elif new:
        yield _add(text, node, _nested("properties", "", new), None)


def _add(text: str, parent: _Element, rows: Sequence[str], after: _Element | None) -> Cut:
    """New children, after this one or else first."""
    outer = margin(text, parent.start)
    inner = margin(text, parent.children[0].start) if parent.children else outer and outer + " "
    added = "".join(inner + (row if inner else row.lstrip()) for row in rows)
    if parent.end == parent.opened:
        return Cut(parent.end - len("/>"), parent.end, f">{added}{outer}</{parent.tag}>")
    at = after.end if after else parent.opened
    return Cut(at, at, added)


def _object(number: int, line: Polyline) -> list[str]:
    x, y = map(plain, line.at)
    points = " ".join(f"{plain(point.x)},{plain(point.y)}" for point in line.points)
    rows = _nested("properties", "", [*map(_property, line.properties)]) if line.properties else []
    head = _attributes({"id": number, "type": line.type, "x": x, "y": y})
    return _nested("object", head, [*rows, f'<polyline points="{points}"/>'])


def _property(entry: Attributes) -> str:
    unusual = {name: value for name, value in entry.items() if (name, value) != ("type", "string")}
    return f"<property{_attributes(unusual)}/>"


def _nested(tag: str, attributes: str, rows: Sequence[str]) -> list[str]:
    return [f"<{tag}{attributes}>", *(f" {row}" for row in rows), f"</{tag}>"]


def _attributes(values: Attributes) -> str:
    spelt = {name: v if isinstance(v, str) else json.dumps(v) for name, v in values.items()}
    text = "".join(f' {name}="{escape(value)}"' for name, value in spelt.items())
    return text.encode("ascii", "xmlcharrefreplace").decode()
