"""House rules in the settings, and on the command line."""

import json
from copy import deepcopy

import pytest

from engine.rules.setup import arrange, seat_players
from engine.storage.presets import drop_house_rules, keep_house_rules, preset_named, presets_for
from engine.storage.settings import Settings, load_settings, read_settings, save_settings
from main import main
from tests.matches import CATALOGUE
from tests.storage.make_samples import SAMPLES

KONG = CATALOGUE["donkey-kong"]


def store(home, options, board=KONG.map, name="Ours"):
    settings = Settings()
    keep_house_rules(KONG, settings, name, options, board)
    save_settings(home / "settings.json", settings)
    return settings


def playtest(*words):
    return main(["playtest", KONG.id, "--games", "1", "--json", *map(str, words)])


def test_the_sample_of_house_rules_is_read_whole():
    settings = read_settings(SAMPLES / "format-1" / "settings-with-house-rules.json")
    preset = presets_for(KONG, settings)[-1]
    assert preset.name == settings.tables[KONG.id].preset == "Zoë’s way"
    options = arrange(KONG, seat_players(["human"] * 2), preset=preset).options
    assert (options["ladders"], options["barrels"]) == ("climb", "every-round")
    assert presets_for(CATALOGUE["liars-dice"], settings)[-1].options == {"lives": "on"}


def test_house_rules_serve_as_a_preset_on_the_command_line(home):
    store(home, {"ladders": "climb"})
    assert preset_named(KONG, "OURS").map == KONG.map.name
    for words in (("--preset", "ours"), ("--set", "ladders=climb"), ()):
        assert playtest(*words, "--save", home / f"saves{''.join(words[:1])}") == 0
    saves = (json.loads(path.read_bytes()) for path in sorted(home.glob("saves*/*.json")))
    assert [save["options"]["ladders"] for save in saves] == ["jump", "climb", "climb"]


def test_two_running_copies_keep_each_others_house_rules(home):
    path, begun = home / "settings.json", store(home, {}, name="Old")
    one, other = deepcopy(begun), deepcopy(begun)
    keep_house_rules(KONG, one, "One", {}, None)
    drop_house_rules(KONG, one, "Old")
    keep_house_rules(KONG, other, "Other", {}, None)
    for settings in (one, other):
        save_settings(path, settings, since=begun)
    assert set(read_settings(path).house_rules[KONG.id]) == {"One", "Other"}


@pytest.mark.parametrize(
    ("options", "board", "told"),
    [
        ({}, "gone.tmx", "gone.tmx, has been moved or deleted"),
        ({"ladders": "fly"}, None, '"ladders" to "fly", and it must be one of: jump, climb'),
        ({"wings": "on"}, None, '"wings", and the game has no such option'),
    ],
)
def test_house_rules_that_cannot_be_played_say_why(home, capsys, options, board, told):
    store(home, options, board and home / board)
    assert playtest("--preset", "Ours") == 2
    assert told in capsys.readouterr().err


def test_another_map_may_stand_in_for_one_that_has_gone(home):
    store(home, {}, home / "gone.tmx")
    assert playtest("--preset", "Ours", "--map", KONG.map) == 0


def test_damaged_settings_fail_only_a_command_that_needs_them_and_stay_in_place(home, capsys):
    home.mkdir()
    (home / "settings.json").write_text("{")
    assert (playtest(), playtest("--preset", "original"), playtest("--preset", "x")) == (0, 0, 1)
    assert "your house rules cannot be read" in capsys.readouterr().err
    assert [path.name for path in home.glob("settings*")] == ["settings.json"]


@pytest.mark.parametrize(("name", "value"), [("n" * 201, "jump"), ("Ours", "v" * 201)])
def test_the_words_of_house_rules_are_bounded(home, name, value):
    home.mkdir()
    stored = {"format": 1, "house_rules": {KONG.id: {name: {"options": {"ladders": value}}}}}
    (home / "settings.json").write_text(json.dumps(stored))
    assert "the limit is 200" in load_settings(home / "settings.json")[1]
