"""Computer players for both Liar's Dice games."""

from random import Random

from msgspec import Struct

from engine.rules.asks import Decision
from games.liars_dice.bots import reputation, side_bets
from games.liars_dice.bots.duels import solved
from games.liars_dice.bots.instinct import instinct
from games.liars_dice.bots.mixes import Mix, blend, draw, in_proportion
from games.liars_dice.rules import moves, odds
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.state import Phase, View, next_survivor

_GUESSWORK = 1.6  # how many dice a guess may be out, either way
_GUESSES = 0.62  # how often `normal` moves as `easy` would
_ALERT = 0.35  # and how much less often, once it is sure that it has noticed a habit
_SPOTS = 0.3  # how much it likes Spot on!, beside `hard`
_LAPSES = 0.02  # `hard` drops a move that the network likes this little, beside its favourite
_SMALL_ROUND = 4  # dice, with which any habit of `hard`'s own would cost it too much


class Play(Struct, frozen=True):
    mix: Mix  # of bids and calls
    prospects: float  # in the round, from -1 to 1
    leans: bool  # against a neighbour's habits, as far as it dares


def easy(rules: BiddingGame, view: View, ask: Decision, rng: Random) -> str:
    """Bids what it holds, guesses the rest, and takes no notice of who bid what."""
    if view.phase is Phase.DIME:
        return moves.DIME if rng.random() < 0.3 else moves.PASS
    if view.phase is Phase.DOUBT:
        return moves.CHALLENGE if rng.random() < 0.2 else moves.ALLOW
    if view.phase is Phase.CHANGE:
        return _any_turn(ask, rng) or moves.KEEP
    if moves.FAKER in ask.moves and rng.random() < 0.2:
        return moves.FAKER
    if ask.moves[-1].startswith("penny") and rng.random() < 0.15:
        return ask.moves[-1]
    move = _guess(rules, view, ask, rng)
    return move if move in rules.calls else _any_turn(ask, rng) or move


def normal(rules: BiddingGame, view: View, ask: Decision, rng: Random) -> str:
    """Has a feel for the game, but often just guesses, until a habit catches its eye."""
    if view.phase is not Phase.BID:
        return side_bets.before_bidding(view, ask, rng, side_bets.RASH)
    rival = reputation.at_a_glance(rules, view, _neighbours(view)[0])
    if rng.random() < _GUESSES - _ALERT * rival.suspicion:
        move, prospects = _guess(rules, view, ask, rng), 0.0
    else:
        felt = instinct(rules, view, rival.figures, rival.figures)
        mix = felt.mix | {moves.SPOT_ON: _SPOTS * felt.mix.get(moves.SPOT_ON, 0)}
        move, prospects = draw(_open_to(ask, mix), rng), felt.prospects
    return side_bets.instead_of(move, rules, view, ask, prospects, rng, side_bets.RASH) or move


def hard(rules: BiddingGame, view: View, ask: Decision, rng: Random) -> str:
    """Plays so that no way of answering gains much, and leans against the habits it has seen."""
    if view.phase is not Phase.BID:
        return side_bets.before_bidding(view, ask, rng, side_bets.COOL)
    play = best_play(rules, view, ask)
    move = draw(play.mix, rng)
    return side_bets.instead_of(move, rules, view, ask, play.prospects, rng, side_bets.COOL) or move


def best_play(rules: BiddingGame, view: View, ask: Decision) -> Play:
    """What `hard` would do in the bidding."""
    before, after = (reputation.judged(rules, view, seat) for seat in _neighbours(view))
    felt = instinct(rules, view, before.figures, after.figures)
    lapse = _LAPSES * max(felt.mix.values())
    mix = in_proportion({move: chance for move, chance in felt.mix.items() if chance >= lapse})
    leaning = min(1, max(0, 3 * (max(before.suspicion, after.suspicion) - reputation.SUSPICION)))
    if safe := solved(rules, view):
        leaning *= sum(view.dice) > _SMALL_ROUND
        mix = blend(safe, mix, leaning)
    return Play(_open_to(ask, mix), felt.prospects, leans=leaning == 1)


def _neighbours(view: View) -> tuple[int, int]:
    return next_survivor(view.dice, view.seat, -1), next_survivor(view.dice, view.seat)


def _open_to(ask: Decision, mix: Mix) -> Mix:
    """Whoever has just announced a change of die must bid."""
    if moves.CHALLENGE in ask.moves or moves.CHALLENGE not in mix:
        return mix
    return in_proportion(mix | {moves.CHALLENGE: 0}) or {ask.moves[0]: 1}


def _guess(rules: BiddingGame, view: View, ask: Decision, rng: Random) -> str:
    count = odds.count(rules, view.hands, view.centre)
    lowest = rules.lowest_bids(view.bids, rules.in_play(view))
    if ask.moves[0] in rules.calls:
        last = view.bids[-1]
        guess = count.expected(last.face) + 0.5 + _GUESSWORK * (2 * rng.random() - 1)
        if not lowest or last.quantity > max(guess, count.sure[last.face]):
            return ask.moves[0]
    face = max(lowest, key=lambda face: count.sure[face] - lowest[face] + 1.5 * rng.random())
    return moves.bid(max(lowest[face], int(count.expected(face)) - 2), face)


def _any_turn(ask: Decision, rng: Random) -> str | None:
    turns = [move for move in ask.moves if move.startswith("turn")]
    return turns[int(rng.random() * len(turns))] if turns else None
