"""Lunar Lander on paper."""

from dataclasses import replace

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.printing.kit import Kit, Note, cards, dice
from engine.rules.setup import Setup
from games.lunar_lander.rules.controller import LunarLander
from games.lunar_lander.table.style import WHITE, deck_of

_CARD = 46  # millimetres


def kit(setup: Setup) -> Kit:
    rules = LunarLander(setup.terms)
    deck = deck_of(rules.fuel)

    def paint_landing(canvas: Canvas, face: str | None) -> None:
        """With its cost, which the screen shows on the Moon."""
        deck.paint(canvas, face)
        if face and face.isdigit():
            cost, at = f"{rules.fuel.costs[int(face)]} FUEL", canvas.box.at(0.5, 0.875)
            canvas.text(cost, at, 14, WHITE, face=Face.BOLD, align="centre", room=deck.width - 24)

    landing = replace(deck, paint=paint_landing)
    return Kit(
        pieces=[
            cards("Parts", deck, rules.deck, _CARD),
            cards("Landings", landing, map(str, rules.landings), _CARD, back="landings"),
        ],
        bring=["A pencil and paper for the score", *[dice(1)] * bool(rules.most_boosters)],
        notes=[Note("At a real table", ["Your ship is the parts that lie face up before you."])],
    )
