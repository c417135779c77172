"""The terms on which a game was last set up, and those with which its setup screen opens."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from engine.rules.chosen_terms import ChosenTerms, board_of, differences, from_default
from engine.rules.game import Game
from engine.rules.options import Preset, settle
from engine.rules.setup import Player, Setup
from engine.storage.presets import board_refusal, fault, presets_for
from engine.storage.settings import LastTable, Settings


def first_preset(game: Game, settings: Settings) -> Preset:
    """The one that was last chosen, or else `family`. It does not unpack the game."""
    last = _last_choice(game, settings)
    name = last.preset if last else "family"
    found = (p for p in presets_for(game, settings) if p.name == name and not fault(game, p))
    return next(found, game.all_presets[0])


def usual_minutes(games: Iterable[Game], settings: Settings) -> dict[str, int]:
    """How long each takes by its `first_preset`."""
    return {game.key: first_preset(game, settings).minutes or game.minutes for game in games}


def recall_terms(game: Game, settings: Settings, boards: Sequence[Path]) -> ChosenTerms:
    """Only what was set by hand is taken from the table, since a board's rules may be edited."""
    terms = ChosenTerms(game, first_preset(game, settings))
    if (last := _last_choice(game, settings)) is None:
        return terms
    board = Path(last.map) if last.map else game.map
    if board and board != terms.board and board in boards:
        terms.choose_board(board)
    if last.preset == terms.preset.name:
        terms.board_wins = last.board_wins
        terms.restore({name: last.options[name] for name in last.by_hand if name in last.options})
    else:
        terms.restore(from_default(game, last.options))
    return terms


def remember_terms(settings: Settings, terms: ChosenTerms, players: tuple[Player, ...]) -> None:
    game = terms.game
    board = None if terms.board == game.map or board_refusal(terms.board) else str(terms.board)
    settings.tables.pop(game.key, None)  # the latest comes last
    settings.tables[game.key] = LastTable(
        players, terms.options, board, terms.preset.name, (*terms.by_hand,), terms.board_wins
    )


def terms_of(setup: Setup, settings: Settings) -> ChosenTerms:
    """A save names no preset, so it is the one that was chosen for such a game, or the nearest."""
    game, last = setup.game, settings.tables.get(setup.game.key)
    chosen = last.preset if last and last.options == setup.options else None
    file = Path(setup.plan.bundle.main).name if setup.plan else ""
    own = game.rules_of(setup.plan.board, setup.plan.layout).options if setup.plan else {}

    def distance(preset: Preset) -> tuple[bool, int, bool]:
        options, board = settle(game.options, {**own, **preset.options}), board_of(preset)
        changes = len(differences(setup.options, options))
        return preset.name != chosen, changes, (board or game.map or Path()).name != file

    sound = (preset for preset in presets_for(game, settings) if not fault(game, preset))
    terms = ChosenTerms(game, min(sound, key=distance))
    terms.read_board(setup.plan)
    terms.restore(setup.options)
    return terms


def _last_choice(game: Game, settings: Settings) -> LastTable | None:
    """A table from before there were presets tells nothing if it has all the defaults."""
    last = settings.tables.get(game.key)
    if last and (last.preset is not None or last.map or from_default(game, last.options)):
        return last
    return None
