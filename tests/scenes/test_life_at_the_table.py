"""Handing a seat over, stopping early and skipping to the result, by real clicks and keys."""

import json
import os
from functools import cache

import pygame
import pytest
from msgspec.structs import replace

from engine.commands import replay
from engine.rules.asks import Race
from engine.rules.controller import PUBLIC, Standing
from engine.rules.goals import goal_line
from engine.rules.match import Match
from engine.rules.occasion import Occasion
from engine.rules.setup import seat_players
from engine.scenes.results.replay import ReplayScene
from engine.scenes.results.results import ResultsScene
from engine.scenes.resuming import open_saved
from engine.scenes.table.pause import forecast
from engine.scenes.table.table import TableScene
from engine.session.session import Session
from engine.shell.scene import Scene
from engine.storage.saves import open_match
from tests.conformance.test_secret_pixels import same, secret_games, twins
from tests.matches import CATALOGUE, played, start, with_bots
from tests.scenes.test_layout import faults
from tests.screen import Screen
from tests.session.people import sit

THOROUGH = bool(os.environ.get("PARLOUR_THOROUGH"))
SMALL = (320, 180)
SKIP, TAKE_BACK = "Skip to the result", "Take a seat back"

every_game = pytest.mark.parametrize("game", [*CATALOGUE], ids=lambda game: game.id)


@cache
def whole(game_id):
    return played(game_id, ["easy"] * max(2, CATALOGUE[game_id].players[0]), seed=3)


def part_way(game, share):
    """One person and computer players, whose stand-in is quick to think."""
    setup, log = whole(game.id).setup, whole(game.id).log
    players = seat_players(["human"] + ["easy"] * (len(setup.players) - 1))
    quick = with_bots(game, normal=game.workings.bots["easy"])
    return Match(replace(setup, game=quick, players=players), log[: int(len(log) * share)])


def menu(screen, *keys):
    screen.press(pygame.K_ESCAPE)
    for key in keys:
        screen.choose(key)


def hand_over(screen, *seats):
    menu(screen, "seats", *(("seat", seat) for seat in seats))


def save_of(screen):
    (path,) = screen.app.home.saves.glob("*.json")
    return path


def saved(screen):
    return open_match(save_of(screen), CATALOGUE)


def until_the_results(screen):
    for _ in range(5000):
        if isinstance(screen.scene, ResultsScene):
            return
        screen.send()
    raise AssertionError("the results do not come")


def watched(match):
    """The rest of the game, a frame at a time."""
    session = sit(Match(match.setup, match.log))
    while not session.match.ending:
        session.advance(1 / 30)
    return session.match.log


def means(game):
    return ("mouse", "keys")[[*CATALOGUE].index(game) % 2]


@every_game
def test_a_seat_is_handed_over_taken_back_and_skipped_to_the_game_that_watching_gives(game):
    screen = Screen(
        match := part_way(game, 0.4 if THOROUGH else 0.6), size=SMALL, by=means(game), speed="slow"
    )
    hand_over(screen, 0)
    assert (saved(screen).setup.players[0].away, saved(screen).aids) == (True, {"stand-in"})
    assert saved(screen).log == match.log
    screen.choose("Play on")
    assert screen.game.presenter.eyes == PUBLIC
    screen.choose(TAKE_BACK)
    assert saved(screen).setup.humans == {0}
    assert SKIP not in screen.labels
    hand_over(screen, 0)
    expected = watched(match)
    screen.choose("Play on")
    screen.choose(SKIP)
    until_the_results(screen)
    assert match.log == saved(screen).log == expected


@every_game
def test_a_game_stops_in_the_middle_of_a_move_and_stays_stopped(game, capsys):
    screen = Screen(match := part_way(game, 0.6), size=SMALL, by=means(game), speed="slow")
    if screen.game.session.open_ask and not isinstance(match.ask, Race):
        screen.act("easy")
    screen.wait(0.5, step=0.25)
    menu(screen, "Stop here")
    assert not match.ending
    screen.choose("Stop the game")
    assert isinstance(screen.scene, ResultsScene)
    again = saved(screen)
    assert (again.stopped, again.ending, again.log) == (True, match.ending, match.log)
    assert [result.stopped for result in screen.app.records.read().values()] == [True]
    open_saved(screen.app, save_of(screen))
    watching = screen.scene
    assert isinstance(watching, ReplayScene)
    watching.presenter.jump(len(again.log) - 1)
    screen.wait(60, step=10)
    assert (watching.presenter.ask, watching.presenter.busy) == (match.ending, False)
    replay.run(again, at=len(again.log), eyes=PUBLIC, as_json=True)
    told = json.loads(capsys.readouterr().out)
    assert told["stopped"]
    assert told["winners"] == [seat + 1 for seat in match.ending.winners]


