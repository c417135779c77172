"""Paperboy played through key and mouse events."""

import pygame
import pytest
from msgspec.structs import replace
from pygame import Event

from engine.rules.asks import Race, Timed
from engine.scenes.results.results import ResultsScene
from engine.scenes.table.pause import PauseScene
from engine.storage.saves import open_match
from games.paperboy.rules.events import Swapped
from games.paperboy.table.style import corners_of
from tests.games.paperboy.positions import (
    ENDS,
    HAZARDS,
    NEARLY,
    ODDS,
    ROUTE,
    TRUMPS,
    claiming,
    dealt,
    hand,
    racing,
)
from tests.matches import CATALOGUE, play, stage, start
from tests.screen import Screen

SMALL = (640, 360)

# Scancodes, by what a US keyboard prints on them.
Z, X, C, A = 29, 27, 6, 4
ONE, TWO, Q = 30, 31, 20
NINE, P = 38, 19
SLASH, G = 56, 10


def ready(match, **settings):
    screen = Screen(match, size=SMALL, **settings)
    screen.choose("Ready")
    return screen


def tap(screen, *scancodes):
    """All in one frame, and with letters that are not the US keyboard's."""
    fields = [{"key": pygame.K_w, "mod": 0, "scancode": code} for code in scancodes]
    screen.send(*(Event(kind, f) for kind in (pygame.KEYDOWN, pygame.KEYUP) for f in fields))


def swaps(match):
    entries = [Timed.read(entry) for entry in match.log if entry.startswith("@")]
    return [(entry.seat, entry.move) for entry in entries if entry.seat is not None]


@pytest.mark.parametrize(
    ("by", "seats", "options"),
    [
        ("keys", ["human", "human", "normal", "human"], {"seconds": "5"}),
        ("mouse", ["easy", "human", "normal"], {"seconds": "5"}),
        ("keys", ["human", "easy", "human"], {"seconds": "5", "hands": "private"}),
        ("mouse", ["human", "human", "easy"], {"seconds": "0", "hands": "private"}),
        ("keys", ["human", "normal", "easy"], {"seconds": "0"}),
    ],
)
def test_a_game_is_played_to_the_results(by, seats, options):
    match = start("paperboy", seats, options, seed=7)
    stage(match, replace(match.state, deck=match.state.deck[::3]))  # a third as many rounds
    screen = Screen(match, by=by, size=SMALL)
    screen.play_on()
    assert isinstance(screen.scene, ResultsScene)
    events = [event for position in match.positions for event in position.events]
    assert {e.seat for e in events if isinstance(e, Swapped)} >= match.setup.humans


def test_four_people_grab_in_the_same_frame_with_their_own_keys():
    screen = ready(racing(NEARLY, NEARLY, ENDS, TRUMPS))
    tap(screen, Z, TWO, NINE, SLASH)
    assert [(seat, move.split()[1]) for seat, move in swaps(screen.match)] == [
        (0, "fence"),
        (1, "dog"),
        (2, "mailbox"),
        (3, "hydrant"),
    ]


def test_the_marker_starts_on_the_least_useful_card_and_the_fifth_key_moves_it():
    screen = ready(racing(NEARLY, NEARLY, ENDS))
    tap(screen, Z, Q)
    tap(screen, Q, TWO)
    assert (hand(screen.match, 0), hand(screen.match, 1)) == (ROUTE, "house dog paper rock")


@pytest.mark.parametrize("late", [0, 0.3])
def test_the_second_grab_at_a_card_does_not_take_the_one_that_replaces_it(late):
    screen = ready(racing(NEARLY, ODDS, ENDS))
    if late:
        tap(screen, Z)
        screen.wait(late)
        tap(screen, ONE)
    else:
        tap(screen, Z, ONE)
    assert hand(screen.match, 1) == ODDS
    screen.wait(0.5)
    assert "paperboy/miss" in screen.heard
    tap(screen, ONE)
    assert "rock" in hand(screen.match, 1)


def test_a_key_that_is_held_down_grabs_once():
    screen = ready(racing(NEARLY, ODDS, ENDS))
    for _ in range(3):
        screen.send(Event(pygame.KEYDOWN, key=pygame.K_z, mod=0, scancode=Z), seconds=0.6)
    assert len(swaps(screen.match)) == 1


def test_a_person_and_a_computer_race_for_one_card():
    for wait, winner in ((0.3, 0), (1.6, 1)):
        seats, centre = ["human", "normal", "human"], "fence man man man"
        screen = ready(racing(NEARLY, NEARLY, ENDS, centre=centre, seats=seats), speed="normal")
        screen.wait(wait)
        tap(screen, Z)
        screen.wait(2, step=0.1)
        assert hand(screen.match, winner) == ROUTE
        assert hand(screen.match, 1 - winner) != ROUTE


def test_a_computer_s_keys_do_nothing():
    screen = ready(racing(NEARLY, ODDS, ENDS, seats=["human", "easy", "human"]))
    tap(screen, ONE, SLASH)
    assert swaps(screen.match) == []


def test_a_grab_before_go_does_nothing_and_the_countdown_cannot_be_skipped():
    screen = ready(dealt(NEARLY, ODDS, ENDS))
    screen.press(pygame.K_SPACE)
    screen.wait(2.8, step=0.1)
    tap(screen, Z)
    assert swaps(screen.match) == []
    screen.wait(0.3)
    tap(screen, Z)
    assert hand(screen.match, 0) == ROUTE
    assert screen.heard.count("paperboy/count") == 3


