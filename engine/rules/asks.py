"""What the rules can ask for next: a decision, a throw of chance, a race, or nothing more.

Every answer is one short string, which goes into the log. Seats count from 0 in the code, and
from 1 wherever a person reads them.
"""

from __future__ import annotations

from collections import Counter
from functools import cache
from itertools import product
from math import floor
from random import Random
from typing import final

from msgspec import Struct


@final
class Decision(Struct, frozen=True, gc=False):
    """One seat must pick one of these moves.

    A decision is `private` when the seat needs its secrets to make it. If it is not, the list
    of moves is shown to the whole room and must give nothing away.
    """

    seat: int
    moves: tuple[str, ...]
    private: bool = False


@final
class Chance(Struct, frozen=True, gc=False):
    """`count` of these equally likely words must be picked. The entry is `verb word word...`.

    When `seat` is a person's, the table waits for them to throw. With None it happens by itself.
    """

    verb: str
    words: tuple[str, ...]
    count: int
    repeats: bool
    seat: int | None
    entries: tuple[str, ...] = ()  # every outcome spelled beforehand, where there are few enough
    halves: tuple[tuple[str, ...], ...] = ()  # or else every beginning of one, and every end

    def outcome(self, luck: float) -> str:
        """The entry for a number in [0, 1)."""
        if self.entries:
            return self.entries[floor(luck * len(self.entries))]
        if self.halves:
            heads, tails = self.halves
            ends = len(tails)
            number = floor(luck * (len(heads) * ends))
            return heads[number // ends] + tails[number % ends]
        words, size = self.words, len(self.words)
        if self.count == 1:
            return f"{self.verb} {words[floor(luck * size)]}"
        # Of Random's methods, only random() is promised to stay the same in later Pythons.
        more = Random(int(luck * 2**53)).random
        if self.repeats:
            picked = [words[floor(more() * size)] for _ in range(self.count)]
        else:
            left = list(words)
            picked = [left.pop(floor(more() * len(left))) for _ in range(self.count)]
        return " ".join((self.verb, *picked))

    def allows(self, entry: str) -> bool:
        verb, *picked = entry.split(" ")
        if verb != self.verb or len(picked) != self.count:
            return False
        if self.repeats:
            return set(picked) <= set(self.words)
        return Counter(picked) <= Counter(self.words)


class Race(Struct, frozen=True):
    """Every seat may move at once, while a clock runs from `now` to `until` milliseconds.

    The entries are spelled by `Timed`, so time is part of the log.
    """

    moves: tuple[tuple[str, ...], ...]  # for each seat
    now: int
    until: int

    def continues(self, before: Ask) -> bool:
        """Whether this is the same race further on, and not one that follows it."""
        return isinstance(before, Race) and before.until == self.until and before.now <= self.now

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


@final
class Ending(Struct, frozen=True, gc=False):
    """The game is over. No winners means a draw."""

    winners: tuple[int, ...]
    turns: int


Ask = Decision | Chance | Race | Ending

_FACES = ("1", "2", "3", "4", "5", "6")
_SIDES = ("heads", "tails")
_PIPS = bytes.maketrans(b"123456", bytes(range(1, 7)))
_SPELLED = 5  # every throw of up to this many dice is spelled once, and kept


@cache
def _every_throw(verb: str, words: tuple[str, ...], count: int) -> tuple[str, ...]:
    return tuple(" ".join((verb, *throw)) for throw in product(words, repeat=count))


@cache
def roll(dice: int = 1, *, by: int | None = None) -> Chance:
    """`roll 3 5`"""
    if dice > 2 * _SPELLED:
        return Chance("roll", _FACES, dice, True, by)
    if dice > _SPELLED:
        first = dice // 2
        halves = _every_throw("roll", _FACES, first), _every_throw("", _FACES, dice - first)
        return Chance("roll", _FACES, dice, True, by, halves=halves)
    return Chance("roll", _FACES, dice, True, by, _every_throw("roll", _FACES, dice))


@cache
def flip(*, by: int | None = None) -> Chance:
    """`flip heads` or `flip tails`"""
    return Chance("flip", _SIDES, 1, True, by, _every_throw("flip", _SIDES, 1))


def draw(
    pile: tuple[str, ...], count: int = 1, *, by: int | None = None, verb: str = "draw"
) -> Chance:
    """`draw pear fig`: cards from a shuffled pile, each named by one word.

    The shuffle happens as the cards are drawn, so no state ever holds the order of a deck.
    """
    return Chance(verb, pile, count, False, by)


def pips(entry: str) -> tuple[int, ...]:
    """The dice in a `roll` entry."""
    return tuple(entry.encode().translate(_PIPS, b"rol "))
