"""What the dice in sight say about the dice under the cups."""

from functools import lru_cache
from math import comb, perm

from msgspec import Struct

from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.events import HIDDEN, Hand
from games.liars_dice.rules.moves import FACES
from games.liars_dice.rules.state import View


class Count(Struct, frozen=True):
    """The dice that are certain to match each face, and how many more cannot be seen."""

    sure: tuple[int, ...]  # indexed by face
    unseen: int

    def chance(self, quantity: int, face: int) -> float:
        """That a bid is true, by the odds alone."""
        return at_least(quantity - self.sure[face], self.unseen)

    def expected(self, face: int) -> float:
        return self.sure[face] + self.unseen / 6


@lru_cache(maxsize=64)  # it is the same all through a round
def count(rules: BiddingGame, hands: tuple[Hand, ...], centre: Hand) -> Count:
    plain = sum([hand for hand in hands if not rules.is_wild(hand)], centre)
    wild = sum(map(rules.is_wild, hands))
    return Count((0, *[plain.count(face) + wild for face in FACES]), plain.count(HIDDEN))


def count_in_public(rules: BiddingGame, view: View) -> Count:
    """The count that anybody can make, before they add their own dice."""
    shown = view.bared - view.blind
    hands = [
        hand if seat in shown else (HIDDEN,) * len(hand) for seat, hand in enumerate(view.hands)
    ]
    return count(rules, tuple(hands), view.centre)


def secret_dice(rules: BiddingGame, view: View, seat: int) -> int:
    """How many dice this seat alone has seen."""
    no_secret = seat in view.blind or seat in view.bared or rules.is_wild(view.hands[seat])
    return 0 if no_secret else view.dice[seat]


def chance_all_differ(dice: int) -> float:
    rolls: int = 6**dice
    return perm(6, dice) / rolls


@lru_cache(maxsize=2048)
def at_least(wanted: int, dice: int) -> float:
    """The chance of so many of one face. Rolls are counted, so it is the same on every machine."""
    rolls: int = sum(comb(dice, n) * 5 ** (dice - n) for n in range(max(0, wanted), dice + 1))
    every: int = 6**dice
    return rolls / every
