"""Piles and hands of cards, as tuples of their names."""

from collections.abc import Iterable

Pile = tuple[str, ...]


def with_cards(pile: Pile, cards: Iterable[str]) -> Pile:
    """Sorted, so that a hand does not tell the order in which it was drawn. "" is no card."""
    return tuple(sorted((*pile, *filter(None, cards))))


def without(pile: Pile, cards: Iterable[str]) -> Pile:
    """One copy fewer of each of these cards, where there is one."""
    left = list(pile)
    for card in cards:
        if card in left:
            left.remove(card)
    return tuple(left)
