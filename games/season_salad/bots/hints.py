"""The words of a hint in Season Salad."""

from engine.rules.asks import Decision
from games.season_salad.rules.cards import fact, pairable
from games.season_salad.rules.controller import DONE, SeasonSalad
from games.season_salad.rules.state import Phase, View


def explain(rules: SeasonSalad, view: View, ask: Decision, move: str) -> str:
    if view.phase is Phase.PICK:
        return "Pick this card, or any other: the fan is shuffled, so it is pure luck."
    if not rules.quiz:
        return "Go on when you have seen your hand. Any pairs go into the bowl by themselves."
    if move != DONE:
        _, season, fruit = move.split(" ")
        return f"Try the {fruit} with {season}. {fact(fruit)}."
    if pairable(view.hands[ask.seat]):
        return "Say that you have no pair, and the one that you have will be shown to you."
    return "Say that you have no pair: none of your fruit has its season card in your hand."
