"""What the results say of every game is true to its scores."""

import pytest

from engine.rules.awards import awards
from engine.rules.controller import NumbersTurns, TellsFeats
from engine.rules.course import course_of, score_items, turning_point
from engine.rules.match import Match
from tests.conformance.cases import case
from tests.matches import CATALOGUE, played

TABLES = [
    *(case(game, min(game.players[1], 3), {}) for game in CATALOGUE),
    case(CATALOGUE["season-salad"], 4, {"quiz": "on", "score": "on"}),
    case(CATALOGUE["lunar-lander"], 2, {"boosters": "2", "goal": "800"}),
]


@pytest.mark.parametrize(("game", "players", "options"), TABLES)
def test_the_parts_add_up_and_the_story_fits_wherever_the_game_ends(game, players, options):
    whole = played(game.id, ["easy"] * players, options, seed=5)
    for entries in (0, 1, len(whole.log) // 2, len(whole.log)):
        match = Match(whole.setup, whole.log[:entries])
        match.stop()
        course = course_of(match)
        steps = match.turn if isinstance(match.rules, NumbersTurns) else entries
        assert len(course.scores) == max(steps, 1) + 1
        if items := score_items(match):
            assert tuple(map(sum, zip(*items.values(), strict=True))) == course.scores[-1]
        if point := turning_point(match, course):
            assert 0 < point.step < len(course.scores)
            assert match.setup.names[point.seat] in point.text
        assert all(feat.seat in range(players) and feat.text for feat in awards(match, course, 9))
    assert awards(match, course, 3) or not isinstance(match.rules, TellsFeats)
    for score, standing in zip(course.scores[-1], match.standings, strict=True):
        assert abs(score - standing.score) < 1 or "Ice Cream" in standing.text
