"""A press that was not meant does nothing, and one that was is never ignored."""

from threading import Event

import pygame
import pytest

from engine.input import keyboard_layout
from engine.rules.asks import Decision
from engine.scenes.results.results import ResultsScene
from engine.scenes.setup.setup import SetupScene
from engine.scenes.table.table import TableScene
from tests.matches import played, start
from tests.saving import autosaved
from tests.screen import Screen
from tests.window.xvfb import eventually

SMALL = (640, 360)
FOOT = "tic-tac-foot"
FLIPPED = ["flip tails"]


def table(match=None, speed="normal", **more):
    screen = Screen(match, size=SMALL, speed=speed, **more)
    screen.settle()
    screen.wait(1, step=0.5)
    return screen


def before(game, seats, wanted, seed=1):
    """A match among people, just before the first entry that is wanted."""
    whole = played(game, ["easy"] * seats, seed=seed)
    at = next(at for at, entry in enumerate(whole.log) if wanted(whole.positions[at].ask, entry))
    return start(game, seats, seed=seed, log=whole.log[:at])


def marking():
    return start(FOOT, log=FLIPPED)


def tap_space(screen, times):
    for _ in range(times):
        screen.press(pygame.K_SPACE)
        screen.wait(0.2, step=0.1)


def centre(screen, name):
    return next(s.area.center for s in screen.spots if name in (s.key, s.label))


def click(screen, name):
    screen.hover(pixel := centre(screen, name))
    screen.click(pixel)


def double_click(screen, pixel, slip=0):
    screen.hover(pixel)
    screen.click(pixel)
    screen.wait(0.3, step=0.1)
    screen.hover(pixel := (pixel[0] + slip, pixel[1]))
    screen.click(pixel)


def move_under(screen, area):
    """A pixel in this area at which a click would make a move."""
    spots = (s for s in screen.spots if s.move and s.area.colliderect(area))
    return next(spots).area.clip(area).center


# Tapping Space to hurry


def test_tapping_stops_at_the_results():
    log = played("donkey-kong", ["easy", "easy"], seed=3).log
    screen = table(match := start("donkey-kong", seed=3, log=log[:-2]))
    tap_space(screen, 40)
    assert isinstance(screen.scene, ResultsScene)
    assert screen.match is match
    assert "Stop tapping" in screen.notice
    screen.wait(0.5)
    tap_space(screen, 1)
    assert screen.match is not match


def test_tapping_neither_shows_a_rivals_hand_nor_draws_for_them():
    match = before("rail-routes", 2, lambda ask, entry: entry.startswith("claim"))
    screen, seat = table(match), match.ask.seat
    screen.look()
    screen.make(next(move for move in match.ask.moves if move.startswith("claim")))
    tap_space(screen, 30)
    assert (screen.game.presenter.eyes, match.ask.seat != seat) == (frozenset(), True)
    assert match.log[-1].startswith("claim")


def test_tapping_rolls_but_buys_no_gem():
    screen = table(match := before("pretentiousness-and-piracy", 2, lambda _, e: "roll" in e))
    tap_space(screen, 20)
    assert "buy" not in match.log
    assert "buy" in match.ask.moves


# Double clicks


@pytest.mark.parametrize("slip", [0, 6])
def test_a_double_click_on_continue_makes_no_move(slip):
    autosaved(marking())
    screen = table()
    area = next(s.area for s in screen.spots if "Continue" in (s.key, s.label))
    double_click(screen, move_under(table(marking()), area), slip)
    assert screen.match.log == FLIPPED


def test_a_double_click_on_resume_makes_no_move():
    screen, twin = table(marking()), table(marking())
    screen.press(pygame.K_ESCAPE)
    screen.wait(1)
    double_click(screen, move_under(twin, screen.spots[0].area))
    assert isinstance(screen.scene, TableScene)
    assert screen.match.log == FLIPPED


def test_slow_taps_leave_the_results_up_long_enough_to_read():
    whole = played("tic-tac-foot", ["normal", "easy"])
    screen = table(start("tic-tac-foot", log=whole.log), "instant")
    results = screen.scene
    for _ in range(2):
        screen.wait(0.65, step=0.65)
        screen.press(pygame.K_SPACE)
    assert screen.scene is results is not screen.game
    screen.wait(2, step=0.5)
    screen.press(pygame.K_SPACE)
    assert screen.match.log != whole.log


