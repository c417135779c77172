"""A table that was written by the released docs/tables.md keeps working, unchanged."""

import pygame
import pytest
from pygame import Event

from engine.draw.canvas import Canvas
from engine.geometry import Point
from engine.rules.match import Match
from engine.rules.setup import arrange, seat_players
from tests.matches import start
from tests.released.frozen.fair_rules import FAIR
from tests.released.frozen.fair_table import BELL, LESSON, STALLS
from tests.screen import Screen

TO_THE_ANSWER = ["pick 1", "high"]
TO_THE_RACE = [*TO_THE_ANSWER, "accept"]


def sit(seats=("human", "normal"), log=(), **settings):
    """At 1280x720, where a pixel is a design unit."""
    screen = Screen(Match(arrange(FAIR, seat_players(seats)), log), **settings)
    screen.wait(0.6, step=0.2)
    return screen


def tap(screen, letter):
    """A key as a keyboard with an English layout sends it."""
    scancode = getattr(pygame, f"KSCAN_{letter.upper()}")
    fields = {"key": ord(letter), "scancode": scancode, "unicode": letter, "mod": 0}
    screen.send(Event(pygame.KEYDOWN, fields), Event(pygame.KEYUP, fields))
    screen.wait(0.6, step=0.2)


def click(screen, point, button=pygame.BUTTON_LEFT):
    pixel = round(point.x), round(point.y)
    screen.hover(pixel)
    screen.click(pixel, button)
    screen.wait(0.6, step=0.2)


@pytest.mark.parametrize("by", ["mouse", "keys"])
@pytest.mark.parametrize(
    ("key", "move"), [("pick 1", "pick 1"), (("stall", 2), "pick 2"), ("Pass", "pass")]
)
def test_offers_and_buttons_are_pointed_at_by_their_keys_and_make_their_moves(by, key, move):
    screen = sit(by=by)
    assert screen.table.pointed == ("stall", 2)
    screen.point(key)
    assert screen.table.pointed == key
    assert screen.table.previewed == (key == "pick 1")
    screen.choose(key)
    assert screen.match.log == [move]


@pytest.mark.parametrize(
    ("letters", "log"), [("1", ["pick 1"]), ("p", ["pass"]), ("g", []), ("yg", TO_THE_ANSWER)]
)
def test_a_hotkey_is_a_key_of_pygame(letters, log):
    screen = sit(("human", "normal"), speed="fast")
    for letter in letters:
        tap(screen, letter)
    assert screen.match.log == log


def test_what_may_not_be_chosen_says_why():
    screen = sit()
    for key, reason in (
        ("pick 4", "That stall is shut."),
        ("bell", "Light the lamp first."),
        ("Go high", "It is too dark."),
    ):
        screen.choose(key)
        assert screen.notice == reason
        screen.wait(0.6, step=0.2)
    assert screen.match.log == screen.table.deeds == []


def test_a_shape_takes_only_the_clicks_that_hit_it():
    screen = sit()
    screen.choose("lamp")
    for miss in (STALLS[2].at(0.8, 0.5), BELL.at(0.5, 0.8)):
        click(screen, miss)
    assert screen.match.log == screen.table.deeds == []
    click(screen, BELL.at(0.5, 0.2))
    click(screen, STALLS[2].at(0.2, 0.5))
    assert (screen.table.deeds, screen.match.log) == (["bell"], ["pick 3"])


def test_tab_passes_over_what_is_not_for_the_keyboard():
    screen, stops = sit(), set()
    for _ in range(20):
        screen.press(pygame.K_TAB)
        stops.add(screen.table.pointed)
    assert {"pick 1", "lamp", "Pass", "sign", "dial"} <= stops
    assert not {"pick 3", "bell"} & stops


def test_the_frames_own_controls_work_on_the_stage():
    screen = sit()
    screen.choose("sign")
    tap(screen, "w")
    screen.point("dial")
    screen.press(pygame.K_RIGHT)
    assert screen.table.deeds == ["wave", "wave", "quick"]


def test_handle_gets_keys_the_wheel_and_right_clicks_as_pygame_sends_them():
    screen = sit()
    screen.send(Event(pygame.MOUSEWHEEL, x=0, y=-1, flipped=False, precise_x=0.0, precise_y=-1.0))
    click(screen, Point(192, 150), pygame.BUTTON_RIGHT)
    tap(screen, "q")
    seen = {event.type: event for event in screen.table.events}
    assert seen[pygame.MOUSEWHEEL].y == -1
    right = seen[pygame.MOUSEBUTTONDOWN]
    assert (right.button, right.pos) == (pygame.BUTTON_RIGHT, (192, 150))
    assert (seen[pygame.KEYDOWN].key, seen[pygame.KEYDOWN].unicode) == (pygame.K_q, "q")
    assert screen.match.log == ["pick 3"]


