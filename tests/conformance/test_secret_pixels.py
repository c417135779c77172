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
from tests.conformance.cases import has_secrets, invariants, option_sets
from tests.matches import CATALOGUE, played
from tests.saving import autosaved
from tests.screen import Screen

SMALL = (640, 360)
SECRETIVE = {"paperboy": {"hands": "private"}}  # options under which people hide their hands

secret_games = pytest.mark.parametrize(
    "game", [*filter(has_secrets, CATALOGUE)], ids=lambda game: game.id
)


def twins(game, players, first=1, *, own=False):
    """Two logs, the earliest from `first` entries on, in which the asked seat sees the same.

    With `own`, it is the next seat that sees the same, and the asked seat's own secret differs.
    """
    whole = played(game.id, ["easy"] * players, SECRETIVE.get(game.id), seed=5, limit=first + 150)
    people = replace(whole.setup, players=seat_players(["human"] * players))
    for at in range(min(first, len(whole.log) // 2), len(whole.log)):
        match = Match(people, whole.log[:at])
        if isinstance(ask := match.ask, Decision) and (ask.private or len(ask.moves) > 1):
            log = invariants(game).twin(match, (ask.seat + own) % players, Random(at))
            twin, eyes = Match(people, log or match.log), frozenset({ask.seat})
            if twin.view(eyes) != match.view(eyes) if own else twin.state != match.state:
                return ask.seat, match, twin
    raise AssertionError("no position has a twin")


def same(screens, step, moment):
    for screen in screens:
        step(screen)
    assert screens[0].pixels() == screens[1].pixels(), f"the pictures differ {moment}"


def looks(spot):
    return spot.hotkey == "f" or getattr(spot.action, "__func__", None) is Controls.look


def take_the_seat(screen):
    screen.wait(0.6)
    screen.look()
    screen.wait(0.4)


@secret_games
@pytest.mark.parametrize("first", [1, 40], ids=["at the deal", "later"])
@pytest.mark.parametrize("hands", ["face-down", "curtain"])
def test_no_scene_shows_a_secret(game, first, hands):
    _, *matches = twins(game, max(3, game.players[0]), first)
    screens = [Screen(match, size=SMALL, hands=hands) for match in matches]
    same(screens, lambda s: s.wait(0.6), "before the look")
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
@pytest.mark.parametrize("first", [1, 14, 40])
def test_nothing_that_is_lit_offered_or_refused_depends_on_a_hand_that_is_down(game, first):
    _, *matches = twins(game, max(3, game.players[0]), first, own=True)
    screens = [Screen(match, size=SMALL) for match in matches]

    def offered(screen):
        return [(spot.key, spot.label, spot.refusal, spot.move) for spot in screen.spots]

    same(screens, lambda s: s.wait(0.6), "with the hand down")
    same(screens, lambda s: s.press(pygame.K_h), "after asking for a hint")
    for key in Random(first).sample(screens[0].keys, min(12, len(screens[0].keys))):
        assert offered(screens[0]) == offered(screens[1])
        if (spot := screens[0].scene.focus.find(key)) and not (spot.move or looks(spot)):
            same(
                screens, lambda s, at=spot.area.center: (s.wait(0.7, 0.7), s.click(at)), f"at {key}"
            )
            if screens[0].scene is not screens[0].game:
                same(screens, lambda s: s.press(pygame.K_ESCAPE), f"after {key}")
        if screens[0].game.presenter.eyes or screens[0].match.ask != matches[0].ask:
            break
    for move in {*matches[0].ask.moves, *matches[1].ask.moves}:
        if not screens[0].game.presenter.eyes and screens[0].game.session.open_ask:
            assert len({screen.game.session.objection(move) for screen in screens}) == 1


@secret_games
def test_open_moves_are_legal_whatever_the_hand_holds(game):
    for options in option_sets(game)[-3:]:
        match = played(game.id, ["easy"] * 3, options | SECRETIVE.get(game.id, {}), limit=400)
        replay = Match(match.setup)
        for entry in match.log:
            if isinstance(ask := replay.ask, Decision) and ask.private:
                assert set(replay.open_moves(ask.seat)) <= set(ask.moves)
            replay.play(entry)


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
