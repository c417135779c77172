"""A sensible player: works out the odds, half believes the bids that it has heard, and bluffs."""

from random import Random

from engine.rules.asks import Decision
from games.liars_dice.bots import odds, sense, side_bets
from games.liars_dice.rules import moves
from games.liars_dice.rules.controller import Cups
from games.liars_dice.rules.state import Phase, View

_BLUFFS = 0.2  # how often it makes any believable bid, whatever it holds
_MOODS = 0.45  # its trust varies this much from turn to turn, so that its calls cannot be timed
_WHIM = 0.04  # bids this close in worth are picked between by chance


def choose(rules: Cups, view: View, ask: Decision, rng: Random) -> str:
    if view.phase is not Phase.BID:
        return side_bets.before_bidding(view, ask, rng)
    count = odds.count(rules, view.hands, view.centre)
    trust = 1 - _MOODS * rng.random()
    outlook = sense.outlook(rules, view, ask.seat, view.bids, trust)
    worth, believable = outlook.weigh_calls(count), []
    for face in outlook.lowest:
        for quantity, value in outlook.weigh_bids(count, face).items():
            worth[moves.bid(quantity, face)] = value + _WHIM * rng.random()
            if outlook.public.chance(quantity, face) > 0.45:
                believable.append(moves.bid(quantity, face))
    best = max(worth, key=worth.__getitem__)
    if penny := side_bets.penny(view, ask, worth[best]):
        return penny
    if believable and best not in rules.calls and rng.random() < _BLUFFS:
        return believable[int(rng.random() * len(believable))]
    return best
