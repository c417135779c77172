"""What a game writes to be seen and played: it draws a view, animates events, and offers moves."""

from collections.abc import Hashable, Iterable, Mapping, MutableMapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from pygame import Event

from engine.boards.loading import Plan
from engine.draw.canvas import Canvas
from engine.draw.effects import Effects
from engine.draw.ink import Ink
from engine.draw.motion import Script
from engine.geometry import Box
from engine.input.commands import (
    Command,
)
from engine.rules.controller import EventT, Eyes, ViewT
from engine.rules.options import Terms
from engine.rules.setup import Player
from engine.table.controls import Controls, OpenAsk

RulesT = TypeVar("RulesT")

STAGE = Box(0, 0, 1016, 656)
WIDE_STAGE = Box(0, 0, 1280, 656)


@dataclass(frozen=True)
class Sitting(Generic[RulesT]):
    """All that a table is told besides views and events. None of it is secret."""

    game_id: str
    rules: RulesT
    terms: Terms
    players: tuple[Player, ...]
    names: tuple[str, ...]
    inks: tuple[Ink, ...]
    plan: Plan | None
    eyes: Eyes  # whose secrets the views hold. When they change, a new table is made
    preferences: MutableMapping[str, str]  # the game's own settings, kept between runs
    notes: dict[str, Any] = field(default_factory=dict)  # what these eyes' last table left here
    public_notes: Mapping[str, Any] = field(default_factory=dict)  # and the public table's
    looking: int | None = None  # the person whose hand is up at a shared screen


class Lesson(NamedTuple):
    """A line or two for the first time that a kind of decision comes up."""

    topic: str
    text: str


class Table(Generic[RulesT, ViewT, EventT]):
    backdrop: str  # the art that fills the window behind the stage
    wide = False  # take the sidebar's room too, and draw the players on the stage
    note_edge = Box(410, 650, 460, 0)  # on a wide stage, lessons and hints grow upward from here
    ponder = 0.45  # seconds before a computer acts: one that answers at once is hard to follow
    takes_wheel = False  # the wheel is the game's, and never zooms
    holds_clock = False  # while this is true, a race's clock stands still
    throws_for: int | None = None  # whose go it is during a throw that happens by itself

    def __init__(self, sitting: Sitting[RulesT]) -> None:
        self.sitting = sitting
        self.rules = sitting.rules
        self.names = sitting.names
        self.inks = sitting.inks
        self.effects = Effects()

    def show(self, view: ViewT) -> None:
        """Put everything where this view has it, at rest.

        It follows every animation, finished or skipped, and every undo or seek.
        """
        raise NotImplementedError

    def animate(self, event: EventT, after: ViewT) -> Script:
        """Act out one event. `after` is the view once all of this entry's events are over."""
        raise NotImplementedError

    def finale(self, view: ViewT) -> Script:
        """A closing scene. It follows the last event, once the sidebar has the final scores."""
        yield from ()

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        """Draw the stage, and offer whatever `controls.ask` allows."""
        raise NotImplementedError

    def prompt(self, ask: OpenAsk) -> str:
        """What the person who is asked should do, in a few words."""
        raise NotImplementedError

    def tie_break(self) -> str:
        """Once the game is over, a sentence for the results on what parted equal scores, or ""."""
        return ""

    def lesson(self, ask: OpenAsk) -> Lesson | None:
        return None

    def suggest(self, move: str) -> Hashable:
        """Get ready to make a hinted move. Returns the key of the spot to point at.

        A spot that makes the move in one go is found without this.
        """
        return None

    def obey(self, command: Command, controls: Controls) -> bool:
        """See a key, a click or the wheel while a person is asked. Returns whether it was used."""
        return self.handle(command.event, controls)

    def handle(self, event: Event, controls: Controls) -> bool:
        """As `obey`, for a table that wants pygame's own event."""
        return False

    def cuts_in(self, command: Command) -> bool:
        """Whether this skips the script that leads into a race, and goes on to `obey`."""
        return False

    def point_at(self, key: Hashable) -> None:
        """The focus has moved to this spot. It is for what must be remembered after it leaves."""

    def pause(self) -> None:
        """A menu has covered the table."""

    def keep_time(self, clock: int) -> Iterable[Script]:
        """On each frame of a race: anything to show or sound that is no event, such as a tick."""
        return ()

    def gathers(self, event: EventT) -> bool:
        """As `gathers` in a game's rules/events.py, for a game that has none there."""
        return False
