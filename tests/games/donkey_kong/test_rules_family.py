from engine.paths import MAPS
from engine.rules.setup import arrange, seat_players
from tests.matches import CATALOGUE, played, setup_for

GAME = "donkey-kong"
FAMILY = CATALOGUE[GAME].presets[0]
SHIPYARD = MAPS / FAMILY.map


def test_the_shipyards_own_rules_are_the_family_presets():
    family = arrange(CATALOGUE[GAME], seat_players(["human"] * 2), preset=FAMILY)
    assert setup_for(GAME, 2, board=SHIPYARD).options == family.options


def test_in_most_family_games_a_barrel_reaches_the_lower_three_decks():
    games = [played(GAME, ["normal"] * 3, seed=seed, board=SHIPYARD) for seed in range(10)]
    lowest = [min(b for at in game.positions for b in at.state.barrels) for game in games]
    assert sum(space <= 46 for space in lowest) >= 8
