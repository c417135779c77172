"""A comparison in the words that a screen or a sheet of paper uses."""

from pathlib import Path

from engine.lab.ranking import FEWEST_GAMES, Effect, Ranking, Row, beyond_luck
from engine.paths import MAPS
from engine.rules.game import Game
from engine.wording import counted

_SWITCH = {"on", "off"}


def name_of(row: Row, game: Game) -> str:
    """Among several names, a switch is mentioned only while it is on."""
    varied = row.result.variant.varied
    options = row.result.variant.setup.options
    switches = {option.name for option in game.options if set(option.values) == _SWITCH}
    said = [n for n in varied if len(varied) == 1 or n not in switches or options[n] == "on"]
    words = ", ".join(_setting(game, name, varied[name]) for name in said)
    return words or ("All off" if varied else "Unchanged")


def name_of_effect(effect: Effect, game: Game) -> str:
    words = _setting(game, effect.name, effect.value)
    usual = spell_value(game, effect.name, effect.instead_of)
    return words if usual.casefold() in _SWITCH else f"{words} (from {usual})"


def spell_value(game: Game, name: str, typed: str) -> str:
    if name == "map":
        return _board_name(game, Path(typed))
    if name == "preset":
        return typed[:1].upper() + typed[1:] or "As set up"
    option = next((option for option in game.options if option.name == name), None)
    return option.spell(option.read(typed)) if option else typed


def verdict(ranking: Ranking) -> tuple[str, str]:
    """The largest change that is more than luck, and a line on the others."""
    by, first = ranking.by, ranking.first
    game = first.result.variant.setup.game
    if by.name not in first.figures:
        none = "no figure yet" if ranking.partial else "the first variant has no such figure"
        return f"{by.label}: {none}.", ""
    usual = by.spell(first.figures[by.name].value)
    others = len(ranking.rows) - 1
    marked = [row for row in ranking.rows if by.name in beyond_luck(row.changes)]
    if not others:
        return f"{by.label}: {usual}.", "There is no other variant to compare with."
    if ranking.first.result.games < FEWEST_GAMES:
        return (
            "Too few games to tell the variants apart.",
            f"It takes {FEWEST_GAMES} of each at least.",
        )
    if not marked:
        return (
            f"{by.label}: no variant differs from {usual} by more than luck.",
            "A small difference takes more games to show.",
        )
    most = max(marked, key=lambda row: abs(row.changes[by.name].value))
    value = by.spell(most.figures[by.name].value)
    return (
        f"{by.label}: from {usual} to {value} with “{name_of(most, game)}”.",
        f"That is the largest change. Of {counted(others, 'other variant')}, {len(marked)} "
        f"differ{'s' * (len(marked) == 1)} from “{name_of(first, game)}” by more than luck.",
    )


def _board_name(game: Game, path: Path) -> str:
    """A designer knows their own boards by their files, and those may share a title."""
    if not path.absolute().is_relative_to(MAPS):
        return path.stem if path.is_absolute() else path.with_suffix("").as_posix()
    words = path.stem.removeprefix(game.id).replace("-", " ").strip()
    return words.capitalize() or "Standard board"


def _setting(game: Game, name: str, typed: str) -> str:
    value = spell_value(game, name, typed)
    if name == "players":
        return counted(int(value), "player")
    if name in ("map", "preset"):
        return value
    label = next(option.label for option in game.options if option.name == name)
    return label if value == "On" else f"{label}: {value}"
