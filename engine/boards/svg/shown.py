"""Which elements of an SVG have a part in its picture."""

import math
import re
from itertools import pairwise, starmap
from xml.etree.ElementTree import Element

from engine.boards.svg.numbers import commands_in, control_points, numbers_in
from engine.boards.svg.parsing import href_of
from engine.boards.svg.styles import Declarations, Styles

URL = re.compile(r"""url\(\s*+['"]?+([^'"()]*+)['"]?+\s*+\)""")

_SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_LEAVES = _SHAPES | {"image", "text"}
_DRAWN = _LEAVES | {"svg", "g", "a", "switch", "use", "tspan", "textPath", "tref", "stop"}
_DEFINED = {"symbol", "marker", "pattern", "mask", "clipPath", "filter"}
_DEFINED |= {"linearGradient", "radialGradient"}
_UNDRAWN = {
    "flowRoot": "flowed text. In Inkscape, choose Text > Convert to Text",
    "meshgradient": "a mesh gradient. Export the image as a PNG",
}
_KNOWN = {*_DRAWN, *_DEFINED, *_UNDRAWN}
_EFFECTS = ("filter", "mask", "clip-path")  # whose extent an invisible shape may be there to set
_DEEPEST = 200
_MOST_DASHES = 100_000  # in one line


class Shown:
    """Follows the picture from its root, and then whatever that refers to."""

    def __init__(self, root: Element, styles: Styles) -> None:
        self.nodes: set[Element] = set()
        self.named: dict[str, Element] = {}  # those that are referred to, by their ids
        self.solid: set[Element] = set()  # lines with more dashes than can be drawn
        self.losses: set[str] = set()  # each as what it is, and then its cure
        self._styles = styles
        self._by_name = {node.get("id"): node for node in root.findall(".//*[@id]")[::-1]}
        self._wanted: list[Element] = []
        self._whole: set[Element] = set()
        for _, declared in styles.rules:
            self._follow(declared)
        self._walk(root, {}, 0, sparing=False)
        while self._wanted:
            self._walk(self._wanted.pop(), {}, 0, sparing=True)
        if self.named:
            self._add_ancestors(root)

    def _walk(self, node: Element, inherited: Declarations, depth: int, *, sparing: bool) -> None:
        """With `sparing`, a shape that is merely invisible stays."""
        if node in self._whole:
            return
        own = self._styles.of(node)
        if passed := {n: own[n] for n in ("visibility", "stroke-dasharray") if n in own}:
            inherited = inherited | passed
        if depth and self._styles.sure and _is_hidden(node, own, inherited, sparing=sparing):
            return
        if node.tag in _UNDRAWN:
            if node.tag != "flowRoot" or "".join(node.itertext()).strip():
                self.losses.add(_UNDRAWN[node.tag])
            return
        if depth > _DEEPEST:
            self.losses.add(f"groups that are over {_DEEPEST} deep. Ungroup them")
            return
        self.nodes.add(node)
        if sparing:
            self._whole.add(node)
        self._follow(own)
        if (link := href_of(node)).startswith("#"):
            self._want(link[1:])
        if "stroke-dasharray" in inherited and _dashes(node, inherited) > _MOST_DASHES:
            self.solid.add(node)
            self.losses.add("dashes too fine to draw, so their line is solid. Lengthen them")
        sparing = sparing or any(effect in own for effect in _EFFECTS)
        for child in node:
            if child.tag in _DRAWN or child.tag in _UNDRAWN or child.tag.startswith("fe"):
                self._walk(child, inherited, depth + 1, sparing=sparing)

    def _follow(self, declared: Declarations) -> None:
        for value in declared.values():
            if "url(" in value:
                for link in URL.findall(value):
                    self._want(link.strip().removeprefix("#"))

    def _want(self, name: str) -> None:
        node = self._by_name.get(name)
        if node is not None and node.tag in _KNOWN and name not in self.named:
            self.named[name] = node
            self._wanted.append(node)

    def _add_ancestors(self, root: Element) -> None:
        """A definition stays where it is, since it inherits from there."""
        parents = {child: node for node in root.iter() for child in node}
        for node in self.named.values():
            while (node := parents[node]) not in self.nodes:
                self.nodes.add(node)


def _is_hidden(node: Element, own: Declarations, inherited: Declarations, *, sparing: bool) -> bool:
    if own.get("display") == "none":
        return node.tag != "stop"
    if sparing or node.tag in ("tspan", "textPath"):
        return False
    if "opacity" in own and [float(number) for number in numbers_in(own["opacity"])] == [0]:
        return True
    invisible = inherited.get("visibility") in ("hidden", "collapse")
    return invisible and node.tag in _LEAVES and not len(node)


def _dashes(node: Element, inherited: Declarations) -> float:
    """Roughly how many a shape has."""
    pattern = [abs(float(number)) for number in numbers_in(inherited["stroke-dasharray"][:200])]
    if node.tag not in _SHAPES or not any(pattern):
        return 0
    if node.tag == "path":
        points = control_points(commands_in(node.get("d", "")))
        length = sum(starmap(math.dist, pairwise(points)))
    else:
        sizes = " ".join(node.get(name, "") for name in ("width", "height", "r", "rx", "x2", "y2"))
        length = 2 * sum(abs(float(number)) for number in numbers_in(sizes))
    return length / (2 * sum(pattern) / len(pattern))
