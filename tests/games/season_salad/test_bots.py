from games.season_salad.rules.events import Mistook
from tests.games.season_salad.positions import GAME
from tests.matches import played, playtest


def test_normal_knows_every_season_and_easy_is_still_learning():
    match = played(GAME, ["normal", "easy", "easy"], {"quiz": "on"})
    events = [event for position in match.positions for event in position.events]
    slips = {e.seat for e in events if isinstance(e, Mistook) or getattr(e, "overlooked", False)}
    assert slips == {1, 2}


def test_when_score_is_kept_knowing_the_seasons_wins():
    options = {"quiz": "on", "score": "on"}
    wins = playtest(GAME, ["easy", "normal", "hard"], 200, options).wins
    assert wins[0] < wins[1] < wins[2]
