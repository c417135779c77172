"""What the dice in sight say about the dice under the cups."""

from functools import lru_cache
from itertools import accumulate
from math import comb

from msgspec import Struct

from games.liars_dice.events import HIDDEN, Hand
from games.liars_dice.rules.cups import Cups
from games.liars_dice.rules.state import View
from games.liars_dice.words import FACES


class Count(Struct, frozen=True):
    """The dice that are certain to match each face, and how many more cannot be seen."""

    sure: tuple[int, ...]  # indexed by face
    unseen: int

    def chance(self, quantity: int, face: int, share: float = 1 / 6) -> float:
        """That a bid is true, if each unseen die shows its face with this probability."""
        wanted = quantity - self.sure[face]
        if wanted <= 0:
            return 1.0
        return _tails(self.unseen, round(share * 120))[wanted] if wanted <= self.unseen else 0.0

    def expected(self, face: int, share: float = 1 / 6) -> float:
        return self.sure[face] + self.unseen * share


def count(rules: Cups, hands: tuple[Hand, ...], centre: Hand) -> Count:
    plain = sum((hand for hand in hands if not rules.is_wild(hand)), centre)
    wild = sum(map(rules.is_wild, hands))
    return Count((0, *(plain.count(face) + wild for face in FACES)), plain.count(HIDDEN))


def count_in_public(rules: Cups, view: View) -> Count:
    """The count that anybody can make, before they add their own dice."""
    hands = tuple(
        hand if seat in view.bared and seat not in view.blind else (HIDDEN,) * len(hand)
        for seat, hand in enumerate(view.hands)
    )
    return count(rules, hands, view.centre)


def secret_dice(rules: Cups, view: View, seat: int) -> int:
    """How many dice this seat alone has seen."""
    no_secret = seat in view.blind or seat in view.bared or rules.is_wild(view.hands[seat])
    return 0 if no_secret else view.dice[seat]


def chance_all_differ(dice: int) -> float:
    chance = 1.0
    for taken in range(dice):
        chance *= (6 - taken) / 6
    return chance


@lru_cache(maxsize=2048)
def _tails(dice: int, in_120: int) -> tuple[float, ...]:
    """The chance of at least 0, 1, 2... hits among these dice."""
    hit = in_120 / 120
    exactly = [comb(dice, n) * hit**n * (1 - hit) ** (dice - n) for n in range(dice, -1, -1)]
    return tuple(accumulate(exactly))[::-1]