def test_a_hint_points_where_the_table_suggests():
    screen = sit()
    tap(screen, "h")
    assert (screen.table.deeds, screen.table.pointed) == (["suggest pick 1"], "lamp")


def test_a_lesson_is_shown(monkeypatch):
    words, text = [], Canvas.text

    def write(canvas, line, *how, **more):
        words.append(line)
        return text(canvas, line, *how, **more)

    monkeypatch.setattr(Canvas, "text", write)
    sit()
    assert LESSON in " ".join(words)


def test_stills_and_composed_things_are_drawn_once_for_each_key():
    screen = sit()
    screen.table.painted.clear()
    screen.point("pick 1")
    assert screen.table.painted == []
    screen.choose("lamp")
    assert screen.table.painted == ["awning"]


def test_a_computer_ponders_for_as_long_as_the_table_says():
    screen = sit(log=TO_THE_ANSWER, speed="normal")
    screen.wait(1)
    assert screen.match.log == TO_THE_ANSWER
    screen.wait(0.8)
    assert screen.match.log == TO_THE_RACE


@pytest.mark.parametrize(("letter", "answer"), [("y", "accept"), ("n", "refuse")])
def test_a_deal_is_answered_by_its_keys(letter, answer):
    screen = sit(("normal", "human"), TO_THE_ANSWER, speed="normal")
    assert screen.table.pointed == "Refuse (N)"
    tap(screen, letter)
    assert screen.match.log == [*TO_THE_ANSWER, answer]
    assert ("parlour/gain" if answer == "accept" else "parlour/loss") in screen.heard


@pytest.mark.parametrize(("letter", "eyes"), [("1", {0}), ("p", set())])
def test_a_person_keeps_the_seat_unless_the_room_gathers(letter, eyes):
    screen = sit(("human", "human"), speed="normal", hands="curtain")
    assert screen.table.sitting.eyes == set()
    screen.act()  # lifts the curtain
    screen.wait(0.6, step=0.2)
    assert screen.table.sitting.eyes == {0}
    tap(screen, letter)
    assert screen.table.sitting.eyes == eyes
    assert bool(screen.table.view.secret) == bool(eyes)


def test_the_sitting_tells_of_the_game_and_its_players():
    screen = sit()
    table, sitting = screen.table, screen.table.sitting
    assert (sitting.game_id, sitting.terms.players, sitting.plan) == ("fair", 2, None)
    assert sitting.rules is table.rules is screen.match.rules
    assert sitting.names == table.names == ("Ruby", "Sky")
    assert [player.human for player in sitting.players] == [True, False]
    assert [ink.emblem for ink in sitting.inks] == ["heart", "square"]


def test_a_race_has_a_clock_that_the_table_can_read_hold_and_grab_by():
    screen = sit(log=TO_THE_RACE, speed="normal")
    table = screen.table
    assert table.controls.ask.moves == (("snap",), ())
    tap(screen, "s")
    assert table.deeds == [True]
    assert any(entry.endswith("p1 snap") for entry in screen.match.log)

    tap(screen, "c")
    held = table.clocks[-1]
    screen.wait(1)
    assert table.clocks[-1] == held > 1000
    assert screen.heard.count("parlour/coin") == 1

    tap(screen, "c")
    assert table.controls.clock > held
    assert not table.controls.paused
    screen.press(pygame.K_ESCAPE)
    screen.wait(0.6, step=0.2)
    assert table.controls.paused


def test_preferences_outlast_a_table():
    screen = sit()
    tap(screen, "c")
    screen.open(Match(screen.match.setup))
    assert screen.table.sitting.preferences == {"held": "yes"}


@pytest.mark.parametrize("by", ["the engine's button", "the table's key"])
def test_a_throw_is_made(by):
    screen = sit(log=[*TO_THE_RACE, "@3000"], speed="normal")
    if by == "the table's key":
        tap(screen, "f")
    else:
        screen.choose("Flip")
        screen.wait(0.6, step=0.2)
    assert screen.match.ending
    assert "parlour/coin" in screen.heard


def test_the_screen_is_driven_as_the_page_shows(tmp_path):
    screen = Screen(start("line-of-sight", ["human", "normal"]), by="keys", speed="normal")
    screen.play_on(entries=40)
    screen.point(screen.match.ask.moves[-1])
    screen.wait(0.3)
    screen.save(tmp_path / "picture.png")
    assert len(screen.match.log) >= 40
    assert pygame.image.load(tmp_path / "picture.png").size == (1280, 720)
