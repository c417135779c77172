"""What a hasty press, a pause or the marker must not do."""

from itertools import combinations_with_replacement, permutations

import pygame
import pytest

from engine.table.snapshot import snapshot
from games.paperboy.rules.cards import SET_OF, TRUMP, nearest_set, progress, spare_place
from games.paperboy.rules.state import Phase
from tests.games.paperboy.positions import (
    ENDS,
    NEARLY,
    ODDS,
    ROUTE,
    TRUMPS,
    claiming,
    dealt,
    hand,
    racing,
)
from tests.games.paperboy.test_table import SMALL, A, X, Z, ready, swaps, tap
from tests.matches import play, start
from tests.screen import Screen


@pytest.mark.parametrize("gap", [0, 0.15, 0.45])
def test_spaces_that_follow_ready_play_no_trump_until_the_tapping_pauses(gap):
    match = claiming(ROUTE, TRUMPS, ENDS, seats=["easy", "human", "easy"])
    match.play("claim")
    screen = ready(match, by="keys")
    for _ in range(3):
        screen.wait(gap)
        screen.press(pygame.K_SPACE)
    assert swaps(match) == []
    screen.wait(0.7)
    screen.press(pygame.K_SPACE)
    assert swaps(match) == [(1, "trump")]


def pause_and_return(screen):
    screen.press(pygame.K_ESCAPE)
    screen.wait(0.7)
    assert screen.table.effects.face_down
    screen.press(pygame.K_ESCAPE)
    screen.send()


def test_cards_that_a_pause_caught_between_races_turn_up_when_it_ends():
    screen = ready(racing(NEARLY, ODDS, ENDS, seconds=1), speed="normal")
    while screen.match.state.phase is Phase.SWAP:
        screen.wait(0.1, step=0.1)
    pause_and_return(screen)
    assert screen.game.presenter.busy
    assert not screen.table.effects.face_down


def test_cards_that_a_pause_caught_in_a_race_turn_up_at_ready():
    screen = ready(racing(NEARLY, ODDS, ENDS), speed="slow")
    tap(screen, Z)
    pause_and_return(screen)
    assert screen.table.effects.face_down
    screen.choose("Ready")
    screen.send()
    assert not screen.table.effects.face_down


def test_the_marker_starts_on_no_card_of_the_set_that_the_badge_names():
    screen = ready(racing("house bike rock dog", ODDS, ENDS))
    tap(screen, Z)
    assert hand(screen.match, 0) == "house bike fence dog"


def test_no_spare_card_sets_back_the_nearest_set():
    for cards in combinations_with_replacement([*SET_OF, TRUMP], 4):
        number = nearest_set(cards)
        if 1 < (held := progress(cards)[number]) < 4:
            for order in map(list, permutations(cards)):
                del order[spare_place(order)]
                assert progress(order)[number] == held


def test_a_stray_tap_breaks_no_whole_set_until_the_marker_is_brought_back():
    screen = ready(racing(ROUTE, ODDS, ENDS))
    tap(screen, X)
    assert hand(screen.match, 0) == ROUTE
    tap(screen, A, X)
    assert "dog" in hand(screen.match, 0)


def test_a_swap_moves_the_flag_on_without_stopping_the_race():
    screen = ready(racing(NEARLY, ODDS, ENDS, quiet=3), speed="normal")
    screen.wait(2, step=0.1)
    tap(screen, X)
    assert not screen.game.presenter.busy
    screen.wait(2.5, step=0.1)
    assert screen.match.state.phase is Phase.SWAP
    screen.wait(0.7, step=0.1)
    assert screen.match.state.phase is Phase.CLAIM


def test_nobody_need_look_to_say_that_they_have_no_set():
    match = dealt(NEARLY, ODDS, ENDS, hands="private")
    play(match, *["ready"] * 3, "centre man man man man", "@0", "@10000")
    screen = Screen(match, size=SMALL)
    tap(screen, A)
    assert match.log[-1] == "@10000"
    screen.choose("No set")
    assert (match.log[-1], screen.game.presenter.eyes) == ("pass", frozenset())


def test_a_click_on_a_face_down_hand_looks_at_it():
    screen = Screen(start("paperboy", 3, {"hands": "private"}), size=SMALL)
    screen.settle()
    screen.choose("look")
    assert screen.game.presenter.eyes == {0}


def test_a_picture_can_be_taken_on_a_computer_s_go():
    match = dealt(NEARLY, ODDS, ENDS, seconds=0, seats=["easy"] * 3)
    assert snapshot(match, frozenset({0}), SMALL).get_size() == SMALL
