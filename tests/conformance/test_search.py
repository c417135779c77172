"""`hard` and hints know only what the seat can see."""

import time
from contextlib import closing
from itertools import chain, repeat
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from engine.bots.thinker import InPlace, Question, Thinker
from engine.rules.asks import Decision
from engine.rules.controller import put
from engine.rules.match import Match
from engine.rules.setup import seat_players
from engine.session.hint import Hint
from tests.conformance.cases import has_secrets, invariants
from tests.matches import CATALOGUE, played, with_bots
from tests.screen import Screen

every_game = pytest.mark.parametrize("game", [*CATALOGUE], ids=lambda game: game.id)
WITH_CHOICES = {
    "donkey-kong": {"ladders": "climb"},
    "paperboy": {"seconds": "0"},
    "race": {"tokens": "2"},
}


def choices(game, players):
    """Positions through one game at which a person has a real choice."""
    whole = played(game.id, ["easy"] * players, WITH_CHOICES.get(game.id), seed=6, limit=300)
    people = replace(whole.setup, players=seat_players(["human"] * players))
    for at, position in enumerate(whole.positions):
        if isinstance(position.ask, Decision) and len(position.ask.moves) > 1:
            yield lambda at=at: Match(people, whole.log[:at])


def advice(match, luck):
    """What `hard` plays, and the words of the hint."""
    ask, game = match.ask, match.setup.game
    view = match.view(frozenset({ask.seat}))
    move = InPlace(match.setup).answer(Question("hard", view, ask, luck))
    assert move in ask.moves
    return move, game.workings.explain(match.rules, view, ask, move)


@pytest.mark.parametrize("game", [*filter(has_secrets, CATALOGUE)], ids=lambda game: game.id)
def test_hard_knows_no_secret(game):
    positions, rng, compared = list(choices(game, game.players[0])), Random(0), 0
    for position in positions[len(positions) // 3 :: max(1, len(positions) // 8)]:
        match = position()
        log = invariants(game).twin(match, match.ask.seat, rng)
        if log and compared < 2 and (twin := Match(match.setup, log)).state != match.state:
            assert advice(match, 0.5) == advice(twin, 0.5)
            compared += 1
    assert compared


@every_game
@pytest.mark.parametrize("kind", ["hard", "human"], ids=["its own move", "a hint"])
def test_hard_is_told_nothing_of_later_rolls(game, kind, monkeypatch):
    """Two matches have had the same luck so far, and will never have the same again."""
    positions, told = list(choices(game, game.players[0])), []
    now = positions[len(positions) // 2]()
    seats = seat_players(put(("normal",) * game.players[0], now.ask.seat, kind))

    def luck_stream(seed):
        return chain(repeat(0.5, len(now.log) + 1), iter(Random(seed).random, None)).__next__

    def listen(rules, view, ask, rng):
        told[-1].append((view, ask, rng.getstate()))
        return ask.moves[0]

    monkeypatch.setattr(f"{Match.__module__}.luck_stream", luck_stream)
    later = set()
    for seed in (1, 2):
        told.append([])
        setup = replace(now.setup, game=with_bots(game, hard=listen), players=seats, seed=seed)
        screen = Screen(Match(setup, now.log), size=(320, 180))
        screen.wait(0.6, step=0.2)
        if kind == "human":
            screen.press(pygame.K_h)
            screen.wait(0.1)
        later.add(Match(setup, [*now.log, now.ask.moves[0]]).luck)
    assert len(later) == 2
    assert told[0][0] == told[1][0]


@every_game
def test_every_move_can_be_explained(game):
    positions = list(choices(game, game.players[1]))
    for position in positions[:: max(1, len(positions) // 25)]:
        match = position()
        view = match.view(frozenset({match.ask.seat}))
        for move in match.ask.moves[:: max(1, len(match.ask.moves) // 6)]:
            assert 8 < len(game.workings.explain(match.rules, view, match.ask, move)) <= 170


@every_game
def test_h_shows_the_move_of_hard_and_makes_none(game):
    positions = list(choices(game, game.players[1]))
    match = positions[len(positions) // 2]()
    screen, log = Screen(match, size=(640, 360)), list(match.log)
    screen.wait(0.6)
    for _ in range(2):
        screen.look()
        screen.wait(0.4)
        if screen.game.session.hint is None:
            screen.press(pygame.K_h)
    screen.wait(0.1)
    hint = screen.game.session.hint
    assert (hint.move, hint.text) == advice(match, match.luck)
    assert match.log == log
    assert screen.scene.focus.spot


@every_game
def test_a_hint_from_another_process_is_the_move_of_hard(game, monkeypatch):
    match = next(choices(game, game.players[0]))()
    expected = advice(match, match.luck)
    monkeypatch.setattr(InPlace, "answer", lambda *_: pytest.fail("it was thought of here"))
    hint, deadline = Hint(match, match.ask), time.monotonic() + 120
    with closing(Thinker(match.setup)) as thinker:
        while not hint.arrives(thinker):
            assert time.monotonic() < deadline
            time.sleep(0.02)
    assert (hint.move, hint.text) == expected
