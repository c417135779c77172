"""A game of Rail Routes as the rules hold it, and as one player sees it."""

from enum import Enum

from msgspec import Struct

from games.rail_routes.rules.cards import Cards
from games.rail_routes.rules.network import Owners

Row = tuple[str | None, ...]
"""The face-up cards. A place stays empty only while there is no card to fill it."""


class Phase(Enum):
    DEAL = "deal"  # chance: a seat's first cards
    TURN_UP = "turn up"  # chance: cards for the gaps in the row
    OFFER = "offer"  # chance: tickets
    BLIND = "blind"  # chance: a card from the deck
    KEEP = "keep"
    ACT = "act"
    DRAW = "draw"  # a further card of the same turn
    OVER = "over"


class Company(Struct, frozen=True):
    """One seat's belongings."""

    cars: int
    points: int = 0  # for routes
    hand: Cards = ()
    known: Cards = ()  # those of the hand that everybody saw being taken
    tickets: tuple[int, ...] = ()


class Account(Struct, frozen=True):
    """One seat's final score."""

    routes: int
    tickets: tuple[tuple[int, int], ...]  # each ticket, and what it adds or subtracts
    path: tuple[int, ...]  # the routes of its longest path, in order
    path_length: int
    bonus: int

    @property
    def total(self) -> int:
        return self.routes + sum(points for _, points in self.tickets) + self.bonus

    @property
    def completed(self) -> int:
        return sum(points > 0 for _, points in self.tickets)


class State(Struct, frozen=True):
    companies: tuple[Company, ...]
    owners: Owners
    deck: Cards
    row: Row
    pile: tuple[int, ...]  # tickets that nobody has seen, in no order
    under: tuple[tuple[int, int], ...] = ()  # beneath those, top first: (ticket, who put it there)
    discards: Cards = ()
    offer: tuple[int, ...] = ()  # tickets among which the seat is choosing
    phase: Phase = Phase.DEAL
    seat: int = 0
    turns: int = 0  # begun so far: 0 while the first cards and tickets are dealt
    draws: int = 0  # left in this turn
    sweeps: int = 0  # times running that the row has been replaced
    passes: int = 0  # running
    last_turns: int | None = None  # left in the game, once the last round has begun
    accounts: tuple[Account, ...] = ()


class Seen(Struct, frozen=True):
    """A company from where the viewer sits. `hand` and `tickets` are empty if they are secret."""

    cars: int
    points: int
    card_count: int
    ticket_count: int
    known: Cards
    open: bool
    hand: Cards
    tickets: tuple[int, ...]


class View(Struct, frozen=True):
    companies: tuple[Seen, ...]
    owners: Owners
    deck: int
    row: Row
    pile: int  # all the tickets that are left
    under: tuple[int | None, ...]  # the bottom of the pile, as far as the viewer put it there
    discards: Cards
    offer: tuple[int | None, ...]
    phase: Phase
    seat: int
    turns: int
    draws: int
    last_turns: int | None
    accounts: tuple[Account, ...]
