"""With the largest text and the widest names, no words overlap, leave the window or are cut."""

import os
from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace
from pygame import Rect

from engine.draw.fonts import Line
from engine.rules.match import Match
from engine.rules.setup import LONGEST_NAME
from engine.storage.settings import LastTable
from tests.matches import CATALOGUE, played
from tests.screen import Screen

SIZES = [(960, 540)]
if os.environ.get("PARLOUR_THOROUGH"):
    SIZES += [(1024, 768), (1280, 720), (1920, 1080), (3440, 1440), (3840, 2160)]


def faults(screen):
    """What is wrong with the words in the top scene."""
    shell = screen.shell
    lines = {
        id(surface): key[0]
        for key, surface in shell.sprites._surfaces.items()
        if isinstance(key, tuple) and isinstance(key[0], Line)
    }
    window, words = shell.screen.get_rect(), []
    for surface, area, _, alpha in shell.display.marks:
        line, box = lines.get(id(surface)), Rect(area)
        if line is None and alpha > 170 and surface.get_at(surface.get_rect().center).a > 170:
            words = [(text, ink) for text, ink in words if not box.contains(ink)]  # it hides them
        elif line and line.text.strip() and box.size == surface.size:
            words.append((line.text, surface.get_bounding_rect(128).move(box.topleft)))
    for text, ink in words:
        if text.endswith("…") and not text.endswith("hinking…"):
            yield f"cut short: {text}"
        if not window.contains(ink):
            yield f"outside the window: {text}"
    for (one, first), (other, second) in combinations(words, 2):
        if one != other and first.inflate(-2, -2).colliderect(second.inflate(-2, -2)):
            yield f"{one!r} overlaps {other!r}"


def crowded(game):
    """A game with the most players, all of them people with names as wide as can be typed."""
    whole = played(game.id, ["normal"] * game.players[1], seed=8)
    players = tuple(
        replace(player, kind="human", name="W" * (LONGEST_NAME - 1) + "ABCDEFGH"[seat])
        for seat, player in enumerate(whole.setup.players)
    )
    return replace(whole.setup, players=players), whole.log


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("game", [*CATALOGUE], ids=lambda game: game.id)
def test_every_scene_of_a_game_has_room_for_its_words(game, size):
    setup, log = crowded(game)
    tables = {game.boxes[0].key: LastTable(setup.players, {})}
    screen, found = Screen(size=size, text_size="double", tables=tables), set()

    def look(*keys):
        for key in keys:
            screen.wait(0.6, step=0.6)
            screen.press(key) if isinstance(key, int) else screen.choose(key)
        found.update(f"{type(screen.scene).__name__}: {fault}" for fault in faults(screen))

    look(game.boxes[0].key)
    look(pygame.K_F1)
    for at in (0, len(log) // 3, len(log) * 2 // 3, len(log) - 1):
        screen.app.stack.cut_to(1)
        screen.open(Match(setup, log[:at]))
        screen.settle()
        look()
        if "Look (F)" in screen.labels:
            look("Look (F)")
    screen.play_on()
    look()
    look("Watch the replay", pygame.K_END)
    look(pygame.K_ESCAPE, "Library")
    look("Saved games", "Finished")
    look("Back", "Settings")
    assert sorted(found) == []


def test_the_check_sees_words_that_collide():
    screen = Screen(size=(960, 540))
    draw = screen.scene.draw

    def twice(ui):
        draw(ui)
        ui.canvas.text("An intruder", ui.canvas.box.at(0.07, 0.05), 30, "#ffffff")

    screen.scene.draw = twice
    screen.press(pygame.K_DOWN)
    assert "'Parlour' overlaps 'An intruder'" in faults(screen)
