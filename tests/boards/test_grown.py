"""The boards that tests/benchmarks/maps.py grows can be played and drawn."""

import pytest

from engine.boards.loading import load_plan
from engine.table.snapshot import snapshot
from tests.boards.grown import BOARDS, grown
from tests.matches import CATALOGUE, start


@pytest.mark.parametrize("game", BOARDS)
def test_a_grown_board_has_a_first_picture(game, tmp_path):
    side = 28 if game == "rail-routes" else 12  # so that its names are crowded
    plan = load_plan(grown(tmp_path, game, side), CATALOGUE.surveys)
    assert snapshot(start(game, board=plan), frozenset({0}), (320, 180)).size == (320, 180)
