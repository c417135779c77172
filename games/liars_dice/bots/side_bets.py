"""The choices round the bidding: pennies, dimes, changing a die, and doubting a change."""

from random import Random

from engine.rules.asks import Decision
from games.liars_dice.rules import moves
from games.liars_dice.rules.events import Bid, Hand
from games.liars_dice.rules.odds import chance_all_differ
from games.liars_dice.rules.state import Common, Phase, View, all_differ, next_survivor


def before_bidding(view: View, ask: Decision, rng: Random, daring: float = 1) -> str:
    """`daring` scales how often it pretends to change a die, and how often it doubts a change."""
    if view.phase is Phase.DIME:
        return _dime(view, ask.seat)
    if view.phase is Phase.CHANGE:
        hand = view.hands[ask.seat]
        commonest = max(hand, key=lambda face: (view.centre.count(face), face))
        return _change(hand, commonest, rng, daring) or moves.KEEP
    rivals = len(view.dice) - view.dice.count(0) - 1  # who share the duty
    return moves.CHALLENGE if rng.random() < _doubt(view, daring) / rivals else moves.ALLOW


def before_bid(
    view: View, ask: Decision, bid: Bid | None, rng: Random, daring: float = 1
) -> str | None:
    """Where a change goes with a bid: doubt the last one, or make one that backs this bid."""
    if moves.FAKER in ask.moves and bid and rng.random() < _doubt(view, daring) / 2:
        return moves.FAKER
    if moves.PRETEND not in ask.moves or bid is None:
        return None
    return _change(view.hands[ask.seat], bid.face, rng, daring)


def penny(view: View, ask: Decision, prospects: float) -> str | None:
    """Spend it when no move looks good, or before it is too late to."""
    if not ask.moves[-1].startswith("penny"):
        return None
    pressed = prospects < 0.55 and len(view.bids) > 1
    return ask.moves[-1] if pressed or _stake(view, ask.seat) <= 2 else None


def _stake(position: Common, seat: int) -> int:
    """How many more losses put this seat out."""
    return min(position.dice[seat], position.lives[seat]) if position.lives else position.dice[seat]


def _dime(view: View, seat: int) -> str:
    """Blind a neighbour who is ahead, or anybody once the game is nearly lost."""
    assert view.verdict
    winner = view.verdict.winner
    neighbour = winner == next_survivor(view.dice, seat) or seat == next_survivor(view.dice, winner)
    behind = _stake(view, winner) - _stake(view, seat)
    return moves.DIME if (neighbour and behind >= 2) or _stake(view, seat) <= 2 else moves.PASS


def _change(hand: Hand, new: int, rng: Random, daring: float) -> str | None:
    """Turn a die whenever it may, and pretend just often enough to be worth a challenge."""
    if all_differ(hand):
        return moves.turn(min(face for face in hand if face != new), new)
    honest = chance_all_differ(len(hand))
    return moves.PRETEND if rng.random() < 0.15 * daring * honest else None


def _doubt(view: View, daring: float) -> float:
    """The rarer the roll that is claimed, the likelier the challenge."""
    return 0.45 * daring * (1 - chance_all_differ(view.dice[view.announced[-1]]))
