"""Paperboy on paper."""

from engine.printing.kit import Kit, Note, cards
from engine.rules.setup import Setup
from games.paperboy.rules.controller import Paperboy
from games.paperboy.table.cards import LARGE


def kit(setup: Setup) -> Kit:
    rules = Paperboy(setup.terms)
    notes = ["Take turns to deal. Keep each set that you score in a pile of its own."]
    if rules.timed:
        notes.append("The dealer starts the timer. Snatch with one hand, and one card at a time.")
    return Kit(
        pieces=[cards("Cards", LARGE, rules.start().deck, 44.5)],
        bring=["A timer that counts seconds"] * rules.timed,
        notes=[Note("At a real table", notes)],
        screen_options=["hands"],
    )
