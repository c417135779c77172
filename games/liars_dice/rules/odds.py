"""What the dice in sight say about the dice under the cups."""

from functools import lru_cache
from itertools import accumulate
from math import comb, perm

from msgspec import Struct

from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.events import HIDDEN, Hand
from games.liars_dice.rules.moves import FACES
from games.liars_dice.rules.state import View

_GRAIN = 120  # odds are counted in whole numbers, which agree on every machine


class Count(Struct, frozen=True):
    """The dice that are certain to match each face, and how many more cannot be seen."""

    sure: tuple[int, ...]  # indexed by face
    unseen: int

    def chance(self, quantity: int, face: int, share: float = 1 / 6) -> float:
        """That a bid is true, if each unseen die shows its face with this probability."""
        wanted = quantity - self.sure[face]
        if wanted <= 0:
            return 1.0
        return _tails(self.unseen, round(share * _GRAIN))[wanted] if wanted <= self.unseen else 0.0

    def expected(self, face: int, share: float = 1 / 6) -> float:
        return self.sure[face] + self.unseen * share


def count(rules: BiddingGame, hands: tuple[Hand, ...], centre: Hand) -> Count:
    plain = sum((hand for hand in hands if not rules.is_wild(hand)), centre)
    wild = sum(map(rules.is_wild, hands))
    return Count((0, *(plain.count(face) + wild for face in FACES)), plain.count(HIDDEN))


def count_in_public(rules: BiddingGame, view: View) -> Count:
    """The count that anybody can make, before they add their own dice."""
    hands = tuple(
        hand if seat in view.bared and seat not in view.blind else (HIDDEN,) * len(hand)
        for seat, hand in enumerate(view.hands)
    )
    return count(rules, hands, view.centre)


def secret_dice(rules: BiddingGame, view: View, seat: int) -> int:
    """How many dice this seat alone has seen."""
    no_secret = seat in view.blind or seat in view.bared or rules.is_wild(view.hands[seat])
    return 0 if no_secret else view.dice[seat]


def chance_all_differ(dice: int) -> float:
    rolls: int = 6**dice
    return perm(6, dice) / rolls


@lru_cache(maxsize=2048)
def _tails(dice: int, hit: int) -> tuple[float, ...]:
    """The chance of at least 0, 1, 2... hits among these dice, if each hits so often in _GRAIN."""
    ways = [comb(dice, n) * hit**n * (_GRAIN - hit) ** (dice - n) for n in range(dice, -1, -1)]
    return tuple(at_least / _GRAIN**dice for at_least in accumulate(ways))[::-1]
