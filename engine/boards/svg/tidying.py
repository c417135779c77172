"""Rewrites an SVG with only what is drawn, and with the pictures that it links inside it.

Only this form is drawn, so no SVG can name a file to a rasteriser. A save holds this form too,
which has no hidden layers, and no notes or names of an editor's.
"""

import math
import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping
from functools import lru_cache
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element

from msgspec import Struct

from engine.boards import limits
from engine.boards.bitmaps import weight_of
from engine.boards.errors import ReadingStopped
from engine.boards.scenery import Image
from engine.boards.svg.parsing import (
    NAMESPACE,
    PICTURES,
    count_elements,
    href_of,
    is_svg,
    text_of,
    tree_of,
)
from engine.boards.svg.shown import URL, Shown
from engine.boards.svg.styles import Styles, declarations, spelt, with_any_font
from engine.boards.svg.subset import is_in_subset
from engine.geometry import Box

_ATTRIBUTE = re.compile(r"(?!data-|aria-|on|xmlns)[a-zA-Z][-a-zA-Z0-9]*|xml:space")
_LEFT_OUT = {"id", "class", "href", "version", "baseProfile", "name", "role", "target"}
_FRAME = ("width", "height", "viewBox")
_NOT_OF_A_ROOT = (*_FRAME, "x", "y", "preserveAspectRatio", "overflow")
_WORDED = ("text", "tspan", "textPath", "a")
_SELECTED = re.compile(r"([.#])([-\w]+)")
_MARKUP = re.compile(r'[&<>"\n\r\t]')
_DEEPEST = 250
_UNLINKED = "a picture that is damaged or too large. Put a smaller PNG or JPEG in its place"


class TidySvg(Struct, frozen=True):
    frame: str  # the attributes that give its size
    rest: str  # its other attributes, and all that follows them
    in_subset: bool  # pygame draws it rightly, and quickly
    elements: int
    losses: tuple[str, ...]  # what will not be drawn, each with its cure

    @property
    def data(self) -> bytes:
        return f'<svg xmlns="{NAMESPACE}"{self.frame}{self.rest}'.encode()


def tidy_svg(image: Image, files: Mapping[str, bytes]) -> TidySvg:
    """The image has been measured, so it is sound XML."""
    assert image.view is not None
    links = tuple((link, files[linked.file]) for link, linked in image.links)
    return _tidy(files[image.file], image.view, links)


@lru_cache(maxsize=64)  # a board is painted at several sizes
def _tidy(data: bytes, view: Box, links: tuple[tuple[str, bytes], ...]) -> TidySvg:
    return _Rewriter(tree_of(text_of(data)), dict(links)).rewrite(view)


