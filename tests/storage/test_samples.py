"""What was stored with any release still opens, whole."""

import json

import pytest
from msgspec.structs import replace

from engine.rules.occasion import Occasion
from engine.storage.formats import read_record
from engine.storage.records import read_result, result_of
from engine.storage.saves import open_match, read_summary
from engine.storage.settings import FORMAT, Settings
from tests.matches import CATALOGUE
from tests.recording import summary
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
    careers, _, problems = summary(records=folder / "records")
    played = {(c.player.name, g): t.played for c in careers.values() for g, t in c.games.items()}
    assert (problems, played) == ([], {("Zoë", game): 1 for game in games})
    settings = read_record(folder / "settings.json", Settings, "settings file", FORMAT)
    assert (settings.speed, settings.volume, settings.text_size) == ("fast", 3, "large")
    assert settings.tables["line-of-sight"].seats[0].name == "Zoë"


def test_a_save_and_a_record_keep_their_occasion_aids_and_standings():
    match = open_match(SAMPLES / "format-1/save-with-progress.json", CATALOGUE)
    result = read_result(SAMPLES / "format-1/record-with-places.json")
    occasion = Occasion(evening="20261225-193000-0a1b2c", earlier=3, wins=(2, 1, 0))
    assert (result.occasion, result.aids, result.stopped) == (occasion, ("hints", "stand-in"), True)
    assert (result.winners, result.places, result.preset) == ((1, 2), (1, 1, 3), "original")
    assert [seat.who for seat in result.seats if seat.person] == ["zoe#2", "bob"]
    assert replace(result_of(match), ended=result.ended) == result
    progress = read_summary(SAMPLES / "format-1/save-with-progress.json").progress
    assert (progress.turn, progress.standings) == (9, ("3 dice", "3 dice", "1 die"))


def test_a_record_of_a_board_that_is_a_game_keeps_its_title():
    result = read_result(SAMPLES / "format-1/record-of-a-board.json")
    assert (result.game, result.title) == ("race", "Market Day")
