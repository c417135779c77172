"""What a game has worked out from a board, for the workshop to show and to write back."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct, field

from engine.boards.places import Place
from engine.boards.vocabulary import Value
from engine.geometry import Point


class Strip(Struct, frozen=True):
    """A link as it is played: a row of pieces in one colour. Its measures are in map pixels."""

    place: Place  # of the link, which is drawn in no other way
    course: tuple[Point, ...]
    width: float
    colour: str
    pieces: int


class Entry(Struct, frozen=True):
    """A row of a list, and any line that it stands for on the board."""

    name: str
    figure: int
    course: tuple[Point, ...] = ()
    detail: str = ""  # a second line
    doubtful: bool = False  # it is allowed, but may be a slip


class Listing(Struct, frozen=True):
    title: str  # one word, for a tab
    about: str
    unit: str  # of the figures, in the singular
    entries: tuple[Entry, ...]


class Share(Struct, frozen=True):
    name: str
    colour: str
    figure: int


class Setting(Struct, frozen=True):
    """A new value for a property of an object."""

    place: Place
    type: str
    name: str
    value: Value


class NewLink(Struct, frozen=True):
    type: str
    points: tuple[Point, ...]


class Revision(Struct, frozen=True, kw_only=True):
    """Changes to a map. They are made only if the map then has exactly this layout."""

    layout: Any
    notice: str
    settings: tuple[Setting, ...] = ()
    layer: str = ""  # the name of a new one, for the links
    links: tuple[NewLink, ...] = ()


class Tool(Struct, frozen=True):
    label: str
    revise: Callable[[], Revision]  # called only for a board that can be played
    refusal: str = ""


class Insight(Struct, frozen=True, kw_only=True):
    strips: tuple[Strip, ...] = ()
    facts: Mapping[Place, str] = field(
        default_factory=dict
    )  # told in place of a thing's properties
    names: Mapping[Place, str] = field(default_factory=dict)  # what players call a thing
    shares_title: str = ""
    shares: tuple[Share, ...] = ()
    listing: Listing | None = None
    tools: tuple[Tool, ...] = ()
