"""Rewrites an SVG with nothing but the shapes that are drawn, and the gradients that they use.

The rasteriser is given only this form, since styles, nested pictures and endless dashes can hang
or crash it. A save holds this form too, which has no hidden layers and no notes of an editor's.
"""

import math
import re
from functools import lru_cache
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat
from xml.sax.saxutils import quoteattr

from msgspec import Struct
from msgspec.structs import replace

from engine.boards import limits
from engine.boards.svg.effort import Pen, effort_of
from engine.boards.svg.numbers import (
    IDENTITY,
    Matrix,
    are_modest,
    commands_in,
    control_points,
    is_flat,
    numbers_in,
    spelt,
    transformed,
    without_unit,
)
from engine.boards.svg.styles import Styles
from engine.geometry import Box, Point

Attributes = dict[str, str]

_SHAPES = {
    "path": (),
    "polyline": (),
    "polygon": (),
    "line": ("x1", "y1", "x2", "y2"),
    "rect": ("x", "y", "width", "height", "rx", "ry"),
    "circle": ("cx", "cy", "r"),
    "ellipse": ("cx", "cy", "rx", "ry"),
}
_PAINT = (
    *("fill", "fill-opacity", "fill-rule", "opacity"),
    *("stroke", "stroke-opacity", "stroke-linecap", "stroke-linejoin", "stroke-miterlimit"),
)
_GRADIENT = ("gradientUnits", "spreadMethod", "x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy")
_STOP = ("offset", "stop-color", "stop-opacity")
_WORD = re.compile(r"[-+#\w(),.% ]{1,60}", re.ASCII)
_ANY_NUMBER = re.compile(r"[0-9]+\.?[0-9]*(?:[eE][-+]?[0-9]+)?")
_REFERENCE = re.compile(r"""\s*url\(\s*['"]?#?([^'")]*)""")

_DEEPEST = 100  # the rasteriser loses count of groups at 128
_MOST_DASHES = 8  # in one pattern, as in the rasteriser
_MOST_STOPS = 256
_MOST_GRADIENTS = 5_000
_SECONDS = 1.5  # on the edges of one image
_DASHED_SECONDS = 0.3  # on one dashed line


class PlainSvg(Struct, frozen=True):
    data: bytes
    shapes: int
    cover: float  # how many times over the shapes paint the picture
    simplified: bool  # some shape, or its dashes, could not be drawn safely and is left out


@lru_cache(maxsize=64)  # a board is painted at several sizes
def plain_svg(data: bytes, view: Box) -> PlainSvg:
    """`data` has been measured, so it is sound XML with no entities. `view` is its viewBox."""
    builder, parser = TreeBuilder(), expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler = builder.data
    parser.Parse(data, True)
    return _Rewriter(builder.close(), view).rewrite()