class _Rewriter:
    def __init__(self, root: Element, links: dict[str, bytes], *, inner: bool = False) -> None:
        self._root = root
        self._links = links
        self._inner = inner
        self._styles = Styles(root)
        self._shown = Shown(root, self._styles)
        self._numbers: dict[str, str] = {}
        self._embedded: dict[str, str] = {}
        self._pixels = limits.Allowance(limits.SHOWN_PIXELS, "pixels", "Scale its pictures down.")
        self._room = limits.SVG_BYTES  # for pictures
        selectors = " ".join(selectors for selectors, _ in self._styles.rules)
        self._selected = {mark + name for mark, name in _SELECTED.findall(selectors)}

    def rewrite(self, view: Box | None) -> TidySvg:
        rules = "".join(
            f"{_SELECTED.sub(lambda found: found[1] + self._number(found[0]), selectors)}"
            f"{{{self._renamed(spelt(declared))}}}"
            for selectors, declared in self._styles.rules
        )
        root = self._copy(self._root, 0)
        if rules:
            root.insert(0, sheet := Element("style"))
            sheet.text = rules
        frame = {name: root.attrib[name] for name in _FRAME if name in root.attrib}
        root.attrib = {name: value for name, value in root.items() if name not in _NOT_OF_A_ROOT}
        rest = f"{_attributes(root.attrib)}>{''.join(map(_written, root))}</svg>"
        in_subset = view is not None and is_in_subset(root, view, len(rest))
        losses = tuple(sorted(self._shown.losses))
        return TidySvg(_attributes(frame), rest, in_subset, len(self._shown.nodes), losses)

    def _copy(self, node: Element, depth: int) -> Element:
        # A definition may lie inside an element of another language, which is not drawn.
        copy = Element("defs" if ":" in node.tag else node.tag, self._attributes(node))
        worded = node.tag in _WORDED
        copy.text = node.text if worded else None
        for child in node:
            if child in self._shown.nodes and depth < _DEEPEST:
                copy.append(self._copy(child, depth + 1))
            if worded and child.tail and len(copy):
                copy[-1].tail = (copy[-1].tail or "") + child.tail
            elif worded and child.tail:
                copy.text = (copy.text or "") + child.tail
        return copy

    def _attributes(self, node: Element) -> dict[str, str]:
        kept = with_any_font({name: value for name, value in node.items() if _is_kept(name)})
        solid = {"stroke-dasharray": "none"} if node in self._shown.solid else {}
        if "style" in kept or solid:
            kept["style"] = spelt(declarations(kept.get("style", "")) | solid)
        kept = {name: self._renamed(value) for name, value in kept.items()}
        name = node.get("id", "")
        if self._shown.named.get(name) is node or f"#{name}" in self._selected:
            kept["id"] = self._number(f"#{name}")
        if "class" in node.attrib:
            classes = (f".{name}" for name in node.attrib["class"].split())
            if ruled := [self._number(name) for name in classes if name in self._selected]:
                kept["class"] = " ".join(ruled)
        link = href_of(node)
        if link.startswith("#") and link[1:] in self._shown.named and node.tag != "image":
            kept["href"] = f"#{self._number(link)}"
        elif link and node.tag in PICTURES and (picture := self._embed(link)):
            kept["href"] = picture
        return kept

    def _number(self, name: str) -> str:
        return self._numbers.setdefault(name, f"n{len(self._numbers)}")

    def _renamed(self, value: str) -> str:
        def local(found: re.Match[str]) -> str:
            return f"url(#{self._number(found[1].strip())})"

        return URL.sub(local, value) if "url(" in value else value

    def _embed(self, link: str) -> str:
        """A picture as a data URL, or nothing. The reader has warned of files that it refused."""
        if link not in self._embedded:
            self._embedded[link] = ""
            try:
                if data := _data_in(link) if link.startswith("data:") else self._links.get(link):
                    kind, data = self._picture(data)
                    self._embedded[link] = f"data:image/{kind};base64,{b64encode(data).decode()}"
            except (ReadingStopped, ValueError, LookupError, zlib.error):
                self._shown.losses.add(_UNLINKED)
        self._room -= len(self._embedded[link])
        if self._room < 0:
            self._shown.losses.add("more pictures than fit in it. Scale them down")
            return ""
        return self._embedded[link]

    def _picture(self, data: bytes) -> tuple[str, bytes]:
        if not is_svg(data):
            from engine.boards.photographs import for_svg, size_of

            self._pixels.spend(round(math.prod(size_of(data)) * weight_of(data)))
            return for_svg(data)
        if self._inner or count_elements(text := text_of(data)) > limits.DRAWN_ELEMENTS:
            raise ReadingStopped("too much inside one picture")
        return "svg+xml", _Rewriter(tree_of(text), {}, inner=True).rewrite(None).data


@lru_cache(maxsize=512)
def _is_kept(attribute: str) -> bool:
    return attribute not in _LEFT_OUT and bool(_ATTRIBUTE.fullmatch(attribute))


def _data_in(url: str) -> bytes:
    header, _, body = url.partition(",")
    data = unquote_to_bytes(body)
    return b64decode(data + b"==") if header.endswith("base64") else data


def _written(node: Element) -> str:
    inside = _escaped(node.text or "") + "".join(map(_written, node))
    closing = f">{inside}</{node.tag}>" if inside else "/>"
    return f"<{node.tag}{_attributes(node.attrib)}{closing}{_escaped(node.tail or '')}"


def _attributes(attributes: dict[str, str]) -> str:
    return "".join([f' {name}="{_escaped(value)}"' for name, value in attributes.items()])


def _escaped(text: str) -> str:
    return _MARKUP.sub(lambda found: f"&#{ord(found[0])};", text) if text else ""
