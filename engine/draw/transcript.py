"""The words of a picture, in the order of drawing. They are kept only for a screen reader."""

from typing import Literal, NamedTuple

from engine.draw.painter import Area

Kind = Literal["text", "heading", "field", "spot"]


class Words(NamedTuple):
    text: str
    area: Area  # in pixels
    kind: Kind = "text"  # a "spot" has no text, and only marks its place in the order
    size: float = 0  # of a heading. The largest is the title
