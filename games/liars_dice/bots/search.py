"""How `hard` weighs a bid: by every reply that the next player might make to it."""

from collections import defaultdict
from functools import reduce
from itertools import accumulate
from math import fsum
from random import Random

from games.liars_dice.bots import beliefs
from games.liars_dice.bots.beliefs import Habits, Spread
from games.liars_dice.rules import moves, odds
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.events import Bid
from games.liars_dice.rules.moves import FACES
from games.liars_dice.rules.state import View, next_survivor

_CANDIDATES = 12
_FAIR_DIE = [5 / 6, 1 / 6]


class Search:
    """The next player's hand is followed holding by holding. All other dice are only counted."""

    def __init__(self, rules: BiddingGame, view: View, seat: int, rng: Random) -> None:
        self.rules, self.view, self.seat = rules, view, seat
        self.in_play = rules.in_play(view)
        self.rival = next_survivor(view.dice, seat)
        others = {
            other: beliefs.read(rules, view, other, rng)
            for other, dice in enumerate(view.dice)
            if dice and other != seat
        }
        self.heads_up = len(others) == 1
        count = odds.count(rules, view.hands, view.centre)
        unread = count.unseen - sum(odds.secret_dice(rules, view, other) for other in others)
        self.belief = others.pop(self.rival)
        self.held = {face: beliefs.spread(self.belief, face) for face in FACES}
        self.rest = {}  # for each face, the chance that all but the rival hold at least 0, 1, 2...
        for face in FACES:
            parts = [beliefs.spread(belief, face) for belief in others.values()]
            sure = [0.0] * count.sure[face] + [1.0]
            exactly = reduce(beliefs.together, parts + [_FAIR_DIE] * unread, sure)
            self.rest[face] = list(accumulate(reversed(exactly)))[::-1]

    def chance(self, quantity: int, face: int, held: Spread) -> float:
        """That a bid is true, weighted by how many of its face the rival holds."""
        rest = self.rest[face]
        return fsum(
            weight * rest[max(0, quantity - dice)]
            for dice, weight in enumerate(held)
            if quantity - dice < len(rest)
        )

    def candidates(self) -> list[Bid]:
        """The lowest bid on each face, and the highest of those that are probably true."""
        lowest = self.rules.lowest_bids(self.view.bids, self.in_play)
        bids = [Bid(self.seat, quantity, face) for face, quantity in lowest.items()]
        bolder = [
            Bid(self.seat, quantity, face)
            for quantity in range(self.in_play, 0, -1)
            for face in lowest
            if quantity > lowest[face] and self.chance(quantity, face, self.held[face]) > 0.4
        ]
        return (bids + bolder)[:_CANDIDATES]

    def weigh_calls(self, bid: Bid, held: Spread) -> dict[str, float]:
        true = self.chance(bid.quantity, bid.face, held)
        exact = true - self.chance(bid.quantity + 1, bid.face, held)
        return {
            call: exact if call == moves.SPOT_ON else fsum(held) - true for call in self.rules.calls
        }

    def weigh_bid(self, bid: Bid) -> float:
        """The chance of not losing the round, over every reply from every holding."""
        outlook = beliefs.expect(self.rules, self.view, self.rival, (*self.view.bids, bid))
        secret = len(self.held[bid.face]) - 1
        habits = Habits(outlook, secret)
        weights = [[0.0] * (secret + 1) for _ in range(7)]  # by face, then by how many are held
        for holding, chance in self.belief.items():
            weight = chance / habits.total(holding)
            for face in FACES:
                weights[face][holding[face]] += weight

        worth = 0.0
        for call in self.rules.calls:
            calling = [
                w * keen[call] for w, keen in zip(weights[bid.face], habits.calls, strict=True)
            ]
            worth += fsum(calling) - self.weigh_calls(bid, calling)[call]
        raising: dict[Bid, Spread] = defaultdict(lambda: [0.0] * (secret + 1))
        for face, by_held in habits.bids.items():
            for dice, keenness in enumerate(by_held):
                for quantity, keen in keenness.items():
                    raising[Bid(self.rival, quantity, face)][dice] = weights[face][dice] * keen
        if not self.heads_up:
            return worth + (1 + outlook.escape) / 2 * fsum(map(fsum, raising.values()))
        return worth + fsum(self._best_answer(reply, held) for reply, held in raising.items())

    def _best_answer(self, reply: Bid, held: Spread) -> float:
        """What is left of this seat's chances once the rival has raised, holding this."""
        likelihood = fsum(held)
        if likelihood < 0.002:
            return likelihood / 2
        best = max(self.weigh_calls(reply, held).values())
        for face, quantity in self.rules.lowest_bids((reply,), self.in_play).items():
            if face == reply.face:
                true = self.chance(quantity, face, held)
            else:
                true = likelihood * self.chance(quantity, face, self.held[face])
            best = max(best, 0.8 * true)  # a true bid may still be raised, and the round lost
        return best
