"""Objects in the plain form: merged with their templates, with every number checked."""

import math
from itertools import pairwise, starmap
from xml.etree.ElementTree import Element, SubElement

from engine.boards import limits
from engine.boards.errors import Unreadable
from engine.boards.places import Place
from engine.boards.scenery import Lettering
from engine.boards.tiled.attributes import (
    add_properties,
    colour,
    flag,
    folded,
    number,
    opacity,
    properties_of,
    spoilt,
    type_of,
    whole,
    words,
)
from engine.boards.tiled.files import Files
from engine.boards.tiled.tilesets import Numbering, Tilesets, numbering_of

_SHAPES = ("point", "ellipse", "capsule", "polyline", "polygon", "text")
_ALIGNMENTS = {"center": 0.5, "right": 1.0, "bottom": 1.0}
_FINE_GRID = "If the map's cells are tiny, raise its Tile Width and Tile Height."


class Objects:
    def __init__(self, files: Files, tilesets: Tilesets, numbering: Numbering, cell: int) -> None:
        self.letterings: list[Lettering] = []  # the plain form names one by its index here
        self._files = files
        self._tilesets = tilesets
        self._numbering = numbering
        self._templates: dict[str, tuple[Element, Numbering] | Unreadable] = {}
        self._cell = cell
        self._points = limits.Allowance(
            limits.POINTS, "points in lines and polygons", "Draw them with fewer points."
        )
        self._length = limits.Allowance(
            limits.LENGTH, "cells in the length of all lines", f"Shorten some lines. {_FINE_GRID}"
        )
        self._area = limits.Allowance(
            limits.AREA, "cells in the area of all shapes", f"Delete some shapes. {_FINE_GRID}"
        )
        self._properties = limits.Allowance(
            limits.PROPERTIES, "properties of objects", "Remove those that the game does not need."
        )

    def plain(self, node: Element, place: Place) -> Element | None:
        """None for a tile object whose tileset has been reported as spoilt."""
        base, numbering = self._template(node) if node.get("template") else (Element(""), [])
        merged = Element("object", base.attrib | node.attrib)
        plain = Element("object", name=words(merged.get("name")), label=place.item)
        plain.set("type", type_of(node) or type_of(base))
        plain.set("visible", str(flag(merged, "visible", True)))
        plain.set("opacity", str(opacity(merged)))
        for name in ("x", "y", "width", "height", "rotation"):
            plain.set(name, str(number(merged, name)))
        properties = properties_of(base) | properties_of(node)
        self._properties.spend(len(properties), place)
        add_properties(plain, properties)

        shape = next((child for child in (*node, *base) if child.tag in _SHAPES), None)
        plain.set("shape", "rectangle" if shape is None else shape.tag)
        if tile := whole(merged, "gid", 0):
            numbering = self._numbering if "gid" in node.attrib else numbering
            if not (tile := self._tilesets.renumber(numbering, tile)):
                return None
            plain.attrib.update(gid=str(tile), shape="tile")
        elif shape is not None and shape.tag in ("polyline", "polygon"):
            SubElement(plain, shape.tag, points=self._checked_points(shape, place))
        elif shape is not None and shape.tag == "text":
            plain.set("lettering", str(len(self.letterings)))
            self.letterings.append(_lettering(shape))
        elif plain.get("type"):
            self._cover(number(merged, "width"), number(merged, "height"), place)
        return plain

    def _template(self, node: Element) -> tuple[Element, Numbering]:
        key = self._files.key(self._files.main, node.attrib["template"])
        if key not in self._templates:
            try:
                self._templates[key] = self._read_template(key)
            except Unreadable as error:
                self._templates[key] = error
        found = self._templates[key]
        if isinstance(found, Unreadable):
            raise Unreadable(f'the template "{self._files.shown(key)}" cannot be read: {found}')
        return found

    def _read_template(self, key: str) -> tuple[Element, Numbering]:
        root = self._files.document(key, "template")
        base = root.find("object")
        if base is None:
            raise Unreadable("it holds no object. Save the object as a template again.")
        if base.get("template"):  # Tiled never writes this, and it is how circles begin
            raise Unreadable("it is made from a template itself. Detach it from that one.")
        return base, numbering_of(root, key)

    def _checked_points(self, shape: Element, place: Place) -> str:
        text = shape.get("points", "")
        self._points.spend(text.count(","), place)
        try:
            points = [(float(x), float(y)) for x, y in (p.split(",") for p in text.split())]
        except ValueError:
            points = []
        if not points or not all(math.hypot(*point) <= limits.COORDINATE for point in points):
            raise spoilt(shape, "points", "pairs of numbers such as 0,0 64,32")
        self._length.spend(int(sum(starmap(math.dist, pairwise(points))) / self._cell), place)
        if shape.tag == "polygon":
            xs, ys = zip(*points, strict=True)
            self._cover(max(xs) - min(xs), max(ys) - min(ys), place)
        return text

    def _cover(self, width: float, height: float, place: Place) -> None:
        self._area.spend(int(abs(width * height) / self._cell**2), place)


def _lettering(text: Element) -> Lettering:
    size = number(text, "pixelsize", 16)
    if not 0 < size <= limits.CELL_PIXELS:
        raise spoilt(text, "pixelsize", f"from 1 to {limits.CELL_PIXELS:,}")
    return Lettering(
        text=words(text.text),
        family=folded(words(text.get("fontfamily"))),
        size=size,
        colour=colour(text, "color") or (0, 0, 0, 255),
        wrap=flag(text, "wrap"),
        bold=flag(text, "bold"),
        italic=flag(text, "italic"),
        underline=flag(text, "underline"),
        strikeout=flag(text, "strikeout"),
        across=_ALIGNMENTS.get(text.get("halign", ""), 0.0),
        down=_ALIGNMENTS.get(text.get("valign", ""), 0.0),
    )
