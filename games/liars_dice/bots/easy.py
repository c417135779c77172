"""A beginner: bids what it holds, guesses the rest, and takes no notice of who bid what."""

from random import Random

from engine.rules.asks import Decision
from games.liars_dice.bots import odds
from games.liars_dice.rules import moves
from games.liars_dice.rules.controller import Cups
from games.liars_dice.rules.state import Phase, View

_GUESSWORK = 1.6  # how many dice its guess may be out, either way


def choose(rules: Cups, view: View, ask: Decision, rng: Random) -> str:
    if view.phase is Phase.DIME:
        return moves.DIME if rng.random() < 0.3 else moves.PASS
    if view.phase is Phase.DOUBT:
        return moves.CHALLENGE if rng.random() < 0.2 else moves.ALLOW
    if view.phase is Phase.CHANGE:
        turns = [move for move in ask.moves if move.startswith("turn")]
        return turns[int(rng.random() * len(turns))] if turns else moves.KEEP
    if ask.moves[-1].startswith("penny") and rng.random() < 0.15:
        return ask.moves[-1]

    count = odds.count(rules, view.hands, view.centre)
    lowest = rules.lowest_bids(view.bids, rules.in_play(view))
    if view.bids:
        last = view.bids[-1]
        guess = count.expected(last.face) + 0.5 + _GUESSWORK * (2 * rng.random() - 1)
        if not lowest or last.quantity > max(guess, count.sure[last.face]):
            return ask.moves[0]
    face = max(lowest, key=lambda face: count.sure[face] - lowest[face] + 1.5 * rng.random())
    return moves.bid(max(lowest[face], int(count.expected(face)) - 2), face)
