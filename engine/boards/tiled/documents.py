"""One Tiled file, XML or JSON: parsed within the limits, with the paths in it open to change."""

import codecs
import json
from collections.abc import Callable, Container
from typing import Any
from xml.etree.ElementTree import XML, Element, ParseError, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from engine.boards import limits
from engine.boards.errors import Unreadable
from engine.boards.tiled.attributes import folded
from engine.boards.tiled.json_form import Record, to_xml

_PATH_KEYS = ("source", "image", "template")
_DEEPEST = 2 * limits.NESTING + 8  # JSON spends two levels on a group, and some inside a layer
_NESTED = f"it is nested more than {limits.NESTING} deep. Take some layers out of their groups."


class Document:
    def __init__(self, data: bytes, count: Callable[[int], None] | None = None) -> None:
        """`count` is told how many elements there are before they are parsed, and may raise."""
        count = count or limits.parsed().spend
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            opening = data[:200].decode("utf-16", "ignore").lstrip()[:1]
        else:
            data = data.removeprefix(codecs.BOM_UTF8).lstrip()
            opening = data[:1].decode("latin-1")
        self._tree: Any
        if not opening:
            raise Unreadable("it is empty. Save it again in Tiled.")
        if opening == "<":
            count(data.count(b"<") - data.count(b"</"))
            self._tree = _parse_xml(data)
        elif opening in "{[":
            count(data.count(b"{") + data.count(b"["))
            self._tree = _parse_json(data)
        else:
            raise Unreadable("it is neither XML nor JSON. Choose a file that Tiled saved.")
        self._records = _records(self._tree)

    def redirect(self, new_path: Callable[[str], str]) -> bool:
        """Pass each path to another file through a function. True if any changed."""
        changed = False
        for record in self._records:
            for key in _PATH_KEYS:
                if isinstance(old := record.get(key), str) and old:
                    record[key] = new_path(old)
                    changed |= record[key] != old
        return changed

    def redirect_properties(
        self, new_path: Callable[[str, str], str], named: Container[str]
    ) -> bool:
        """The same for the custom properties that are files, by their type or by these names."""
        if isinstance(self._tree, Element):
            entries: list[Any] = [node.attrib for node in self._tree.iter("property")]
        else:
            lists = (record.get("properties") for record in self._records)
            entries = [e for each in lists if isinstance(each, list) for e in each]
        changed = False
        for entry in (entry for entry in entries if isinstance(entry, dict)):
            name, old = folded(str(entry.get("name"))), entry.get("value")
            if isinstance(old, str) and (entry.get("type") == "file" or name in named):
                entry["value"] = new_path(name, old)
                changed |= entry["value"] != old
        return changed

    def forget_export(self) -> bool:
        """Drop the path to which Tiled last exported this file. True if there was one."""
        if isinstance(self._tree, Element):
            target = self._tree.find("editorsettings/export")
            return target is not None and bool(target.attrib.pop("target", None))
        settings = self._tree.get("editorsettings") if isinstance(self._tree, dict) else None
        return isinstance(settings, dict) and bool(settings.pop("export", None))

    def set_property(self, name: str, value: str) -> None:
        """Set a custom property of the map itself, however its name was written before."""
        if isinstance(self._tree, Element):
            holder = self._tree.find("properties")
            if holder is None:
                self._tree.insert(0, holder := Element("properties"))
            holder[:] = [node for node in holder if folded(node.get("name", "")) != name]
            holder.append(Element("property", name=name, value=value))
        elif isinstance(entries := self._tree.get("properties") or [], dict):  # before Tiled 1.2
            others = {key: entry for key, entry in entries.items() if folded(key) != name}
            self._tree["properties"] = others | {name: value}
        else:
            kept = [entry for entry in entries if folded(str(entry.get("name"))) != name]
            self._tree["properties"] = [*kept, {"name": name, "type": "string", "value": value}]

    def encode(self) -> bytes:
        if isinstance(self._tree, Element):
            return bytes(tostring(self._tree, encoding="utf-8", xml_declaration=True))
        return json.dumps(self._tree).encode()

    def root(self) -> Element:
        return self._tree if isinstance(self._tree, Element) else to_xml(self._tree)


def _parse_xml(data: bytes) -> Element:
    try:
        # The guarded parser is several times slower. UTF-16 could hide the word among its NULs.
        return fromstring(data) if b"<!ENTITY" in data or b"\0" in data else XML(data)
    except DefusedXmlException as error:
        raise Unreadable(
            "it declares XML entities, which Tiled never writes. Remove its <!DOCTYPE>."
        ) from error
    except (ParseError, LookupError, ValueError) as error:
        raise Unreadable(f"its XML is broken ({error}). Save it again in Tiled.") from error


def _parse_json(data: bytes) -> Any:
    try:
        tree = json.loads(data)
        if b"\\u" in data or not data.isascii():
            json.dumps(tree, ensure_ascii=False).encode()  # half a surrogate pair is not text
    except RecursionError as error:
        raise Unreadable(_NESTED) from error
    except ValueError as error:
        raise Unreadable(f"its JSON is broken ({error}). Save it again in Tiled.") from error
    return tree


def _records(tree: Any) -> list[Record]:
    """The attributes of every element, or every JSON object, outside the custom properties."""
    records: list[Record] = []
    level = [tree]
    for _ in range(_DEEPEST):
        if isinstance(tree, Element):
            records += [node.attrib for node in level]
            level = [child for node in level if len(node) for child in node]
        else:
            records += [node for node in level if isinstance(node, dict)]
            level = [v for node in level for v in _inside(node) if isinstance(v, dict | list)]
        if not level:
            return records
    raise Unreadable(_NESTED)


def _inside(node: Record | list[Any]) -> list[Any]:
    if isinstance(node, list):
        return node
    return [value for key, value in node.items() if key not in ("properties", "data")]
