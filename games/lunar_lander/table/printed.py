"""Lunar Lander on paper."""

from engine.printing.kit import Kit, Note, cards, dice
from engine.rules.setup import Setup
from games.lunar_lander.rules.controller import LunarLander
from games.lunar_lander.table.style import deck_of

_CARD = 46  # millimetres


def kit(setup: Setup) -> Kit:
    rules = LunarLander(setup.terms)
    deck = deck_of(rules.fuel)
    return Kit(
        pieces=[
            cards("Parts", deck, rules.deck, _CARD),
            cards("Landings", deck, map(str, rules.landings), _CARD, back="landings"),
        ],
        bring=["A pencil and paper for the score", *[dice(1)] * bool(rules.most_boosters)],
        notes=[Note("At a real table", ["Your ship is the parts that lie face up before you."])],
    )
