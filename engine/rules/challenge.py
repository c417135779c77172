"""A set task in a game, as that game's rules/challenges.py declares it."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from msgspec import Struct, field

EventT = TypeVar("EventT")


class Attempt(Struct, frozen=True, kw_only=True):
    """A finished game with every secret shown, for a challenge to judge."""

    seat: int  # the person's
    won: bool
    turns: int  # as Ending.turns counts them
    rules: Any
    states: tuple[Any, ...]  # from the start to the end
    events: tuple[Any, ...]

    @property
    def last(self) -> Any:
        return self.states[-1]

    def every(self, kind: type[EventT]) -> list[EventT]:
        return [event for event in self.events if isinstance(event, kind)]

    def own(self, kind: type[EventT]) -> list[EventT]:
        """The events of this kind whose `seat` is the person's."""
        return [event for event in self.every(kind) if getattr(event, "seat", None) == self.seat]


class Challenge(Struct, frozen=True, kw_only=True):
    name: str  # what saves and records know it by, so it never changes
    title: str
    goal: str  # one short sentence, which stays in sight at the table
    lesson: str  # what it teaches of the game
    met: Callable[[Attempt], bool]
    rivals: tuple[str, ...]  # a level for each
    seat: int = 0  # the person's
    preset: str = "original"
    options: Mapping[str, str] = field(default_factory=dict)  # over the preset's
    map: str | None = None  # a file in maps/, in place of the preset's