def test_a_double_click_removes_one_player():
    screen = table()
    for choice in ("donkey-kong", "add", "add"):
        screen.choose(choice)
    screen.wait(1)
    double_click(screen, screen.scene.focus.find(("remove", 1)).area.center)
    assert len(screen.scene.seating.players) == 3


def test_a_double_click_on_a_box_only_opens_it():
    screen = table()
    for box in [spot for spot in screen.spots if spot.key in screen.app.catalogue]:
        screen.choose(box.key)
        untouched = list(screen.scene.seating.players), dict(screen.scene.options)
        beneath = [s.area.clip(box.area) for s in screen.spots if s.area.colliderect(box.area)]
        for area in beneath[-2:]:
            screen.press(pygame.K_ESCAPE)
            screen.wait(1, step=1)
            double_click(screen, area.center)
            assert isinstance(screen.scene, SetupScene)
            assert (screen.scene.seating.players, screen.scene.options) == untouched
        screen.press(pygame.K_ESCAPE)


# Space means the main action


def four_tile_with_tokens():
    match = before("four-tile", 2, lambda ask, entry: entry == "go" and len(ask.moves) > 2)
    return table(match, "instant")


def space_rolls(screen):
    screen.settle()
    screen.wait(1, step=0.25)
    made = len(screen.match.log)
    screen.press(pygame.K_SPACE)
    return screen.match.log[made : made + 1] == ["go"]


def click_a_token(screen):
    click(screen, next(s.key for s in screen.spots if s.move and s.move != "go"))


def test_space_rolls_after_a_click_on_undo():
    screen = four_tile_with_tokens()
    click_a_token(screen)
    screen.wait(1)
    click(screen, "Undo")
    assert space_rolls(screen)


def test_space_rolls_after_a_look_at_the_history():
    screen = four_tile_with_tokens()
    click(screen, "History")
    screen.wait(1)
    screen.press(pygame.K_ESCAPE)
    assert space_rolls(screen)


def test_space_rolls_after_a_token_was_clicked_and_taken_back():
    screen = four_tile_with_tokens()
    click_a_token(screen)
    screen.wait(1)
    screen.press(pygame.K_z, mod=pygame.KMOD_CTRL)
    assert space_rolls(screen)


def test_space_makes_the_hinted_move_though_the_pointer_trembles_on_hint():
    screen = table(marking())
    x, y = centre(screen, "Hint")
    click(screen, "Hint")
    screen.wait(1)
    screen.hover((x + 1, y))
    screen.press(pygame.K_SPACE)
    assert len(screen.match.log) == 2


# Shortcuts


def test_a_shortcut_does_nothing_until_its_button_has_been_shown(monkeypatch):
    match = before("liars-dice", 2, lambda ask, entry: entry == "liar")
    seats = ["human" if seat == match.ask.seat else "easy" for seat in range(2)]
    match = start("liars-dice", seats, seed=1, log=match.log[:-1])
    gate, held, draw = Event(), Event(), TableScene.draw

    def slow_draw(scene, ui):
        if scene.session.open_ask:
            held.set()
            gate.wait(30)
        draw(scene, ui)

    monkeypatch.setattr(TableScene, "draw", slow_draw)
    screen = Screen(match, size=SMALL, speed="normal", threaded=True)
    try:
        eventually(lambda: screen.send(seconds=0.1) or held.is_set())
        log = list(match.log)
        screen.press(pygame.K_l)
        gate.set()
        for _ in range(30):
            eventually(lambda: screen.send() or not screen.shell.busy)
        assert match.log == log
        screen.press(pygame.K_l)
        eventually(lambda: screen.send() or match.log[len(log) :][:1] == ["liar"])
    finally:
        gate.set()
        screen.shell.close()


