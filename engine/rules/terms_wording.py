"""Presets, changes and a board's own rules, in the words that every screen uses for them."""

from collections.abc import Mapping

from engine.rules.chosen_terms import ChosenTerms, board_of, differences, from_default
from engine.rules.game import Game
from engine.rules.options import Preset, settle
from engine.wording import counted


def spell_options(game: Game, values: Mapping[str, str], most: int | None = None) -> str:
    """`Ladders: climb · Dice: 3 · and 2 more`"""
    named = (option for option in game.options if option.name in values)
    parts = [f"{option.label}: {option.spell(values[option.name]).lower()}" for option in named]
    if most and len(parts) > most + 1:
        parts[most:] = [f"and {len(parts) - most} more"]
    return " · ".join(parts)


def preset_title(game: Game, preset: Preset) -> str:
    """House rules are called just what their owner typed."""
    ships = preset in game.all_presets
    return preset.name.replace("-", " ").capitalize() if ships else preset.name


def preset_line(game: Game, preset: Preset) -> str:
    """What it changes. House rules have no line of their own, so they list it."""
    if preset.help:
        return preset.help
    changes = spell_options(game, from_default(game, settle(game.options, preset.options)), 3)
    board = board_of(preset)
    place = f"On {board.name:.40}" if board and board != game.map else ""
    return " · ".join(filter(None, (place, changes))) or "The same as the original."


def departure(terms: ChosenTerms) -> str:
    """How the terms differ from their preset, such as `2 changes`, or ""."""
    by_hand = differences(terms.changes, terms.own_rules)
    parts = (
        "another board" * terms.moved,
        f"{'its' if terms.moved else 'the board’s'} own rules" * (by_hand != terms.changes),
        counted(len(by_hand), "change") * bool(by_hand),
    )
    return " and ".join(filter(None, parts))


def own_rules_line(terms: ChosenTerms) -> str:
    """The rules that the board carries, and whether they hold, or ""."""
    if not terms.own_rules:
        return ""
    aside = differences(terms.own_rules, terms.options)
    if not aside:
        return f"This board’s own rules apply. {spell_options(terms.game, terms.own_rules, 3)}"
    which = "This board’s" if aside == terms.own_rules else "Some of this board’s"
    return f"{which} own rules are set aside. {spell_options(terms.game, aside, 3)}"
