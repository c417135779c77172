"""Presets, changes and a board's own rules, in the words that every screen uses for them."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from engine.boards.loading import load_plan
from engine.errors import UserError
from engine.paths import MAPS
from engine.rules.chosen_terms import ChosenTerms, board_of, differences
from engine.rules.game import Game
from engine.rules.options import Preset, settle
from engine.wording import counted

_TITLES: dict[Path, str] = {}  # of boards that ship, which are read once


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
    """What it changes. House rules have no line, so they are told from the nearest that ships."""
    if preset.help:
        return preset.help
    options = settle(game.options, preset.options)

    def changes_to(other: Preset) -> dict[str, str]:
        return differences(options, settle(game.options, other.options))

    base = min(game.all_presets, key=lambda each: (len(changes_to(each)), each.name != "family"))
    line, board = f"Like {preset_title(game, base)}", board_of(preset) or game.map
    if board and board != (board_of(base) or game.map):
        line += f", on {_board_title(game, board):.40}"
    return " · ".join(filter(None, (line, spell_options(game, changes_to(base), 2))))


def _board_title(game: Game, board: Path) -> str:
    """A user's board may be slow to read, so it goes by the words of its file's name."""
    if board not in _TITLES and board.is_relative_to(MAPS) and game.workings.survey:
        _TITLES[board] = ""
        with suppress(UserError):
            _TITLES[board] = load_plan(board, {game.id: game.workings.survey}).board.title
    words = board.stem.removeprefix(f"{game.id}-").replace("-", " ")
    return _TITLES.get(board) or words[:1].upper() + words[1:]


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