@pytest.mark.parametrize(("z", "h", "l_"), ["ярд", "זיך"], ids=["Russian", "Hebrew"])
def test_shortcuts_work_by_place_on_a_layout_with_no_latin_letters(z, h, l_, monkeypatch):
    monkeypatch.setattr(keyboard_layout, "_place_of", lambda key: 0)
    screen = table(marking(), "instant")
    screen.press(ord(h), scancode=pygame.KSCAN_H)
    assert "parlour/gain" in screen.heard  # the hint has come
    screen.make(screen.match.ask.moves[0])
    screen.press(ord(z), scancode=pygame.KSCAN_Z, mod=pygame.KMOD_CTRL)
    assert screen.match.log == FLIPPED

    screen = table(before("liars-dice", 2, lambda ask, entry: entry == "liar"), "instant")
    screen.look()
    screen.wait(1)
    screen.press(ord(l_), scancode=pygame.KSCAN_L)
    assert "liar" in screen.match.log


def test_the_keypad_draws_a_card_in_rail_routes():
    logs = []
    for key in (pygame.K_2, pygame.K_KP2):
        match = before("rail-routes", 2, lambda ask, entry: entry.startswith("claim"))
        screen, made = table(match, "instant"), len(match.log)
        screen.look()
        screen.wait(1)
        screen.press(key)
        logs.append(match.log[made:])
    assert logs[0] == logs[1] != []


# New game


def test_new_game_asks_and_continue_then_offers_the_game_that_was_begun():
    screen = table(start(FOOT, ["human", "easy"]), "instant")
    screen.play_on(2)
    begun = screen.match
    screen.press(pygame.K_ESCAPE)
    screen.choose("New game")
    assert screen.match is begun
    screen.choose("Start a new game")
    screen.settle()
    assert screen.match.log  # the computer has begun, so this game has a save too
    screen.press(pygame.K_ESCAPE)
    screen.choose("Save and leave")
    screen.choose("Continue")
    assert screen.match.log == begun.log


# A brisk player


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_every_quick_step_of_a_chooser_counts(by):
    screen = table(by=by, volume=2)
    screen.choose("Settings")
    screen.choose("volume")
    for _ in range(5):
        screen.wait(0.1)
        screen.click(centre(screen, "volume")) if by == "mouse" else screen.press(pygame.K_SPACE)
    assert screen.app.settings.volume == 8


def test_a_name_can_be_typed_and_entered_at_once():
    screen = table()
    click(screen, FOOT)
    click(screen, ("name", 0))
    for letter in "a b":
        screen.press(ord(letter))
        screen.type(letter)
    screen.press(pygame.K_RETURN)
    click(screen, "Start")
    assert screen.match.setup.names[0] == "a b"


def test_enter_goes_through_the_menus_as_fast_as_they_can_be_read():
    screen = table()
    for _ in range(2):
        screen.press(pygame.K_RETURN)
        screen.wait(0.45)
    assert isinstance(screen.scene, TableScene)


def test_a_bid_can_be_typed_and_entered_straight_after_hurrying():
    match = start("liars-dice", ["human", "easy"], seed=1)
    screen = Screen(match, size=SMALL, speed="normal")
    while not isinstance(screen.game.session.open_ask, Decision):
        screen.wait(0.2)
        screen.press(pygame.K_SPACE)
    screen.press(pygame.K_4, pygame.K_RETURN)
    assert any(entry.startswith("bid 4") for entry in match.log)


def test_a_click_lays_a_pipe_straight_after_a_key_has_turned_it():
    match = before("supreme-oil-monger", 2, lambda ask, entry: entry.startswith("lay"))
    screen, made = table(match, "instant"), len(match.log)
    pixel = screen.scene.focus.spot.area.center
    screen.hover(pixel)
    screen.press(*[pygame.K_r] * 4)
    screen.click(pixel)
    assert len(match.log) > made


def test_every_quick_grab_of_a_race_counts_by_mouse_and_keys_at_once(monkeypatch):
    screen, grabs = table(start("paperboy", 3)), []
    while "Ready" not in screen.labels:
        screen.act()
        screen.settle()
    screen.choose("Ready")
    screen.wait(4)
    grab = screen.game.session.grab
    monkeypatch.setattr(screen.game.session, "grab", lambda *a: grabs.append(a[0]) or grab(*a))
    place = screen.table.keyboard.code(screen.table.corners[1], 3)
    for spot in (0, 0, 1, 2, 2):
        click(screen, ("centre", spot))
        screen.press(pygame.K_UNKNOWN, scancode=place)
        screen.wait(0.5)
    assert grabs == [0, 1] * 5
