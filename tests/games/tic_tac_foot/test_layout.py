import pytest

from engine.boards.problems import BadMap
from engine.paths import MAPS
from tests.games.tic_tac_foot.positions import grid
from tests.matches import played, setup_for

GAME = "tic-tac-foot"


@pytest.mark.parametrize(
    ("board", "line"),
    [(grid("..#..", ".###.", "##.####", ".###."), "3"), (MAPS / "tic-tac-foot-big.tmx", "6")],
)
def test_other_grids_can_be_played_to_a_win(board, line):
    assert played(GAME, ["normal", "random"], {"line": line}, board=board).ending.winners


@pytest.mark.parametrize(
    ("board", "message"),
    [(grid("..."), "there is no grid. Paint"), (grid("##", "##"), "nobody can ever win. Paint")],
)
def test_a_grid_that_cannot_be_played_is_refused_with_the_cure(board, message):
    with pytest.raises(BadMap, match=message):
        setup_for(GAME, board=board)
