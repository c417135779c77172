"""Every challenge can be won, and can be missed."""

import pytest

from engine.rules.goals import goal_reached
from tests.games.attempts import STRATEGIES, attempt
from tests.matches import CATALOGUE

CHALLENGES = [
    pytest.param(game, challenge, id=f"{game.id} {challenge.name}")
    for game in CATALOGUE
    for challenge in game.workings.challenges
]
TRIES = 150
GOOD_SEEDS = {"ambush": 3, "land-grab": 4, "the-big-board": 1, "express": 9, "a-good-fortune": 9}
"""Where the search begins, if a try is slow. It goes on if a computer level has changed."""


@pytest.mark.parametrize("game", [*CATALOGUE], ids=lambda game: game.id)
def test_challenges_differ_in_name_and_every_game_that_is_dealt_has_three(game):
    names = [challenge.name for challenge in game.workings.challenges]
    assert len(set(names)) == len(names)
    assert len(names) == 3 or not game.daily_since


@pytest.mark.parametrize(("game", "challenge"), CHALLENGES)
def test_good_play_wins_a_challenge(game, challenge):
    player, first = STRATEGIES.get(challenge.name, "normal"), GOOD_SEEDS.get(challenge.name, 0)
    tries = (attempt(game, challenge, player, first + more) for more in range(TRIES))
    assert any(map(goal_reached, tries))


@pytest.mark.parametrize(("game", "challenge"), CHALLENGES)
def test_aimless_play_misses_a_challenge(game, challenge):
    tries = (attempt(game, challenge, "random", seed) for seed in range(5))
    assert any(match.ending and not goal_reached(match) for match in tries)
