"""`hard` and hints know only what the seat can see."""

import pickle
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from engine.bots.thinker import InPlace, Question
from engine.rules.asks import Decision
from engine.rules.match import Match
from engine.rules.setup import seat_players
from engine.table.hint import Hint
from tests.conformance.cases import has_secrets, invariants
from tests.matches import CATALOGUE, played
from tests.screen import Screen

every_game = pytest.mark.parametrize("game", [*CATALOGUE], ids=lambda game: game.id)
WITH_CHOICES = {"donkey-kong": {"ladders": "climb"}, "paperboy": {"seconds": "0"}}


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


@every_game
def test_hard_knows_neither_secrets_nor_future_rolls(game):
    positions, rng, compared = list(choices(game, game.players[0])), Random(0), 0
    for position in positions[len(positions) // 3 :: max(1, len(positions) // 8)]:
        match = position()
        log = invariants(game).twin(match, match.ask.seat, rng) if has_secrets(game) else match.log
        if log is None or compared == 2:
            continue
        elsewhere = Match(replace(match.setup, seed=match.setup.seed + 1), log)
        assert advice(match, 0.5) == advice(elsewhere, 0.5)
        compared += 1
    assert compared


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
        if "Lift the curtain" in screen.keys:
            screen.choose("Lift the curtain")
            screen.wait(0.4)
        if screen.game.hint is None:
            screen.press(pygame.K_h)
    screen.wait(0.1)
    hint = screen.game.hint
    assert (hint.move, hint.text) == advice(match, match.luck)
    assert match.log == log
    assert screen.scene.focus.spot


@every_game
def test_all_that_hard_needs_can_be_sent_to_another_process(game):
    match = next(choices(game, game.players[0]))()
    question = Hint(match, match.ask)._question
    assert question.kind == "hard"
    assert pickle.loads(pickle.dumps((game, match.setup.terms, question)))[2] == question
