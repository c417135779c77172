"""docs/adding-a-game.md stays true."""

from engine.paths import ROOT
from tests.guide import follow, passes


def test_the_example_game_passes_the_conformance_suite_with_no_change_in_the_engine(tmp_path):
    follow(ROOT / "docs" / "adding-a-game.md", tmp_path / "project")
    assert passes(tmp_path / "project", "tests/conformance", "-k", "pig") >= 20
