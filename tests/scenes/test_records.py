"""The Records screen."""

from random import Random

import pygame
import pytest

from engine.rules.setup import LONGEST_NAME
from engine.scenes.evening.scoreboard import ScoreboardScene
from engine.scenes.players.player import PlayerScene
from engine.scenes.records.records import RecordsScene
from engine.shell import gradual
from tests.recording import careers, enrol, fill_records, hold_evening, people, record, result
from tests.scenes.test_layout import SIZES, faults
from tests.scenes.test_monkey import fidget
from tests.screen import Screen
from tests.words import read_through, words_on

PAIR = people("Ann", "Bob")
either_way = pytest.mark.parametrize("by", ["mouse", "keys"])


def opened(**settings):
    screen = Screen(**{"size": (640, 360)} | settings)
    screen.app.stack.push(RecordsScene(screen.app))
    read_through(screen)
    return screen


@either_way
def test_choosing_a_person_shows_their_games_and_rivals(by):
    record(result(PAIR, [1], scores=[90, 70]), result(PAIR, [], scores=[60, 60]))
    screen = opened(by=by)
    assert {"Won 1 of 2, drew 1", "Best: 90 points (family, 2 players)", "1 – 0"} <= words_on(
        screen
    )
    screen.choose("Bob")
    assert {"Won 0 of 2, drew 1", "Best: 70 points (family, 2 players)", "0 – 1"} <= words_on(
        screen
    )


@either_way
def test_a_guest_who_is_made_a_player_keeps_their_games(by):
    record(result(PAIR, [2]))
    screen = opened(by=by)
    screen.choose("Bob")
    screen.choose("Make a player")
    assert isinstance(screen.scene, PlayerScene)
    screen.choose("Save")
    read_through(screen)
    assert "Change player" in screen.labels
    assert (careers()["Bob"].guest, careers()["Bob"].totals.won) == (False, 1)


def test_the_first_player_can_be_added_and_removed_again():
    screen = opened()
    screen.choose("Add a player")
    screen.type("Dee")
    screen.choose("Save")
    read_through(screen)
    assert {"Dee", "No games yet"} <= words_on(screen)
    enrol("Dee", removed=True)
    screen.choose("Add a player")
    screen.choose("Cancel")
    read_through(screen)
    assert "Nothing in the book yet" in words_on(screen)


@either_way
def test_a_past_evening_opens_its_scoreboard(by):
    evening = hold_evening(PAIR, result(PAIR, [2]), result(PAIR, [2], "paperboy"))
    screen = opened(by=by)
    screen.choose("Game nights")
    shown = {"Bob is the champion", "4 points", "Rail Routes · Paperboy", "1 Jan 2026, 19:30"}
    assert shown <= words_on(screen)
    screen.choose(("evening", evening.id))
    assert isinstance(screen.scene, ScoreboardScene)
    screen.tap(pygame.K_ESCAPE)
    assert isinstance(screen.scene, RecordsScene)


def test_it_says_that_it_is_reading_and_can_be_left_meanwhile(monkeypatch):
    record(*[result(PAIR, [1])] * 200)
    screen = Screen(size=(640, 360))
    monkeypatch.setattr(gradual, "_SHARE", -1)
    screen.app.stack.push(RecordsScene(screen.app))
    screen.send()
    assert "Reading the records" in words_on(screen)
    screen.press(pygame.K_ESCAPE)
    assert len(screen.app.stack.scenes) == 1


def test_the_wheel_turns_the_list_that_it_is_over():
    fill_records([f"Cousin {number:02}" for number in range(30)], 150)
    screen = opened()
    screen.point("games")
    screen.hover((400, 200))
    screen.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-1))
    screen.press(*[pygame.K_PAGEDOWN] * 4)
    pages = {spot.key: spot.label.split(" of ")[0] for spot in screen.spots if spot.adjust}
    assert pages == {
        "people": "Players: Page 4",
        "games": "Games: Page 2",
        "rivals": "Rivals: Page 1",
    }


def test_a_file_that_cannot_be_read_is_named(home):
    record(result(PAIR, [1]))
    (home / "records/spoilt.json").write_text("{")
    screen = opened()
    assert "spoilt.json" in screen.notice
    assert "Ann" in screen.labels


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_there_is_room_for_the_widest_names(size):
    fill_records(["W" * (LONGEST_NAME - 1) + letter for letter in "ABCDEFGH"], 90, evenings=5)
    screen = opened(size=size, text_size="double")
    assert [*faults(screen)] == []
    screen.choose("Game nights")
    assert [*faults(screen)] == []


def test_a_monkey_does_not_crash_it():
    fill_records([f"Cousin {number}" for number in range(11)], 60, evenings=6)
    screen, rng = opened(size=(480, 270)), Random(1)
    for _ in range(200):
        if not any(isinstance(scene, RecordsScene) for scene in screen.app.stack.scenes):
            screen.app.stack.push(RecordsScene(screen.app))
        fidget(screen, rng)
