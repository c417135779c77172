"""What the rules can ask for next: a decision, a throw of chance, a race, or nothing more.

Every answer is one short string, which goes into the log. Seats count from 0 in the code, and
from 1 wherever a person reads them.
"""

from __future__ import annotations

from collections import Counter
from math import floor
from random import Random

from msgspec import Struct

_MOST_DIGITS = 10  # a throw of up to this many dice is the first digits of its luck, in base 6


class Decision(Struct, frozen=True):
    """One seat must pick one of these moves.

    A decision is `private` when the seat needs its secrets to make it. If it is not, the list
    of moves is shown to the whole room and must give nothing away. The same holds for those moves
    of a private decision that the controller's `open_moves(view, seat)` lists, if it has that.
    """

    seat: int
    moves: tuple[str, ...]
    private: bool = False


class Chance(Struct, frozen=True):
    """`count` of these equally likely words must be picked. The entry is `verb word word...`.

    When `seat` is a person's, the table waits for them to throw. With None it happens by itself.
    """

    verb: str
    words: tuple[str, ...]
    count: int
    repeats: bool
    seat: int | None

    def outcome(self, luck: float) -> str:
        """The entry for a number in [0, 1)."""
        return " ".join((self.verb, *self._pick(luck)))

    def allows(self, entry: str) -> bool:
        verb, *picked = entry.split(" ")
        if verb != self.verb or len(picked) != self.count:
            return False
        if self.repeats:
            return set(picked) <= set(self.words)
        return Counter(picked) <= Counter(self.words)

    def _pick(self, luck: float) -> list[str]:
        """This must never change, since a resumed game rolls the dice that it would have rolled."""
        words, size = self.words, len(self.words)
        if self.count == 1:
            return [words[floor(luck * size)]]
        if self.repeats and self.count <= _MOST_DIGITS:
            number = floor(luck * size**self.count)
            return [words[number // size**place % size] for place in reversed(range(self.count))]
        # Of Random's methods, only random() is promised to stay the same in later Pythons.
        more = Random(int(luck * 2**53)).random
        if self.repeats:
            return [words[floor(more() * size)] for _ in range(self.count)]
        left = list(words)
        return [left.pop(floor(more() * len(left))) for _ in range(self.count)]


class Race(Struct, frozen=True):
    """Every seat may move at once, while a clock runs from `now` to `until` milliseconds.

    The entries are spelled by `Timed`, so time is part of the log.
    """

    moves: tuple[tuple[str, ...], ...]  # for each seat
    now: int
    until: int

    def continues(self, before: Ask) -> bool:
        """Whether this is the same race further on, and not one that follows it.

        A move may put off the end of a race.
        """
        return isinstance(before, Race) and before.now <= self.now < before.until <= self.until

    def seen_by(self, eyes: frozenset[int]) -> Race:
        """Without the other seats' moves, which would tell what they hold."""
        moves = tuple(moves if seat in eyes else () for seat, moves in enumerate(self.moves))
        return Race(moves, self.now, self.until)

    def allows(self, entry: str) -> bool:
        try:
            timed = Timed.read(entry)
        except ValueError:
            return False
        if str(timed) != entry or not self.now <= timed.ms <= self.until:
            return False
        if timed.seat is None:
            return True
        in_time = timed.ms < self.until
        return (
            in_time
            and timed.seat in range(len(self.moves))
            and timed.move in self.moves[timed.seat]
        )


class Timed(Struct, frozen=True):
    """An entry in a race: `@2350 p2 take dog`, or `@2350` alone when only the clock has moved."""

    ms: int
    seat: int | None = None
    move: str = ""

    def __str__(self) -> str:
        return f"@{self.ms}" if self.seat is None else f"@{self.ms} p{self.seat + 1} {self.move}"

    @staticmethod
    def read(entry: str) -> Timed:
        clock, _, rest = entry.partition(" ")
        if not rest:
            return Timed(int(clock[1:]))
        seat, _, move = rest.partition(" ")
        return Timed(int(clock[1:]), int(seat[1:]) - 1, move)


class Ending(Struct, frozen=True):
    """The game is over. No winners means a draw."""

    winners: tuple[int, ...]
    turns: int


Ask = Decision | Chance | Race | Ending

_FACES = ("1", "2", "3", "4", "5", "6")
_SIDES = ("heads", "tails")


def roll(dice: int = 1, *, by: int | None = None, faces: int = 6) -> Chance:
    """`roll 3 5`"""
    words = _FACES if faces == len(_FACES) else tuple(map(str, range(1, faces + 1)))
    return Chance("roll", words, dice, True, by)


def flip(*, by: int | None = None) -> Chance:
    """`flip heads` or `flip tails`"""
    return Chance("flip", _SIDES, 1, True, by)


def draw(
    pile: tuple[str, ...], count: int = 1, *, by: int | None = None, verb: str = "draw"
) -> Chance:
    """`draw pear fig`: cards from a shuffled pile, each named by one word.

    The shuffle happens as the cards are drawn, so no state ever holds the order of a deck.
    """
    return Chance(verb, pile, count, False, by)


def pips(entry: str) -> tuple[int, ...]:
    """The dice in a `roll` entry."""
    return tuple(map(int, entry.split(" ")[1:]))
