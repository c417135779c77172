"""Tiled's JSON documents (.tmj, .tsj and .tj), rewritten as the XML that says the same."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

from engine.boards.errors import Unreadable

Record = dict[str, Any]

_FOREIGN = "it is JSON, but not from Tiled. Choose a file that Tiled saved."


def to_xml(document: object) -> Element:
    if not isinstance(document, dict):
        raise Unreadable(_FOREIGN)
    try:
        if "object" in document:
            return _template(document)
        if "layers" in document or document.get("type") == "map":
            return _map(document)
        if "tilewidth" in document or document.get("type") == "tileset":
            return _tileset(document)
    except (AttributeError, KeyError, TypeError) as error:
        raise Unreadable("its JSON is not laid out as Tiled's is. Save it again.") from error
    raise Unreadable(_FOREIGN)


def _spelt(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _element(tag: str, record: Record, *skipped: str) -> Element:
    node = Element(tag)
    for name, value in record.items():
        if name not in skipped and isinstance(value, str | int | float):
            node.set(name, _spelt(value))
    entries = record.get("properties") or []
    if isinstance(entries, dict):  # before Tiled 1.2
        entries = [{"name": name, "value": value} for name, value in entries.items()]
    if entries:
        SubElement(node, "properties").extend(_element("property", entry) for entry in entries)
    return node


def _add_image(node: Element, record: Record) -> None:
    if record.get("image"):
        image = SubElement(node, "image", source=_spelt(record["image"]))
        names = {"imagewidth": "width", "imageheight": "height", "transparentcolor": "trans"}
        image.attrib.update({xml: _spelt(record[n]) for n, xml in names.items() if n in record})


def _map(record: Record) -> Element:
    node = _element("map", record, "type")
    node.extend(_tileset(tileset) for tileset in record.get("tilesets", ()))
    node.extend(_layer(layer) for layer in record.get("layers", ()))
    return node


def _template(record: Record) -> Element:
    node = Element("template")
    if "tileset" in record:
        node.append(_tileset(record["tileset"]))
    node.append(_object(record["object"]))
    return node


def _tileset(record: Record) -> Element:
    node = _element("tileset", record, "type")
    _add_image(node, record)
    if "tileoffset" in record:
        node.append(_element("tileoffset", record["tileoffset"]))
    for entry in record.get("tiles", ()):
        tile = _element("tile", entry)
        _add_image(tile, entry)
        if "animation" in entry:
            SubElement(tile, "animation").extend(_element("frame", f) for f in entry["animation"])
        node.append(tile)
    return node


def _layer(record: Record) -> Element:
    kind = _spelt(record["type"])
    node = _element("layer" if kind == "tilelayer" else kind, record, "type", "data")
    _add_image(node, record)
    node.extend(_layer(layer) for layer in record.get("layers", ()))
    node.extend(_object(entry) for entry in record.get("objects", ()))
    if kind == "tilelayer":
        data = SubElement(node, "data", encoding=_spelt(record.get("encoding", "csv")))
        data.set("compression", _spelt(record.get("compression", "")))
        data.text = _cells(record.get("data", ""))
        for entry in record.get("chunks", ()):
            chunk = _element("chunk", entry, "data")
            chunk.text = _cells(entry["data"])
            data.append(chunk)
    return node


def _cells(data: str | list[object]) -> str:
    """A script that has been through the file may have left 7.0 or "7" where 7 was."""
    if isinstance(data, str):
        return data
    return str(data)[1:-1].replace("'", "").replace(".0,", ",").removesuffix(".0")


def _object(record: Record) -> Element:
    node = _element("object", record)
    for shape in ("point", "ellipse", "capsule"):
        if record.get(shape):
            SubElement(node, shape)
    for shape in ("polyline", "polygon"):
        if shape in record:
            SubElement(node, shape, points=" ".join(f"{p['x']},{p['y']}" for p in record[shape]))
    if "text" in record:
        text = _element("text", record["text"], "text")
        text.text = _spelt(record["text"].get("text", ""))
        node.append(text)
    return node
