"""Paperboy's computer players. How fast their hands are is in `engine.bots.racers`."""

import math
from collections import Counter
from random import Random

from msgspec import Struct

from engine.bots.racers import WAIT
from engine.rules.asks import Decision
from engine.rules.controller import put
from games.paperboy.rules.cards import (
    FACE_DOWN,
    SET_OF,
    SETS,
    TRUMP,
    Hand,
    least_useful,
    progress,
    wanted,
    whole_set,
)
from games.paperboy.rules.controller import CENTRE, HAND, Paperboy
from games.paperboy.rules.moves import CLAIM, PASS, PLAY_TRUMP, Swap
from games.paperboy.rules.state import Phase, View


class Values(Struct, frozen=True):
    """What things are worth to a player, roughly in points."""

    held: tuple[float, ...]  # a set, by how many of its cards are in the hand
    trump: float
    gift: tuple[float, ...]  # a card to a rival, by how many of its set they are known to hold
    loose_trump: float  # a trump that is left in the centre for a rival


_SENSIBLE = Values((0, 0.04, 0.2, 0.5, 1), trump=0.12, gift=(0, 0, 0, 0.15), loose_trump=0.05)
_SHREWD = Values((0, 0.04, 0.2, 0.5, 1), trump=0.12, gift=(0, 0.03, 0.08, 0.15), loose_trump=0.1)
_LAST_ROUND = Values((0, 0, 0.05, 0.2, 1), trump=0.3, gift=(0, 0.05, 0.15, 0.4), loose_trump=0.2)

_OVERLOOKS = 0.3  # how often a beginner misses a card that it needs
_WITHIN_REACH = 1.25  # a missing card lies in the centre
_WORTH_A_SWAP = 0.01


def easy(rules: Paperboy, view: View, ask: Decision, rng: Random) -> str:
    """Collect the nearest set, with an eye on nothing else. Claim and trump whenever possible."""
    if view.phase is not Phase.SWAP:
        return ask.moves[0]
    hand = view.hands[ask.seat]
    for spot, card in enumerate(view.centre):
        if card in wanted(hand) and rng.random() > _OVERLOOKS:
            return str(Swap(card, spot, least_useful(hand)))
    return _nothing(ask)


def normal(rules: Paperboy, view: View, ask: Decision, rng: Random) -> str:
    """Weigh every set by what is left of it, and remember what the rivals have picked up."""
    return _play(rules, view, ask, _SENSIBLE)


def hard(rules: Paperboy, view: View, ask: Decision, rng: Random) -> str:
    """Read a rival's set from a single card and starve it, and save nothing in the last round."""
    return _play(rules, view, ask, _LAST_ROUND if view.deck < CENTRE else _SHREWD)


def rivals_of(view: View, seat: int) -> list[Hand]:
    """Each rival's hand, as far as it is open or was seen being taken."""
    hands = zip(view.hands, view.noticed, strict=True)
    known = [noticed if FACE_DOWN in hand else hand for hand, noticed in hands]
    return known[:seat] + known[seat + 1 :]


def unseen(rules: Paperboy, view: View, hands: list[Hand]) -> dict[str, int]:
    """How many of each card are not in these hands, the centre, the trash or a scored set."""
    seen = Counter((*view.trash, *view.centre))
    for cards in (*hands, *(SETS[number] for sets in view.won for number in sets)):
        seen.update(cards)
    return {card: rules.copies - seen[card] for card in SET_OF}


def _play(rules: Paperboy, view: View, ask: Decision, values: Values) -> str:
    rivals = rivals_of(view, ask.seat)
    if view.phase is Phase.SWAP:
        return _best_swap(rules, view, view.hands[ask.seat], rivals, values) or _nothing(ask)
    ambush = any(TRUMP in hand for hand in rivals)
    last_chance = view.deck < CENTRE + HAND
    if view.phase is Phase.CLAIM:
        return PASS if ambush and not last_chance else CLAIM
    return PLAY_TRUMP


def _best_swap(
    rules: Paperboy, view: View, hand: Hand, rivals: list[Hand], values: Values
) -> str | None:
    if whole_set(hand) is not None:
        return None
    supply, gifts = _supply(unseen(rules, view, [hand, *rivals])), _gifts(rivals, values)
    now = _worth(hand, view.centre, supply, values)
    best, most = None, _WORTH_A_SWAP
    for spot, card in enumerate(view.centre):
        for place, given in enumerate(hand):
            after = _worth(put(hand, place, card), put(view.centre, spot, given), supply, values)
            gain = after - now + gifts[card] - gifts[given]
            if gain > most:
                best, most = Swap(card, spot, place), gain
    return str(best) if best else None


def _worth(hand: Hand, centre: Hand, supply: dict[str, float], values: Values) -> float:
    """The best set's prospects, a little for the second best, and something for a trump."""
    prospects = []
    for cards in SETS:
        missing = [card for card in cards if card not in hand]
        worth = values.held[len(cards) - len(missing)]
        for card in missing:
            worth *= _WITHIN_REACH if card in centre else supply[card]
        prospects.append(worth)
    _, second, best = sorted(prospects)
    return best + second / 4 + values.trump * (TRUMP in hand)


def _supply(left: dict[str, int]) -> dict[str, float]:
    """For each card, 1 if it is as plentiful as the rest, falling to 0 as its copies are seen."""
    usual = max(1.0, sum(left.values()) / len(left))
    return {card: min(1.15, math.sqrt(copies / usual)) for card, copies in left.items()}


def _gifts(rivals: list[Hand], values: Values) -> dict[str, float]:
    """What it costs to leave each card in the centre."""
    gifts = dict.fromkeys(SET_OF, 0.0)
    for hand in rivals:
        for cards, held in zip(SETS, progress(hand), strict=True):
            for card in cards:
                if card not in hand:
                    gifts[card] = max(gifts[card], values.gift[held])
    return gifts | {TRUMP: values.loose_trump}


def _nothing(ask: Decision) -> str:
    return WAIT if WAIT in ask.moves else PASS
