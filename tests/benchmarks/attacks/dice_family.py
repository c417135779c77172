"""A family of simple habits in both Liar's Dice games, each of which a person could keep to."""

from msgspec import Struct

from games.liars_dice.rules import moves, odds
from games.liars_dice.rules.state import Phase

CHOICES = {
    "opens": ("fewest", "most", "plentiful", "any", "highest", "lowest"),
    "opens_with": ("least", "sure", "sure + 1", "likely", "likely - 1"),
    "raises": ("theirs", "fewest", "most", "plentiful", "any", "highest", "lowest", "safest"),
    "raises_to": ("least", "sure", "sure + 1", "likely", "likely - 1"),
    "raises_if": (1, 0.8, 0.6, 0.4, 2),
    "calls_by": ("share", "number", "odds"),
    "patience": (0, 1, 2, 3, 4, 5),
    "spot_on": (None, 0, 1, 2),
    "bluffs": (0, 0.15, 0.35),
    "pretends": (0, 0.3, 1),
    "doubts": (0, 0.3, 1),
    "baits": (0, 2, 4, 8),
    "bait": ("fewest", "most"),
}


class Habit(Struct, frozen=True):
    """As it stands: open with one of the face that you hold fewest of, raise if your own dice make
    it certain, call if the bid needs more than half of the other dice, or else raise their face."""

    opens: str = "fewest"  # the face
    opens_with: str = "least"  # the quantity
    raises: str = "theirs"
    raises_to: str = "least"
    raises_if: float = 1  # a raise is at least this likely to be true, before any thought of a call
    calls_by: str = "share"
    patience: int = 4
    spot_on: int | None = None  # when the bid needs exactly so many dice that are out of sight
    bluffs: float = 0  # how often it bids any face
    pretends: float = 0
    doubts: float = 0
    baits: int = 0  # for so many rounds it bids the `bait` face, to be taken for what it is not
    bait: str = "fewest"

    def __call__(self, rules, view, ask, rng):
        count = odds.count(rules, view.hands, view.centre)
        if view.phase is Phase.DIME:
            return moves.DIME
        if view.phase is Phase.CHANGE:
            face = max(view.hands[ask.seat], key=lambda face: (count.sure[face], face))
            return self._change(ask, face, rng) or moves.KEEP
        if view.phase is Phase.DOUBT:
            return moves.CHALLENGE if rng.random() < self.doubts else moves.ALLOW
        if moves.FAKER in ask.moves and rng.random() < self.doubts:
            return moves.FAKER
        move = self._bid_or_call(rules, view, ask, count, rng)
        if move in rules.calls:
            return ask.moves[-1] if ask.moves[-1].startswith("penny") else move
        return self._change(ask, rules.meaning(move).face, rng) or move

    def _change(self, ask, face, rng):
        turns = (move for move in ask.moves if move.startswith("turn") and move[-1] == str(face))
        pretends = moves.PRETEND in ask.moves and rng.random() < self.pretends
        return next(turns, moves.PRETEND if pretends else None)

    def _bid_or_call(self, rules, view, ask, count, rng):
        lowest = rules.lowest_bids(view.bids, rules.in_play(view))
        if not view.bids:
            return self._bid(self.opens, self.opens_with, view, lowest, count, rng)
        if not lowest:
            return ask.moves[0]
        if max(count.chance(least, face) for face, least in lowest.items()) >= self.raises_if:
            return self._bid("safest", self.raises_to, view, lowest, count, rng)
        last = view.bids[-1]
        wanted = last.quantity - count.sure[last.face]
        if moves.SPOT_ON in ask.moves and wanted == self.spot_on:
            return moves.SPOT_ON
        too_many = {
            "share": wanted > count.unseen * self.patience / 8,
            "number": wanted > self.patience,
            "odds": count.chance(last.quantity, last.face) < 0.7 * 0.6**self.patience,
        }
        if ask.moves[0] in rules.calls and (wanted > count.unseen or too_many[self.calls_by]):
            return ask.moves[0]
        return self._bid(self.raises, self.raises_to, view, lowest, count, rng)

    def _bid(self, which, how_many, view, lowest, count, rng):
        if view.round <= self.baits:
            which = self.bait
        elif rng.random() < self.bluffs:
            which = "any"
        hand = view.hands[view.seat]
        liking = {
            "fewest": lambda face: -hand.count(face),
            "most": hand.count,
            "plentiful": lambda face: count.sure[face],
            "any": lambda face: 0,
            "highest": lambda face: face,
            "lowest": lambda face: -face,
            "theirs": lambda face: face == view.bids[-1].face,
            "safest": lambda face: count.sure[face] - lowest[face],
        }[which]
        face = max(lowest, key=lambda face: (liking(face), rng.random()))
        sure, likely = count.sure[face], round(count.expected(face))
        quantity = {"sure": sure, "sure + 1": sure + 1, "likely": likely, "likely - 1": likely - 1}
        return moves.bid(
            max(lowest[face], min(quantity.get(how_many, 0), sure + count.unseen)), face
        )


CONTRARY = Habit()
STUBBORN = Habit(calls_by="number", patience=2)
BOLD = Habit("most", "sure", raises_if=0.6, calls_by="odds", patience=0, spot_on=1)
WARY = Habit("plentiful", "likely - 1", "safest", "sure", 0.8, "number", 1, spot_on=1, bluffs=0.15)
HONEST = Habit("plentiful", "sure", "safest", raises_if=0.6, calls_by="odds", patience=2)
KNOWN = (CONTRARY, STUBBORN, BOLD, WARY, HONEST)  # from which a search starts
