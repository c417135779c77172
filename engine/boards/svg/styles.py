"""An SVG's style sheets and `style` attributes, turned into plain attributes."""

import re
from xml.etree.ElementTree import Element

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.S)
_STYLED = re.compile(
    r"(fill|stroke|stop)(-(opacity|rule|width|dash(array|offset)|line(cap|join)|miterlimit|color))?"
    r"|opacity|display|visibility|transform|offset"
)
_LONGEST = 500  # characters in a value, which any number of elements may then share


class Styles:
    """Only rules for a class count, as in the rasteriser."""

    def __init__(self, root: Element) -> None:
        self._classes: dict[str, dict[str, str]] = {}
        for sheet in root.iter("style"):
            for rule in _COMMENT.sub("", sheet.text or "").split("}"):
                selectors, _, body = rule.partition("{")
                declared = _declared(body)
                for selector in map(str.strip, selectors.split(",")):
                    if selector.startswith("."):
                        self._classes.setdefault(selector[1:], {}).update(declared)

    def attributes(self, node: Element) -> dict[str, str]:
        found = dict(node.attrib)
        for name in node.get("class", "").split():
            found |= self._classes.get(name, {})
        return found | _declared(node.attrib["style"]) if "style" in found else found


def _declared(body: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in body.split(";"))
    return {
        name.strip(): value.strip()[:_LONGEST]
        for name, _, value in pairs
        if _STYLED.fullmatch(name.strip())
    }
