"""A hinted move, and the reason for it."""

from engine.rules.asks import Decision
from engine.rules.controller import put
from games.paperboy.bots.levels import rivals_of, unseen
from games.paperboy.rules.cards import (
    SET_NAMES,
    SET_OF,
    TRUMP,
    progress,
    title,
    wanted,
    whole_set,
)
from games.paperboy.rules.controller import CENTRE, Paperboy
from games.paperboy.rules.moves import CLAIM, PLAY_TRUMP, READY, Swap
from games.paperboy.rules.state import Phase, View


def explain(rules: Paperboy, view: View, ask: Decision, move: str) -> str:
    if swap := Swap.read(move):
        given = view.hands[ask.seat][swap.place]
        why = _why(rules, view, ask.seat, swap)
        return f"Take the {title(swap.card)} for your {title(given)}. {why}"
    if move == READY:
        return "Learn where your cards lie, and choose Ready."
    if move == PLAY_TRUMP:
        return "Trump it. The set scores nothing, and you draw a card in the trump’s place."
    ambush = any(TRUMP in hand for hand in rivals_of(view, ask.seat))
    if move == CLAIM and ambush:
        return "Show the set. A rival has a trump, but a set in the hand scores nothing either."
    if move == CLAIM:
        return "Show the set. No rival is known to hold a trump."
    return _why_pass(view, ask, ambush)


def _why(rules: Paperboy, view: View, seat: int, swap: Swap) -> str:
    hand = view.hands[seat]
    if swap.card == TRUMP:
        return "It can wreck a rival’s set."
    number = SET_OF[swap.card]
    before, after = progress(hand), progress(put(hand, swap.place, swap.card))
    if after[number] == 4:
        return f"That completes the {SET_NAMES[number]} set."
    if max(before) == 3 and max(after) < 3:
        (lacking,) = wanted(hand)
        left = unseen(rules, view, [hand, *rivals_of(view, seat)])[lacking]
        scarce = f"{left} of {rules.copies} are unseen"
        when = "this is the last round" if view.deck < CENTRE else scarce
        return f"That gives up on a set that lacks only the {title(lacking)}: {when}."
    if after[number] > before[number] and after[number] == max(after) > 1:
        return f"That makes {after[number]} of the four {SET_NAMES[number]} cards."
    if any(progress(rival)[number] and swap.card not in rival for rival in rivals_of(view, seat)):
        return "A rival has cards of its set, and may be after it."
    return "It brings no set nearer yet, but it changes what you can build on."


def _why_pass(view: View, ask: Decision, ambush: bool) -> str:
    if view.phase is Phase.SWAP:
        if whole_set(view.hands[ask.seat]) is not None:
            return "Pass. You already hold a whole set."
        return "Pass. Nothing in the centre is worth the card that you would give for it."
    if CLAIM in ask.moves:
        reason = "A rival is known to hold a trump." if ambush else "It can be shown next round."
        return f"Keep the set for now. {reason}"
    if PLAY_TRUMP in ask.moves:
        return "Let it stand, and keep the trump for another set."
    return "Pass. You hold no set." if view.phase is Phase.CLAIM else "Pass. You hold no trump."