def test_the_mouse_belongs_to_the_hand_that_was_clicked_last():
    screen = ready(racing(NEARLY, ODDS, ENDS))
    screen.choose(("centre", 0))
    screen.choose(("hand", 2, 1))
    screen.choose(("centre", 2))
    assert swaps(screen.match) == [(0, "take fence 1 give 4"), (2, "take mailbox 3 give 2")]


@pytest.mark.parametrize(
    "stop",
    [Event(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0, scancode=41), Event(pygame.WINDOWFOCUSLOST)],
    ids=["pause", "lost focus"],
)
def test_a_pause_stops_the_clock_and_the_round_resumes_from_its_save(stop, home):
    screen = ready(racing(NEARLY, ODDS, ENDS))
    screen.wait(2.5, step=0.1)
    clock = int(screen.game.session.clock)
    screen.send(stop)
    screen.wait(20, step=1)
    assert isinstance(screen.scene, PauseScene)
    assert screen.match.log[-1] == f"@{clock}"

    (save,) = (home / "saves").iterdir()
    resumed = Screen(open_match(save, CATALOGUE), size=SMALL)
    resumed.wait(20, step=1)
    tap(resumed, Z)
    assert (resumed.game.session.clock, swaps(resumed.match)) == (clock, [])
    resumed.choose("Ready")
    resumed.wait(1, step=0.1)
    assert resumed.game.session.clock == pytest.approx(clock + 1000, abs=50)


def test_focus_that_is_lost_between_two_races_pauses_too():
    screen = ready(racing(NEARLY, ODDS, ENDS), speed="normal")
    screen.wait(10.2, step=0.2)
    assert not isinstance(screen.match.ask, Race)
    screen.send(Event(pygame.WINDOWFOCUSLOST))
    assert isinstance(screen.scene, PauseScene)


def test_the_centre_is_hidden_while_the_clock_is_stopped():
    centres = "fence dog mailbox hydrant", "car car trump man"
    screens = [ready(racing(NEARLY, ODDS, ENDS, centre=centre)) for centre in centres]

    def stages():
        return {screen.pixels() for screen in screens}

    assert len(stages()) == 2
    for _ in ("in the menu", "until everybody is ready"):
        for screen in screens:
            screen.press(pygame.K_ESCAPE)
            screen.wait(0.5)
        assert len(stages()) == 1


def test_only_a_person_with_a_set_is_stopped_and_the_fifth_key_shows_it_and_trumps_it():
    screen = Screen(claiming(ODDS, HAZARDS, TRUMPS), size=SMALL)
    screen.settle()
    tap(screen, A, P)
    assert screen.match.ask.seat == 1
    tap(screen, Q)
    screen.settle()
    tap(screen, A)
    assert isinstance(screen.match.ask, Race)
    tap(screen, P)
    assert swaps(screen.match) == [(2, "trump")]


def test_private_hands_give_the_same_curtains_and_pictures_with_or_without_a_trump():
    screens = []
    for cards in (TRUMPS, ENDS):
        match = dealt(ROUTE, cards, ODDS, hands="private")
        play(match, *["ready"] * 3, "centre man man man man", "@0", "@10000")
        screens.append(Screen(match, size=SMALL, speed="normal"))
    for choice in ("Look (F)", "Show the set", "Ready"):
        for screen in screens:
            screen.settle()
            screen.choose(choice)
        for _ in range(9 if choice == "Ready" else 2):
            for screen in screens:
                screen.send(seconds=0.4)
            assert screens[0].pixels() == screens[1].pixels()
    assert screens[0].match.state.won == ((0,), (), ())


def test_a_claim_without_a_set_says_why_and_changes_nothing():
    match = dealt(NEARLY, ODDS, ENDS, hands="private")
    play(match, *["ready"] * 3, "centre man man man man", "@0", "@10000")
    screen, log = Screen(match, size=SMALL), list(match.log)
    screen.choose("Look (F)")
    screen.choose("Show the set")
    assert (screen.notice, match.log) == ("A set is all four different cards with one sign.", log)


def test_without_a_clock_only_the_asked_person_s_keys_take_a_card():
    screen = Screen(dealt(NEARLY, ODDS, ENDS, seconds=0), size=SMALL)
    tap(screen, ONE, A, X)
    assert screen.match.log[4:] == ["take dog 2 give 1"]


def test_a_changed_key_works_and_is_kept():
    screen = Screen(racing(NEARLY, ODDS, ENDS), by="keys", size=SMALL)
    screen.choose("Change keys")
    screen.choose(("key", 0, 0))
    screen.press(pygame.K_SPACE, scancode=44)  # refused, and it goes on listening
    screen.press(pygame.K_g, scancode=G)
    screen.choose("Done")
    screen.choose("Ready")
    tap(screen, Z)
    assert swaps(screen.match) == []
    tap(screen, G)
    assert hand(screen.match, 0) == ROUTE

    again = ready(racing(NEARLY, ODDS, ENDS), preferences=screen.app.settings.preferences)
    tap(again, C, G)
    assert [move.split()[1] for _, move in swaps(again.match)] == ["mailbox", "fence"]


def test_everybody_keeps_their_keys_in_a_rematch():
    setup = start("paperboy", ["easy", "human", "human", "normal"]).setup
    corners = [
        dict(zip(each.names, corners_of(each.players), strict=True))
        for each in (setup.rotated(steps, 0) for steps in range(4))
    ]
    assert corners == [{"Sky": 0, "Goldie": 1, "Fern": 2, "Ruby": 3}] * 4
