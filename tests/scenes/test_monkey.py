"""Random keys, clicks, resizes and names, in every scene and game: no crash and no stuck screen."""

import os
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from engine.rules.game import Catalogue
from engine.rules.match import Match
from engine.scenes.library.library import LibraryScene
from engine.scenes.table.table import TableScene
from tests.conformance.cases import option_sets
from tests.matches import CATALOGUE, played, with_bots
from tests.screen import Screen

EVENTS = 7700 if os.environ.get("PARLOUR_THOROUGH") else 220  # for each game
NAMES = [
    "",
    " ",
    "\0",
    "\ud800",
    "W" * 40,
    "明美",
    "مريم",
    "🎲🎲",
    "{0}%s",
    "a\nb",
    "e\u0301",
    "../x",
]
COMMON = [pygame.K_SPACE] * 6 + [pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN] * 2
RARE = [*range(pygame.K_a, pygame.K_z + 1), *range(pygame.K_0, pygame.K_9 + 1), pygame.K_ESCAPE]
RARE += [pygame.K_ESCAPE, pygame.K_TAB, pygame.K_RETURN, pygame.K_BACKSPACE, pygame.K_F1]
RARE += [pygame.K_F11, pygame.K_HOME, pygame.K_END, pygame.K_PAGEUP, pygame.K_PAGEDOWN]
RARE += [pygame.K_PLUS, pygame.K_MINUS]
# The workshop has a monkey of its own in tests/workshop, and a PDF would start other programs.
NEVER = {"Quit", "Save and quit", "Workshop", "Make the PDF"}


def somewhere_in(game, rng):
    """A match part of the way through, often close to its end, with people in some seats."""
    players = rng.randint(*game.players)
    whole = played(
        game.id, ["easy"] * players, rng.choice(option_sets(game)), seed=rng.randrange(99)
    )
    kinds = ["human", *rng.choices(["human", "easy", "random"], k=players - 1)]
    seats = zip(whole.setup.players, kinds, strict=True)
    table = tuple(replace(p, kind=kind, name=rng.choice([p.name, *NAMES[4:]])) for p, kind in seats)
    at = rng.choice([0, rng.randrange(len(whole.log)), len(whole.log) - 3])
    return Match(replace(whole.setup, game=game, players=table), whole.log[:at])


def fidget(screen, rng):
    width, height = screen.shell.screen.size
    pixel = rng.randrange(width), rng.randrange(height)
    dice = rng.random()
    if dice < 0.3 and screen.spots:
        screen.click(rng.choice(screen.spots).area.center)
    elif dice < 0.38:
        screen.click(pixel, button=rng.choice([1, 1, 2, 3]))
    elif dice < 0.46:
        screen.hover(pixel)
    elif dice < 0.72:
        screen.press(rng.choice(COMMON))
    elif dice < 0.84:
        screen.press(rng.choice(RARE), scancode=rng.randrange(4, 57))
    elif dice < 0.86:
        screen.press(pygame.K_z, mod=pygame.KMOD_CTRL)
    elif dice < 0.88:
        screen.type(rng.choice(NAMES))
    elif dice < 0.9:
        screen.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=rng.choice([-3, 1])))
    elif dice < 0.903:
        screen.resize((rng.randrange(320, 700), rng.randrange(240, 420)))
    elif dice < 0.91:
        screen.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    else:
        screen.send(seconds=rng.choice([0.1, 0.6, 3]))


@pytest.mark.parametrize("game", [*CATALOGUE], ids=lambda game: game.id)
def test_a_monkey_neither_crashes_nor_sticks(game, monkeypatch):
    rng = Random(game.id)
    monkeypatch.setattr("engine.scenes.setup.setup.new_seed", lambda: rng.randrange(999))
    monkeypatch.setattr("engine.rules.rematch.new_seed", lambda: rng.randrange(999))
    monkeypatch.setattr("engine.rules.practice.new_seed", lambda: rng.randrange(999))
    game = with_bots(game, hard=game.workings.bots["easy"])  # to keep it quick
    for _ in range(EVENTS // 110):
        speed = rng.choice(["normal", "fast", "instant"])
        match = somewhere_in(game, rng)
        screen = Screen(match, size=(480, 270), catalogue=Catalogue([game]), speed=speed)
        for _ in range(110):
            for spot in screen.spots:
                spot.refusal = "Not now." if spot.label in NEVER else spot.refusal
            fidget(screen, rng)
            if not screen.app.stack.scenes:
                break
        else:
            assert_not_stuck(screen)


def assert_not_stuck(screen):
    """Esc leads out of every menu, and a table comes to a person or to its end."""
    for _ in range(8):
        if not isinstance(screen.scene, TableScene | LibraryScene):
            screen.wait(0.6, step=0.6)
            screen.press(pygame.K_ESCAPE)
    assert isinstance(screen.scene, TableScene | LibraryScene)
    if isinstance(screen.scene, TableScene) and screen.match.setup.humans:
        screen.app.settings.speed = "instant"
        screen.settle()
    assert any(not spot.refusal for spot in screen.spots)
