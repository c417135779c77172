"""The choices round the bidding: pennies, dimes, changing a die, and doubting a change."""

from random import Random

from engine.rules.asks import Decision
from games.liars_dice.rules import moves
from games.liars_dice.rules.odds import chance_all_differ
from games.liars_dice.rules.state import Common, Phase, View, all_differ, next_survivor


def before_bidding(view: View, ask: Decision, rng: Random, daring: float = 1) -> str:
    """`daring` scales how often it pretends to change a die, and how often it doubts a change."""
    if view.phase is Phase.DIME:
        return _dime(view, ask.seat)
    if view.phase is Phase.CHANGE:
        return _change(view, ask.seat, rng, daring)
    return _doubt(view, rng, daring)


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


def _change(view: View, seat: int, rng: Random, daring: float) -> str:
    """Make a pair whenever it may, and pretend just often enough to be worth a challenge."""
    hand = view.hands[seat]
    if all_differ(hand):
        new = max(hand, key=lambda face: (view.centre.count(face), face))
        return moves.turn(min(face for face in hand if face != new), new)
    honest = chance_all_differ(len(hand))
    return moves.PRETEND if rng.random() < 0.15 * daring * honest else moves.KEEP


def _doubt(view: View, rng: Random, daring: float) -> str:
    """The rarer the roll that is claimed, the likelier the challenge. Rivals share the duty."""
    rivals = len(view.dice) - view.dice.count(0) - 1
    doubt = 0.45 * daring * (1 - chance_all_differ(view.dice[view.announced[-1]])) / rivals
    return moves.CHALLENGE if rng.random() < doubt else moves.ALLOW
