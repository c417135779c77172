"""An evening, from the library to its champion, and what happens when it is interrupted."""

import shutil

import pygame
import pytest
from msgspec.structs import replace

from engine.rules.setup import LONGEST_NAME
from engine.scenes.evening.evening import EveningScene
from engine.scenes.evening.scoreboard import ScoreboardScene
from engine.scenes.library.library import LibraryScene
from engine.scenes.table.table import TableScene
from engine.storage.evenings import latest_evening, write_evening
from engine.storage.home import find_home
from tests.evenings import FAMILY, begun, people, record
from tests.scenes.test_layout import faults
from tests.screen import Screen

SMALL = (960, 540)
THREE = ("donkey-kong", "liars-dice", "season-salad")


def at_the_scoreboard(**more):
    screen = Screen(size=SMALL, **more)
    screen.choose("continue")
    assert isinstance(screen.scene, ScoreboardScene)
    return screen


def leave_a_game_unfinished():
    screen = at_the_scoreboard()
    screen.choose("donkey-kong")
    screen.choose("start")
    screen.play_on(entries=12)
    return screen.match.log


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_two_presses_begin_an_evening_with_a_programme(by):
    screen = Screen(size=SMALL, by=by)
    screen.choose("Game night")
    assert isinstance(screen.scene, EveningScene)
    first = screen.scene.programme
    screen.choose("Suggest others")
    programme = screen.scene.programme
    screen.choose("Begin")
    assert programme != first
    assert latest_evening(find_home().evenings).programme == tuple(game.key for game in programme)
    assert screen.scene.focus.key == programme[0].key


def test_a_game_that_is_played_comes_onto_the_scoreboard():
    begun(FAMILY[2:], ["tic-tac-foot", *THREE])
    screen = at_the_scoreboard()
    screen.choose("tic-tac-foot")
    screen.choose("start")
    screen.play_on()
    winners = screen.match.ending.winners
    screen.choose("Scoreboard")
    assert screen.scene.score.totals == ((2, 0), (0, 2), (1, 1))[(*winners, 2)[0]]
    assert "tic-tac-foot" not in screen.keys


def test_the_programme_ends_in_a_champion_and_the_library_moves_on():
    evening = begun(programme=THREE)
    for game in THREE:
        record(evening, (2, 1, 3, 4), game)
    screen = at_the_scoreboard()
    screen.choose("One more game")
    assert "paperboy" in screen.keys
    assert "tic-tac-foot" not in screen.keys  # it has no seats for three
    screen.choose("End the evening")
    screen.choose("Crown the champion")
    assert screen.scene.score.verdict(crowned=True) == "Bob is the champion"
    assert latest_evening(find_home().evenings).crowned
    screen.choose("Library")
    assert "continue" not in screen.keys


def test_continue_goes_back_into_the_game_with_the_scoreboard_behind_it():
    begun(programme=THREE)
    log = leave_a_game_unfinished()
    screen = Screen(size=SMALL)
    screen.choose("continue")
    assert [*map(type, screen.app.stack.scenes)] == [LibraryScene, ScoreboardScene, TableScene]
    assert screen.match.log[: len(log)] == log


@pytest.mark.parametrize("how", ["set aside", "crowned", "sent to a friend"])
def test_a_game_that_has_lost_its_evening_plays_on_by_itself(how):
    evening, home = begun(programme=THREE), find_home()
    leave_a_game_unfinished()
    if how == "set aside":
        screen = Screen(size=SMALL)
        screen.choose("continue")
        screen.press(pygame.K_ESCAPE)
        for label in ("Scoreboard", "Set it aside", "Set it aside"):
            screen.choose(label)
        assert set(THREE) < set(screen.keys)
    elif how == "crowned":
        write_evening(home.evenings, replace(evening, crowned=True))
    else:
        shutil.rmtree(home.evenings)
    screen = Screen(size=SMALL)
    screen.choose("Saved games")
    screen.choose(("open", next(home.saves.glob("*.json"))))
    assert [*map(type, screen.app.stack.scenes)] == [LibraryScene, TableScene]
    assert not screen.match.setup.occasion.evening


def test_an_evening_without_a_game_is_called_off():
    begun()
    screen = at_the_scoreboard()
    screen.choose("End the evening")
    screen.choose("Call it off")
    assert isinstance(screen.scene, LibraryScene)
    assert latest_evening(find_home().evenings) is None


def test_the_crown_counts_a_game_that_another_copy_has_finished():
    evening = begun(programme=THREE[:1])
    record(evening, (1, 2, 3, 4), THREE[0])
    screen = at_the_scoreboard()
    record(evening, (4, 1, 3, 2))
    screen.choose("Crown the champion")
    assert screen.scene.score.verdict(crowned=True) == "Bob is the champion"


def test_an_evening_that_cannot_be_saved_does_not_begin(home):
    home.mkdir()
    (home / "evenings").write_text("a file in the folder's place")
    screen = Screen(size=SMALL)
    screen.choose("Game night")
    screen.choose("Begin")
    assert isinstance(screen.scene, EveningScene)
    assert "cannot be saved" in screen.notice


def test_eight_wide_names_have_room_on_every_screen():
    crowd = people(*("W" * (LONGEST_NAME - 1) + letter for letter in "ABCDEFGH"))
    screen, found = Screen(size=SMALL, text_size="double"), set()

    def look(*keys):
        for key in keys:
            screen.choose(key)
            found.update(f"after {key}: {fault}" for fault in faults(screen))

    screen.app.company = crowd
    look(("wish", "people"), "Game night", "Pick as we go", "An hour", "Begin")
    evening = screen.scene.evening
    for games in (2, 6):
        for _ in range(games):
            record(evening, (1, 1, 1, 1, 5, 6, 7, 8))
        look("Library", "continue", "wide")
    look("End the evening", "Crown the champion")
    assert sorted(found) == []


def test_the_smallest_boxes_have_room_for_their_names():
    record(begun(FAMILY[2:]), (1, 2))
    assert [*faults(at_the_scoreboard(text_size="double"))] == []
