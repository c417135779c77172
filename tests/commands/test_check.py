"""`parlour check`"""

import json

import pytest

from engine.boards.bundle import write_bundle
from engine.boards.loading import load_plan
from engine.commands import check
from tests.boards.sketches import SHIPPED, line, things
from tests.matches import CATALOGUE


@pytest.fixture
def amended(tmp_path):
    def copy_with(addition):
        bundle = load_plan(SHIPPED[0], CATALOGUE.surveys).bundle
        path = write_bundle(bundle, tmp_path / "copy")
        path.write_bytes(path.read_bytes().replace(b"</map>", f"{addition}</map>".encode()))
        return path

    return copy_with


def test_every_shipped_map_passes_without_a_warning(capsys):
    assert check.run(CATALOGUE, SHIPPED, as_json=False) == 0
    out, err = capsys.readouterr()
    assert (out.count(": ready to play "), err) == (len(SHIPPED), "")


def test_a_bad_map_does_not_stop_the_others_and_the_output_is_one_json_value(amended, capsys):
    bad = amended(things(line("zzz", (0, 0), (1, 1))))
    assert check.run(CATALOGUE, [bad, bad.with_name("gone.tmx"), SHIPPED[0]], as_json=True) == 1
    out, err = capsys.readouterr()
    misspelt, missing, good = json.loads(out)
    plan = load_plan(SHIPPED[0], CATALOGUE.surveys)
    game, passed = plan.board.game, {"ok": True, "fingerprint": plan.fingerprint, "problems": []}
    assert good == {"map": str(SHIPPED[0]), "game": game} | passed
    assert (misspelt["ok"], misspelt["game"], misspelt["fingerprint"]) == (False, game, None)
    (problem,) = misspelt["problems"]
    assert (problem["severity"], problem["where"]) == ("error", 'layer "Things", object 7')
    assert (missing["ok"], missing["game"]) == (False, None)
    assert f"{bad}: {problem['where']}: {problem['message']}" in err.splitlines()


def test_a_warning_is_told_and_the_map_still_passes(amended, capsys):
    path = amended(things(line("", (0, 0), (1, 1))))
    assert check.run(CATALOGUE, [path], as_json=False) == 0
    assert capsys.readouterr().err.startswith(f'warning: {path}: layer "Things", object 7: ')


def test_an_image_that_only_decoding_shows_to_be_damaged_fails_the_check(amended, capsys):
    path = amended('<imagelayer><image source="sky.gif"/></imagelayer>')
    path.with_name("sky.gif").write_bytes(b"GIF89a\x20\x00\x20\x00 nothing follows;")
    assert check.run(CATALOGUE, [path], as_json=False) == 1
    assert '"sky.gif" is not drawn: it cannot be decoded' in capsys.readouterr().err
