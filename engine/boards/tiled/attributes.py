"""Checked reading of the attributes and custom properties of a Tiled element."""

import math
import re
import unicodedata
from functools import lru_cache
from xml.etree.ElementTree import Element, SubElement

from engine.boards import limits
from engine.boards.errors import Unreadable
from engine.boards.scenery import Colour

# pytmx refuses a property whose name is that of an attribute, such as "color" or "count".
PROPERTY_PREFIX = "property:"
_WHOLE = re.compile(r"\s*(-?[0-9]{1,18})(\.0*)?\s*")


def quoted(words: str) -> str:
    """A designer's words, cut short and on one line, for a message."""
    shown = "".join(c if c.isprintable() else " " for c in words[:60])
    return f'"{shown}…"' if len(words) > 60 else f'"{shown}"'


@lru_cache(maxsize=256)
def folded(name: str) -> str:
    """Types and property names ignore letter case, stray spaces and how letters are encoded."""
    return " ".join(unicodedata.normalize("NFKC", name).split()).casefold()


def spoilt(node: Element, name: str, wanted: str) -> Unreadable:
    found = "missing" if name not in node.attrib else quoted(node.attrib[name])
    return Unreadable(
        f"the {name} of <{node.tag}> is {found}, and must be {wanted}. Set it again in Tiled."
    )


def number(node: Element, name: str, default: float = 0.0) -> float:
    try:
        value = float(node.get(name, default))
    except ValueError:
        value = math.nan
    if not abs(value) <= limits.COORDINATE:
        raise spoilt(node, name, f"a number no further than {limits.COORDINATE:,} from 0")
    return value


def whole(node: Element, name: str, default: int | None = None, *, least: int = 0) -> int:
    if default is not None and name not in node.attrib:
        return default
    digits = _WHOLE.fullmatch(node.get(name, ""))
    if not digits or int(digits[1]) < least:
        raise spoilt(node, name, f"a whole number of at least {least:,}")
    return int(digits[1])


def opacity(node: Element) -> float:
    return min(max(number(node, "opacity", 1), 0), 1)


def flag(node: Element, name: str, default: bool = False) -> bool:
    return node.get(name, str(default)).strip().casefold() in ("1", "true")


def colour(node: Element, name: str) -> Colour | None:
    """Tiled writes #RRGGBB or #AARRGGBB, sometimes without the #."""
    digits = node.get(name, "").strip().removeprefix("#")
    if not digits:
        return None
    if not re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", digits):
        raise spoilt(node, name, "a colour such as #336699")
    alpha, red, green, blue = bytes.fromhex(digits.rjust(8, "f"))
    return red, green, blue, alpha


def words(text: str | None) -> str:
    if text and len(text) > limits.TEXT:
        cure = f"Shorten the one that begins {quoted(text)}."
        limits.within(len(text), limits.TEXT, "characters in one name or text", cure)
    return (text or "").replace("\0", "")  # JSON can spell a NUL, and no font can draw one


def type_of(node: Element) -> str:
    """Tiled 1.9 calls it a class, and the versions before and after it a type."""
    return folded(words(node.get("type") or node.get("class")))


def properties_of(node: Element) -> dict[str, str]:
    """Every value as text: the game's vocabulary, and not the file, says what type it has."""
    found = {}
    for entry in node.iterfind("properties/property"):
        kind = entry.get("type")
        value = f"a {kind}" if kind in ("class", "list") else entry.get("value", entry.text)
        found[folded(words(entry.get("name")))] = words(value)
    return found


def add_properties(node: Element, properties: dict[str, str]) -> None:
    holder = SubElement(node, "properties")
    for name, value in properties.items():
        SubElement(holder, "property", name=PROPERTY_PREFIX + name, value=value)
