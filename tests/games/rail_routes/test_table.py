"""Rail Routes played through the real scenes, by mouse and key events."""

import pygame
import pytest

from engine.rules.match import Match
from engine.scenes.results.results import ResultsScene
from games.rail_routes.rules.state import Phase
from games.rail_routes.rules.stubs import Progress
from tests.games.rail_routes.positions import (
    GAME,
    SHIPPED,
    build,
    equip,
    position,
    route,
    ticket,
)
from tests.matches import play, played, start
from tests.screen import Screen

SMALL = (640, 360)
either_way = pytest.mark.parametrize("by", ["mouse", "keys"])


def seated(match, **settings):
    screen = Screen(match, **{"size": SMALL, "lessons": False} | settings)
    screen.look()
    screen.wait(0.3)
    return screen


def prompt(screen):
    return screen.game._controls.caption or screen.table.prompt(screen.match.ask)


@pytest.mark.parametrize(
    ("by", "seats", "board"),
    [
        ("mouse", ["human", "normal"], SHIPPED[0]),
        ("keys", ["normal", "human"], SHIPPED[0]),
        ("mouse", ["human", "human", "easy", "easy", "easy"], SHIPPED[1]),
        ("keys", ["human", "easy", "easy", "easy", "human"], SHIPPED[1]),
    ],
    ids=["mouse-alone", "keys-alone", "mouse-passing-the-screen", "keys-passing-the-screen"],
)
def test_a_whole_game_is_played_to_the_results(by, seats, board):
    screen = Screen(start(GAME, seats, {"cars": "30"}, board=board), by=by, size=SMALL)
    screen.play_on()
    assert isinstance(screen.scene, ResultsScene)
    assert all(screen.match.state.companies[seat].points for seat in screen.match.setup.humans)


@either_way
def test_a_route_with_one_sensible_payment_is_claimed_at_once(by):
    match = position(hand=["blue", "blue", "blue", "wild"])
    screen = seated(match, by=by)
    screen.point(("route", route(match, "c-d")))
    assert prompt(screen) == "Claim C – D with 3 blue for 4 points."
    screen.choose(("route", route(match, "c-d")))
    assert match.log == ["claim c-d with 3 blue"]


@either_way
def test_a_real_choice_of_payment_is_asked_for_and_can_be_cancelled(by):
    match = position(hand=["blue", "blue", "blue", "red", "red"])
    screen = seated(match, by=by)
    screen.choose(("route", route(match, "b-c")))
    ways = [spot.move for spot in screen.spots if spot.key[0] == "pay"]
    assert ways == ["claim b-c with 2 red", "claim b-c with 2 blue"]
    screen.press(pygame.K_ESCAPE) if by == "keys" else screen.choose("Cancel")
    assert ("pay", 0) not in screen.keys
    screen.choose(("route", route(match, "b-c")))
    screen.choose(("pay", 1))
    assert match.log == ["claim b-c with 2 blue"]


def test_just_the_routes_that_the_hand_can_pay_for_are_offered():
    match = position(hand=["red", "red"])
    stops = {spot.key[1] for spot in seated(match).spots if spot.key[0] == "route" and spot.move}
    assert stops == {route(match, word) for word in ("a-b", "a-e/2", "b-c", "c-g")}


def test_a_route_out_of_reach_says_why():
    match = position(hand=["white"])
    screen = seated(match)
    screen.choose(("route", route(match, "g-h")))
    assert screen.notice == "That route takes 6 white cards. Counting wilds, you have 1."


@either_way
def test_pointing_at_a_ticket_lights_its_cities_and_the_best_way_left(by):
    match = build(position(cars=30), 1, "b-c")
    held = ticket(match, "a-c")
    screen = seated(equip(match, 0, tickets=(held,)), by=by, size=(1280, 720))
    tracks, picture = screen.table.area.chart.tracks, screen.shell.screen

    def lit(word):
        at = tracks[route(match, word)].middle
        beside = (picture.get_at((int(at.x + dx), int(at.y + dx))) for dx in range(-12, 13))
        return any(pixel[:3] == (255, 255, 255) for pixel in beside)

    assert not lit("f-g")
    screen.point(("ticket", held))
    assert lit("f-g")
    assert not lit("b-c")
    assert prompt(screen) == "A – C: the best way takes 10 more cars."


def test_a_ticket_shows_whether_it_is_complete_or_cut_off():
    match = build(build(position(cars=30), 0, "a-b"), 1, "g-h", "d-h")
    held = [ticket(match, word) for word in ("a-b", "a-h", "a-c")]
    screen = seated(equip(match, 0, tickets=tuple(held)))
    progress = {stub.ticket: stub.progress for stub in screen.table.ticket_panel.held}
    assert [progress[each] for each in held] == [Progress.DONE, Progress.LOST, Progress.OPEN]


