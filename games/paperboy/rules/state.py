"""Where a game of Paperboy stands, and how much of that a seat can see."""

from enum import Enum

from msgspec import Struct

from games.paperboy.rules.cards import Hand


class Phase(Enum):
    DEAL = "deal"  # the centre is to be filled
    COUNTDOWN = "countdown"
    SWAP = "swap"
    CLAIM = "claim"  # `seat` may show a set
    ANSWER = "answer"  # `seat` has shown one, and the rivals may trump it
    OVER = "over"


class State(Struct, frozen=True):
    deck: tuple[str, ...]  # sorted: the shuffle happens as cards are drawn
    hands: tuple[Hand, ...]
    noticed: tuple[Hand, ...]  # each hand as the room remembers it, from what was taken
    won: tuple[tuple[int, ...], ...]  # the sets that each seat has scored
    owed: tuple[int, ...]  # the seats that draw before play goes on
    looking: tuple[int, ...] = ()  # the seats that then look at their new cards
    centre: tuple[str, ...] = ()
    shown: Hand = ()  # the set that is being claimed
    trash: tuple[str, ...] = ()
    phase: Phase = Phase.DEAL
    round: int = 0
    seat: int = 0
    clock: int = 0  # milliseconds, below zero in the countdown
    goes: int = 0  # taken in an untimed round, by all the seats together
    passes: int = 0  # in a row, of swaps or of answers
    stirred: int = 0  # the clock at this round's last swap
    scorers: tuple[int, ...] = ()  # the seat that scored each set, in order
    unwanted: Hand = ()  # what lay in the centre at the end of the last two rounds
    laying: Hand = ()  # picked for a fresh centre, and still counted in the deck


class View(Struct, frozen=True):
    """The state, with the deck only counted and the hands that these eyes cannot see face down."""

    deck: int
    hands: tuple[Hand, ...]
    noticed: tuple[Hand, ...]
    won: tuple[tuple[int, ...], ...]
    owed: tuple[int, ...]
    looking: tuple[int, ...]
    centre: tuple[str, ...]
    shown: Hand
    trash: tuple[str, ...]
    phase: Phase
    round: int
    seat: int
    clock: int
    goes: int
    passes: int


class HouseView(View, frozen=True):
    """With what matters only where quiet ends a round, or the latest set breaks a tie."""

    stirred: int
    scorers: tuple[int, ...]