@pytest.mark.parametrize("game", [*CATALOGUE][:: 1 if THOROUGH else 6], ids=lambda game: game.id)
def test_a_game_can_be_stopped_before_anything_has_happened(game):
    screen = Screen(size=SMALL)
    screen.app.stack.push(TableScene(screen.app, part_way(game, 0)))
    screen.game.back()
    screen.send()
    screen.choose("Stop here")
    screen.choose("Stop the game")
    assert isinstance(screen.scene, ResultsScene)
    assert (saved(screen).log, saved(screen).stopped) == ([], True)


@pytest.mark.parametrize("hands", ["face-down", "curtain"])
def test_stopping_puts_a_hand_down_and_lifts_the_curtain(hands):
    _, match, _ = twins(CATALOGUE["rail-routes"], 2)
    screen = Screen(match, size=SMALL, hands=hands)
    if hands == "face-down":
        screen.look()
    assert screen.game.presenter.eyes or screen.game.session.curtain is not None
    menu(screen, "Stop here", "Stop the game")
    assert isinstance(screen.scene, ResultsScene)
    assert (screen.game.presenter.eyes, screen.game.session.curtain) == (PUBLIC, None)


@secret_games
@pytest.mark.parametrize("away", ["the other", "both", *["one", "alone"] * THOROUGH])
def test_handing_a_seat_over_and_asking_to_stop_show_no_hand(game, away, monkeypatch, tmp_path):
    size = max(2, game.players[0])
    seat, *matches = twins(game, size, 12, own=True)  # they differ in what `seat` holds
    other = (seat + 1) % size
    seats = {"the other": [other], "both": [seat, other]}.get(away, [seat])
    people = [seat] if away == "alone" else [seat, other]
    players = seat_players(["human" if each in people else "easy" for each in range(size)])
    monkeypatch.setattr(Session, "advance", lambda *_: False)  # a move may fairly tell them apart
    screens = []
    for number, match in enumerate(matches):
        match.setup = replace(match.setup, players=players)
        monkeypatch.setenv("PARLOUR_HOME", str(tmp_path / str(number)))
        screens.append(Screen(match, size=SMALL))
    same(screens, lambda s: hand_over(s, *seats), "in the list of seats")
    same(screens, lambda s: s.choose("Play on"), "at the table")
    assert screens[0].game.presenter.eyes == PUBLIC
    same(screens, lambda s: s.press(pygame.K_h), "after asking for a hint")
    if seat in seats:
        same(screens, lambda s: s.press(pygame.K_f), "after trying to look")
    same(screens, lambda s: s.choose("History"), "in the history")
    same(screens, lambda s: (s.press(pygame.K_ESCAPE), menu(s, "Stop here")), "before stopping")


def test_the_question_names_who_is_ahead_in_the_open_and_not_who_is_ahead_in_secret(monkeypatch):
    match = start("liars-dice", 2)
    monkeypatch.setattr(type(match.rules), "view", lambda _, state, eyes: eyes)
    monkeypatch.setattr(
        type(match.rules), "standings", lambda _, eyes: (Standing(1, ""), Standing(len(eyes), ""))
    )
    assert "Ruby would win" in forecast(match)
    match.stop()
    assert match.ending.winners == (1,)


def test_open_hands_hide_the_hand_of_whoever_is_away():
    screen = Screen(start("liars-dice", 2), size=SMALL, hands="open")
    hand_over(screen, 1)
    assert (screen.game.presenter.eyes, screen.table.sitting.looking) == ({0}, None)


def test_a_person_who_stays_looks_at_their_hand_as_before():
    seat, match, _ = twins(CATALOGUE["rail-routes"], 2)
    screen = Screen(match, size=SMALL)
    hand_over(screen, 1 - seat)
    screen.choose("Play on")
    screen.look()
    assert (screen.game.presenter.eyes, screen.table.sitting.looking) == ({seat}, seat)


def test_undo_stops_at_a_change_of_seats_even_after_a_resume():
    screen = Screen(match := start("tic-tac-foot", 2), size=SMALL)
    screen.play_on(2)
    assert match.undo_point() is not None
    hand_over(screen, 0, 0)
    screen.choose("Play on")
    screen.press(pygame.K_z, mod=pygame.KMOD_CTRL)
    assert "change of seats" in screen.notice
    assert saved(screen).undo_point() is None
    match.reseated_at = 0
    assert match.undo_point() is not None  # nothing else was in its way


