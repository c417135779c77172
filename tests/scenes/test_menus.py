import pygame
import pytest

from engine.rules.awards import tally_throws
from engine.rules.setup import Player
from engine.scenes.library.library import LibraryScene
from engine.scenes.results.replay import ReplayScene
from engine.storage.settings import load_settings
from tests.matches import played, start
from tests.saving import autosaved
from tests.screen import Screen

LOS = "line-of-sight"
SMALL = (640, 360)
either_way = pytest.mark.parametrize("by", ["mouse", "keys"])


def rename(screen, seat, name):
    screen.choose(("name", seat))
    screen.type(" ")
    screen.type(name)
    screen.press(pygame.K_RETURN)


@either_way
def test_setup_seats_the_table_and_remembers_it(by, home):
    screen = Screen(by=by, size=SMALL)
    screen.choose("donkey-kong")
    rename(screen, 0, "Zoë")
    for key in (
        ("colour", 0),
        "Add a player",
        "Add a player",
        ("remove", 1),
        ("kind", 1),
        ("preset", "original"),
        ("option", "ladders"),
    ):
        screen.choose(key)
    screen.choose("Start")
    setup = screen.match.setup
    assert setup.players == (
        Player("Zoë", "blue", "human", "fox", "zoë"),
        Player("Jinks", "yellow", "hard", "jack-in-the-box"),
        Player("Rex", "green", "normal", "dinosaur"),
    )
    assert setup.options["ladders"] == "climb"

    again = Screen(size=SMALL, tables=load_settings(home / "settings.json")[0].tables)
    again.choose("donkey-kong")
    assert (tuple(again.scene.seating.players), again.scene.options) == (
        setup.players,
        setup.options,
    )


def test_two_players_cannot_share_a_name():
    screen = Screen(size=SMALL)
    screen.choose(LOS)
    rename(screen, 0, "Ann")
    rename(screen, 1, "ann")
    screen.choose("Start")
    assert "Two players are called" in screen.notice


def test_a_broken_map_of_the_users_is_offered_with_its_problem(home):
    (home / "maps").mkdir(parents=True)
    (home / "maps" / "mine.tmx").write_text(f'<map><property name="game" value="{LOS}"/>')
    screen = Screen(by="keys", size=SMALL)
    screen.choose(LOS)
    screen.point("map")
    screen.press(pygame.K_LEFT)
    screen.choose("Start")
    assert screen.notice.startswith("mine.tmx")


@either_way
def test_a_setting_is_kept_at_once(by, home):
    screen = Screen(by=by, size=SMALL)
    screen.choose("Settings")
    screen.choose("volume")
    screen.choose("text_size")
    kept = load_settings(home / "settings.json")[0]
    assert (kept.volume, kept.text_size) == (8, "large")


@either_way
def test_a_finished_game_can_be_watched_and_deleted_but_stays_in_the_records(by, home):
    autosaved(start(LOS, log=played(LOS, ["easy", "easy"]).log))
    (save,) = (home / "saves").iterdir()
    screen = Screen(by=by, size=SMALL)
    assert "Continue" not in screen.labels
    for key in ("Saved games", "Finished", ("open", save)):
        screen.choose(key)
    assert isinstance(screen.scene, ReplayScene)
    screen.choose("Leave")
    screen.choose(("delete", save))
    assert save.exists()
    screen.choose(("delete", save))
    assert not save.exists()
    assert len([*(home / "records").iterdir()]) == 1
    screen.choose("Back")
    assert isinstance(screen.scene, LibraryScene)


def test_the_results_count_every_die():
    match = start(LOS, log=["roll 1 1", "enter", "roll 1 2"])
    assert tally_throws(match) == {"1": 3, "2": 1, "3": 0, "4": 0, "5": 0, "6": 0}
