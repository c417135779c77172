"""Setting up a challenge, judging it, and trying it again."""

import pytest
from msgspec.structs import replace

from engine.rules.cast import CAST
from engine.rules.goals import against, arrange_challenge, goal_line, goal_reached
from engine.rules.match import Match
from engine.rules.occasion import Occasion
from engine.rules.rematch import rematch
from engine.rules.setup import Player
from tests.games.attempts import ANN, attempt
from tests.matches import CATALOGUE, setup_for

GAME = CATALOGUE["tic-tac-foot"]
HOLD = GAME.workings.challenges[0]


@pytest.fixture(scope="module")
def held():
    return next(filter(goal_reached, (attempt(GAME, HOLD, "normal", seed) for seed in range(20))))


def test_the_goal_line_names_what_the_game_is_for():
    plain = setup_for(GAME.id)
    assert goal_line(plain) == goal_line(replace(plain, occasion=Occasion(challenge="gone"))) == ""
    assert goal_line(replace(plain, occasion=Occasion(day="2026-12-25"))) == "Deal of the day"
    assert goal_line(arrange_challenge(GAME, HOLD, ANN, 0)) == HOLD.goal


@pytest.mark.parametrize("first", range(len(CAST)))
def test_no_rival_shares_a_name_or_a_colour_with_the_person(first):
    person = Player("rex", "blue", "human")
    players = against(person, ["easy", "hard", "hard"], seat=1, first=first)
    assert [player.kind for player in players] == ["easy", "human", "hard", "hard"]
    assert len({p.name.casefold() for p in players}) == len({p.colour for p in players}) == 4


def test_a_challenge_is_tried_again_from_the_same_seat_with_new_luck(held):
    again = rematch(held)
    assert again.seed != held.setup.seed
    assert replace(again, seed=held.setup.seed) == held.setup


def test_a_game_that_is_unfinished_or_stopped_reaches_no_goal(held):
    match = Match(held.setup, held.log[:4])
    assert not goal_reached(match)
    match.stop()
    assert not goal_reached(match)


def test_a_goal_is_not_reached_on_other_terms(held):
    setup, (rival, person) = held.setup, held.setup.players
    for changed in (
        replace(setup, players=(replace(rival, kind="easy"), person)),
        replace(setup, players=(person, rival)),
        replace(setup, options={**setup.options, "coin": "by-hand"}),
    ):
        assert not goal_reached(Match(changed, held.log))
