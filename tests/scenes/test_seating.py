"""The seats, the bench and a player's dialog, worked by mouse and by keys."""

import errno
import os
import shutil
from random import Random

import pygame
import pytest

from engine.rules.cast import PORTRAITS
from engine.rules.setup import COLOURS, Player
from engine.scenes.players.player import PlayerScene
from engine.scenes.setup.setup import SetupScene
from engine.storage.settings import load_settings
from tests.matches import CATALOGUE
from tests.scenes.test_layout import faults
from tests.scenes.test_menus import either_way, rename
from tests.scenes.test_monkey import fidget
from tests.scenes.test_presses import double_click
from tests.screen import Screen
from tests.storage.make_samples import SAMPLES

FOOT, DICE = "tic-tac-foot", "liars-dice"
RELEASED = SAMPLES / "format-1"


def setting_up(game, known=(), **more):
    screen = Screen(**{"size": (640, 360)} | more)
    roster = screen.app.roster()
    for number, name in enumerate(known):
        roster.add(name, COLOURS[number % 8], PORTRAITS[number % 12])
    screen.app.stack.push(SetupScene(screen.app, CATALOGUE[game]))
    screen.send()
    return screen


def names(screen):
    return [player.name for player in screen.scene.seating.players]


def known(screen):
    return [profile.name for profile in screen.app.roster().players]


def test_a_quick_game_needs_no_set_up_and_leaves_no_player(home):
    screen = setting_up(FOOT)
    screen.choose("Start")
    assert screen.match.setup.players == (
        Player("Ruby", "red", "human", id="ruby"),
        Player("Sprocket", "blue", "normal", "robot"),
    )
    assert known(screen) == []


@either_way
def test_a_name_is_typed_once_and_is_then_one_press_away(by):
    screen = setting_up(FOOT, by=by)
    rename(screen, 1, "明美")
    screen.choose("Start")
    again = setting_up(DICE, by=by)
    again.choose("Seat 明美")
    assert again.scene.seating.players[0] == screen.match.setup.players[1]
    assert "Seat 明美" not in again.labels


def test_levels_read_plainly():
    screen, read = setting_up(FOOT), []
    for _ in range(4):
        screen.choose(("kind", 0))
        read.append(screen.scene.focus.label.partition(": ")[2])
    assert read == ["Easy", "Normal", "Hard", "Plays anything"]


@either_way
def test_any_of_forty_players_can_be_seated(by):
    screen = setting_up(FOOT, [f"Cousin {number:02}" for number in range(40)], by=by)
    for key in ("more players", "page", "Seat Cousin 39"):
        screen.choose(key)
    assert names(screen) == ["Cousin 39", "Sprocket"]


def test_a_double_click_seats_one_player():
    screen = setting_up(DICE, ["Ann", "Bo"])
    screen.wait(1, step=1)
    double_click(screen, screen.scene.focus.find("Seat Ann").area.center)
    assert names(screen) == ["Ann", "Sprocket"]


@either_way
def test_a_player_is_made_renamed_and_removed(by):
    screen = setting_up(FOOT, by=by)
    screen.choose("New player")
    screen.type("Zoë")
    screen.tap(pygame.K_RETURN)
    for key in (("colour", "teal"), ("portrait", "otter"), "Save"):
        screen.choose(key)
    assert screen.scene.seating.players[0] == Player("Zoë", "teal", "human", "otter", "zoë")

    for key in ("Change Zoë", "name"):
        screen.choose(key)
    screen.type("مريم")
    screen.tap(pygame.K_RETURN)
    for key in (("colour", "blue"), "Save"):
        screen.choose(key)
    assert screen.scene.seating.players[0] == Player("مريم", "blue", "human", "otter", "zoë")

    for key in (("portrait", 0), "Remove", "Keep this player", "Remove"):
        screen.choose(key)
    assert "records" in screen.scene.text
    assert known(screen) == ["مريم"]
    screen.choose("Remove")
    assert (names(screen), known(screen)) == (["Sky", "Sprocket"], [])


