"""`parlour` and `parlour play`: the commands that open a window."""

import gc
import os
import time
import traceback
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from engine import VERSION
from engine.errors import UserError
from engine.rules.game import Catalogue
from engine.rules.match import Match
from engine.scenes.library.library import LibraryScene
from engine.shell.app import App
from engine.shell.window import Window
from engine.storage.files import sweep_drafts
from engine.storage.home import Home, find_home
from engine.storage.players import Roster
from engine.storage.settings import load_settings
from engine.workshop.doors import DOORS

_MOST_ERRORS = 3


def run(catalogue: Catalogue, match: Match | None = None, resumed: Path | None = None) -> int:
    def begin(app: App) -> None:
        app.stack.push(LibraryScene(app))
        if match:
            from engine.scenes.table.table import TableScene

            game = match if resumed else _with_ids(match, app.roster(wait=False))
            app.stack.push(TableScene(app, game, resumed))

    return open_window(catalogue, begin)


def open_window(catalogue: Catalogue, begin: Callable[[App], None]) -> int:
    """Run until the window closes. `begin` puts the first scenes on the stack."""
    gc.freeze()  # so that no collection ever stops the window to look through the modules
    home = find_home()
    settings, problem = load_settings(home.settings)
    window, app = Window(settings), App(catalogue, home, settings, DOORS)
    if problem:
        app.notices.warn(problem)
    for folder in (home.settings.parent, *home.written):
        sweep_drafts(folder)
    try:
        for _ in range(_MOST_ERRORS):
            try:
                window.run(app, begin)
            except Exception as error:
                message = f"Parlour met an error that it did not expect: {error!r:.120}. "
                message += _log_error(home)
                app.notices.warn(message)
                begin = _recover
            else:
                return 0
        raise UserError(message)
    finally:
        app.keep_settings()  # the window's size
        if window.stuck:
            os._exit(0)  # Python's own way out would pull pygame from under the stuck thread
        window.close()


def _with_ids(match: Match, roster: Roster) -> Match:
    """Or a game as Ruby would count for the player who once had that name."""
    seats = (replace(p, id=roster.id_for(p.name)) if p.human else p for p in match.setup.players)
    return Match(replace(match.setup, players=tuple(seats)), match.log)


def _recover(app: App) -> None:
    app.stack.scenes[:] = [LibraryScene(app)]


def _log_error(home: Home) -> str:
    path = home.logs / f"error-{time.strftime('%Y%m%d-%H%M%S')}.log"
    try:
        home.logs.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"Parlour {VERSION}\n{traceback.format_exc()}")
    except OSError:
        return "Your game is saved up to the last move."
    return f"Your game is saved up to the last move, and the details are in {path}."
