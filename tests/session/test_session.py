"""A live game with no screen: its curtain, undo and hints."""

import subprocess
import sys

from engine.paths import ROOT
from engine.rules.controller import PUBLIC
from engine.session.session import LOOK_FIRST
from tests.matches import CATALOGUE, start
from tests.session.people import run_on, sit

DEALT = ["opener 1", "roll 4 6 2 6 1 2 4 4 1 6"]


def liars_dice(seats=2, hands="curtain"):
    return run_on(sit(start("liars-dice", seats, log=DEALT), hands=hands))


def marking(save=lambda: None):
    return sit(start("tic-tac-foot", log=["flip tails"]), save)


def test_every_game_is_played_to_its_end_and_saved_at_every_entry_without_pygame():
    command = [sys.executable, "-m", "tests.session.people"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr
    assert done.stdout.split() == [game.id for game in CATALOGUE]


def test_behind_the_curtain_nothing_is_seen_asked_or_played():
    session = liars_dice()
    assert (session.curtain, session.privacy.eyes, session.open_ask) == (0, PUBLIC, None)
    session.play("bid 1 four")
    assert "needs a choice" in session.ask_hint()
    assert session.match.log == DEALT


def test_the_curtain_rises_for_one_person_and_falls_for_the_next():
    session = liars_dice()
    session.look()
    assert (session.curtain, session.privacy.eyes, session.open_ask.seat) == (None, {0}, 0)
    session.play("bid 1 four")
    assert (run_on(session).curtain, session.privacy.eyes) == (1, PUBLIC)


def test_a_pause_lowers_the_curtain_and_drops_the_hint():
    session = liars_dice()
    session.look()
    session.ask_hint()
    session.pause()
    assert (session.curtain, session.privacy.eyes, session.hint) == (0, PUBLIC, None)


def test_one_person_among_computers_has_no_curtain():
    session = liars_dice(["human", "easy"])
    assert (session.curtain, session.privacy.eyes, session.open_ask.seat) == (None, {0}, 0)


def test_undo_into_another_persons_turn_lowers_the_curtain():
    session = liars_dice()
    session.look()
    session.play("bid 1 four")
    run_on(session).look()
    assert session.undo()
    assert (session.match.log, session.curtain, session.privacy.eyes) == (DEALT, 0, PUBLIC)


def test_undo_is_saved_and_stops_at_a_throw():
    saves = []
    session = marking(lambda: saves.append(len(session.match.log)))
    session.play("mark C3")
    assert [session.undo(), session.undo()] == [True, False]
    assert saves == [2, 1]


def test_an_illegal_move_is_answered_with_its_reason():
    session = marking()
    assert session.play("mark Z9") == session.objection("mark Z9") != ""
    assert len(session.match.log) == 1


def test_a_hint_comes_once_and_goes_with_the_move():
    session = marking()
    assert session.ask_hint() == ""
    move = session.hinted_move()
    assert move in session.open_ask.moves
    assert session.hinted_move() is None
    session.play(move)
    assert session.hint is None


def test_there_is_no_hint_for_a_throw():
    assert "needs a choice" in sit(start("tic-tac-foot")).ask_hint()


def test_while_a_hand_is_down_only_open_moves_are_offered_and_no_refusal_tells_of_it():
    session = liars_dice(hands="face-down")
    session.match.rules.open_moves = lambda view, seat: ("bid 2 fours",)
    session.match.rules.open_objection = lambda view, seat, move: ""
    assert (session.curtain, session.privacy.eyes) == (None, PUBLIC)
    assert session.open_ask.moves == ("bid 2 fours",)
    assert session.play("bid 3 fours") == session.play("nonsense") == LOOK_FIRST
    assert "Look at your hand first" in session.ask_hint()
    assert (session.play("bid 2 fours"), session.match.log) == ("", [*DEALT, "bid 2 fours"])


def test_a_hand_goes_down_with_the_move_that_ends_its_turn():
    session = liars_dice(hands="face-down")
    session.look()
    assert (session.privacy.eyes, session.ask_hint()) == ({0}, "")
    session.play("bid 2 fours")
    assert (session.privacy.eyes, session.hint) == (PUBLIC, None)


def test_open_hands_show_every_persons_secrets_and_never_the_computers():
    match = start("liars-dice", ["human", "easy", "human"])
    assert sit(match, hands="open").privacy.eyes == {0, 2}
