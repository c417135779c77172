"""As much of an SVG's CSS as tells what is hidden. resvg applies all of it."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.S)
_CLASS = re.compile(r"\.[-\w]+")
_HIDING = ("display", "visibility", "opacity")
_FOLLOWED = (*_HIDING, "stroke-dasharray", "filter", "mask", "clip-path")
_LONGEST = 200  # characters in a value, which any number of elements may then share
_PRINTERS_COLOUR = re.compile(r"(?:icc-color|device-cmyk)\([^()]*\)")
_SERIF = re.compile("serif|times|georgia|garamond|baskerville|minion|palatino|cambria", re.I)

Declarations = dict[str, str]


class Styles:
    def __init__(self, root: Element) -> None:
        sheets = (_COMMENT.sub("", sheet.text or "") for sheet in root.iter("style"))
        self.rules = [rule for sheet in sheets for rule in _rules(sheet)]
        self.sure = True  # no rule that is too subtle for `of` hides or shows anything
        self._classes: dict[str, dict[str, tuple[int, str]]] = {}
        for order, (selectors, declared) in enumerate(self.rules):
            followed = {n: (order, declared[n][:_LONGEST]) for n in _FOLLOWED if n in declared}
            for selector in map(str.strip, selectors.split(",")):
                if _CLASS.fullmatch(selector):
                    self._classes.setdefault(selector[1:], {}).update(followed)
                elif any(name in declared for name in _HIDING):
                    self.sure = False
            if any("!" in declared.get(name, "") for name in _HIDING):
                self.sure = False

    def of(self, node: Element) -> Declarations:
        """Its attributes, under the rules for its classes and its own style."""
        if "class" not in node.attrib and "style" not in node.attrib:
            return node.attrib
        classes = (self._classes.get(name, {}) for name in node.get("class", "").split())
        in_order = sorted((rule, name) for rules in classes for name, rule in rules.items())
        ruled = {name: value for (_, value), name in in_order}
        return node.attrib | ruled | declarations(node.get("style", ""))


def declarations(body: str) -> Declarations:
    """Without the colours for printers and wide-gamut screens, which resvg would draw black.

    Inkscape and Figma write a plain colour before each of those.
    """
    body = _PRINTERS_COLOUR.sub("", _COMMENT.sub("", body))
    pairs = (declaration.partition(":") for declaration in body.split(";"))
    return {n.strip(): v.strip() for n, _, v in pairs if v.strip() and "color(" not in v}


def spelt(declared: Declarations) -> str:
    return ";".join(f"{name}:{value}" for name, value in with_any_font(declared).items())


def with_any_font(declared: Declarations) -> Declarations:
    """Editors name one font, which a player's computer may lack. This adds the kind of font."""
    family = declared.get("font-family", "serif")
    if family.endswith(("serif", "monospace", "inherit", "important")):
        return declared
    kind = "serif" if _SERIF.search(family) else "sans-serif"
    return declared | {"font-family": f"{family},{kind}"}


def _rules(sheet: str) -> Iterator[tuple[str, Declarations]]:
    """Those that stand by themselves. Imports, fonts and media queries are passed over."""
    depth, selectors, last = 0, "", ""
    for part in re.split(r"([{}])", sheet):
        if part == "{":
            selectors = selectors if depth else last.rpartition(";")[2].strip()
            depth += 1
        elif part == "}" and depth:
            depth -= 1
            if not depth and not selectors.startswith("@"):
                yield selectors, declarations(last)
        last = part
    if depth == 1 and not selectors.startswith("@"):
        yield selectors, declarations(last)
