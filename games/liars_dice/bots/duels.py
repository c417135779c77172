"""The solved rounds of Liar's Dice between two, which training/liars_dice/duels.py works out."""

import zlib
from functools import cache
from itertools import combinations_with_replacement

import msgspec

from games.liars_dice.bots.mixes import Mix, in_proportion
from games.liars_dice.bots.network import STRATEGIES
from games.liars_dice.rules import moves
from games.liars_dice.rules.classic import LiarsDice
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.state import View, next_survivor

MOST_DICE = 5  # under either cup
HIGHEST = 6  # quantity. Ten dice show seven of a kind less than twice in a thousand rolls

Bidding = tuple[tuple[int, int], ...]
"""Quantities and faces, with the faces numbered from 0 in the order in which they were bid."""

Table = dict[str, bytes]
"""For each bidding, a row for each hand, with a weight for each call and each higher bid."""


def spell(bidding: Bidding) -> str:
    return " ".join(f"{quantity}x{face}" for quantity, face in bidding)


def solved(rules: BiddingGame, view: View) -> Mix | None:
    """None for any other kind of round, and after a bid that this hand would never have made."""
    duel = view.dice.count(0) == rules.players - 2 and max(view.dice) <= MOST_DICE
    if not duel or not isinstance(rules, LiarsDice) or view.blind or view.bared or rules.fine > 1:
        return None
    faces = list(dict.fromkeys([*(bid.face for bid in view.bids), *moves.FACES]))
    table = _table(view.dice[view.opener], view.dice[next_survivor(view.dice, view.opener)])
    rows = table.get(spell(tuple((bid.quantity, faces.index(bid.face)) for bid in view.bids)), b"")
    lowest = view.bids[-1].quantity + 1 if view.bids else 1
    quantities = range(lowest, min(sum(view.dice), HIGHEST) + 1)
    choices = [*rules.calls, *(moves.bid(quantity, f) for quantity in quantities for f in faces)]
    hand = tuple(sorted(map(faces.index, view.hands[view.seat])))
    start = _hands(len(hand))[hand] * len(choices)
    weights = rows[start : start + len(choices)]
    return in_proportion(dict(zip(choices, weights, strict=True))) if any(weights) else None


@cache
def _hands(dice: int) -> dict[tuple[int, ...], int]:
    return {hand: at for at, hand in enumerate(combinations_with_replacement(range(6), dice))}


@cache
def _table(opener: int, other: int) -> Table:
    file = (STRATEGIES / "duels.msgpack").read_bytes()
    packed = msgspec.msgpack.decode(file, type=dict[str, bytes])[f"{opener}v{other}"]
    return msgspec.msgpack.decode(zlib.decompress(packed), type=Table)
