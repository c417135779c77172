"""The cards. Each is named by one word, as in the log."""

from collections.abc import Sequence

FRUIT_OF = {
    "spring": ("strawberry", "apricot", "cherry", "mango", "pineapple", "lychee"),
    "summer": ("watermelon", "peach", "blueberry", "raspberry", "plum", "blackberry"),
    "autumn": ("apple", "pear", "grape", "fig", "cranberry", "persimmon"),
    "winter": ("orange", "lemon", "grapefruit", "kiwi", "pomegranate", "clementine"),
}
SEASONS = tuple(FRUIT_OF)
SEASON_OF = {fruit: season for season, crop in FRUIT_OF.items() for fruit in crop}
ICE_CREAM = "ice-cream"

HIDDEN = ""
"""Stands for a card in a view or an event, for eyes that see only its back."""


def deck_of(fruit_a_season: int) -> tuple[str, ...]:
    """The fruit, a season card for each, and the Ice Cream."""
    fruit = [name for crop in FRUIT_OF.values() for name in crop[:fruit_a_season]]
    return *fruit, *(SEASON_OF[name] for name in fruit), ICE_CREAM


def title(card: str) -> str:
    return card.replace("-", " ").title()


def fact(fruit: str) -> str:
    return f"{title(SEASON_OF[fruit])} is {fruit} season"


def pairable(hand: Sequence[str]) -> str | None:
    """The first fruit in this hand whose season card is there too."""
    return next((card for card in hand if SEASON_OF.get(card) in hand), None)
