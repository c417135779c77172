from games.season_salad.rules.events import Mistook
from tests.games.season_salad.positions import GAME
from tests.matches import played


def test_normal_knows_every_season_and_easy_is_still_learning():
    match = played(GAME, ["normal", "easy", "easy"], {"quiz": "on"})
    events = [event for position in match.positions for event in position.events]
    slips = {e.seat for e in events if isinstance(e, Mistook) or getattr(e, "overlooked", False)}
    assert slips == {1, 2}
