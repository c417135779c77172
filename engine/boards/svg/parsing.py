"""An SVG in any of the forms in which editors save it, as text or as a tree."""

import codecs
import math
import re
import zlib
from collections.abc import Callable
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from engine.boards import limits
from engine.boards.errors import Unreadable
from engine.geometry import Box

NAMESPACE = "http://www.w3.org/2000/svg"
PICTURES = ("image", "feImage")  # the elements that can name a file

_GZIP = b"\x1f\x8b"
_UTF16 = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_ENCODING = re.compile(rb"""<\?xml[^>]{0,80}?encoding\s*=\s*["']([-\w.]+)""")
_PREFIX = re.compile(r"""xmlns:([-\w.]{1,40})\s*=\s*["']http://www.w3.org/2000/svg["']""")
# Tiled's inch has 90 pixels.
_PIXELS_PER_UNIT = {"": 1, "px": 1, "pt": 1.25, "pc": 15, "mm": 3.543307, "cm": 35.43307, "in": 90}
_ENTITIES = "it declares XML entities that grow or name other files. Export it as plain SVG."


def is_svg(data: bytes) -> bool:
    opening = data[:200].lstrip(b"\xef\xbb\xbf \t\r\n")
    return opening.startswith((b"<", b"\0<", _GZIP, *_UTF16))


def text_of(data: bytes) -> str:
    if data.startswith(_GZIP):
        data = zlib.decompressobj(31).decompress(data, limits.SVG_BYTES + 1)
    if len(data) > limits.SVG_BYTES:
        raise Unreadable(
            f"it holds over {limits.SVG_BYTES // limits.MEGABYTE} MB of SVG. "
            "Scale down the photographs in it, or export it as a PNG."
        )
    if data.startswith(_UTF16):
        return data.decode("utf-16").lstrip()
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be")
    data = data.removeprefix(codecs.BOM_UTF8).lstrip()
    declared = _ENCODING.match(data)
    encoding = declared[1].decode().lower() if declared else "utf-8"
    # CorelDRAW declares UTF-16, and a text editor may since have saved the file as UTF-8.
    return data.decode("utf-8" if encoding.startswith("utf-16") else encoding, "replace")


def count_elements(text: str) -> int:
    return text.count("<") - text.count("</")


def size_of(text: str) -> tuple[int, int, Box]:
    """The width and height in pixels, and the viewBox. It checks all the XML on the way."""
    roots: list[tuple[str, dict[str, str]]] = []

    def note_root(tag: str, attributes: dict[str, str]) -> None:
        roots.append((tag, attributes))
        parser.StartElementHandler = None  # bare expat is ten times as fast as a tree builds

    parser = _parser(text, note_root)
    _parse(parser, text)
    tag, attributes = roots[0]
    if tag.rpartition(":")[2] != "svg":
        raise Unreadable("it is XML, but not SVG. Choose an image.")
    x, y, w, h = map(float, (attributes.get("viewBox") or "0 0 0 0").replace(",", " ").split())
    if not math.isfinite(x + y + w + h):
        raise ValueError("the viewBox is not finite")
    width = int(_length(attributes.get("width", "")) or w)
    height = int(_length(attributes.get("height", "")) or h)
    return width, height, Box(x, y, w, h) if w > 0 and h > 0 else Box(0, 0, width, height)


def tree_of(text: str) -> Element:
    """SVG's own elements have no prefix. Any other prefix stays, whether declared or not."""
    builder = TreeBuilder()
    parser = _parser(text, builder.start)
    parser.EndElementHandler, parser.CharacterDataHandler = builder.end, builder.data
    _parse(parser, text)
    root = builder.close()
    if prefixes := set(_PREFIX.findall(text)):
        for node in root.iter():
            prefix, _, name = node.tag.rpartition(":")
            node.tag = name if prefix in prefixes else node.tag
    return root


def href_of(node: Element) -> str:
    linked = (value for name, value in node.items() if name.endswith(":href"))
    return (node.get("href") or next(linked, "")).strip()


def linked_files(text: str) -> list[str]:
    """As they are written."""
    if not any(tag in text for tag in PICTURES):
        return []
    links = (href_of(node) for node in tree_of(text).iter() if node.tag in PICTURES)
    return [*{link: None for link in links if link and not link.startswith(("#", "data:"))}]


def _parser(text: str, start: Callable[[str, dict[str, str]], object]) -> expat.XMLParserType:
    uses = text.count("&")

    def check_entity(_name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Illustrator spells namespaces and styles with entities, which are plain words."""
        if is_parameter or value is None or "&" in value or "<" in value:
            raise Unreadable(_ENTITIES)
        if uses * len(value) > limits.SVG_BYTES:
            raise Unreadable(_ENTITIES)

    parser = expat.ParserCreate()
    parser.buffer_text = parser.specified_attributes = True
    parser.StartElementHandler, parser.EntityDeclHandler = start, check_entity
    return parser


def _parse(parser: expat.XMLParserType, text: str) -> None:
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        raise Unreadable(f"its XML is broken ({error}). Export it again.") from error


def _length(text: str) -> float:
    found = re.fullmatch(r"\s*([0-9.eE+]{1,30})\s*([a-z]*)\s*", text)
    return float(found[1]) * _PIXELS_PER_UNIT.get(found[2], 0) if found else 0
