"""Choosing a game."""

import pygame
import pytest

from engine.scenes.setup.setup import SetupScene
from engine.storage import records
from engine.storage.home import find_home
from tests.evenings import FAMILY, begun, record
from tests.matches import CATALOGUE
from tests.screen import Screen

SMALL = (960, 540)
BOXES = [box.key for box in CATALOGUE.boxes]


def in_the_light(screen):
    return {spot.key for spot in screen.spots if spot.key in BOXES and not spot.aside}


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_the_shelves_narrow_and_a_surprise_is_one_of_what_is_left(by):
    screen = Screen(size=SMALL, by=by)
    for _ in range(5):
        screen.choose(("wish", "people"))
    assert in_the_light(screen) == {"liars-dice", "liars-dice-2", "season-salad", *BOXES[-3:]}
    screen.choose(("wish", "minutes"))
    screen.choose("Surprise me")
    assert screen.scene.terms.game.title in ("Season Salad", "Treetop Tumble")
    screen.press(pygame.K_ESCAPE)
    for _ in range(2):
        screen.choose(("wish", "skill"))
    screen.choose("Surprise me")
    assert "No game meets" in screen.notice
    screen.press(pygame.K_ESCAPE)
    assert len(in_the_light(screen)) == len(BOXES) == 16


def test_a_company_is_offered_the_games_that_seat_it_and_stays_together():
    screen = Screen(size=SMALL)
    screen.app.company = FAMILY
    screen.choose("paperboy")
    assert isinstance(screen.scene, SetupScene)
    assert {player.name for player in screen.scene.seating.players} == {p.name for p in FAMILY}
    screen.press(pygame.K_ESCAPE)
    screen.choose("tic-tac-foot")
    assert screen.notice == "Tic-Tac-Foot has seats for only 2 of you."
    screen.choose("Different players")
    assert "tic-tac-foot" in in_the_light(screen)


def test_the_first_picture_does_not_wait_for_the_records(monkeypatch):
    record(begun(), (1, 2, 3, 4))
    folder = find_home().records
    data = (folder / "0.json").read_bytes()
    for number in range(1, 600):
        (folder / f"{number}.json").write_bytes(data)
    read, reader = [], records.read_result
    monkeypatch.setattr(records, "read_result", lambda path: read.append(path) or reader(path))
    screen = Screen(size=SMALL)
    assert len(read) <= 300
    screen.wait(1)
    assert len(screen.app.records.results) == 600
