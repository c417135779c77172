"""The part of SVG that pygame is known to draw rightly and quickly. Parlour's own art keeps to it.

It is a list of what is allowed, down to the spelling of each value, since pygame's rasteriser
drops or misreads the rest in silence, and can hang or crash on it.
"""

import math
import re
from xml.etree.ElementTree import Element

from engine.boards.svg.effort import Pen, effort_of
from engine.boards.svg.numbers import (
    IDENTITY,
    Matrix,
    commands_in,
    control_points,
    is_flat,
    numbers_in,
    transformed,
)
from engine.geometry import Box, Point

_LONGEST = 300_000  # characters
_DEEPEST = 32
_SECONDS = 0.25  # on the edges of all shapes
_COATS = 30  # how many times over the shapes may paint the picture
_EMPTY_PASS = 0.003  # what any shape costs, in coats

_SIZE = r"(?:[0-9]{1,5}(?:\.[0-9]{1,20})?|\.[0-9]{1,20})"
_NUMBER = rf"-?{_SIZE}"
_SHARE = r"1(?:\.0+)?|0|0?\.[0-9]{1,20}"
_COLOUR = r"#[0-9a-fA-F]{6}"
_MOVE = rf"(?:translate|rotate|scale)\({_NUMBER}(?:[ ,]+{_NUMBER}){{0,2}}\)"
_SPELLINGS = {
    "x y cx cy x1 y1 x2 y2": _NUMBER,
    "width height r rx ry stroke-width": _SIZE,
    "opacity fill-opacity stroke-opacity stop-opacity offset": _SHARE,
    "fill": rf"none|{_COLOUR}|url\(#\w+\)",
    "stroke": rf"none|{_COLOUR}|url\(#\w+\)",
    "stop-color": _COLOUR,
    "fill-rule": "nonzero|evenodd",
    "stroke-linecap": "butt|round|square",
    "stroke-linejoin": "miter|round|bevel",
    "stroke-dasharray": rf"{_SIZE}(?: {_SIZE}){{1,7}}",
    "transform": rf"{_MOVE}(?: {_MOVE})*",
    "gradientUnits": "userSpaceOnUse",
    "id": r"\w+",
    "d": r"[Mm][-MLHVCSQTAZmlhvcsqtaz0-9., ]*",
    "points": r"[-0-9., ]*",
}
_VALUES = {name: re.compile(form) for names, form in _SPELLINGS.items() for name in names.split()}
_PAINT = {name for name in _VALUES if name.startswith(("fill", "stroke"))} | {"transform"}
_SHAPES = {
    "path": ("d",),
    "polyline": ("points",),
    "polygon": ("points",),
    "line": ("x1", "y1", "x2", "y2"),
    "rect": ("x", "y", "width", "height", "rx", "ry"),
    "circle": ("cx", "cy", "r"),
    "ellipse": ("cx", "cy", "rx", "ry"),
}
_GRADIENTS = {
    "linearGradient": {"id", "gradientUnits", "x1", "y1", "x2", "y2"},
    "radialGradient": {"id", "gradientUnits", "cx", "cy", "r"},
}
# A group has no opacity: pygame would fade each of its shapes, and not the whole.
_ATTRIBUTES = {tag: {*names, *_PAINT, "opacity"} for tag, names in _SHAPES.items()} | _GRADIENTS
_ATTRIBUTES |= {"g": _PAINT, "defs": set(), "stop": {"offset", "stop-color", "stop-opacity"}}
_WRONGLY_SMOOTHED = re.compile(r"[qt]s|[cs]t")


def is_in_subset(root: Element, view: Box, characters: int) -> bool:
    """`root` is tidy, and has no size."""
    if characters > _LONGEST or root.attrib or not all(abs(n) < 1e6 for n in view):
        return False
    survey = _Survey(view)
    return min(view.w, view.h) >= 1 and all(survey.allows(n, {}, IDENTITY, 0) for n in root)


