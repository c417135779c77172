"""What the cups that have been lifted in this game say about how a rival plays.

Each move that they made with a hand that was later shown counts for the styles of habits.py that
would have made it, and for or against their playing by habit at all.
"""

from collections.abc import Callable
from functools import lru_cache
from math import fsum, prod
from operator import mul

from msgspec import Struct
from msgspec.structs import replace

from games.liars_dice.bots import habits
from games.liars_dice.bots.habits import PARTS, Chances
from games.liars_dice.bots.instinct import instinct
from games.liars_dice.bots.network import ONE
from games.liars_dice.bots.situation import Figures
from games.liars_dice.rules import moves, odds
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.events import Showdown
from games.liars_dice.rules.state import Round, State, View

SUSPICION = 0.25  # that a stranger plays by habit

_ROUNDS = 12  # that are remembered
_GLANCE = 5  # rounds at least, and fewer than twice as many
_TURNS = 8  # of each round
_SUREST = 30  # odds, for or against a habit, since people change their ways
_USUAL_BID = 0.08  # about how likely any one bid is, from a player with no habit
_USUAL_CALLS = {moves.LIAR: 0.4, moves.CHALLENGE: 0.4, moves.SPOT_ON: 0.04}
_OPENING, _RAISE, _QUANTITY, _CALL = range(len(PARTS))

Styles = tuple[Chances, ...]
"""For each of the PARTS of a turn."""


class Reputation(Struct, frozen=True):
    ratio: float  # the odds that they play by habit
    suspicion: float  # the same, as a chance
    styles: Styles  # if they do
    figures: Figures  # for the network: the chance of a habit with each style of each part


def judged(rules: BiddingGame, view: View, seat: int) -> Reputation:
    return _reputation(rules, view.past[-_ROUNDS:], seat, _by_skill)


def at_a_glance(rules: BiddingGame, view: View, seat: int) -> Reputation:
    """From the seat's own showdowns of late, and with no thought of what sound play would be."""
    start = max(0, len(view.past) - _GLANCE) // _GLANCE * _GLANCE  # in steps, so the cache serves
    past = [played for played in view.past[start:] if _at_stake(played, seat)]
    return _reputation(rules, tuple(past), seat, _by_chance)


def _at_stake(played: Round, seat: int) -> bool:
    return bool(played.bids) and seat in (played.verdict.caller, played.bids[-1].seat)


@lru_cache(maxsize=256)
def _reputation(
    rules: BiddingGame,
    past: tuple[Round, ...],
    seat: int,
    otherwise: Callable[[BiddingGame, Round, int], float],
) -> Reputation:
    """`otherwise` is how likely the seat's moves in a round are, if it has no habit."""
    if not past:
        return _believed(SUSPICION / (1 - SUSPICION), PARTS)
    before = _reputation(rules, past[:-1], seat, otherwise)
    styles, by_habit = _learn(before.styles, _by_habit(rules, past[-1], seat))
    ratio = before.ratio * by_habit / otherwise(rules, past[-1], seat)
    return _believed(min(_SUREST, max(1 / _SUREST, ratio)), styles)


def _believed(ratio: float, styles: Styles) -> Reputation:
    suspicion = ratio / (1 + ratio)
    figures = [round(ONE * suspicion * chance) for part in styles for chance in part]
    return Reputation(ratio, suspicion, styles, tuple(figures))


def _learn(styles: Styles, evidence: dict[int, Chances]) -> tuple[Styles, float]:
    """The beliefs after a round, and how likely the old ones made it."""
    learnt, likelihood = list(styles), 1.0
    for part, chances in evidence.items():
        weights = list(map(mul, styles[part], chances))
        whole = fsum(weights)
        learnt[part] = tuple([weight / whole for weight in weights])
        likelihood *= whole
    return tuple(learnt), likelihood


@lru_cache(maxsize=256)
def _by_habit(rules: BiddingGame, played: Round, seat: int) -> dict[int, Chances]:
    """For the parts of a turn that came up, the chance that each style would have played so."""
    evidence: dict[int, Chances] = {}
    for view, move in _turns(rules, played, seat):
        for part, chances in chances_by_habit(rules, view, move).items():
            evidence[part] = (
                tuple(map(mul, evidence[part], chances)) if part in evidence else chances
            )
    return evidence


def chances_by_habit(rules: BiddingGame, view: View, move: str) -> dict[int, Chances]:
    own, bid = odds.count(rules, view.hands, view.centre), rules.meaning(move)
    lowest, last = rules.lowest_bids(view.bids, rules.in_play(view)), view.bids and view.bids[-1]
    chances = {}
    if last and lowest:
        calls = habits.of_calling(own, last.quantity, last.face)
        if move == moves.SPOT_ON:
            calls = (habits.SLIPS / 3,) * len(calls)
        chances[_CALL] = tuple([1 - call for call in calls]) if bid else calls
    if bid:
        public, face = odds.count_in_public(rules, view), last.face if last else 0
        chances[_RAISE if last else _OPENING] = habits.of_face(bid.face, own, public, lowest, face)
        chances[_QUANTITY] = habits.of_quantity(bid.quantity, bid.face, own, lowest[bid.face])
    return chances


@lru_cache(maxsize=256)
def _by_skill(rules: BiddingGame, played: Round, seat: int) -> float:
    """The chance that a sound player, with a slip now and then, would have played so."""
    chance = 1.0
    for view, move in _turns(rules, played, seat):
        chance *= 0.9 * instinct(rules, view).mix.get(move, 0) + 0.005
    return chance


def _by_chance(rules: BiddingGame, played: Round, seat: int) -> float:
    return prod([_USUAL_CALLS.get(move, _USUAL_BID) for _, move in _turns(rules, played, seat)])


@lru_cache(maxsize=128)
def _turns(rules: BiddingGame, played: Round, seat: int) -> list[tuple[View, str]]:
    """What the seat saw at each of its turns, and what it did."""
    verdict, bids = played.verdict, played.bids
    if not isinstance(verdict, Showdown) or played.bared:  # nothing says when that cup was lifted
        return []
    made = [(at, moves.bid(b.quantity, b.face)) for at, b in enumerate(bids) if b.seat == seat]
    made += [(len(bids), verdict.call)] * (verdict.caller == seat)
    dice, cups, centre = tuple(map(len, verdict.hands)), verdict.hands, verdict.centre
    state = State(dice, (), seat=seat, blind=played.blind, hands=cups, centre=centre)
    view = rules.view(state, frozenset({seat}))
    return [(replace(view, bids=bids[:at]), move) for at, move in made[:_TURNS]]
