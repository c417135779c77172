"""Paperboy in words, for a screen reader."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from engine.rules.controller import put
from engine.wording import counted, listed
from games.paperboy.rules.cards import (
    FACE_DOWN,
    SET_NAMES,
    SET_OF,
    SETS,
    TRUMP,
    Hand,
    nearest_set,
    progress,
    title,
    wanted,
)
from games.paperboy.rules.controller import Paperboy
from games.paperboy.rules.state import View


def position(rules: Paperboy, view: View, names: Sequence[str], seat: int | None) -> Iterator[str]:
    yield from glance(rules, view, names, seat)
    if view.shown:
        yield f"{names[view.seat]} shows the {SET_NAMES[SET_OF[view.shown[0]]]} set."
    for other, cards in enumerate(view.hands):
        if other != seat and cards and FACE_DOWN not in cards:
            yield f"{names[other]} holds {_cards(cards)}."
    yield f"{counted(view.deck, 'card')} in the deck, in round {max(view.round, 1)}."
    if rules.trumps:
        yield f"{view.trash.count(TRUMP)} of {counted(rules.trumps, 'trump')} in the trash."
    for name, cards in zip(SET_NAMES, SETS, strict=True):
        yield f"{name}: {_cards(cards)}."


def hand(rules: Paperboy, view: View, names: Sequence[str], seat: int) -> Iterator[str]:
    """In the order in which the cards lie, since a hidden hand is played from memory."""
    cards = view.hands[seat]
    yield f"You hold {_cards(cards) or 'no cards'}."
    if max(progress(cards)) > 1:
        name, lacking = SET_NAMES[nearest_set(cards)], wanted(cards)
        yield f"{name} needs {_cards(lacking)}." if lacking else f"That is the whole {name} set."


def glance(rules: Paperboy, view: View, names: Sequence[str], seat: int | None) -> Iterator[str]:
    """Against a clock the centre is not read, or a pause would be time to study it."""
    if view.centre and not rules.timed:
        yield f"Centre: {_cards(view.centre)}."


def card_words(card: str) -> str:
    """`dog of Hazards`, as the sign in its corner tells the eye."""
    if card in SET_OF:
        return f"{title(card)} of {SET_NAMES[SET_OF[card]]}"
    return "face down" if card == FACE_DOWN else card


@lru_cache(maxsize=16)  # the table asks in every frame
def swap_words(cards: Hand, place: int, taken: str) -> str:
    """`Take dog for car, makes 3 of Hazards`"""
    if FACE_DOWN in cards:
        return f"Take {card_words(taken)} for your card {place + 1}"
    words = f"Take {title(taken)} for {title(cards[place])}"
    if taken not in SET_OF:
        return words
    held, name = progress(put(cards, place, taken))[SET_OF[taken]], SET_NAMES[SET_OF[taken]]
    if taken in cards:
        return f"{words}, held already"
    return f"{words}, " + (f"completes {name}" if held == 4 else f"makes {held} of {name}")


def _cards(cards: Sequence[str]) -> str:
    return listed(map(title, cards))
