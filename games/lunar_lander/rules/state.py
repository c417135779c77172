"""A position in Lunar Lander, what a seat may see of it, and the small changes made to one."""

from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from engine.rules.controller import put
from engine.rules.piles import with_cards, without
from games.lunar_lander.rules.cards import NO_SHIP, Parts, Ship
from games.lunar_lander.rules.events import Event


class Phase(Enum):
    DEAL = auto()  # the seat is dealt its hand
    OPEN = auto()  # the seat picks a first part in secret
    FIRST = auto()  # chance picks who begins
    SUPPLY = auto()  # the seat draws, or shows a part to trade
    CALL = auto()  # the bidder says, in the open, whether to look for an offer
    BID = auto()  # the bidder picks parts in secret
    ANSWER = auto()  # the seat accepts or refuses the bid
    DRAW = auto()  # a part comes off the pile
    BUILD = auto()  # the seat fits a part, straps on a booster, launches or passes
    TEST = auto()  # a die says whether a new booster holds
    LAUNCH = auto()  # a landing card is turned up
    SCRAP = auto()  # the seat may burn parts for fuel
    OVER = auto()


class Crew(Struct, frozen=True):
    """What everybody knows of one seat."""

    ship: Ship = NO_SHIP
    score: int = 0
    known: Parts = ()  # parts in the hand that the whole table has seen
    spurned: int | None = None  # the last turn on which it showed a part and made no trade


class Market(Struct, frozen=True):
    """A part that is up for trade."""

    part: str
    bidder: int
    bid: Parts = ()  # once it is offered


class Flight(Struct, frozen=True):
    multiplier: int
    scrapped: Parts = ()


class Open(Struct, frozen=True):
    """All that lies face up."""

    crews: tuple[Crew, ...]
    phase: Phase = Phase.DEAL
    seat: int = 0  # whose turn it is
    turns: int = 0  # those that are over
    idle: int = 0  # turns in a row in which no part has moved
    stirred: bool = False  # whether one has moved in this turn
    landings: tuple[int, ...] = ()  # not yet turned up
    market: Market | None = None
    flight: Flight | None = None


class State(Struct, frozen=True):
    open: Open
    pile: Parts
    hands: tuple[Parts, ...]
    picked: tuple[Parts, ...]  # still in the hand: a first part, or a bid in the making


class Hand(Struct, frozen=True):
    size: int
    parts: Parts | None  # None when it is hidden
    picked: Parts = ()


class View(Struct, frozen=True):
    open: Open
    pile: int
    hands: tuple[Hand, ...]


Transition = tuple[State, tuple[Event, ...]]


def opened(state: State, **changes: object) -> State:
    """Change what lies face up."""
    return replace(state, open=replace(state.open, **changes))


def with_crew(state: State, seat: int, **changes: object) -> State:
    crews = state.open.crews
    return opened(state, crews=put(crews, seat, replace(crews[seat], **changes)))


def gaining(state: State, seat: int, parts: Parts) -> State:
    """Parts go into a hand in full view, so the table remembers them."""
    state = replace(state, hands=put(state.hands, seat, with_cards(state.hands[seat], parts)))
    return with_crew(state, seat, known=with_cards(state.open.crews[seat].known, parts))


def losing(state: State, seat: int, parts: Parts) -> State:
    """Parts leave a hand in full view."""
    state = replace(state, hands=put(state.hands, seat, without(state.hands[seat], parts)))
    return with_crew(state, seat, known=without(state.open.crews[seat].known, parts))