@pytest.mark.parametrize("digits", [(pygame.K_1, pygame.K_3), (pygame.K_KP1, pygame.K_KP3)])
def test_shortcuts_draw_and_keep_tickets(digits):
    match = position()
    screen = seated(match)
    screen.press(pygame.K_t)
    screen.tap(pygame.K_SPACE)
    screen.settle()
    screen.press(pygame.K_k)
    assert "Keep at least 1" in screen.notice
    offer = match.state.offer
    screen.press(*digits, pygame.K_k)
    assert set(match.state.companies[0].tickets) == {offer[0], offer[2]}


def test_the_final_score_is_revealed_one_ticket_at_a_time_and_then_the_path():
    match = build(position(hand=["red"], last_turns=1), 0, "b-c")
    equip(match, 0, tickets=(ticket(match, "a-c"), ticket(match, "a-d")))
    screen, shown = seated(match, speed="normal"), []
    screen.make("claim a-b with 1 red")
    assert match.state.phase is Phase.OVER
    while not screen.game.presenter.holding:
        screen.wait(0.2, step=0.2)
        tallies = screen.table.shown.tallies
        shown.append(tallies and (tuple(p for _, p in tallies[0].tickets), tallies[0].path))
    steps = [((), None), ((3,), None), ((3, -6), None), ((3, -6), (3, 10))]
    assert [*dict.fromkeys(shown)] == [None, *steps]


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_the_final_count_stays_until_somebody_goes_on(speed):
    match = position(hand=["red"], last_turns=1)
    screen = seated(match, speed=speed)
    screen.make("claim a-b with 1 red")
    screen.tap(pygame.K_SPACE) if speed == "normal" else screen.settle()
    screen.wait(20, step=1)
    assert screen.scene is screen.game
    assert prompt(screen) == f"{match.setup.names[0]} wins with 11 points."
    screen.choose("Go on")
    screen.settle()
    assert isinstance(screen.scene, ResultsScene)


@either_way
def test_tickets_are_drawn_only_after_a_second_thought(by):
    match = position()
    screen = seated(match, by=by)
    screen.choose("tickets")
    assert match.log == []
    screen.press(pygame.K_ESCAPE) if by == "keys" else screen.choose("Cancel")
    screen.choose("tickets")
    screen.choose("Draw 3 tickets")
    assert match.log[0] == "tickets"


def test_the_bar_tells_of_the_move_that_is_being_acted_out():
    match = position(hand=["red"])
    screen = seated(match, speed="normal")
    screen.make("claim a-b with 1 red")
    screen.wait(0.2)
    assert screen.game._commentary()[1].endswith("claims A – B with 1 red: +1")


def test_a_route_says_that_it_would_complete_a_ticket():
    match = position(hand=["red"])
    screen = seated(equip(match, 0, tickets=(ticket(match, "a-b"), ticket(match, "a-c"))))
    screen.point(("route", route(match, "a-b")))
    assert prompt(screen).endswith("It completes 1 ticket.")


def test_a_plate_tells_of_its_longest_path_so_far():
    screen = seated(build(position(cars=30), 1, "b-c", "c-d", "a-e"))
    screen.point(("company", 1))
    assert prompt(screen).endswith("and a path of 5.")


def test_the_reckoning_of_five_players_is_brisk_and_stays_whole_when_skipped():
    whole = played(GAME, ["normal"] * 5, seed=3)
    screen = Screen(Match(whole.setup, whole.log[:-1]), size=SMALL, speed="normal")
    presenter, seconds = screen.game.presenter, 0
    screen.match.play(whole.log[-1])
    presenter.step()
    presenter.waits = True
    while not presenter.holding:
        presenter.advance(0.5)
        seconds += 0.5
    assert seconds < 20
    presenter.jump(len(whole.log) - 1)
    presenter.step()
    presenter.skip()
    listed = [tally.tickets for tally in presenter.table.shown.tallies]
    assert listed == [account.tickets for account in whole.state.accounts]


@pytest.mark.parametrize("opening", [(), ("tickets", "offer a-h b-g c-e")], ids=["claim", "keep"])
def test_after_a_hint_one_key_makes_the_hinted_move(opening):
    match = position(hand=["blue", "blue", "blue", "red", "red"], cars=2)
    play(build(match, 1, "a-e", "a-b", "c-g"), *opening)
    screen = seated(match, by="keys")
    screen.press(pygame.K_h)
    screen.wait(0.1)
    hinted = screen.game.session.hint.move
    screen.tap(pygame.K_SPACE)
    assert match.log[-1] == hinted
    assert hinted.startswith("keep" if opening else "claim b-c")
