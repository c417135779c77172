"""How Paperboy's moves are spelled in the log."""

from __future__ import annotations

import re
from functools import lru_cache

from msgspec import Struct

PASS = "pass"  # no swap, no claim or no trump
CLAIM = "claim"
PLAY_TRUMP = "trump"
READY = "ready"  # has looked at new cards

_SWAP = re.compile(r"take ([a-z]+) ([1-4]) give ([1-4])")


class Swap(Struct, frozen=True):
    """`take dog 2 give 4`: the dog in the centre's second spot, for the hand's fourth card.

    The card that is taken is named, so a grab at one that has gone is no longer a move. The card
    that is given is not, so the list of moves says nothing of the hand.
    """

    card: str
    spot: int
    place: int

    def __str__(self) -> str:
        return f"take {self.card} {self.spot + 1} give {self.place + 1}"

    @staticmethod
    def read(move: str) -> Swap | None:
        found = _SWAP.fullmatch(move)
        return Swap(found[1], int(found[2]) - 1, int(found[3]) - 1) if found else None


def swaps(centre: tuple[str, ...]) -> tuple[str, ...]:
    """Every swap. A hand is short only when the deck is out, and then no round follows."""
    return tuple(move for spot, card in enumerate(centre) for move in _grabs(card, spot))


@lru_cache(maxsize=64)
def _grabs(card: str, spot: int) -> tuple[str, ...]:
    return tuple(str(Swap(card, spot, place)) for place in range(4))
