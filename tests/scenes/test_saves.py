"""The list of saved games."""

import shutil

import pytest
from msgspec.structs import replace

from engine.rules.controller import PUBLIC
from engine.rules.match import Match
from engine.rules.occasion import Occasion
from engine.scenes.evening.scoreboard import ScoreboardScene
from engine.scenes.records.save_rows import row_of_save
from engine.scenes.records.saves import SavesScene
from engine.shell import gradual
from engine.storage.home import find_home
from engine.storage.save_list import SaveList
from engine.storage.saves import Progress
from tests.matches import CATALOGUE, played, start
from tests.recording import enrol, hold_evening, people, result
from tests.saving import autosaved
from tests.scenes.test_layout import SIZES, crowded, faults
from tests.screen import Screen
from tests.storage.make_samples import SAMPLES
from tests.words import read_through, words_on

PAIR = people("Ann", "Bob")


def opened(**settings):
    screen = Screen(**{"size": (640, 360)} | settings)
    screen.app.stack.push(SavesScene(screen.app))
    read_through(screen)
    return screen


def listed(match):
    autosaved(match)
    (only,) = SaveList(find_home().saves).read()
    return only


def test_an_unfinished_game_shows_its_turn_and_what_the_whole_room_knows():
    log = played("rail-routes", ["easy"] * 3, limit=260).log
    match = start("rail-routes", ["human"] * 3, log=log)
    row, public = row_of_save(listed(match), CATALOGUE), match.rules.standings(match.view(PUBLIC))
    ranked = sorted(zip(match.setup.names, public, strict=True), key=lambda each: -each[1].score)
    assert row.state == f"Turn {match.turn}"
    assert [(e.player.name, e.standing) for e in row.entries] == [(n, s.text) for n, s in ranked]


@pytest.mark.parametrize(
    ("game", "seats"), [("tic-tac-foot", 2), ("line-of-sight", 2), ("season-salad", 3)]
)
def test_a_finished_game_says_what_its_results_said(game, seats):
    match = start(game, ["human"] * seats, log=played(game, ["normal"] * seats).log)
    row, winners = row_of_save(listed(match), CATALOGUE), match.ending.winners
    assert row.state == match.setup.verdict(winners)
    assert {e.player for e in row.entries if e.ahead} == {match.setup.players[w] for w in winners}


def test_a_row_names_the_occasion_and_the_aids():
    match = Match(replace(start("four-tile").setup, occasion=Occasion(practice=True)))
    match.aids.add("hints")
    match.stop()
    assert row_of_save(listed(match), CATALOGUE).tags == ("Practice", "Stopped early", "Hints")


def test_a_row_makes_the_best_of_an_edited_save():
    saved = listed(start("four-tile"))
    odd = Progress(turn=-1, standings=("a",), ahead=(9, 0), order=(2, 2, 7))
    for finished in (False, True):
        edited = replace(saved, save=replace(saved.save, progress=odd, finished=finished))
        assert [entry.standing for entry in row_of_save(edited, CATALOGUE).entries] == ["", "a"]


def test_a_save_of_the_first_release_has_its_winner_from_its_record(home):
    for folder in ("saves", "records"):
        (home / folder).mkdir(parents=True)
        shutil.copy(SAMPLES / "format-1" / folder / "paperboy.json", home / folder)
    enrol("Zo", id="zoë")
    screen = opened()
    screen.choose("Finished")
    assert "Zo wins" in words_on(screen)


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_an_unfinished_evening_can_be_resumed_or_deleted(by, home):
    kept, doomed = (
        hold_evening(PAIR, result(PAIR, [2]), number=number, crowned=False) for number in (0, 1)
    )
    hold_evening(PAIR, result(PAIR, [1]), number=2)
    screen = opened(by=by)
    assert (screen.labels.count("Resume"), "After 1 game" in words_on(screen)) == (2, True)
    screen.choose(("delete", doomed.id))
    assert len([*(home / "evenings").iterdir()]) == 3
    screen.choose(("delete", doomed.id))
    assert [len([*(home / name).iterdir()]) for name in ("evenings", "records")] == [2, 3]
    screen.choose(("open", kept.id))
    assert isinstance(screen.scene, ScoreboardScene)
    assert screen.scene.evening == kept


def test_with_many_saves_it_opens_at_once_and_the_focus_waits_for_the_newest(home, monkeypatch):
    path = autosaved(start("tic-tac-foot")).path
    for number in range(100):
        shutil.copy2(path, path.with_name(f"a{number}.json"))
    screen = Screen(size=(640, 360))
    monkeypatch.setattr(gradual, "_SHARE", -1)
    screen.app.stack.push(SavesScene(screen.app))
    screen.send()
    assert "Reading the saved games" in words_on(screen)
    read_through(screen)
    assert (screen.scene.focus.key, "Page 1 of 21" in screen.labels) == (("open", path), True)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_there_is_room_for_the_widest_names_and_every_tag(size):
    setup, log = crowded(CATALOGUE["liars-dice"])
    match = Match(replace(setup, occasion=Occasion(evening="an evening")), log[:3])
    match.aids.update(("hints", "undo", "stand-in"))
    autosaved(match)
    match.stop()
    autosaved(match)
    hold_evening(setup.players, result(setup.players, [1]), crowned=False)
    screen = opened(size=size, text_size="double")
    assert [*faults(screen)] == []
    screen.choose("Finished")
    assert [*faults(screen)] == []
