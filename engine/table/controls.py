"""How a table turns input into moves. Whatever it offers works by mouse and keyboard alike."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, Protocol

from engine.geometry import Box, Point
from engine.rules.asks import Chance, Decision, Race
from engine.ui.widgets import Action, Ui

OpenAsk = Decision | Chance | Race


class Hands(Protocol):
    """What a person's input can do to the match."""

    def objection(self, move: str) -> str: ...

    def play(self, move: str, *then: str) -> None: ...

    def throw(self) -> None: ...

    def grab(self, seat: int, move: str) -> bool: ...


class Button(NamedTuple):
    label: str
    action: Action
    primary: bool = False
    refusal: str = ""
    hotkey: int | None = None
    move: str | None = None


class Controls:
    """Handed to `Table.draw`. While `ask` is None, nobody may act and offers do nothing."""

    def __init__(
        self,
        ui: Ui,
        hands: Hands | None = None,
        ask: OpenAsk | None = None,
        *,
        clock: int = 0,
        paused: bool = False,
    ) -> None:
        self.ui = ui
        self.ask = ask
        self.clock = clock  # in a race, the milliseconds that have run
        self.paused = paused  # a menu covers the table
        self.buttons: list[Button] = []
        self._hands = hands if ask else None

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves that a person may make now."""
        return self.ask.moves if isinstance(self.ask, Decision) else ()

    @property
    def pointed(self) -> Hashable:
        """The key of what is pointed at. An offer's key is its move, and a button's its label."""
        return self.ui.focus.key if self.ask else None

    def offer(
        self,
        move: str,
        box: Box,
        *,
        key: Hashable = None,
        ring: float | None = 10,
        default: bool = False,
        keyboard: bool = True,
        hotkey: int | None = None,
        hit: Callable[[Point], bool] | None = None,
    ) -> bool:
        """Choosing this box makes the move, or says why not. Returns whether it is pointed at."""
        if not isinstance(self.ask, Decision):
            return False
        legal = move in self.ask.moves
        return self.ui.spot(
            key or move,
            box,
            lambda: self.play(move),
            ring=ring,
            hit=hit,
            default=default,
            aside=not legal,
            keyboard=keyboard,
            hotkey=hotkey,
            move=move if legal else None,
        )

    def spot(
        self,
        key: Hashable,
        box: Box,
        action: Action,
        *,
        refusal: str = "",
        ring: float | None = 10,
        default: bool = False,
        aside: bool = False,
        keyboard: bool = True,
        hotkey: int | None = None,
        hit: Callable[[Point], bool] | None = None,
    ) -> bool:
        """A box that does something short of a move, such as picking a card up."""
        return self.ask is not None and self.ui.spot(
            key,
            box,
            action,
            ring=ring,
            hit=hit,
            refusal=refusal,
            default=default,
            aside=aside,
            keyboard=keyboard,
            hotkey=hotkey,
        )

    def button(
        self,
        label: str,
        does: str | Action,
        *,
        primary: bool = False,
        refusal: str = "",
        hotkey: int | None = None,
    ) -> None:
        """A button in the bar, for a move or an action. The focus starts on a primary one."""
        if self._hands is None:
            return
        if isinstance(does, str):
            move, refusal = does, refusal or self._hands.objection(does)
            legal = None if refusal else move
            button = Button(label, lambda: self.play(move), primary, refusal, hotkey, legal)
        else:
            button = Button(label, does, primary, refusal, hotkey)
        self.buttons.append(button)

    def play(self, move: str, *then: str) -> None:
        """Make a move, or say why not. Any more answer the same person's next decisions."""
        if self._hands:
            self._hands.play(move, *then)

    def throw(self) -> None:
        """Roll, flip or draw, as the bar's own button does."""
        if self._hands:
            self._hands.throw()

    def grab(self, seat: int, move: str) -> bool:
        """Make a move for a person in a race. Returns False if it is too late for it."""
        return self._hands is not None and self._hands.grab(seat, move)
