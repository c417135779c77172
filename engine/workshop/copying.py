"""An editable board in the user's folder: a copy of another, a blank one, or a new game."""

import os
from itertools import count
from pathlib import Path, PurePosixPath

from engine.boards.bundle import Bundle, write_bundle
from engine.boards.loading import Draft, Plan, load_plan
from engine.boards.problems import BadMap
from engine.boards.tiled.documents import Document
from engine.boards.vocabulary import Vocabulary
from engine.paths import MAPS
from engine.rules.chosen_terms import ChosenTerms
from engine.rules.game import Game
from engine.storage.home import Home
from engine.workshop.naming import paths_named
from engine.workshop.option_properties import with_options
from engine.workshop.project import SESSION, first_session, project_files, this_parlour


def copy_board(
    found: Plan | Draft, words: Vocabulary, home: Home, terms: ChosenTerms | None = None
) -> Path:
    """The map, its tilesets and images, and a Tiled project, in a new folder. Raises BadFile.

    The options of `terms` become the copy's own rules.
    """
    number, name = _free_name(found.board.game, home)
    title = f"{found.board.title[:100]} (copy{f' {number}' * (number > 1)})"
    return _write_board(retitled(found.bundle, title), words, terms, home.maps / name)


def blank_of(game: Game) -> Path:
    """It lies beside the game's tileset, under a suffix that keeps it off the lists of boards."""
    return MAPS / f"{game.id}.blank.xml"


def new_blank_board(game: Game, home: Home) -> Path:
    """As `copy_board`, from the game's blank, which may be too empty to play."""
    survey = game.workings.survey
    assert survey
    found: Plan | Draft
    try:
        found = load_plan(blank_of(game), {game.id: survey})
    except BadMap as error:
        if not error.draft:
            raise
        found = error.draft
    number, name = _free_name(game.id, home)
    bundle = retitled(found.bundle, "My board" + f" {number}" * (number > 1))
    terms = ChosenTerms(game, game.all_presets[0])
    return _write_board(bundle, survey.vocabulary, terms, home.maps / name, ".tmx")


def new_game(rules: Game, title: str, home: Home) -> Path:
    """As `copy_board`, from the small race that a game whose boards have boxes begins with."""
    survey = rules.workings.survey
    assert survey
    plan = load_plan(MAPS / f"{rules.id}-starter" / "board.xml", {rules.id: survey})
    terms = ChosenTerms(rules, rules.all_presets[0])
    folder = next(path for path in paths_named(title, home.maps) if not os.path.lexists(path))
    return _write_board(retitled(plan.bundle, title), survey.vocabulary, terms, folder, ".tmx")


def _free_name(game_id: str, home: Home) -> tuple[int, str]:
    names = ((n, f"my-{game_id}" + f"-{n}" * (n > 1)) for n in count(1))
    return next(entry for entry in names if not os.path.lexists(home.maps / entry[1]))


def _write_board(
    bundle: Bundle, words: Vocabulary, terms: ChosenTerms | None, folder: Path, suffix: str = ""
) -> Path:
    if terms:
        bundle = with_options(bundle, terms.game, terms.options)
    project = project_files([words], this_parlour(), [terms.game] if terms else [])
    main = folder.name + (suffix or PurePosixPath(bundle.main).suffix)
    files = {main if key == bundle.main else key: data for key, data in bundle.files.items()}
    files = project | {SESSION: first_session(files)} | files
    return write_bundle(Bundle(main, files), folder)


def retitled(bundle: Bundle, title: str) -> Bundle:
    """The same map, in the form that it had, with another `title` property."""
    document = Document(bundle.files[bundle.main])
    document.set_property("title", title)
    return Bundle(bundle.main, bundle.files | {bundle.main: document.encode()})
