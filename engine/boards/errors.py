"""What the reader raises among its own parts. Callers see only BadMap."""

from engine.boards.places import WHOLE_MAP, Place


class ReadingStopped(Exception):
    """A mistake that stops the reading. It leaves engine.boards as a BadMap."""

    def __init__(self, message: str, place: Place = WHOLE_MAP) -> None:
        super().__init__(message)
        self.place = place


class Unreadable(ReadingStopped):
    """One file or object is spoilt. The rest of the map may still be read."""
