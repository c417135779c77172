"""Every spot says in words what it is, and its key does not depend on those words."""

from collections import Counter
from random import Random

import pygame
from msgspec.structs import replace

from engine.paths import MAPS
from engine.rules.match import Match
from engine.scenes.records.saves import SavesScene
from engine.scenes.setup.setup import SetupScene
from engine.table.controls import BarKey
from engine.workshop.screens.lab import LabScene
from engine.workshop.screens.terms import TermsScene
from engine.workshop.screens.tiled_place import TiledPlaceScene
from engine.workshop.screens.workshop import WorkshopScene
from tests.conformance.test_stills import SIZE, every_game, fidget, turns_of_every_kind
from tests.matches import played, start
from tests.screen import Screen

DOORS = (
    "Workshop",
    "a seat",
    "Stop here",
    "Settings",
    "How to play",
    "History",
    "Menu",
    "New game",
    "replay",
)


def check(screen):
    for spot in screen.spots:
        key = spot.key.name if isinstance(spot.key, BarKey) else spot.key
        where = f"{spot.key!r} in {type(screen.scene).__name__}"
        assert spot.label.strip(), f"{where} has no label"
        assert spot.label not in (key if isinstance(key, tuple) else (key,)), f"{where} is a label"


@every_game
def test_a_table_labels_its_spots_and_keeps_their_keys_when_the_players_are_renamed(game):
    screen = Screen(size=SIZE, lessons=False)

    def keys(setup, log):
        screen.open(Match(setup, log))
        rng, tried, seen = Random(0), Counter(), []
        for step in range(9):
            screen.wait(0.7, step=0.7)
            check(screen)
            seen.append(screen.keys)
            fidget(screen, rng, tried, click=step % 2 == 0)
            if screen.match.ending:
                break
        return seen

    for setup, log in turns_of_every_kind(game):
        renamed = tuple(replace(player, name=f"{player.name}kin") for player in setup.players)
        assert keys(setup, log) == keys(replace(setup, players=renamed), log)


def look_over(screen):
    """Check a menu, and step each of its values, which must leave that spot its key."""
    screen.send()
    check(screen)
    for spot in [spot for spot in screen.spots if spot.adjust]:
        if spot.key in screen.keys:
            screen.point(spot.key)
            screen.press(pygame.K_RIGHT)
            assert spot.key in screen.keys
            check(screen)


def explore(screen, seen):
    """Choose each kind of spot, and go into every kind of screen that opens."""
    scene, stack = screen.scene, screen.app.stack
    seen.add(type(scene).__name__)
    look_over(screen)
    scenes = list(stack.scenes)
    for key in screen.keys:
        spot = scene.focus.find(key)
        if not spot or spot.refusal or not any(word in spot.label for word in DOORS):
            continue
        spot.action()
        screen.shell.finish()
        if type(screen.scene).__name__ not in seen:
            explore(screen, seen)
        if stack.scenes[: len(scenes)] != scenes:
            return
        stack.cut_to(len(scenes))
        screen.send()


@every_game
def test_a_games_menus_label_their_spots(game):
    screen = Screen(size=SIZE)
    screen.app.stack.push(SetupScene(screen.app, game))
    seen = set()
    explore(screen, seen)
    assert seen >= {"SetupScene", "HelpScene"}


def test_the_library_and_the_screens_over_a_game_label_their_spots():
    whole, seen = played("line-of-sight", ["normal"] * 2), set()
    screen = Screen(Match(whole.setup, whole.log[:5]), size=SIZE)
    explore(screen, seen)
    screen.open(whole)
    screen.settle()
    explore(screen, seen)
    screen.open(start("line-of-sight", 2))
    screen.choose("Menu")
    explore(screen, seen)
    screen.app.stack.cut_to(1)
    screen.send()
    screen.choose("Settings")  # the Workshop comes first, and takes the library's place
    explore(screen, seen)
    screen.app.stack.cut_to(1)
    explore(screen, seen)
    names = "Pause", "StandIns", "History", "Results", "Replay", "Settings", "Boards"
    assert seen >= {f"{name}Scene" for name in names}


def test_the_saved_games_label_their_spots():
    screen = Screen(start("line-of-sight", 2), size=SIZE)
    screen.play_on(entries=3)
    screen.app.stack.cut_to(1)
    screen.app.stack.push(SavesScene(screen.app))
    look_over(screen)
    assert len(screen.spots) > 1


def test_the_workshops_screens_label_their_spots():
    screen = Screen(size=SIZE)
    app, board = screen.app, MAPS / "line-of-sight.tmx"
    app.stack.push(WorkshopScene(app, board))
    look_over(screen)
    trial = screen.scene.trial
    for scene in (LabScene(app, trial), TermsScene(app, trial), TiledPlaceScene(app)):
        app.stack.push(scene)
        look_over(screen)
    app.stack.cut_to(1)