@pytest.mark.parametrize(("name", "said"), [(" ", "needs a name"), ("ANN ", "called “Ann”")])
def test_a_player_needs_a_name_of_their_own(name, said):
    screen = setting_up(FOOT, ["Ann"])
    screen.choose("New player")
    screen.type(name)
    screen.choose("Save")
    assert said in screen.notice
    assert (type(screen.scene), known(screen)) == (PlayerScene, ["Ann"])


def test_a_full_disk_loses_neither_the_dialog_nor_the_game(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    screen = setting_up(FOOT)
    rename(screen, 0, "Zoë")
    monkeypatch.setattr(os, "fsync", full)
    screen.choose("Make Zoë a player")
    screen.choose("Save")
    assert "cannot be written" in screen.notice
    screen.choose("Cancel")
    screen.choose("Start")
    assert screen.match.setup.names[0] == "Zoë"


def test_a_damaged_player_is_named_and_the_rest_are_offered(home):
    (home / "players").mkdir(parents=True)
    (home / "players" / "cut.json").write_text('{"format": 1, "na')
    screen = setting_up(FOOT, ["Ann"])
    assert "cut.json" in screen.notice
    assert "Seat Ann" in screen.labels


def test_the_released_settings_and_records_seat_their_player(home):
    shutil.copytree(RELEASED / "records", home / "records")
    shutil.copy(RELEASED / "settings.json", home)
    tables = load_settings(home / "settings.json")[0].tables
    seats = setting_up(DICE, tables=tables).scene.seating.players
    assert seats[0] == Player("Zoë", "teal", "human", "fox", "zoë")
    assert [(p.colour, p.kind) for p in seats] == [(p.colour, p.kind) for p in tables[DICE].seats]
    assert [player.name for player in seats[1:]] == ["Sprocket", "Jinks"]


def test_the_screen_opens_before_the_records_are_read_and_their_players_follow(home, monkeypatch):
    screen = Screen(size=(640, 360))
    (home / "records").mkdir(parents=True)
    for number in range(30):
        shutil.copy(RELEASED / "records" / f"{FOOT}.json", home / "records" / f"{number}.json")
    monkeypatch.setattr("engine.shell.gradual._SHARE", 0)
    monkeypatch.setattr("engine.shell.gradual._FEWEST_STEPS", 4)
    screen.app.stack.push(SetupScene(screen.app, CATALOGUE[FOOT]))
    assert not screen.app.records.results
    screen.wait(0.3)
    assert "Seat Zoë" in screen.labels


def test_the_seats_of_an_evening_cannot_be_changed():
    screen = setting_up(FOOT, ["Ann"])
    company = Player("Old name", "teal", "human", id="ann"), Player("Sky", "blue", "easy")
    free = set(screen.keys)
    screen.app.stack.push(SetupScene(screen.app, CATALOGUE[FOOT], company, "an evening"))
    screen.send()
    assert names(screen) == ["Ann", "Sky"]
    assert free - set(screen.keys) >= {("name", 0), ("kind", 1), ("remove", 0), "new player"}


def test_eight_seats_and_thirty_players_have_room_for_the_widest_names():
    widest = [f"{'W' * 10}{number:02}" for number in range(30)]
    screen, found = setting_up(DICE, widest, size=(960, 540), text_size="double"), []
    company = ()
    for key in (*[("bench", 0)] * 8, "more players", "Close", ("portrait", 0), "Remove"):
        screen.choose(key)
        found += faults(screen)
        if isinstance(screen.scene, SetupScene):
            company = tuple(screen.scene.seating.players)
    screen.app.stack.push(SetupScene(screen.app, CATALOGUE[DICE], company, "an evening"))
    screen.send()
    assert (len(company), [*found, *faults(screen)]) == (8, [])


def test_a_monkey_among_the_seats_leaves_a_table_that_can_play():
    rng, screen = Random(3), setting_up(DICE, "ABCDEFGHIJKL", size=(480, 270))
    setup = screen.scene
    for _ in range(200):
        for spot in screen.spots:
            if spot.key in ("start", "back", "help", "house"):
                spot.refusal = "Not now."
        fidget(screen, rng)
        if setup not in screen.app.stack.scenes:
            screen.app.stack.cut_to(1)
            screen.app.stack.push(setup)
    seats = setup.seating.players
    assert len({player.colour for player in seats}) == len(seats) >= 2
    assert screen.app.roster().problems == []
