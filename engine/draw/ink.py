"""The players' colours. Each has a shape too, so that colour never carries meaning alone."""

import re
from functools import lru_cache
from typing import NamedTuple

_PLACEHOLDER = re.compile("#(ff00ff|ff99ff|990099)", re.IGNORECASE)


class Ink(NamedTuple):
    main: str
    light: str
    dark: str
    emblem: str = "circle"

    def paint(self, svg: str) -> str:
        """Art that takes a colour is drawn in three magentas, which stand for these."""
        shades = {"ff00ff": self.main, "ff99ff": self.light, "990099": self.dark}
        return _PLACEHOLDER.sub(lambda found: shades[found[1].lower()], svg)


INKS = {
    "red": Ink("#e5484d", "#ffa39c", "#8f1f2b", "heart"),
    "blue": Ink("#3d8df5", "#a6d0ff", "#1b4796", "square"),
    "yellow": Ink("#f7c632", "#ffeb9e", "#a3730a", "star"),
    "green": Ink("#3fb56b", "#a8ebb9", "#17663c", "triangle"),
    "purple": Ink("#9d6bea", "#d6bdff", "#553096", "diamond"),
    "orange": Ink("#f5842e", "#ffc794", "#9e450c", "circle"),
    "teal": Ink("#2cc5c9", "#aaf2ef", "#0f6b75", "hexagon"),
    "pink": Ink("#f582bd", "#ffd0e7", "#a13670", "cross"),
}


@lru_cache(maxsize=1024)
def mix(colour: str, other: str, share: float) -> str:
    """A colour part of the way to another."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


@lru_cache(maxsize=256)
def ink_of(colour: str) -> Ink:
    """Three shades of any colour."""
    return Ink(colour, mix(colour, "#ffffff", 0.5), mix(colour, "#000000", 0.42))
