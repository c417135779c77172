"""What to tell somebody who seats a computer, where luck keeps its levels from differing."""

from collections.abc import Iterable

from engine.rules.chosen_terms import ChosenTerms
from engine.rules.setup import Player


def luck_note(terms: ChosenTerms, players: Iterable[Player]) -> str:
    """A sentence for the setup screen, or "" if there is nothing to say."""
    game = terms.game
    if all(player.person for player in players):
        return ""
    if not game.levels or (terms.preset.name in game.all_luck and not terms.changed):
        return "These rules leave it all to luck, so one level of computer is as good as another."
    if "hard" in game.levels:
        return ""
    best = game.levels[-1].capitalize()
    return f"Luck has a big say in this game, so Hard wins about as often as {best}."