class _Survey:
    def __init__(self, view: Box) -> None:
        self._view = view
        self._gradients: set[str] = set()  # so far: one must be defined before it is used
        self._seconds = 0.0
        self._coats = 0.0

    def allows(self, node: Element, paint: dict[str, str], matrix: Matrix, depth: int) -> bool:
        if not _is_well_spelt(node) or depth > _DEEPEST:
            return False
        if node.tag in _GRADIENTS:
            self._gradients.add(f"url(#{node.get('id')})")
            return _is_plain_gradient(node)
        if node.tag == "defs":
            return all(n.tag in _GRADIENTS and self.allows(n, paint, matrix, depth) for n in node)
        paint = paint | node.attrib
        if "transform" in node.attrib:
            matrix = transformed(matrix, node.attrib["transform"])
        if node.tag == "g":
            return all(self.allows(child, paint, matrix, depth + 1) for child in node)
        return node.tag in _SHAPES and not len(node) and self._allows_shape(node, paint, matrix)

    def _allows_shape(self, node: Element, paint: dict[str, str], matrix: Matrix) -> bool:
        for part in ("fill", "stroke"):  # pygame ignores the opacity of one that is a gradient
            graded = paint.get(part, "").startswith("url")
            if graded and (paint[part] not in self._gradients or f"{part}-opacity" in paint):
                return False
        line, curved = _outline(node)
        pen = _pen(paint)
        if pen and pen.dashes and node.tag in ("circle", "ellipse"):  # which can leave a streak
            return False
        if not line or is_flat(matrix) or (pen and not _strokes_rightly(pen, matrix, curved)):
            return False
        effort = effort_of(line, curved, pen, matrix, self._view)
        self._seconds += effort.seconds
        self._coats += effort.cover + _EMPTY_PASS
        return self._seconds < _SECONDS and self._coats < _COATS


def _is_well_spelt(node: Element) -> bool:
    allowed = _ATTRIBUTES.get(node.tag)
    return allowed is not None and all(
        name in allowed and _VALUES[name].fullmatch(value) for name, value in node.items()
    )


def _is_plain_gradient(node: Element) -> bool:
    if set(node.attrib) != _GRADIENTS[node.tag] or not 2 <= len(node) <= _DEEPEST:
        return False
    if not all(stop.tag == "stop" and _is_well_spelt(stop) and not len(stop) for stop in node):
        return False
    x1, y1, x2, y2, radius = (float(node.get(name, 0)) for name in ("x1", "y1", "x2", "y2", "r"))
    offsets = [float(stop.get("offset", 0)) for stop in node]
    return math.hypot(x2 - x1, y2 - y1, radius) > 0.1 and offsets == sorted(offsets)


def _pen(paint: dict[str, str]) -> Pen | None:
    if paint.get("stroke", "none") == "none":
        return None
    return Pen(
        width=float(paint.get("stroke-width", 1)),
        rounded="round" in (paint.get("stroke-linecap"), paint.get("stroke-linejoin")),
        dashes=tuple(map(float, paint.get("stroke-dasharray", "").split())),
    )


def _strokes_rightly(pen: Pen, matrix: Matrix, curved: bool) -> bool:
    """pygame's pen cannot be stretched. Its dashes on a curve grow barbs, unless they are thin."""
    a, b, c, d, _, _ = matrix
    if abs(a * a + b * b - c * c - d * d) + abs(a * c + b * d) > 0.01 * (a * a + b * b):
        return False
    return not pen.dashes or (all(pen.dashes) and (not curved or pen.width < 2))


def _outline(node: Element) -> tuple[list[Point], bool]:
    """A shape's control points, or none if it is oddly written, and whether it is curved."""
    if node.tag == "path":
        commands = commands_in(path := node.get("d", ""))
        letters = "".join(letter for letter, _ in commands).lower()
        whole = numbers_in(path) == [number for _, written in commands for number in written]
        if not whole or _WRONGLY_SMOOTHED.search(letters) or re.search("z[^m]", letters):
            return [], False
        return control_points(commands), bool(letters.strip("mlhvz"))
    if node.tag in ("polyline", "polygon"):
        written = [float(number) for number in numbers_in(node.get("points", ""))]
        line = [Point(x, y) for x, y in zip(written[::2], written[1::2], strict=False)]
        return line + line[:1] * (node.tag == "polygon"), False
    values = [float(node.get(name, 0)) for name in _SHAPES[node.tag]]
    if node.tag == "line":
        return [Point(*values[:2]), Point(*values[2:])], False
    if node.tag == "rect":
        box = Box(*values[:4])
    else:
        box = Box.around(Point(*values[:2]), 2 * values[2], 2 * values[-1])
    corners = [box.at(0, 0), box.at(1, 0), box.at(1, 1), box.at(0, 1), box.at(0, 0)]
    return corners, node.tag != "rect" or any(values[4:])
