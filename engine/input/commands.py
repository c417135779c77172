"""What a person can ask of a screen, whatever the device and the keyboard's layout."""

from collections.abc import Hashable
from enum import Enum, auto
from typing import Any

from msgspec import Struct

Pixel = tuple[int, int]


class Do(Enum):
    """What a key does in every screen and game."""

    ACT = auto()
    BACK = auto()
    NEXT = auto()
    PREVIOUS = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    HOME = auto()
    END = auto()
    ERASE = auto()
    DELETE = auto()
    SELECT_ALL = auto()
    PASTE = auto()
    HELP = auto()
    HINT = auto()
    UNDO = auto()
    FULL_SCREEN = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    MAGNIFY = auto()
    READ_STANDINGS = auto()
    READ_MOVES = auto()
    READ_POSITION = auto()
    READ_HAND = auto()
    EXPLORE = auto()
    READ_SCREEN = auto()


READING = (
    Do.READ_STANDINGS,
    Do.READ_MOVES,
    Do.READ_POSITION,
    Do.READ_HAND,
    Do.EXPLORE,
    Do.READ_SCREEN,
)
DIRECTIONS = {Do.LEFT: (-1, 0), Do.RIGHT: (1, 0), Do.UP: (0, -1), Do.DOWN: (0, 1)}


class Command(Struct, frozen=True, kw_only=True):
    event: Any = None  # as pygame gave it, for `Table.handle`


class Press(Command, frozen=True):
    does: Do | None = None
    shortcut: str = ""  # a small Latin letter or a digit, on any layout
    place: int = 0  # where the key lies, whatever is printed on it: see keyboard_layout.py
    types: bool = False  # in a text field it types something, as Space does and Enter does not
    shifted: bool = False


class Release(Command, frozen=True):
    place: int  # of the key that was let go, or 0 for the mouse's button


class Click(Command, frozen=True):
    pixel: Pixel


class RightClick(Command, frozen=True):
    pixel: Pixel


class MiddleClick(Command, frozen=True):
    pixel: Pixel


class Hover(Command, frozen=True):
    pixel: Pixel
    dragging: bool = False


class Drag(Command, frozen=True):
    """The pointer has moved with the button down, from a place that the scene `drags`."""

    pixel: Pixel
    by: Pixel


class Aim(Command, frozen=True):
    """A screen reader points at a spot, and may then choose it or step its value."""

    key: Hashable
    does: Do | None = None  # ACT, LEFT or RIGHT


class Wheel(Command, frozen=True):
    down: int  # notches, or up if negative


class Typed(Command, frozen=True):
    text: str


class Composing(Command, frozen=True):
    """An input method's text in progress, which is empty once that is committed or given up."""

    text: str
    caret: int = 0


class Dropped(Command, frozen=True):
    """A file was dropped on the window."""

    path: str


class LookedAway(Command, frozen=True):
    """Another window has the keyboard."""


class Close(Command, frozen=True):
    """The window's close button."""
