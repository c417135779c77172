"""What was stored with any release still opens, whole."""

import json

import pytest

from engine.storage.formats import read_record
from engine.storage.records import read_records
from engine.storage.saves import open_match
from engine.storage.settings import FORMAT, Settings
from tests.matches import CATALOGUE
from tests.storage.make_samples import FOLDER, SAMPLES, outcome

FORMATS = sorted(SAMPLES.iterdir())


def test_the_current_format_has_a_sample_of_every_game():
    for kind in ("saves", "records"):
        assert {path.stem for path in (FOLDER / kind).iterdir()} == {game.id for game in CATALOGUE}


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*/saves/*")), ids=lambda path: path.stem)
def test_a_save_replays_to_the_same_end(path):
    expected = json.loads((path.parent.with_name("outcomes") / path.name).read_text())
    assert outcome(open_match(path, CATALOGUE)) == expected


@pytest.mark.parametrize("folder", FORMATS, ids=lambda path: path.name)
def test_records_and_settings_are_read(folder):
    games = {path.stem for path in (folder / "saves").iterdir()}
    records = read_records(folder / "records")
    assert (records.problems, records.played) == ([], {("Zoë", game): 1 for game in games})
    settings = read_record(folder / "settings.json", Settings, "settings file", FORMAT)
    assert (settings.speed, settings.volume, settings.text_size) == ("fast", 3, "large")
    assert settings.tables["line-of-sight"].seats[0].name == "Zoë"
