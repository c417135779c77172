import pygame
import pytest
from pygame import Event

from engine.rules.match import Match
from engine.scenes.results.replay import ReplayScene
from tests.matches import played, start
from tests.screen import Screen

GRID, SIZE, MIDDLE = "tic-tac-foot", (960, 540), (380, 240)
M = {"key": pygame.K_m, "mod": 0, "scancode": pygame.KSCAN_M}


def at_table(game_id=GRID, **settings):
    screen = Screen(start(game_id), size=SIZE, lessons=False, **settings)
    screen.settle()
    while not moves(screen):
        screen.act()
        screen.settle()
    screen.wait(1, step=1)
    return screen


def moves(screen):
    return [spot for spot in screen.spots if spot.move]


def wheel(screen, notches):
    screen.wait(0.2, step=0.2)
    screen.send(Event(pygame.MOUSEWHEEL, y=notches))


def drag(screen, start, end):
    screen.send(Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1))
    screen.send(Event(pygame.MOUSEMOTION, pos=end, rel=(0, 0), buttons=(1, 0, 0)))
    screen.send(Event(pygame.MOUSEBUTTONUP, pos=end, button=1))


def nearest(screen, pixel):
    return min(moves(screen), key=lambda spot: pygame.Vector2(pixel).distance_to(spot.area.center))


def test_the_wheel_zooms_about_the_pointer_and_a_click_plays_what_is_shown_there():
    screen = at_table()
    spot = nearest(screen, (300, 200))
    screen.hover(spot.area.center)
    wheel(screen, 1)
    wheel(screen, 1)
    large = screen.scene.focus.under(spot.area.center)
    assert large.key == spot.key
    assert large.area.w == pytest.approx(2 * spot.area.w, abs=2)
    screen.choose(spot.key)
    assert spot.move in screen.match.log


def test_a_drag_pans_and_plays_nothing_but_a_trembling_click_plays():
    screen = at_table()
    screen.hover(MIDDLE)
    screen.press(pygame.K_EQUALS, pygame.K_EQUALS)
    spot, entries = nearest(screen, MIDDLE), len(screen.match.log)
    x, y = spot.area.center
    screen.wait(1, step=1)
    drag(screen, (x, y), (x - 30, y - 20))
    assert len(screen.match.log) == entries
    assert screen.scene.focus.find(spot.key).area.center == pytest.approx((x - 30, y - 20), abs=1)
    drag(screen, (x - 30, y - 20), (x - 28, y - 20))
    assert screen.match.log[entries] == spot.move


def test_the_view_follows_the_keys_and_what_is_out_of_sight_cannot_be_clicked():
    screen = at_table()
    screen.press(*[pygame.K_EQUALS] * 3)
    sight, keys = pygame.Rect(0, 0, 762, 492), {spot.key for spot in moves(screen)}
    hidden = [spot for spot in moves(screen) if not sight.collidepoint(spot.area.center)]
    assert hidden
    assert not any(spot.holds(spot.area.center) for spot in hidden)
    for _ in range(len(screen.spots)):
        screen.press(pygame.K_TAB)
        if (spot := screen.scene.focus.spot).key in keys:
            assert sight.contains(spot.area)


def test_the_mouse_alone_zooms_in_and_comes_back_to_the_same_picture():
    screen = at_table()
    before = [spot.area for spot in moves(screen)]
    screen.choose("Zoom")
    screen.choose("Zoom in")
    assert screen.scene.closer.camera.zoom == 2
    screen.choose("Whole table")
    assert [spot.area for spot in moves(screen)] == before


def test_the_magnifier_is_up_while_its_key_is_held_and_adds_no_spot():
    screen = at_table()
    screen.hover(MIDDLE)
    before, keys = screen.pixels(), screen.keys
    screen.send(Event(pygame.KEYDOWN, M))
    assert (screen.pixels() != before, screen.keys) == (True, keys)
    screen.send(Event(pygame.KEYUP, M))
    assert screen.pixels() == before


def test_a_game_that_takes_the_wheel_is_zoomed_by_keys_alone():
    screen = at_table("supreme-oil-monger")
    wheel(screen, 1)
    assert screen.scene.closer.camera.zoom == 1
    screen.press(pygame.K_EQUALS)
    assert screen.scene.closer.camera.zoom == 1.5


def test_a_replay_zooms_and_pans_by_keys():
    screen, whole = Screen(size=SIZE), played(GRID, ["easy"] * 2, seed=1)
    screen.app.stack.push(ReplayScene(screen.app, Match(whole.setup, whole.log), print))
    screen.wait(1, step=1)
    screen.press(pygame.K_EQUALS)
    camera = screen.scene.closer.camera
    before = camera.on_stage(camera.room.centre)
    screen.press(pygame.K_RIGHT, mod=pygame.KMOD_LSHIFT)
    assert camera.on_stage(camera.room.centre) == before.shifted(80)
