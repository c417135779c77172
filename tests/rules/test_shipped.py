"""Only terms that come with Parlour count as a preset."""

import shutil

import pytest
from msgspec.structs import replace

from engine.paths import MAPS
from engine.rules.setup import arrange, seat_players
from engine.rules.shipped import shipped_preset
from engine.storage.saves import open_match, write_save
from tests.matches import CATALOGUE

TWO = seat_players(["human", "hard"])


@pytest.mark.parametrize("game", list(CATALOGUE), ids=lambda game: game.id)
def test_each_preset_is_known_again_from_its_save(game, tmp_path):
    for preset in game.all_presets:
        setup = arrange(game, seat_players(["human"] * game.players[0]), preset=preset)
        write_save(tmp_path / "save.json", setup, [], finished=False)
        assert shipped_preset(open_match(tmp_path / "save.json", CATALOGUE).setup) == preset.name


def test_a_changed_number_is_no_preset():
    assert shipped_preset(arrange(CATALOGUE["liars-dice"], TWO, options={"dice": "9"})) == ""


def test_an_edited_board_is_no_preset(tmp_path):
    game, folder = CATALOGUE["line-of-sight"], shutil.copytree(MAPS, tmp_path / "maps")
    path = folder / "line-of-sight.tmx"
    assert shipped_preset(arrange(game, TWO, board=path)) == "original"
    edited = replace(arrange(game, TWO, board=path).plan, fingerprint="another")
    assert shipped_preset(arrange(game, TWO, board=edited)) == ""
