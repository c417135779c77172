"""Plain good sense: what each move is worth to a player who looks no further than the next call.

`normal` plays by it, and `hard` expects its rivals to.
"""

from math import sqrt

from msgspec import Struct

from games.liars_dice.rules import moves, odds
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.events import Bid
from games.liars_dice.rules.moves import FACES
from games.liars_dice.rules.odds import Count
from games.liars_dice.rules.state import View, next_survivor

_LACKING = 0.4  # how much less of a face a rival holds, if they go on to call a bid on it


class Outlook(Struct, frozen=True):
    """How things stand for one seat, apart from its own dice. A worth is a chance of not losing."""

    last: Bid | None
    calls: tuple[str, ...]
    lowest: dict[int, int]  # the least quantity for each face that may be bid
    public: Count
    shares: dict[int, float]  # the chance that an unseen die shows each face
    if_called: float  # what is left of that chance if the next player calls
    escape: float  # the worth of a bid that the next player lets by

    def weigh_calls(self, count: Count) -> dict[str, float]:
        if self.last is None:
            return {}
        quantity, face = self.last.quantity, self.last.face
        true = count.chance(quantity, face, self.shares[face])
        exact = true - count.chance(quantity + 1, face, self.shares[face])
        return {call: exact if call == moves.SPOT_ON else 1 - true for call in self.calls}

    def weigh_bids(self, count: Count, face: int) -> dict[int, float]:
        """The worth of each quantity that deserves a thought."""
        lowest, share = self.lowest[face], self.shares[face]
        likely = int(count.expected(face, share))
        worth = {}
        for quantity in range(max(lowest, likely - 3), max(lowest, likely) + 1):
            believed = self.public.chance(quantity - 1, face)
            believed *= sqrt(sqrt(self.public.chance(quantity, face)))
            true = count.chance(quantity, face, share * self.if_called)
            worth[quantity] = believed * self.escape + (1 - believed) * true
        return worth


def outlook(
    rules: BiddingGame, view: View, seat: int, bids: tuple[Bid, ...], trust: float
) -> Outlook:
    """For this seat, in turn after these bids, if it believes this share of what they imply."""
    public = odds.count_in_public(rules, view)
    unseen = max(1, public.unseen - odds.secret_dice(rules, view, seat))
    credit = _credit(rules, view, public, [bid for bid in bids if bid.seat != seat])
    return Outlook(
        bids[-1] if bids else None,
        rules.calls,
        rules.lowest_bids(bids, rules.in_play(view)),
        public,
        {face: 1 / 6 + trust * credit[face] / unseen for face in FACES},
        1 - _LACKING * odds.secret_dice(rules, view, next_survivor(view.dice, seat)) / unseen,
        1 - 1 / (rules.players - view.dice.count(0)),
    )


def _credit(rules: BiddingGame, view: View, public: Count, bids: list[Bid]) -> dict[int, float]:
    """How many dice of each face the bidders seem to hold beyond their share."""
    credit = dict.fromkeys(FACES, 0.0)
    for bid in {(bid.seat, bid.face): bid for bid in bids}.values():
        secret = odds.secret_dice(rules, view, bid.seat)
        borrowed = credit[bid.face] / 2  # a bidder leans in part on those who named the face before
        implied = max(0.5, bid.quantity - public.expected(bid.face) - borrowed + 0.3)
        credit[bid.face] += min(implied, secret * 5 / 6, 1 + secret / 4)
    return credit
