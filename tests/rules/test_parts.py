import pickle
import subprocess
import sys

import pytest

from engine.paths import ROOT
from engine.rules.parts import Parts
from tests.matches import CATALOGUE

PACKAGES = {
    "rules/controller.py": "Solo = 'solo'; advice = 'advice'",
    "rules/events.py": "narrate = 'narrate'",
    "rules/layout.py": "SURVEY = 'survey'; NIGHT = 'night'",
    "rules/remake.py": "Remake = 'remake'",
    "bots/levels.py": "easy, normal, hard = 1, 2, 3",
    "bots/hints.py": "explain = 'explain'",
}
SINGLE_FILES = {
    "rules.py": "Solo = 'solo'; advice = 'advice'; narrate = 'narrate'; SURVEY = 'survey'",
    "bots.py": "easy, normal, hard = 1, 2, 3; explain = 'explain'",
}


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Makes the package `solo` from these files, less any whose text is None."""

    def write(files):
        for name, text in files.items():
            path = tmp_path / "solo" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if text is not None:
                path.write_text(text)
        monkeypatch.syspath_prepend(tmp_path)

    yield write
    for name in [name for name in sys.modules if name.partition(".")[0] == "solo"]:
        del sys.modules[name]


@pytest.mark.parametrize("files", [PACKAGES, SINGLE_FILES], ids=["packages", "files"])
def test_a_part_may_be_a_package_or_one_file(write, files):
    write(files)
    found = Parts("solo", "Solo")()
    assert (found.rules, found.narrate, found.explain) == ("solo", "narrate", "explain")
    assert (found.survey, found.advice, found.visits) == ("survey", "advice", None)
    assert list(found.bots.items()) == [("easy", 1), ("normal", 2), ("hard", 3)]


def test_a_game_without_a_layout_has_no_board(write):
    write(PACKAGES | {"rules/layout.py": None})
    assert Parts("solo", "Solo")().survey is None


@pytest.mark.parametrize(
    ("files", "challenges"),
    [
        (PACKAGES, ()),
        (PACKAGES | {"rules/challenges.py": "CHALLENGES = (1, 2)"}, (1, 2)),
        (SINGLE_FILES | {"rules.py": SINGLE_FILES["rules.py"] + "; CHALLENGES = (3,)"}, (3,)),
    ],
)
def test_challenges_are_found_if_a_game_has_any(write, files, challenges):
    write(files)
    assert Parts("solo", "Solo")().challenges == challenges


def test_a_second_game_in_a_package_has_its_own_controller_survey_and_advice(write):
    write(PACKAGES)
    found = Parts("solo", "remake.Remake", survey="NIGHT")()
    assert (found.rules, found.survey, found.advice) == ("remake", "night", None)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (SINGLE_FILES | {"bots.py": None}, "needs solo/bots.py, and there is no such file"),
        (PACKAGES | {"bots/hints.py": None}, "needs solo/bots/hints.py, and there is no such"),
        (PACKAGES | {"bots/levels.py": "easy = normal = 1"}, "`hard` in solo/bots/levels.py"),
        (PACKAGES | {"rules/layout.py": ""}, "`SURVEY` in solo/rules/layout.py"),
        (PACKAGES | {"rules/layout.py": "import nonesuch"}, "No module named 'nonesuch'"),
    ],
)
def test_what_is_missing_is_named(write, files, message):
    write(files)
    with pytest.raises(ImportError, match=message):
        Parts("solo", "Solo")()


def test_a_survey_that_is_asked_for_by_name_must_be_there(write):
    write(SINGLE_FILES)
    with pytest.raises(ImportError, match="`NIGHT` in solo/rules"):
        Parts("solo", "Solo", survey="NIGHT")()


def test_every_game_can_be_sent_to_a_worker():
    for game in CATALOGUE:
        assert pickle.loads(pickle.dumps(game)).workings.rules is game.workings.rules


def test_the_catalogue_imports_no_part_of_any_game():
    code = "import sys, games; games.catalogue(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert {name.count(".") for name in loaded if name.startswith("games.")} == {1}
