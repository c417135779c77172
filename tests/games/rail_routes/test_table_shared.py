"""Several people at one screen, with their hands face down."""

import pygame
import pytest

from games.rail_routes.rules.state import Phase
from tests.games.rail_routes.positions import build, equip, position, route, ticket
from tests.matches import play
from tests.screen import Screen


def shared(match):
    screen = Screen(match, size=(640, 360), lessons=False)
    screen.wait(0.3)
    return screen


def make(screen, *moves):
    for move in moves:
        screen.wait(1, step=0.5)
        if move not in screen.game.session.open_ask.moves:
            screen.look()
        screen.make(move)
        screen.settle()


def test_cards_are_drawn_with_the_hand_down():
    screen = shared(position())
    make(screen, "take 1 red", "take deck")
    assert len(screen.match.state.companies[0].hand) == 2
    assert "parlour/look" not in screen.heard


@pytest.mark.parametrize(
    ("opening", "pile"), [((), "hand"), (("tickets", "offer a-h b-g c-e"), "offer")]
)
def test_a_click_on_ones_own_cards_turns_them_up(opening, pile):
    match = position(hand=["red"])
    play(match, *opening)
    screen = shared(match)
    screen.choose(("look", pile))
    assert screen.game.presenter.eyes == {0}


def test_with_the_hand_down_a_route_tells_its_price_or_why_nobody_could_pay_it():
    match = build(position(cars=30), 1, "a-e")
    screen = shared(match)
    screen.point(("route", route(match, "c-d")))
    assert screen.game._controls.caption == "C – D. That route takes 3 blue cards, for 4 points."
    screen.choose(("route", route(match, "a-e/2")))
    assert "only one half" in screen.notice


def test_a_pinned_ticket_and_ticked_choices_are_found_as_they_were_left():
    match = position(cars=30)
    pinned, ticked = ticket(match, "a-c"), ticket(match, "b-g")
    play(equip(match, 0, tickets=(pinned,)), "tickets", "offer a-h b-g c-e")
    screen = shared(match)
    screen.look()
    screen.choose(("ticket", pinned))
    screen.choose(("ticket", ticked))
    screen.tap(pygame.K_f)
    assert screen.table.ticket_panel.marked == []
    screen.look()
    assert [stub.ticket for stub in screen.table.ticket_panel.marked] == [pinned, ticked]


def test_the_routes_claimed_since_ones_last_turn_are_marked_with_the_hand_down_and_up():
    match = equip(position(3, hand=["red"]), 1, hand=("blue",) * 3)
    screen = shared(match)
    make(screen, "claim a-b with 1 red", "claim c-d with 3 blue")
    assert screen.table.recent == (route(match, "a-b"), route(match, "c-d"))
    make(screen, "take 1 red", "take deck")
    assert (match.state.seat, match.state.phase) == (0, Phase.ACT)
    assert screen.table.recent == (route(match, "c-d"),)
    screen.wait(1)
    screen.look()
    assert screen.table.recent == (route(match, "c-d"),)


def click_the_deck(times, gap, *, look=False):
    """Returns how many cards each of two people then holds."""
    match = position(options={"draw": "3"})
    screen = Screen(match, size=(640, 360), lessons=False, speed="normal")
    if look:
        screen.look()
    screen.wait(1, step=0.5)
    screen.hover(pixel := screen.scene.focus.find("take deck").area.center)
    for _ in range(times):
        screen.click(pixel)
        screen.wait(gap - 1 / 60, step=1 / 60)
    screen.settle()
    return [len(company.hand) for company in match.state.companies]


@pytest.mark.parametrize("look", [False, True])
def test_each_brisk_click_on_the_deck_draws_a_card(look):
    assert click_the_deck(3, 0.4, look=look) == [3, 0]


@pytest.mark.parametrize("gap", [0.4, 0.55])
def test_brisk_clicks_on_the_deck_never_draw_for_the_next_player(gap):
    assert click_the_deck(8, gap) == [3, 0]


@pytest.mark.parametrize("gap", [0.1, 0.33])
def test_a_double_click_on_the_deck_draws_one_card(gap):
    assert click_the_deck(2, gap) == [1, 0]


def test_space_begins_no_draw_with_the_hand_down_but_carries_one_on():
    screen = shared(match := position())
    screen.tap(pygame.K_SPACE)
    assert (match.log, screen.notice) == ([], "Press F to look at your hand.")
    screen.tap(pygame.K_d)
    screen.settle()
    screen.tap(pygame.K_SPACE)
    assert match.log.count("take deck") == 2


def test_the_next_player_is_not_lit_until_the_last_ones_hand_is_down():
    screen = shared(position())
    screen.look()
    make(screen, "take deck", "take deck")
    assert screen.game.session.lingering
    assert (screen.table.shown.active, screen.game.presenter.actor) == (0, 0)
    screen.choose("Hide (F)")
    assert (screen.table.shown.active, screen.game.presenter.actor) == (1, 1)
