"""The presets that a game can be played by: those that ship, and the user's house rules."""

import os
from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from engine.errors import BadFile, BadRequest
from engine.paths import MAPS
from engine.rules.game import Game
from engine.rules.options import Preset
from engine.rules.setup import find_preset
from engine.storage.home import find_home
from engine.storage.settings import HouseRules, Settings, read_settings

_OF_ANY_GAME = ("original", "family", "quick")


def presets_for(game: Game, settings: Settings) -> tuple[Preset, ...]:
    """Those that ship, and then the house rules. One of those may have a `fault`."""
    stored = settings.house_rules.get(game.key, {})
    own = (Preset(name, "", rules.options, rules.map) for name, rules in stored.items())
    return *game.all_presets, *sorted(own, key=lambda preset: preset.name.casefold())


def preset_named(game: Game, name: str, board: Path | None = None) -> Preset:
    """For a command, which may give a `board` in place of the preset's own.

    The settings are read only for a name that does not ship, and they are never set aside.
    """
    if name.strip().casefold() in (preset.name for preset in game.all_presets):
        return find_preset(name, game.all_presets)
    try:
        settings = read_settings(find_home().settings)
    except BadFile as error:
        raise BadFile(
            f'No preset "{name:.60}" comes with this game, and your house rules cannot be read. '
            f"{error}"
        ) from error
    saved = (key.partition(":") for key in settings.house_rules)
    boxes = (game.boxed(title) for game_id, _, title in saved if game_id == game.id and title)
    own = (p for box in boxes for p in presets_for(box, settings)[len(box.all_presets) :])
    preset = find_preset(name, (*own, *presets_for(game, settings)))
    if reason := fault(game, replace(preset, map=None) if board else preset):
        raise BadRequest(f'The house rules "{preset.name:.60}" cannot be played. {reason}')
    return preset


def fault(game: Game, preset: Preset) -> str:
    """What has become of house rules since they were saved, or ""."""
    if preset.map and not os.path.isfile(MAPS / preset.map):  # noqa: PTH113
        return f"Their board, {Path(preset.map).name:.60}, has been moved or deleted."
    known = {option.name: option for option in game.options}
    for name, value in preset.options.items():
        if name not in known:
            return f'They set "{name:.60}", and the game has no such option.'
        try:
            known[name].read(value)
        except BadRequest:
            return f'They set "{name}" to "{value:.60}", and it must be {known[name].allowed}.'
    return ""


def name_refusal(game: Game, name: str) -> str:
    """Why house rules cannot be called this, or ""."""
    if not name:
        return "Type a name first."
    if name.casefold() in (*_OF_ANY_GAME, *(preset.name for preset in game.presets)):
        return f'"{name}" is kept for a preset that comes with Parlour. Choose another name.'
    if "," in name or name.startswith("-"):  # or the command line could not ask for them
        return "A name cannot hold a comma or begin with a hyphen."
    return ""


def board_refusal(board: Path | None) -> str:
    """Why the settings cannot name this board, or "". On Linux a path need not be text."""
    if str(board).encode(errors="replace").decode() == str(board):
        return ""
    return "The path of this board is not UTF-8 text, so it cannot be stored. Rename it."


def namesake(game: Game, settings: Settings, name: str) -> str | None:
    """The house rules that would be replaced by saving under this name."""
    stored = settings.house_rules.get(game.key, {})
    alike = (other for other in stored if other.casefold() == name.casefold())
    return name if name in stored else next(alike, None)


def keep_house_rules(
    game: Game, settings: Settings, name: str, options: Mapping[str, str], board: Path | None
) -> None:
    """A board that ships is stored by its name, which holds wherever Parlour is installed."""
    if board and board.is_relative_to(MAPS):
        board = board.relative_to(MAPS)
    if (old := namesake(game, settings, name)) is not None:
        drop_house_rules(game, settings, old)
    rules = HouseRules(dict(options), str(board) if board else None)
    settings.house_rules.setdefault(game.key, {})[name] = rules


def drop_house_rules(game: Game, settings: Settings, name: str) -> None:
    del settings.house_rules[game.key][name]
