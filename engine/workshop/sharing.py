"""A board goes to a friend as a zip, and a friend's zip becomes a board of the user's own."""

import os
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from engine.boards.bundle import Bundle, write_bundle
from engine.boards.loading import Plan, is_archive, load_plan
from engine.boards.packing import packed
from engine.errors import BadFile
from engine.rules.game import Catalogue, Game
from engine.storage.files import write_whole
from engine.storage.home import Home
from engine.storage.maps import invented_games
from engine.workshop.copying import retitled
from engine.workshop.naming import free_title, paths_named
from engine.workshop.project import SESSION, first_session, project_files, this_parlour


class Added(NamedTuple):
    path: Path
    news: str  # a sentence that says where to find it


def share(plan: Plan, home: Home) -> Path:
    """Under a name that no file has. Raises BadFile."""
    names = paths_named(plan.board.title, home.shared, ".zip")
    path = next(name for name in names if not os.path.lexists(name))
    write_whole(path, packed(plan))
    return path


def add_archive(archive: Path, catalogue: Catalogue, home: Home) -> Added:
    """Into a new folder, with a Tiled project. Raises UserError, and then nothing is written."""
    if not is_archive(archive):
        raise BadFile(f"{archive.name} is not a zip that was made with Share in the workshop.")
    plan = load_plan(archive, catalogue.surveys)
    game, bundle, title = catalogue[plan.board.game], plan.bundle, plan.board.title
    for folder in paths_named(title, home.maps):
        if not os.path.lexists(folder):
            break
        if _holds(folder, bundle):
            return Added(folder / bundle.main, f"You have {title} already.")
    news = f"{title} is now among the boards of {game.name}."
    if game.boxes_boards:
        boxes = Catalogue(catalogue, invented_games(catalogue, home.maps)).boxes
        if (free := free_title(title, boxes)) != title:  # or the two would share their records
            bundle = retitled(bundle, free)
        news = f"{free} is now in the library."
    return Added(write_bundle(_with_project(bundle, game), folder), news)


def _holds(folder: Path, bundle: Bundle) -> bool:
    with suppress(OSError):
        return all(
            (folder / key).stat().st_size == len(data) and (folder / key).read_bytes() == data
            for key, data in bundle.files.items()
        )
    return False


def _with_project(bundle: Bundle, game: Game) -> Bundle:
    """The project is always made here, since its commands are run on this computer."""
    assert game.workings.survey
    project = project_files([game.workings.survey.vocabulary], this_parlour(), [game])
    project[SESSION] = first_session(bundle.files)
    beside = PurePosixPath(bundle.main).with_name
    return Bundle(bundle.main, {str(beside(n)): data for n, data in project.items()} | bundle.files)
