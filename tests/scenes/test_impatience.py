"""An impatient player goes through every game and menu, and makes only the choices it means."""

import os

import pytest

from engine.input.taps import Taps
from engine.paths import MAPS
from engine.scenes.library.library import LibraryScene
from engine.scenes.results.results import ResultsScene
from tests.impatient import Impatient
from tests.matches import CATALOGUE, played, start
from tests.saving import autosaved

THOROUGH = bool(os.environ.get("PARLOUR_THOROUGH"))
OPENING, ENDING = 16, 4  # the entries of each game that are played, short of a thorough run
either_way = pytest.mark.parametrize("by", ["mouse", "keys"])


def seats_for(game, people):
    fewest, most = game.players
    return (["human"] * people + ["easy"] * most)[: min(max(fewest, 3), most)]


@pytest.mark.parametrize("people", [1, 3])
@pytest.mark.parametrize("game", [*CATALOGUE], ids=lambda game: game.id)
def test_in_a_game(game, people, monkeypatch):
    seats = seats_for(game, people)
    player = Impatient(monkeypatch, start(game.id, seats, seed=1))
    if not THOROUGH:
        player.play_on(OPENING)
        log = played(game.id, ["easy"] * len(seats), seed=1).log
        player.app.stack.cut_to(1)
        player.open(start(game.id, seats, seed=1, log=log[:-ENDING]))
        player.wait(0.6, step=0.6)
    player.play_on()
    assert isinstance(player.scene, ResultsScene)
    player.choose("Library")
    assert isinstance(player.scene, LibraryScene)


def tour(player, *stops):
    for stop in stops:
        player.choose(stop)


@either_way
def test_in_the_menus(by, monkeypatch):
    log = played("tic-tac-foot", ["easy", "easy"]).log
    over = autosaved(start("tic-tac-foot", log=log)).path
    player = Impatient(monkeypatch, ways=[by])
    tour(player, "Settings", "volume", "Say where it is", "Cancel", "Done")
    tour(player, "Saved games", "Finished", ("open", over), "History", "Close", "Leave")
    tour(player, "Back", "tic-tac-foot", "How to play", "Close", "Back", "tic-tac-foot", "Start")
    player.settle()  # the coin flips itself, and moves the focus when it lands
    tour(player, "History", "Close", "Help", "Close", "Menu", "Resume", "Menu", "Settings", "Done")
    tour(player, "Menu", "Stop here", "Keep playing", "Menu", "Hand over a seat", "Play on")
    tour(player, "Menu", "New game", "Keep playing", "Menu", "New game", "Start a new game")
    player.play_on(3)
    tour(player, "Menu", "Save and leave", "Continue")
    player.play_on()
    tour(player, "See the table", "Back to the results", "Watch the replay", "Leave", "Rematch")
    assert not player.match.ending


@either_way
def test_in_the_question_about_a_save_that_failed(by, monkeypatch, home):
    home.mkdir()
    (home / "saves").write_text("in the way")
    player = Impatient(monkeypatch, start("line-of-sight"), ways=[by])
    player.play_on(2)
    tour(player, "Menu", "Save and leave", "Try again", "Go back", "Save and leave", "Leave anyway")
    assert isinstance(player.scene, LibraryScene)


@either_way
def test_in_the_workshop(by, monkeypatch):
    monkeypatch.setattr("engine.workshop.screens.workshop.find_tiled", lambda _: None)
    player = Impatient(monkeypatch, ways=[by])
    try:
        tour(player, "Workshop", MAPS / "line-of-sight.tmx", "Copy this board", "Cancel")
        tour(player, "Players and options (O)", "level", "Done", "Play (P)", "Menu")
        tour(player, "Save and leave", "lab", "terms", "Done", "back", "Boards", "Library")
        assert isinstance(player.scene, LibraryScene)
    finally:
        player.shell.close()


def test_donkey_kong_needs_only_space(monkeypatch):
    player = Impatient(monkeypatch, start("donkey-kong", ["human", "easy"], seed=3), ways=["keys"])
    player.hurry()
    assert isinstance(player.scene, ResultsScene)
    assert player.made == []


@pytest.mark.parametrize("guard", ["allows", "stirs"])
def test_without_a_guard_the_player_is_caught_out(guard, monkeypatch):
    monkeypatch.setattr(Taps, guard, lambda *_: True)
    player = Impatient(monkeypatch, start("tic-tac-foot", 2))
    with pytest.raises(AssertionError, match="but meant"):
        player.play_on()
