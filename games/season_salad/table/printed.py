"""Season Salad on paper."""

from engine.printing.kit import Kit, Note, cards
from engine.rules.setup import Setup
from games.season_salad.rules.controller import SeasonSalad
from games.season_salad.table.cards import LABELLED, UNLABELLED


def kit(setup: Setup) -> Kit:
    rules = SeasonSalad(setup.terms)
    notes = ["Shuffle your hand before your neighbour takes a card from it."]
    if rules.quiz:
        notes.append("Lay each pair face up, and let a neighbour check it against these pages.")
    return Kit(
        pieces=[cards("Cards", UNLABELLED if rules.quiz else LABELLED, rules.deck, 58)],
        bring=["A bowl for the pairs", *["A pencil and paper for the score"] * rules.keeps_score],
        notes=[Note("At a real table", notes)],
        screen_options=["look"],
    )
