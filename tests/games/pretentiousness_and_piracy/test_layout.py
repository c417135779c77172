import pytest

from engine.boards.problems import BadMap
from engine.errors import BadRequest
from tests.games.pretentiousness_and_piracy.invariants import check
from tests.games.pretentiousness_and_piracy.positions import GAME, cash, small_map
from tests.matches import play, played, setup_for, start

PIRATE = '<object id="8" type="pirate" x="150" y="150"><point/></object>'
LEDGER = '<object id="9" type="ledger" x="0" y="0" width="100" height="100"/>'


def test_a_game_is_played_to_its_end_on_another_map(tmp_path):
    match = played(GAME, ["normal", "easy"], {"wedding-day": "0"}, board=small_map(tmp_path))
    assert match.ending
    for position in match.positions:
        check(match.rules, position.state)


def test_the_map_sets_the_sums_and_a_short_loop_pays_for_every_lap(tmp_path):
    match = start(GAME, log=["suitor darcy", "suitor wickham"], board=small_map(tmp_path))
    assert [plot.price for plot in match.rules.plots] == [250, 600, 0, 250, 0, 250]
    play(match, "roll 6 6", "pass", "roll 3 4")
    assert cash(match) == [600, 550 - 500 + 300]


def test_a_map_with_two_homes_refuses_three_players(tmp_path):
    with pytest.raises(BadRequest, match="homes for 2 suitors, not 3"):
        setup_for(GAME, 3, board=small_map(tmp_path))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('type="loop"', "", "there is no road. Draw"),
        ("0,0 200,0 200,100 0,100", "0,0 100,0 100,10", "object 7: the loop is too short"),
        ("0,0 200,0 200,100 0,100", "0,0 200,0 200,100 100,100 100,0 0,100", "row 0 twice"),
        ('value="wickham"', 'value="darcy"', "object 4: darcy has a second home"),
        ('id="1" type="home"', 'id="1" type="lot"', 'Put another "home"'),
        ('type="bennets"', 'type="heart"', "nobody to court"),
        (PIRATE, "", "the pirate has no start"),
        (PIRATE, PIRATE + PIRATE.replace('"8"', '"9"'), "a second pirate"),
        ('x="150" y="150"', 'x="350" y="150"', r"object 8: the pirate \(column 3, row 1\) is off"),
        (PIRATE, PIRATE + LEDGER, "object 9: the ledger hides column 0, row 0"),
    ],
)
def test_a_map_that_cannot_be_played_is_refused_with_place_and_cure(tmp_path, old, new, message):
    with pytest.raises(BadMap, match=message):
        setup_for(GAME, board=small_map(tmp_path, (old, new)))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('value="600"', 'value="400"', 'Lower its "prime-value"'),
        (PIRATE, PIRATE + LEDGER.replace('ledger" x="0', 'lot" x="300'), "nobody can reach"),
    ],
)
def test_a_doubtful_map_is_played_with_a_warning(tmp_path, old, new, message):
    (warning,) = setup_for(GAME, board=small_map(tmp_path, (old, new))).plan.warnings
    assert message in warning.message
