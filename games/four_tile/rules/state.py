"""A position in 4 Tile. Nothing in it is secret."""

from enum import Enum, auto

from msgspec import Struct

from engine.rules.controller import clockwise
from games.four_tile.rules.tokens import NO_DEAL, Deal, Tokens


class Phase(Enum):
    TARGET = auto()  # the four dice are yet to be rolled
    START = auto()  # the seat picks a corner
    TRADE = auto()  # the seat may put a deal together, or roll
    ANSWER = auto()  # the deal's rival accepts or refuses
    HAGGLE = auto()  # the rival wants one token more, and the seat accepts or refuses
    ROLL = auto()  # the seat has chosen to roll
    AIM = auto()  # the seat picks who loses tokens
    LOSE = auto()  # the first victim picks a token to lose
    TAKE = auto()  # the seat picks a token of the first victim's
    WON = auto()


class RefusedOffer(Struct, frozen=True):
    seat: int
    rival: int
    turn: int


class State(Struct, frozen=True):
    tokens: tuple[Tokens, ...]
    phase: Phase = Phase.TARGET
    target: Tokens = ()
    pawns: tuple[int, ...] = ()  # steps of the loop, for the seats that have started
    seat: int = 0  # whose turn it is, or who has won
    turns: int = 0
    die: int = 1  # the last roll, which still lies in the dish
    offers: int = 0  # made in this turn
    deal: Deal = NO_DEAL
    victims: tuple[int, ...] = ()
    refusals: tuple[RefusedOffer, ...] = ()  # the latest for each pair: anyone would remember it

    def rivals(self) -> tuple[int, ...]:
        """Clockwise from the seat whose turn it is."""
        return clockwise(self.seat, len(self.tokens))[1:]
