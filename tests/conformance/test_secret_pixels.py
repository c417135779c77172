"""Two games that differ only in another seat's secret look the same, to the pixel."""

from random import Random

import pygame
import pytest
from msgspec.structs import replace

from engine.rules.asks import Decision
from engine.rules.controller import PUBLIC
from engine.rules.match import Match
from engine.rules.setup import seat_players
from engine.table.controls import Controls
from engine.table.frame import Frame
from engine.table.snapshot import snapshot
from tests.conformance.cases import has_secrets, invariants
from tests.matches import CATALOGUE, played
from tests.saving import autosaved
from tests.screen import Screen

SMALL = (640, 360)
SECRETIVE = {"paperboy": {"hands": "private"}}  # options under which people hide their hands

secret_games = pytest.mark.parametrize(
    "game", [*filter(has_secrets, CATALOGUE)], ids=lambda game: game.id
)


def twins(game, players, first=1):
    """Two logs, the earliest from `first` entries on, in which the asked seat sees the same."""
    whole = played(game.id, ["easy"] * players, SECRETIVE.get(game.id), seed=5, limit=first + 150)
    people = replace(whole.setup, players=seat_players(["human"] * players))
    for at in range(min(first, len(whole.log) // 2), len(whole.log)):
        match = Match(people, whole.log[:at])
        if isinstance(ask := match.ask, Decision) and (ask.private or len(ask.moves) > 1):
            log = invariants(game).twin(match, ask.seat, Random(at))
            if log and (twin := Match(people, log)).state != match.state:
                return ask.seat, match, twin
    raise AssertionError("no position has a twin")


def same(screens, step, moment):
    for screen in screens:
        step(screen)
    assert screens[0].pixels() == screens[1].pixels(), f"the pictures differ {moment}"


def take_the_seat(screen):
    screen.wait(0.6)
    if "See my hand" in screen.labels:
        screen.choose("See my hand")
    screen.choose("Lift the curtain")
    screen.wait(0.4)


@secret_games
@pytest.mark.parametrize("first", [1, 40], ids=["at the deal", "later"])
def test_no_scene_shows_a_secret(game, first):
    _, *matches = twins(game, max(3, game.players[0]), first)
    screens = [Screen(match, size=SMALL) for match in matches]
    same(screens, lambda s: s.wait(0.6), "before the curtain is lifted")
    same(screens, take_the_seat, "in the seat")
    same(screens, lambda s: s.resize((700, 500)), "after a resize")
    same(screens, lambda s: (s.press(pygame.K_F1), s.wait(0.6)), "in help")
    same(screens, lambda s: (s.press(pygame.K_ESCAPE), take_the_seat(s)), "after help")
    same(screens, lambda s: (s.choose("History"), s.wait(0.6)), "in the history")
    same(screens, lambda s: (s.press(pygame.K_ESCAPE), take_the_seat(s)), "after the history")
    same(screens, lambda s: s.press(pygame.K_z, mod=pygame.KMOD_CTRL), "after undo")
    same(screens, lambda s: (s.wait(0.6), s.press(pygame.K_ESCAPE)), "in pause")
    assert screens[0].game.presenter.eyes == PUBLIC


@secret_games
def test_no_animation_shows_a_secret(game):
    seat, *matches = twins(game, game.players[0], 12)
    for eyes in (frozenset({seat}), PUBLIC):
        screens = [Screen(match, size=SMALL, speed="normal") for match in matches]
        for screen in screens:
            scene = screen.scene
            scene.update = lambda seconds, scene=scene: scene.presenter.advance(seconds) or True
            scene.draw = lambda ui, scene=scene: draw_uncurtained(scene, ui)
            scene.presenter.look(eyes)
            scene.presenter.jump(0)
        for at in range(len(matches[0].log)):
            for screen in screens:
                screen.scene.presenter.skip()
                screen.scene.presenter.step()
            for seconds in (0.15, 0.4):
                same(screens, lambda s, dt=seconds: s.send(seconds=dt), f"during entry {at + 1}")


def draw_uncurtained(scene, ui):
    frame = Frame(ui, scene.presenter)
    frame.draw_table(Controls(frame.stage))
    frame.draw_surround([])


@secret_games
def test_the_library_and_continue_show_no_secret(game, monkeypatch, tmp_path):
    _, *matches = twins(game, game.players[1], 20)
    screens = []
    for number, match in enumerate(matches):
        monkeypatch.setenv("PARLOUR_HOME", str(tmp_path / str(number)))
        autosaved(match)
        screens.append(Screen(size=SMALL))
    same(screens, lambda s: s.wait(1), "in the library")
    same(screens, lambda s: s.choose("Continue"), "on Continue")
    assert screens[0].game.presenter.eyes == PUBLIC


@secret_games
def test_the_pictures_would_differ_if_a_secret_were_shown(game):
    _, *matches = twins(game, game.players[0])
    everyone = frozenset(range(game.players[0]))
    first, second = (pygame.image.tobytes(snapshot(m, everyone, SMALL), "RGB") for m in matches)
    assert first != second
