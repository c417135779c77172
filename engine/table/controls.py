"""How a table turns input into moves. Whatever it offers works by mouse and keyboard alike."""

from collections.abc import Callable, Hashable
from copy import copy
from functools import partial
from typing import NamedTuple, Unpack

from engine.geometry import Box, Point
from engine.rules.asks import Chance, Decision
from engine.session.session import OpenAsk as OpenAsk
from engine.session.session import Session
from engine.ui.widgets import Action, SpotOptions, Ui


class Button(NamedTuple):
    key: Hashable
    label: str
    action: Action
    primary: bool = False
    refusal: str = ""
    hotkey: str | int | None = None
    move: str | None = None
    hurries: bool = False
    aside: bool = False


class BarKey(NamedTuple):
    """The key of a button in the bar, apart from any place on the stage that does the same."""

    name: Hashable


class Controls:
    """Handed to `Table.draw`. While `ask` is None, nobody may act and offers do nothing."""

    def __init__(
        self,
        ui: Ui,
        session: Session | None = None,
        ask: OpenAsk | None = None,
        *,
        clock: int = 0,
        paused: bool = False,
        refuse: Callable[[str], None] | None = None,
    ) -> None:
        self.ui = ui
        self.ask = ask
        self.clock = clock  # in a race, the milliseconds that have run
        self.paused = paused  # a menu covers the table
        self.buttons: list[Button] = []
        self.caption = ""  # words on what is pointed at, which take the prompt's place
        self._session, self._refuse = session if ask else None, refuse
        self._looker = session  # a person who must look is asked nothing else

    def echo(self, ui: Ui) -> "Controls":
        """For a second drawing of the same table, whose buttons go nowhere."""
        twin = copy(self)
        twin.ui, twin.buttons = ui, []
        return twin

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves that a person may make now."""
        return self.ask.moves if isinstance(self.ask, Decision) else ()

    @property
    def pointed(self) -> Hashable:
        """The key of what is pointed at on the stage, or the label of a button in the bar."""
        focus = self.ui.focus
        if self.ask is None:
            return None
        return focus.label if isinstance(focus.key, BarKey) else focus.key

    def points_at_button(self, key: Hashable) -> bool:
        """Whether the focus is on the bar's button with this key."""
        return self.ask is not None and self.ui.focus.key == BarKey(key)

    def offer(
        self,
        move: str,
        box: Box,
        *,
        label: str = "",
        key: Hashable = None,
        ring: float | None = 10,
        hit: Callable[[Point], bool] | None = None,
        **options: Unpack[SpotOptions],
    ) -> bool:
        """Choosing this box makes the move, or says why not. Returns whether it is pointed at."""
        if not isinstance(self.ask, Decision):
            return False
        legal = move if move in self.ask.moves else None
        options.setdefault("aside", not legal)
        play = partial(self.play, move)
        return self.ui.spot(
            key or move, box, play, label=label, move=legal, ring=ring, hit=hit, **options
        )

    def spot(
        self,
        key: Hashable,
        box: Box,
        action: Action,
        *,
        label: str = "",
        ring: float | None = 10,
        hit: Callable[[Point], bool] | None = None,
        **options: Unpack[SpotOptions],
    ) -> bool:
        """A box that does something short of a move, such as picking a card up."""
        options.setdefault("hurries", action == self.throw)
        return self.ask is not None and self.ui.spot(
            key, box, action, label=label, ring=ring, hit=hit, **options
        )

    def offer_throw(self, key: Hashable, box: Box, label: str, ring: float | None = 10) -> None:
        """While a throw is asked for, a click on this box makes it. The keyboard has the bar."""
        if isinstance(self.ask, Chance):
            self.spot(key, box, self.throw, label=label, ring=ring, aside=True, keyboard=False)

    def button(
        self,
        label: str,
        does: str | Action,
        *,
        key: Hashable = None,
        primary: bool = False,
        refusal: str = "",
        hotkey: str | int | None = None,
        hurries: bool | None = None,
        aside: bool = False,
    ) -> None:
        """A button in the bar, for a move or an action. The focus starts on a primary one.

        The key of a move's button is that move. Give an action's button a key. The focus never
        starts on one that is `aside`, such as a pass while the hand is down.
        """
        if self._session is None:
            return
        move, hurries = None, does == self.throw if hurries is None else hurries
        if isinstance(does, str):
            refusal = refusal or self._session.objection(does)
            key, move, does = key or does, None if refusal else does, partial(self.play, does)
        self.buttons.append(
            Button(key or label, label, does, primary, refusal, hotkey, move, hurries, aside)
        )

    def play(self, move: str, *then: str) -> None:
        """Make a move, or say why not. Any more answer the same person's next decisions."""
        if self._session and (reason := self._session.play(move, *then)) and self._refuse:
            self._refuse(reason)

    def throw(self) -> None:
        """Roll, flip or draw, as the bar's own button does."""
        if self._session:
            self._session.throw()

    @property
    def may_look(self) -> bool:
        """Whether the person who is asked has a hand that lies face down."""
        session = self._looker
        return bool(session and session.open_ask and session.privacy.may_look(session.match.ask))

    def look(self) -> None:
        """Turn that hand face up, as the bar's own button does."""
        if self._looker:
            self._looker.look()

    def grab(self, seat: int, move: str) -> bool:
        """Make a move for a person in a race. Returns False if it is too late for it."""
        return self._session is not None and self._session.grab(seat, move)
