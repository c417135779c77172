"""What the table does for people who are slow, early or out of turn."""

from itertools import pairwise

import pytest

from engine.rules.controller import PUBLIC
from engine.rules.course import course_of
from games.paperboy.rules.state import Phase
from games.paperboy.table import animation, board
from games.paperboy.table.style import hand_place
from tests.games.paperboy.positions import (
    ENDS,
    HAZARDS,
    NEARLY,
    ODDS,
    ROUTE,
    TRUMPS,
    claiming,
    dealt,
    racing,
)
from tests.games.paperboy.test_table import SMALL, A, Q, X, Z, ready, swaps, tap
from tests.matches import CATALOGUE, played
from tests.screen import Screen


@pytest.mark.parametrize("tapped", [False, True])
def test_the_dealer_waits_for_ready_only_after_a_round_that_nobody_touched(tapped):
    screen = Screen(racing(NEARLY, ODDS, ENDS, quiet=3), size=SMALL, speed="fast")
    tap(screen, A)  # trying a key out is no part of the round
    screen.choose("Ready")
    if tapped:
        tap(screen, X)
    screen.wait(6, step=0.2)
    assert screen.match.state.round == 2
    assert ("Ready" in screen.labels) != tapped
    assert (screen.game._note() is None) == tapped


def test_a_trump_key_counts_while_the_set_is_still_being_laid_down():
    screen = Screen(claiming(ROUTE, TRUMPS, ENDS), size=SMALL, speed="normal")
    tap(screen, A)
    screen.wait(0.1)
    tap(screen, A)
    assert screen.game.presenter.busy
    tap(screen, Q)
    assert swaps(screen.match) == [(1, "trump")]


def test_a_key_out_of_turn_is_answered_until_that_turn_is_over():
    screen = Screen(claiming(ROUTE, HAZARDS, ENDS), size=SMALL)
    before = screen.pixels()
    tap(screen, Q)
    assert screen.pixels() != before
    tap(screen, A)
    assert not screen.table.taps.early


def test_a_card_is_not_swapped_for_its_like():
    screen = ready(racing("fence fence house bike", ODDS, ENDS))
    tap(screen, Z)
    screen.send()
    assert swaps(screen.match) == []
    assert "paperboy/miss" in screen.heard


def test_the_chart_of_sets_never_dips_when_a_tie_is_broken():
    match = played("paperboy", ["normal"] * 3, {"ties": "latest", "copies": "8"}, seed=4)
    scores = [match.rules.standings(match.view(PUBLIC, at)) for at in range(len(match.log))]
    assert any(a[0].score > b[0].score for a, b in pairwise(scores))
    story = course_of(match).scores
    assert all(list(line) == sorted(line) for line in zip(*story, strict=True))


def test_the_round_s_seconds_are_not_shown_beside_the_countdown(monkeypatch):
    drawn = []
    monkeypatch.setattr(board, "_draw_seconds", lambda *what: drawn.append(what))
    screen = ready(dealt(NEARLY, ODDS, ENDS))
    screen.wait(1, step=0.5)
    assert screen.match.state.phase is Phase.COUNTDOWN
    assert not drawn
    screen.wait(3, step=0.5)
    assert drawn


def test_a_word_to_a_player_covers_none_of_their_cards(monkeypatch):
    boxes, draw = [], animation.draw_tag
    monkeypatch.setattr(animation, "draw_tag", lambda *a, **k: boxes.append(draw(*a, **k)))
    screen = ready(dealt(NEARLY, ODDS, ENDS), speed="normal")
    tap(screen, Z)
    screen.wait(0.8, step=0.2)
    assert min(box.y for box in boxes) >= hand_place(0, 0).bottom


def test_the_setup_s_words_name_no_time_and_point_at_no_picture():
    game = next(game for game in CATALOGUE if game.id == "paperboy")
    assert "seconds" not in game.blurb
    assert "this one" not in game.help.read_text(encoding="utf-8")
