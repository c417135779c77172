"""Paperboy's computer players. How fast their hands are is in `engine.bots.racers`."""

from collections import Counter
from random import Random

from engine.bots.racers import WAIT
from engine.rules.asks import Decision
from engine.rules.controller import put
from games.paperboy.cards import (
    COPIES,
    FACE_DOWN,
    SET_OF,
    SETS,
    TRUMP,
    Hand,
    least_useful,
    wanted,
    whole_set,
)
from games.paperboy.moves import CLAIM, PASS, PLAY_TRUMP, Swap
from games.paperboy.rules import CENTRE, HAND, Paperboy
from games.paperboy.state import Phase, View

_OVERLOOKS = 0.3  # how often a beginner misses a card that it needs

# In points, roughly: a set by how many of its cards are held, a trump, and a rival's gain.
_HELD = (0.0, 0.04, 0.2, 0.5, 1.0)
_TRUMP = 0.12
_GIFT = 0.15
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
    rivals = _rivals(view, ask.seat)
    if view.phase is Phase.CLAIM:
        ambush = any(TRUMP in hand for hand in rivals)
        last_chance = view.deck < CENTRE + HAND
        return PASS if ambush and not last_chance else CLAIM
    if view.phase is Phase.ANSWER:
        return PLAY_TRUMP
    return _best_swap(view, view.hands[ask.seat], rivals) or _nothing(ask)


def _best_swap(view: View, hand: Hand, rivals: list[Hand]) -> str | None:
    if whole_set(hand) is not None:
        return None
    supply = _supply(view, hand, rivals)
    needed = {card for rival in rivals for card in _completes(rival)}
    now = _worth(hand, supply, view.centre)
    best, most = None, _WORTH_A_SWAP
    for spot, card in enumerate(view.centre):
        for place, given in enumerate(hand):
            after = put(hand, place, card)
            gain = _worth(after, supply, put(view.centre, spot, given)) - now
            gain += _GIFT * ((card in needed) - (given in needed))
            if given == TRUMP and whole_set(after) is not None:
                gain -= _GIFT  # a rival may pick it up and turn it on this very set
            if gain > most:
                best, most = Swap(card, spot, place), gain
    return str(best) if best else None


def _worth(hand: Hand, supply: dict[str, float], centre: Hand) -> float:
    """The best set's prospects, a little for the second best, and something for a trump."""
    prospects = []
    for cards in SETS:
        missing = [card for card in cards if card not in hand]
        held = len(cards) - len(missing)
        worth = _HELD[held]
        for card in missing:
            worth *= 1.25 if card in centre else supply[card]
        prospects.append(worth)
    _, second, best = sorted(prospects)
    return best + second / 4 + _TRUMP * (TRUMP in hand)


def _supply(view: View, hand: Hand, rivals: list[Hand]) -> dict[str, float]:
    """For each card, 1 if it is as plentiful as the rest, falling to 0 as its copies are seen."""
    seen = Counter((*view.trash, *view.centre, *hand))
    for rival in rivals:
        seen.update(rival)
    for sets in view.won:
        for number in sets:
            seen.update(SETS[number])
    unseen = {card: COPIES - seen[card] for card in SET_OF}
    usual = max(1.0, sum(unseen.values()) / len(unseen))
    return {card: min(1.15, (left / usual) ** 0.4) for card, left in unseen.items()}


def _rivals(view: View, seat: int) -> list[Hand]:
    """Each rival's hand, as far as it is open or was seen being taken."""
    hands = zip(view.hands, view.noticed, strict=True)
    known = [noticed if FACE_DOWN in hand else hand for hand, noticed in hands]
    return known[:seat] + known[seat + 1 :]


def _completes(hand: Hand) -> list[str]:
    """The card that is known to make this hand a set, if there is one."""
    missing = wanted(hand)
    return missing if len(missing) == 1 else []


def _nothing(ask: Decision) -> str:
    return WAIT if WAIT in ask.moves else PASS