class _Rewriter:
    def __init__(self, root: Element, view: Box) -> None:
        self._root = root
        self._view = view
        self._styles = Styles(root)
        kinds = ("linearGradient", "radialGradient")
        self._gradients = {node.get("id"): node for node in root.iter() if node.tag in kinds}
        self._written: dict[str, str] = {}  # the gradients so far, by their old ids
        self._definitions: list[str] = []
        self._seconds = 0.0
        self._room = limits.DOCUMENT_BYTES - 1_000  # so that the result can be read again
        self._shapes = 0
        self._cover = 0.0
        self._simplified = False

    def rewrite(self) -> PlainSvg:
        root = self._root
        size: Attributes = {
            name: " ".join(root.attrib[name].split())
            for name in ("width", "height", "viewBox")
            if name in root.attrib
        }
        bare = Element("g", root.attrib)
        bare.extend(root)
        body = self._element(bare, {}, IDENTITY, 0)
        size["xmlns"] = "http://www.w3.org/2000/svg"
        opening = "".join(f" {name}={quoteattr(value)}" for name, value in size.items())
        text = f"<svg{opening}>{''.join(self._definitions)}{body}</svg>"
        return PlainSvg(text.encode(), self._shapes, self._cover, self._simplified)

    def _element(self, node: Element, inherited: Attributes, matrix: Matrix, depth: int) -> str:
        drawn = node.tag in _SHAPES or node.tag in ("g", "svg")
        given = self._styles.attributes(node) if drawn else {}
        if node.tag == "defs" or _is_hidden(given):
            return ""
        if depth > _DEEPEST:
            self._simplified = True
            return ""
        own = self._paint(given)
        inner = self._inner_view(given) if node.tag == "svg" else ""
        matrix, transform = transformed(matrix, given.get("transform", "") + inner)
        if transform:
            own["transform"] = transform
        paint = inherited | own
        if "visibility" in given:
            paint["visibility"] = given["visibility"]
        if node.tag in _SHAPES:
            return self._shape(node.tag, given, own, paint, matrix)
        self._room -= (cost := len(_tag("g", own, " ")))
        inside = "".join([self._element(child, paint, matrix, depth + 1) for child in node])
        if inside and own:
            return _tag("g", self._with_gradients(own), inside)
        self._room += cost
        return inside

    def _paint(self, given: Attributes) -> Attributes:
        own = _words(given, _PAINT)
        for name in ("fill", "stroke"):
            if reference := _REFERENCE.match(given.get(name, "")):
                own[name] = f"url(#{reference[1]})"
        own |= self._lengths(given, ("stroke-width", "stroke-dashoffset"))
        if "stroke-dasharray" in given:
            written = given["stroke-dasharray"].replace(",", " ").split()[:_MOST_DASHES]
            dashes = filter(None, (without_unit(dash, self._whole("")) for dash in written))
            own["stroke-dasharray"] = " ".join(dashes) or "none"
        return own

    def _whole(self, name: str) -> float:
        """What 100% of this attribute comes to."""
        if name == "width" or "x" in name:
            return self._view.w
        if name == "height" or "y" in name:
            return self._view.h
        return math.hypot(self._view.w, self._view.h) / math.sqrt(2)

    def _lengths(self, given: Attributes, names: tuple[str, ...]) -> Attributes:
        found = ((n, without_unit(given[n], self._whole(n))) for n in names if n in given)
        return {name: length for name, length in found if length}

    def _inner_view(self, given: Attributes) -> str:
        """The transform that stands for a picture inside the picture."""
        size = {"x": "0", "y": "0", "width": "100%", "height": "100%"}
        lengths = self._lengths(size, (*size,)) | self._lengths(given, (*size,))
        room = Box(*map(float, lengths.values()))
        match [float(number) for number in numbers_in(given.get("viewBox", ""))]:
            case [x, y, w, h] if w > 0 and h > 0:
                box = room.fit(w, h)
                return f"translate({box.x} {box.y}) scale({box.w / w}) translate({-x} {-y})"
        return f"translate({room.x} {room.y})"

    def _shape(
        self, tag: str, given: Attributes, own: Attributes, paint: Attributes, matrix: Matrix
    ) -> str:
        geometry, line, curved = _outline(tag, given, self._lengths(given, _SHAPES[tag]))
        if not line or paint.get("visibility") in ("hidden", "collapse"):
            return ""
        if is_flat(matrix) and any("url(" in paint.get(name, "") for name in ("fill", "stroke")):
            self._simplified = True
            return ""
        pen = _pen(paint)
        effort = effort_of(line, curved, pen, matrix, self._view)
        if pen and pen.dashes and effort.seconds > min(_DASHED_SECONDS, _SECONDS - self._seconds):
            self._simplified = True
            own["stroke-dasharray"] = "none"
            effort = effort_of(line, curved, replace(pen, dashes=()), matrix, self._view)
        size = len(_tag(tag, geometry | own))
        if self._seconds + effort.seconds > _SECONDS or size > self._room:
            self._simplified = True
            return ""
        self._seconds += effort.seconds
        self._room -= size
        self._shapes += 1
        self._cover += effort.cover
        return _tag(tag, geometry | self._with_gradients(own))

    def _with_gradients(self, own: Attributes) -> Attributes:
        named = (name for name in ("fill", "stroke") if own.get(name, "").startswith("url("))
        return own | {name: self._gradient(own[name][5:-1]) for name in named}

    def _gradient(self, name: str) -> str:
        """Define a gradient under a number, and return the paint that refers to it."""
        if name not in self._written:
            self._written[name] = "none"
            node, number = self._gradients.get(name), len(self._definitions)
            if node is not None and (stops := self._stops(node)):
                own = _words(node.attrib, _GRADIENT) | {"id": str(number)}
                sizes = [float(n) for value in own.values() for n in _ANY_NUMBER.findall(value)]
                matrix, transform = transformed(IDENTITY, node.get("gradientTransform", ""))
                if transform:
                    own["gradientTransform"] = transform
                text = _tag(node.tag, own, stops)
                fits = number < _MOST_GRADIENTS and len(text) < self._room
                if fits and are_modest([*sizes, *matrix]):
                    self._room -= len(text)
                    self._definitions.append(text)
                    self._written[name] = f"url(#{number})"
                else:
                    self._simplified = True
        return self._written[name]

    def _stops(self, gradient: Element) -> str:
        """A gradient with no stops borrows another's, and they may borrow in a circle."""
        for _ in range(limits.NESTING):
            if stops := [node for node in gradient[:_MOST_STOPS] if node.tag == "stop"]:
                written = (_words(self._styles.attributes(stop), _STOP) for stop in stops)
                return "".join(_tag("stop", stop) for stop in written)
            lender = gradient.get("xlink:href") or gradient.get("href", "")
            gradient = self._gradients.get(lender[1:], gradient)
        return ""


