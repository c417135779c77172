"""The rule controller: all that the engine knows of how a game is played."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum
from typing import Any, Generic, Literal, Protocol, TypeVar, runtime_checkable

from msgspec import Struct

from engine.rules.asks import Ask

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")
EventT = TypeVar("EventT")

Eyes = frozenset[int]
"""The seats whose secrets may be seen: one for a player, all in the replay of a finished game."""

PUBLIC: Eyes = frozenset()


class Secrecy(Enum):
    NONE = "none"  # everything lies open
    OWN = "own"  # people hide their secrets from each other
    SHARED = "shared"  # people see each other's secrets, but not the computer's


Hands = Literal["face-down", "curtain", "open"]
"""How people at one screen keep their OWN secrets. The computer sees none of them in any case."""


class Standing(Struct, frozen=True):
    """How one seat is doing. A higher score is ahead, and the text says it in the game's words."""

    score: float
    text: str


class Remark(Struct, frozen=True):
    """A line of the history, and the seat that it is about."""

    seat: int | None
    text: str


class Scale(Struct, frozen=True):
    """What the results' chart measures."""

    title: str  # "Cards in hand"
    counts_down: bool = False  # the scores are below 0, and are labelled without their sign


class Feat(Struct, frozen=True):
    """A seat's claim to an award. Of the feats with one title, the largest wins it."""

    title: str  # "Longest line"
    seat: int
    size: float
    text: str  # "Ran 31 cars end to end"


class Rules(Protocol[StateT, ViewT, EventT]):
    """Pure functions of an immutable state: no drawing, waiting, clocks or random numbers."""

    @property
    def secrecy(self) -> Secrecy: ...

    def start(self) -> StateT: ...

    def ask(self, state: StateT, /) -> Ask:
        """What must happen next."""

    def apply(self, state: StateT, entry: str, /) -> tuple[StateT, tuple[EventT, ...]]:
        """The next state, and what happened on the way. The entry is one that `ask` allows."""

    def view(self, state: StateT, eyes: Eyes, /) -> ViewT:
        """All that these eyes see, and remember having seen."""

    def shown(self, event: EventT, eyes: Eyes, /) -> EventT | None:
        """The event as these eyes see it: whole, with its secret blanked, or not at all."""

    def reveals(self, event: EventT, /) -> bool:
        """Whether somebody learns a secret by this event. Undo stops there."""

    def objection(self, view: ViewT, seat: int, move: str, /) -> str:
        """Why this seat may not make this move. The move may be any text at all."""

    def standings(self, view: ViewT, /) -> tuple[Standing, ...]:
        """One for each seat."""


@runtime_checkable
class NumbersTurns(Protocol):
    """Rules may add this. Without it the lab cannot tell how a game unfolds."""

    def turn_number(self, state: Any, /) -> int:
        """The turn that the next entry belongs to, as Ending.turns counts. Setting up is 0."""


@runtime_checkable
class PutsSeatsOut(Protocol):
    """Rules add this if a seat can be left to watch the others finish."""

    def seats_out(self, state: Any, /) -> Sequence[int]:
        """The seats that will take no more turns. It is asked at the end of a turn."""


@runtime_checkable
class NamesScores(Protocol):
    """Rules may add this, so that the lab can give a lead in the game's words."""

    @property
    def score_unit(self) -> str:
        """What Standing.score counts, in the plural: "points"."""


@runtime_checkable
class ChartsScores(Protocol):
    """Rules add this if Standing.score holds a tie-break that the results should not chart."""

    def charted(self, view: Any, /) -> Sequence[float]:
        """The height of each seat's line."""


@runtime_checkable
class NamesScale(Protocol):
    """Rules add this if `score_unit` alone does not say what the results' chart shows."""

    @property
    def chart_scale(self) -> Scale: ...


@runtime_checkable
class ItemisesScores(Protocol):
    """Rules add this if a score has parts, for the results to set out."""

    def itemised(self, view: Any, events: Sequence[Any], /) -> Mapping[str, Sequence[int]]:
        """Under a short heading for each part, what every seat has of it.

        It gets the last view and all the game's events. A seat's parts add up to its charted score.
        """


@runtime_checkable
class TellsFeats(Protocol):
    """Rules may add this, to give awards of their own at the end."""

    def feats(self, events: Sequence[Any], /) -> Iterable[Feat]:
        """From all the game's events, with no secret kept. The best kinds of feat come first."""


class OpenBook(Generic[StateT, EventT]):
    """The part of Rules that a game with no secrets need not write: its view is its state."""

    secrecy = Secrecy.NONE

    def view(self, state: StateT, eyes: Eyes, /) -> StateT:
        return state

    def shown(self, event: EventT, eyes: Eyes, /) -> EventT | None:
        return event

    def reveals(self, event: EventT, /) -> bool:
        return False


ItemT = TypeVar("ItemT")


def put(items: tuple[ItemT, ...], index: int, item: ItemT) -> tuple[ItemT, ...]:
    """A copy of the tuple with one item changed."""
    return (*items[:index], item, *items[index + 1 :])


def highest(scores: Iterable[Any]) -> tuple[int, ...]:
    """The seats that share the highest of these scores, of which each seat has one."""
    each = list(scores)
    return tuple(seat for seat, score in enumerate(each) if score == max(each))


def tallied(title: str, seats: Iterable[int], text: str) -> Iterator[Feat]:
    """A feat for each seat that is named twice or more, with its count in the text's {}."""
    for seat, count in Counter(seats).items():
        if count > 1:
            yield Feat(title, seat, count, text.format(count))


def sole_leader(standings: Sequence[Standing]) -> int | None:
    """The seat that is seen to be ahead of all the others, and not by a hidden tie-break."""
    seat, *level = highest(standing.score for standing in standings)
    alike = sum(standing.text == standings[seat].text for standing in standings)
    return None if level or alike > 1 else seat


def clockwise(first: int, players: int) -> tuple[int, ...]:
    """Every seat once, starting with this one."""
    return tuple((first + step) % players for step in range(players))
