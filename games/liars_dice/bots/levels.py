"""Computer players for both Liar's Dice games."""

from random import Random

from engine.rules.asks import Decision
from games.liars_dice.bots import side_bets, weighing
from games.liars_dice.bots.search import Search
from games.liars_dice.rules import moves, odds
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.state import Phase, View

_GUESSWORK = 1.6  # how many dice `easy`'s guess may be out, either way
_BLUFFS = 0.2  # how often `normal` makes any believable bid, whatever it holds
_MOODS = 0.45  # its trust varies this much from turn to turn, so that its calls cannot be timed
_WHIM = 0.04  # bids this close in worth are picked between by chance
_HARD_WHIM = 0.03  # and for `hard`, so that it is hard to read
_HARD_DARING = 0.15  # how often `hard` pretends and doubts, beside `normal`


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

    count = odds.count(rules, view.hands, view.centre)
    lowest = rules.lowest_bids(view.bids, rules.in_play(view))
    if _may_call(rules, ask):
        last = view.bids[-1]
        guess = count.expected(last.face) + 0.5 + _GUESSWORK * (2 * rng.random() - 1)
        if not lowest or last.quantity > max(guess, count.sure[last.face]):
            return ask.moves[0]
    face = max(lowest, key=lambda face: count.sure[face] - lowest[face] + 1.5 * rng.random())
    return _any_turn(ask, rng) or moves.bid(max(lowest[face], int(count.expected(face)) - 2), face)


def normal(rules: BiddingGame, view: View, ask: Decision, rng: Random) -> str:
    """Works out the odds, half believes the bids that it has heard, and bluffs."""
    if view.phase is not Phase.BID:
        return side_bets.before_bidding(view, ask, rng)
    count = odds.count(rules, view.hands, view.centre)
    trust = 1 - _MOODS * rng.random()
    outlook = weighing.outlook(rules, view, ask.seat, view.bids, trust)
    worth, believable = outlook.weigh_calls(count) if _may_call(rules, ask) else {}, []
    for face in outlook.lowest:
        for quantity, value in outlook.weigh_bids(count, face).items():
            worth[moves.bid(quantity, face)] = value + _WHIM * rng.random()
            if outlook.public.chance(quantity, face) > 0.45:
                believable.append(moves.bid(quantity, face))
    best = max(worth, key=worth.__getitem__)
    if penny := side_bets.penny(view, ask, worth[best]):
        return penny
    if believable and best not in rules.calls and rng.random() < _BLUFFS:
        best = believable[int(rng.random() * len(believable))]
    return side_bets.before_bid(view, ask, rules.meaning(best), rng) or best


def hard(rules: BiddingGame, view: View, ask: Decision, rng: Random) -> str:
    """Reads every rival's hand from their bids, and looks ahead to the next player's reply."""
    if view.phase is not Phase.BID:
        return side_bets.before_bidding(view, ask, rng, _HARD_DARING)
    search = Search(rules, view, ask.seat, rng)
    worth = {}
    if _may_call(rules, ask):
        worth = search.weigh_calls(view.bids[-1], search.held[view.bids[-1].face])
    for bid in search.candidates():
        worth[moves.bid(bid.quantity, bid.face)] = search.weigh_bid(bid) + _HARD_WHIM * rng.random()
    best = max(worth, key=worth.__getitem__)
    aside = side_bets.before_bid(view, ask, rules.meaning(best), rng, _HARD_DARING)
    return side_bets.penny(view, ask, worth[best]) or aside or best


def _may_call(rules: BiddingGame, ask: Decision) -> bool:
    return ask.moves[0] in rules.calls


def _any_turn(ask: Decision, rng: Random) -> str | None:
    turns = [move for move in ask.moves if move.startswith("turn")]
    return turns[int(rng.random() * len(turns))] if turns else None