def test_a_change_of_seats_that_cannot_be_written_leaves_the_save_whole(monkeypatch):
    screen = Screen(match := start("tic-tac-foot", 2), size=SMALL)
    screen.play_on(2)

    def fail(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as broken:
        broken.setattr("pathlib.Path.replace", fail)
        hand_over(screen, 1)
        assert (saved(screen).log, saved(screen).setup.humans) == (match.log, {0, 1})
        assert screen.game.at_stake().startswith("The last change to this game is not saved.")
    assert screen.game.at_stake() == ""
    assert (saved(screen).log, saved(screen).setup.humans) == (match.log, {0})


def test_a_race_goes_on_with_a_seat_away_and_nobody_changes_keys():
    screen = Screen(match := start("paperboy", ["human", "human", "easy"], seed=1), size=SMALL)
    screen.settle()
    corners = screen.table.corners
    screen.choose("Ready")
    screen.wait(3.5, step=0.5)
    hand_over(screen, 0)
    screen.choose("Play on")
    assert screen.table.corners == corners
    for _ in range(60):
        screen.act()
        screen.settle()
        if {"p1", "p2"} <= {word for entry in match.log for word in entry.split()[1:2]}:
            return
    raise AssertionError("the stand-in and the person did not both race")


@pytest.mark.parametrize("game_id", ["liars-dice", "season-salad", "pretentiousness-and-piracy"])
def test_the_skip_is_offered_once_the_last_person_is_out(game_id):
    game = played(game_id, ["easy"] * 4, seed=2)
    at, out = next(
        (at, out) for at, p in enumerate(game.positions) if (out := game.rules.seats_out(p.state))
    )
    kinds = ["human" if seat in out else "easy" for seat in range(4)]
    setup = replace(game.setup, players=seat_players(kinds))
    assert not sit(Match(setup, game.log[: at - 1])).unattended()
    screen = Screen(match := Match(setup, game.log[:at]), size=SMALL, speed="slow")
    screen.choose(SKIP)
    until_the_results(screen)
    assert match.log == game.log


@every_game
def test_no_skip_is_offered_before_the_deal(game):
    assert not sit(part_way(game, 0)).unattended()


@pytest.mark.parametrize("way", ["Watch instead", "Menu"])
def test_a_skip_can_be_interrupted(way, monkeypatch):
    monkeypatch.setattr("engine.session.skip.SLICE", 0)
    screen = Screen(match := start("liars-dice", ["easy"] * 4), size=SMALL, speed="slow")
    screen.choose(SKIP)
    screen.wait(0.2)
    assert "Skipping to the result" in screen.game._commentary()[1]
    screen.choose(way)
    assert "Watch instead" not in screen.labels
    assert not match.ending
    assert screen.game.presenter.at == len(match.log) == len(saved(screen).log)


def test_a_skip_gives_up_on_a_game_that_does_not_end(monkeypatch):
    monkeypatch.setattr("engine.session.skip.MOVE_LIMIT", 10)
    screen = Screen(start("liars-dice", ["easy"] * 4), size=SMALL, speed="slow")
    screen.choose(SKIP)
    screen.wait(0.4)
    assert "no end after 10 more moves" in screen.notice
    assert SKIP in screen.labels


def test_a_game_of_an_evening_leads_to_its_scoreboard_and_to_no_new_game():
    class Scoreboard(Scene):
        def draw(self, ui):
            pass

    screen = Screen(size=SMALL)
    screen.app.stack.push(Scoreboard())
    screen.open(Match(replace(start("tic-tac-foot").setup, occasion=Occasion(evening="e"))))
    menu(screen)
    assert "New game" not in screen.labels
    screen.choose("Scoreboard")
    assert isinstance(screen.scene, Scoreboard)


def test_the_goal_is_shown_at_the_table_and_in_the_menu():
    setup = replace(start("tic-tac-foot").setup, occasion=Occasion(day="2026-12-25"))
    screen = Screen(Match(setup), size=SMALL, lessons=False)
    assert screen.game._note() == ("Goal", goal_line(setup))
    menu(screen)
    assert screen.scene._goal == goal_line(setup) != ""


@pytest.mark.parametrize("people", [2, 8])
def test_the_menus_have_room_for_the_widest_names(people):
    setup = start("liars-dice", people).setup
    players = tuple(replace(p, name="W" * 11 + str(seat)) for seat, p in enumerate(setup.players))
    screen = Screen(Match(replace(setup, players=players)), size=(960, 540), text_size="double")
    screen.game.draw = lambda ui: None  # a dialog's edge cuts through the words under it
    for keys in ([], ["seats", ("seat", 1)], ["Stop here"]):
        menu(screen, *keys)
        assert list(faults(screen)) == []
        screen.press(pygame.K_ESCAPE)
