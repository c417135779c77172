"""The most that anybody can win from `hard` in a small round of Liar's Dice, worked out exactly.

The attacker knows how often `hard` makes each move with each hand, and tries every line of play.
The fair shares of the two seats add up to 1. So whatever two attackers, one in each seat, win
beyond that is the most by which either can have beaten its fair share.
"""

from collections import Counter, defaultdict
from itertools import product

from msgspec.structs import replace

from games.liars_dice.bots.levels import best_play
from games.liars_dice.rules.moves import FACES, SPOT_ON
from games.liars_dice.rules.state import Phase
from tests.games.liars_dice.positions import CLASSIC, seated

ROUNDS = ((1, 1), (1, 2), (2, 1), (2, 2))


def hands(dice):
    """Each hand, and its chance."""
    rolls = Counter(tuple(sorted(roll)) for roll in product(FACES, repeat=dice))
    return {hand: times / 6**dice for hand, times in rolls.items()}


def opening(dice, past=()):
    """The rules, and a round that seat 0 is about to open, with no dice in the cups yet."""
    match = seated(CLASSIC, dice, past=past)
    return match.rules, replace(match.state, phase=Phase.BID)


def mix_of_hard(rules, state, hand):
    cups = tuple(hand if seat == state.seat else (1,) * n for seat, n in enumerate(state.dice))
    state = replace(state, hands=cups)
    return best_play(rules, rules.view(state, frozenset({state.seat})), rules.ask(state)).mix


def best_response(dice, attacker, past=(), victim=mix_of_hard):
    """The attacker's share of the rounds."""
    rules, start = opening(dice, past)
    mine = hands(dice[attacker])

    def wins(state, theirs):
        """For each of the attacker's hands, over the hands with which the victim comes here."""
        if state.seat == attacker:
            tries = [after(state, move, theirs) for move in rules.ask(state).moves]
            return [max(each) for each in zip(*tries, strict=True)]
        by_move = defaultdict(dict)
        for hand, reach in theirs.items():
            for move, chance in victim(rules, state, hand).items():
                by_move[move][hand] = reach * chance
        replies = [after(state, move, making) for move, making in by_move.items()]
        return [sum(each) for each in zip(*replies, strict=True)]

    def after(state, move, theirs):
        if move not in rules.calls:
            return wins(rules.apply(state, move)[0], theirs)
        bid, won = state.bids[-1], [0.0] * (dice[attacker] + 1)
        for (hand, reach), held in product(theirs.items(), range(len(won))):
            count = held + hand.count(bid.face)
            right = count == bid.quantity if move == SPOT_ON else count < bid.quantity
            won[held] += reach * (right == (state.seat == attacker))
        return [won[hand.count(bid.face)] for hand in mine]

    shares = wins(start, hands(dice[1 - attacker]))
    return sum(share * chance for share, chance in zip(shares, mine.values(), strict=True))


def main():
    for dice in ROUNDS:
        first, second = (100 * best_response(dice, attacker) for attacker in (0, 1))
        gain = first + second - 100
        print(f"| {dice[0]} v {dice[1]} | {first:.1f}% | {second:.1f}% | {gain:z.1f} |", flush=True)
