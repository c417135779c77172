import pygame

from engine.commands import play
from engine.scenes.library.library import LibraryScene
from engine.shell.window import Window
from engine.storage.saves import read_save
from games.line_of_sight.table.table import LineOfSightTable
from tests.matches import CATALOGUE, start
from tests.window.xvfb import quick_settings


def test_an_unforeseen_error_keeps_the_save_and_tells_the_player_where_the_log_is(
    home, monkeypatch
):
    match, seen, show = start("line-of-sight", ["random", "random"]), [], LineOfSightTable.show

    def faulty(table, view):
        if len(match.log) >= 9:
            raise ZeroDivisionError("a bug")
        show(table, view)

    def look(scene, seconds):
        seen.append(scene._app.notices.text)
        pygame.event.post(pygame.Event(pygame.QUIT))
        return False

    quick_settings(home)
    monkeypatch.setattr(play, "_with_ids", lambda match, roster: match)
    monkeypatch.setattr(LineOfSightTable, "show", faulty)
    monkeypatch.setattr(LibraryScene, "update", look)
    monkeypatch.setattr(Window, "close", lambda window: None)  # other tests' fonts must live on
    assert play.run(CATALOGUE, match) == 0
    (log,), (save,) = (home / "logs").iterdir(), (home / "saves").iterdir()
    assert str(log) in seen[0]
    assert "ZeroDivisionError: a bug" in log.read_text()
    assert list(read_save(save).log) == match.log
