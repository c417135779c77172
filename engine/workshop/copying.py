"""An editable copy of a board in the user's folder."""

import os
from itertools import count
from pathlib import Path, PurePosixPath

from engine.boards.bundle import Bundle, write_bundle
from engine.boards.loading import Draft, Plan
from engine.boards.tiled.documents import Document
from engine.boards.vocabulary import Vocabulary
from engine.rules.chosen_terms import ChosenTerms
from engine.storage.home import Home
from engine.workshop.option_properties import with_options
from engine.workshop.project import SESSION, first_session, project_files, this_parlour


def copy_board(
    found: Plan | Draft, words: Vocabulary, home: Home, terms: ChosenTerms | None = None
) -> Path:
    """The map, its tilesets and images, and a Tiled project, in a new folder. Raises BadFile.

    The options of `terms` become the copy's own rules.
    """
    game = found.board.game
    names = ((n, f"my-{game}" + f"-{n}" * (n > 1)) for n in count(1))
    number, name = next(entry for entry in names if not os.path.lexists(home.maps / entry[1]))
    title = f"{found.board.title[:100]} (copy{f' {number}' * (number > 1)})"
    bundle = retitled(found.bundle, title)
    if terms:
        bundle = with_options(bundle, terms.game, terms.options)
    project = project_files([words], this_parlour(), [terms.game] if terms else [])
    main = name + PurePosixPath(bundle.main).suffix
    files = {main if key == bundle.main else key: data for key, data in bundle.files.items()}
    files = project | {SESSION: first_session(files)} | files
    return write_bundle(Bundle(main, files), home.maps / name)


def retitled(bundle: Bundle, title: str) -> Bundle:
    """The same map, in the form that it had, with another `title` property."""
    document = Document(bundle.files[bundle.main])
    document.set_property("title", title)
    return Bundle(bundle.main, bundle.files | {bundle.main: document.encode()})
