"""Reading a rival: how likely each hand is, given what a sensible player would have bid with it."""

from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, fsum, prod
from operator import getitem
from random import Random

from games.liars_dice.bots import weighing
from games.liars_dice.bots.weighing import Outlook
from games.liars_dice.rules import odds
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.events import Bid
from games.liars_dice.rules.moves import FACES
from games.liars_dice.rules.odds import Count
from games.liars_dice.rules.second import MAY_CHANGE, LiarsDice2
from games.liars_dice.rules.state import View, has_bid

Holding = tuple[int, ...]
"""How many of each face a hand has, indexed by face."""

Belief = dict[Holding, float]

Spread = list[float]
"""The chance of exactly 0, 1, 2... dice of some face."""

_SHARPNESS = 14  # how strongly a rival is thought to prefer the better of two moves
_SURPRISE = 0.05  # any bid might be made with any hand
_SAMPLES = 250  # of a hand too big to list every holding


class Habits:
    """How keen a sensible player is on each move, for each number of its face that they hold."""

    def __init__(self, outlook: Outlook, secret: int) -> None:
        public = outlook.public
        counts = [
            Count(tuple(sure + held for sure in public.sure), public.unseen - secret)
            for held in range(secret + 1)
        ]
        self.face = outlook.last.face if outlook.last else 0
        self.calls = [
            {call: _keenness(worth) for call, worth in outlook.weigh_calls(count).items()}
            for count in counts
        ]
        self.bids = {
            face: [
                {q: _keenness(worth) for q, worth in outlook.weigh_bids(count, face).items()}
                for count in counts
            ]
            for face in outlook.lowest
        }
        self._totals = [[0.0] * len(counts) for _ in range(7)]
        for face, by_held in self.bids.items():
            self._totals[face] = [fsum(keenness.values()) for keenness in by_held]
        for held, calls in enumerate(self.calls):
            self._totals[self.face][held] += fsum(calls.values())

    def total(self, holding: Holding) -> float:
        """Divide a move's keenness by this for its probability."""
        return fsum(map(getitem, self._totals, holding))


def expect(rules: BiddingGame, view: View, rival: int, bids: tuple[Bid, ...]) -> Outlook:
    """A rival is taken to be warier than `normal`, or a sceptic would catch every bluff.

    That matters most in a duel, where the same rival answers every bid and decides every round.
    """
    duel = view.dice.count(0) == rules.players - 2
    return weighing.outlook(rules, view, rival, bids, trust=0.42 if duel else 0.62)


def read(rules: BiddingGame, view: View, rival: int, rng: Random) -> Belief:
    secret = odds.secret_dice(rules, view, rival)
    belief = dict(_every_holding(secret)) if secret <= 6 else _some_holdings(secret, rng)
    if secret in MAY_CHANGE and _could_have_changed(rules, view, rival):
        _allow_for_change(belief, secret, announced=rival in view.announced)
    for at, bid in enumerate(view.bids):
        if bid.seat == rival and secret:
            habits = Habits(expect(rules, view, rival, view.bids[:at]), secret)
            keenness = [bids.get(bid.quantity, 0) for bids in habits.bids[bid.face]]
            for holding in belief:
                held = holding[bid.face]
                # Even a bid that good sense would not make says a little about its face.
                belief[holding] *= (
                    keenness[held] / habits.total(holding) + _SURPRISE * (1 + held) / 2
                )
    whole = fsum(belief.values())
    return {holding: weight / whole for holding, weight in belief.items()}


def spread(belief: Belief, face: int) -> Spread:
    chances = [0.0] * (sum(next(iter(belief))) + 1)
    for holding, chance in belief.items():
        chances[holding[face]] += chance
    return chances


def together(one: Spread, other: Spread) -> Spread:
    chances = [0.0] * (len(one) + len(other) - 1)
    for some, first in enumerate(one):
        for more, second in enumerate(other):
            chances[some + more] += first * second
    return chances


def _could_have_changed(rules: BiddingGame, view: View, rival: int) -> bool:
    return isinstance(rules, LiarsDice2) and (not rules.change_with_bid or has_bid(view, rival))


def _allow_for_change(belief: Belief, dice: int, *, announced: bool) -> None:
    """Dice that all differed have nearly always been turned into one pair."""
    for holding in belief:
        faces = 7 - holding.count(0)
        if faces == dice or (announced and faces != dice - 1):
            belief[holding] *= 0.1


def _keenness(worth: float) -> float:
    """Close to e ** (_SHARPNESS * worth), but the same to the last bit on every machine."""
    keenness = 1 + _SHARPNESS * worth / 64
    for _ in range(6):
        keenness *= keenness
    return keenness


@lru_cache(maxsize=8)
def _every_holding(dice: int) -> tuple[tuple[Holding, float], ...]:
    hands = combinations_with_replacement(FACES, dice)
    holdings = (tuple(map(hand.count, range(7))) for hand in hands)
    return tuple((holding, 1 / prod(map(factorial, holding))) for holding in holdings)


def _some_holdings(dice: int, rng: Random) -> Belief:
    hands = ([1 + int(6 * rng.random()) for _ in range(dice)] for _ in range(_SAMPLES))
    times = Counter(tuple(map(hand.count, range(7))) for hand in hands)
    return {holding: float(count) for holding, count in times.items()}