def _tag(name: str, attributes: Attributes, inside: str = "") -> str:
    opening = name + "".join([f' {key}="{value}"' for key, value in sorted(attributes.items())])
    return f"<{opening}>{inside}</{name}>" if inside else f"<{opening}/>"


def _words(given: Attributes, names: tuple[str, ...]) -> Attributes:
    return {n: given[n] for n in names if n in given and _WORD.fullmatch(given[n])}


def _is_hidden(given: Attributes) -> bool:
    opacity = numbers_in(given.get("opacity", ""))
    return given.get("display") == "none" or (bool(opacity) and float(opacity[0]) <= 0)


def _pen(paint: Attributes) -> Pen | None:
    if paint.get("stroke", "none") == "none":
        return None
    return Pen(
        width=float(paint.get("stroke-width", 1)),
        rounded="round" in (paint.get("stroke-linecap"), paint.get("stroke-linejoin")),
        dashes=tuple(abs(float(n)) for n in numbers_in(paint.get("stroke-dasharray", ""))),
    )


def _outline(
    tag: str, given: Attributes, sizes: Attributes
) -> tuple[Attributes, list[Point], bool]:
    """A shape's geometry as it is to be written, its control points, and whether it is curved."""
    if tag == "path":
        commands = commands_in(given.get("d", ""))
        curved = any(letter in "csqtaCSQTA" for letter, _ in commands)
        return {"d": spelt(commands)}, control_points(commands), curved
    if tag in ("polyline", "polygon"):
        written = numbers_in(given.get("points", ""))
        pairs = zip(written[::2], written[1::2], strict=False)
        line = [Point(float(x), float(y)) for x, y in pairs]
        return {"points": " ".join(written)}, line + line[:1] * (tag == "polygon"), False
    values = [float(sizes.get(name, 0)) for name in _SHAPES[tag]]
    if tag == "line":
        return sizes, [Point(*values[:2]), Point(*values[2:])], False
    if tag == "rect":
        box = Box(*values[:4])
    else:
        box = Box.around(Point(*values[:2]), 2 * values[2], 2 * values[-1])
    corners = [box.at(0, 0), box.at(1, 0), box.at(1, 1), box.at(0, 1), box.at(0, 0)]
    return sizes, corners, tag != "rect" or any(values[4:])
