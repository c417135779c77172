"""Whether a rival has really changed a die, going by how often they have only pretended to."""

from functools import lru_cache
from math import comb, fsum, perm, prod
from operator import mul

from games.liars_dice.rules.events import Inspection
from games.liars_dice.rules.odds import chance_all_differ
from games.liars_dice.rules.second import MAY_CHANGE
from games.liars_dice.rules.state import Round, View, all_differ, belies_a_change

_PRETENDING = {0.005: 0.88, 0.15: 0.08, 0.5: 0.02, 0.95: 0.02}  # how often, and how likely that is
_ROUNDS = 12  # that are remembered


def chance_of_pretence(view: View) -> float:
    """That the latest announcement of a change is false."""
    seat = view.announced[-1]
    honest = chance_all_differ(view.dice[seat])
    false = (1 - honest) * _likely_rate(view.past[-_ROUNDS:], seat)
    return false / (false + honest)


@lru_cache(maxsize=8)  # every rival is asked in turn
def _likely_rate(past: tuple[Round, ...], seat: int) -> float:
    weights = [
        chance * prod([_chance_of_announcing(played, seat, rate) for played in past])
        for rate, chance in _PRETENDING.items()
    ]
    return fsum(map(mul, _PRETENDING, weights)) / fsum(weights)


def _chance_of_announcing(played: Round, seat: int, rate: float) -> float:
    """How well it fits this round that the seat pretends at this rate, when it may not change."""
    verdict = played.verdict
    if isinstance(verdict, Inspection):
        return rate if verdict.seat == seat and not all_differ(verdict.hand) else 1
    hand = verdict.hands[seat]
    if len(hand) not in MAY_CHANGE or all_differ(hand):
        return 1
    if seat not in played.announced:
        return 1 - rate if any(bid.seat == seat for bid in played.bids) else 1
    if belies_a_change(hand):
        return rate
    dice = len(hand)
    return perm(6, dice) + rate * comb(dice, 2) * perm(6, dice - 1)  # rolls that give one pair
