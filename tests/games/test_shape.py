from pathlib import Path

import pytest

from engine.paths import ROOT

FILES = {
    "rules": {"controller", "state", "events"},
    "bots": {"levels", "hints"},
    "table": {"table"},
}
PACKAGES = sorted(path.parent.name for path in (ROOT / "games").glob("*/__init__.py"))


@pytest.mark.parametrize("package", PACKAGES)
def test_a_role_has_the_same_file_name_in_every_game(package):
    for part, names in FILES.items():
        folder = ROOT / "games" / package / part
        if not folder.with_suffix(".py").exists():
            assert names <= {path.stem for path in folder.glob("*.py")}


@pytest.mark.parametrize("package", PACKAGES)
def test_a_games_tests_are_named_for_its_parts(package):
    tests = (Path(__file__).parent / package).glob("test_*.py")
    assert {path.stem.split("_")[1] for path in tests} <= {*FILES, "layout", "spoken"}
