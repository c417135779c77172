import csv
import json
import multiprocessing

import pygame
import pytest

from engine.lab.columns import COLUMNS
from engine.paths import MAPS
from engine.storage.presets import keep_house_rules
from engine.workshop.screens.boards import BoardsScene
from engine.workshop.screens.compare import CompareScene
from engine.workshop.screens.vary import VaryScene
from engine.workshop.trial import Trial
from main import main
from tests.matches import CATALOGUE
from tests.scenes.test_layout import SIZES, faults
from tests.screen import Screen
from tests.workshop.test_scenes import BY, SMALL, until, workshop_on

HOUSE_RULES = ["lives", "blind-caller", "costly-call", "penny", "dime"]


def varying(game, games=2, screen=None, **more):
    screen, trial = screen or Screen(**{"size": SMALL} | more), Trial.usual(game)
    trial.games, trial.level = games, "random"
    screen.app.stack.push(VaryScene(screen.app, trial, game.map))
    screen.send()
    return screen


def compared(screen):
    screen.choose("compare")
    until(screen, lambda: not screen.scene.running)
    return sorted(screen.scene.ranking.rows, key=lambda row: row.number)


@BY
def test_three_choices_rank_the_house_rules_as_the_command_does(by, home, capsys, monkeypatch):
    usual = Trial.usual(CATALOGUE["liars-dice"])
    usual.games = 10
    monkeypatch.setattr(Trial, "usual", lambda _: usual)
    screen = Screen(size=SMALL, by=by)
    screen.app.stack.replace(BoardsScene(screen.app))
    screen.send()
    screen.choose("liars-dice")
    screen.choose("vary")
    compared(screen)
    screen.choose("rank")
    assert screen.scene.ranking.by is COLUMNS[1]
    screen.choose("Save the picture")
    screen.choose("Save the CSV table")
    command = "compare", "liars-dice", "--each", ",".join(HOUSE_RULES), "--rank", COLUMNS[1].name
    main([*command, "--games", "10", "--jobs", "1", "--json"])
    entries = json.loads(capsys.readouterr().out)
    with next((home / "lab").glob("*.csv")).open(encoding="utf-8-sig") as file:
        saved = [(int(row["rank"]), float(row["turns"])) for row in csv.DictReader(file)]
    assert saved == [(entry["rank"], entry["turns"]["mean"]) for entry in entries]
    assert len(list((home / "lab").glob("*.png"))) == 1


@BY
def test_boards_and_options_are_played_in_every_combination(by):
    big = MAPS / "tic-tac-foot-big.tmx"
    screen = workshop_on(MAPS / "tic-tac-foot.tmx", by=by)
    screen.scene.trial.games, screen.scene.trial.level = 2, "random"
    screen.choose("lab")
    for key in ("vary", "clear", ("map", str(big)), ("line", "4"), "each"):
        screen.choose(key)
    rows = compared(screen)
    assert [row.result.games for row in rows] == [2] * 4
    assert len({row.result.findings.fingerprint for row in rows}) == 2


def test_saved_house_rules_start_afresh_and_other_variants_keep_the_trials_options():
    game, screen = CATALOGUE["liars-dice"], Screen(size=SMALL)
    keep_house_rules(game, screen.app.settings, "=Ours", {"dime": "on"}, None)
    variations = varying(game, screen=screen).scene.variations
    screen.scene._trial.terms.set("lives", "on")
    for key in ("clear", ("penny", "on"), ("preset", "=Ours")):
        screen.choose(key)
    options = [variant.setup.options for variant in variations.variants()]
    assert [[name for name in HOUSE_RULES if each[name] == "on"] for each in options] == [
        ["lives"],
        ["lives", "penny"],
        ["dime"],
    ]


@BY
def test_any_number_in_a_range_can_be_tried(by):
    screen = varying(CATALOGUE["liars-dice"], by=by)
    for key in ("clear", ("dice", None), *[("step", 1)] * 4, "done"):
        screen.choose(key)
    assert [row.result.findings.options["dice"] for row in compared(screen)] == ["5", "9"]


def test_too_many_variants_or_none_are_refused_with_the_reason():
    screen = varying(CATALOGUE["liars-dice"])
    for key in ("each", ("players", "3"), ("players", "4"), ("players", "5"), "compare"):
        screen.choose(key)
    assert screen.notice == "That makes 128 variants, and the limit is 100."
    screen.choose("clear")
    screen.choose("compare")
    assert (type(screen.scene), screen.notice) == (VaryScene, "Tick a value to try.")


@pytest.mark.parametrize("way_out", ["run", "back"])
def test_a_comparison_that_is_stopped_or_left_ends_its_workers_and_keeps_its_games(way_out):
    before = set(multiprocessing.active_children())
    screen = varying(CATALOGUE["liars-dice"], games=100_000)
    screen.choose("compare")
    scene = screen.scene
    until(screen, lambda: scene.ranking.played)
    screen.choose(way_out)
    until(screen, lambda: not scene.run.running)
    assert 0 < scene.ranking.played < scene.ranking.total
    assert set(multiprocessing.active_children()) <= before


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("game", [*CATALOGUE], ids=lambda game: game.id)
def test_every_game_has_room_for_all_that_can_be_varied(game, size):
    screen = varying(game, size=size)
    offers, seen = screen.scene.variations.offers, set()
    for _ in range(3):
        assert [*faults(screen)] == []
        seen |= set(screen.keys)
        screen.press(pygame.K_PAGEDOWN)
    assert {(offer.name, value) for offer in offers for value in offer.others} <= seen


def test_every_page_of_a_large_grid_has_room_for_its_words_at_each_figure():
    screen = varying(CATALOGUE["liars-dice"], size=SIZES[0])
    screen.choose("each")
    assert len(compared(screen)) == 32
    assert isinstance(screen.scene, CompareScene)
    for column in COLUMNS:
        screen.choose(column.name)
        assert (screen.scene.ranking.by, [*faults(screen)]) == (column, [])
        screen.choose("page")
