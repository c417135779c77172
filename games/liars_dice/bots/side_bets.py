"""The choices round the bidding: pennies, dimes, changing a die, and doubting a change."""

from random import Random

from msgspec import Struct

from engine.rules.asks import Decision
from games.liars_dice.bots.pretences import chance_of_pretence
from games.liars_dice.rules import moves
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.events import Hand
from games.liars_dice.rules.odds import chance_all_differ
from games.liars_dice.rules.state import Common, Phase, View, all_differ, next_survivor


class Temper(Struct, frozen=True):
    pretends: float  # to change a die, for each time that it really may
    doubts: float  # a change, with no better reason than that the roll is rare


RASH = Temper(pretends=0.15, doubts=0.1)
COOL = Temper(pretends=0.02, doubts=0)


def before_bidding(view: View, ask: Decision, rng: Random, temper: Temper) -> str:
    if view.phase is Phase.DIME:
        return _dime(view, ask.seat)
    if view.phase is Phase.CHANGE:
        hand = view.hands[ask.seat]
        new = max(hand, key=lambda face: view.centre.count(face) + face / 4 + 2 * rng.random())
        return _change(hand, new, rng, temper) or moves.KEEP
    rivals = len(view.dice) - view.dice.count(0) - 1  # who share the duty
    return moves.CHALLENGE if rng.random() < _doubt(view, temper, rivals) else moves.ALLOW


def instead_of(
    move: str,
    rules: BiddingGame,
    view: View,
    ask: Decision,
    prospects: float,
    rng: Random,
    temper: Temper,
) -> str | None:
    """Spend the penny, doubt the change that went with the last bid, or make one for this bid."""
    if ask.moves[-1].startswith("penny") and _pressed(view, ask.seat, prospects):
        return ask.moves[-1]
    if moves.FAKER in ask.moves and rng.random() < _doubt(view, temper, 1):
        return moves.FAKER
    if rules.may_change(view) and (bid := rules.meaning(move)):
        return _change(view.hands[ask.seat], bid.face, rng, temper)
    return None


def _pressed(view: View, seat: int, prospects: float) -> bool:
    """Whether the round looks bad enough for the penny. The last chance to spend it always does."""
    stake = _stake(view, seat)
    return stake == 1 or (bool(view.bids) and prospects < (0.1 if stake == 2 else -0.15))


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


def _change(hand: Hand, new: int, rng: Random, temper: Temper) -> str | None:
    if all_differ(hand):
        return moves.turn(min(face for face in hand if face != new), new)
    return moves.PRETEND if rng.random() < temper.pretends * chance_all_differ(len(hand)) else None


def _doubt(view: View, temper: Temper, rivals: int) -> float:
    """How often to challenge a change. It pays once the change is more likely false than true."""
    rarity = 1 - chance_all_differ(view.dice[view.announced[-1]])
    return max(temper.doubts * rarity / rivals, 2.5 * (chance_of_pretence(view) - 0.55))
