"""The order of finish, in a game that was played out and in one that was stopped."""

import pytest

from engine.rules.match import Match
from engine.rules.places import places
from tests.matches import CATALOGUE, played, start


@pytest.mark.parametrize("game", list(CATALOGUE), ids=lambda game: game.id)
def test_the_winners_and_only_they_come_first(game):
    match = played(game.id, ["random" if game.id == "liars-dice" else "easy"] * game.players[0])
    first = tuple(seat for seat, place in enumerate(places(match)) if place == 1)
    assert first == (tuple(sorted(match.ending.winners)) or tuple(range(game.players[0])))


def test_those_who_went_out_are_placed_by_when_they_did():
    match = played("liars-dice", ["easy"] * 4)
    gone = dict.fromkeys(s for at in match.positions for s in match.rules.seats_out(at.state))
    assert [places(match)[seat] for seat in gone][:3] == [4, 3, 2]


@pytest.mark.parametrize(
    "game", ["season-salad", "supreme-oil-monger", "pretentiousness-and-piracy"]
)
def test_nobody_is_placed_above_a_better_score_for_staying_in_longer(game):
    family = CATALOGUE[game].presets[0].options
    match = played(game, ["random", "easy", "random", "easy"], family)
    by_place = sorted(zip(places(match), match.standings, strict=True), key=lambda pair: pair[0])
    scores = [standing.score for place, standing in by_place if place > 1]
    assert scores == sorted(scores, reverse=True) != []


def test_a_game_with_one_loser_has_everybody_else_first():
    assert sorted(places(played("season-salad", ["easy"] * 4))) == [1, 1, 1, 4]


def test_a_stopped_game_goes_to_whoever_is_ahead_and_cannot_be_undone():
    whole = played("donkey-kong", ["easy"] * 3)
    match = Match(whole.setup, whole.log[:-4])
    scores = [standing.score for standing in match.standings]
    match.stop()
    assert match.ending.winners == (scores.index(max(scores)),)
    assert places(match) == tuple(1 + sum(other > s for other in scores) for s in scores)
    assert (match.undo(), match.objection("roll 1")) == (False, "The game is over.")


def test_a_game_that_is_stopped_level_is_drawn():
    match = start("liars-dice", 3)
    match.stop()
    assert (match.ending.winners, places(match)) == ((), (1, 1, 1))
