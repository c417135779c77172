import json
import re

import pygame
import pytest
from msgspec.structs import replace

from engine.draw.canvas import Canvas
from engine.draw.ink import INKS
from engine.lab.findings import Baseline, Findings
from engine.lab.playtest import Playtest, Tally
from engine.lab.study import study
from engine.paths import MAPS
from engine.storage.home import find_home
from engine.workshop.report import write_report
from main import main
from tests.matches import CATALOGUE, setup_for
from tests.workshop.boards import SHORT_BRIDGE, copy_of, edit


@pytest.fixture
def report(tmp_path, capsys):
    def run(*more, status=0):
        words = ["playtest", "line-of-sight", "--games", "12", "--jobs", "1", "--json"]
        assert main([*words, "--report", str(tmp_path / "r.png"), *map(str, more)]) == status
        out, err = capsys.readouterr()
        return json.loads(out) if out else None, err

    return run


def test_a_report_has_the_figures_of_a_plain_playtest(report, capsys, tmp_path):
    figures, _ = report()
    main(["playtest", "line-of-sight", "--games", "12", "--json"])
    plain = json.loads(capsys.readouterr().out)
    assert figures.keys() - plain.keys() == {"skill", "skill_games", "random_wins"}
    low, high = figures["figure_intervals"].pop("skill")
    assert low <= figures["skill"] <= high
    assert plain | {"seconds": 0} == {name: figures[name] for name in plain} | {"seconds": 0}
    assert pygame.image.load(tmp_path / "r.png").size == (1952, 1380)


def test_another_board_is_compared_with_the_shipped_one_and_that_with_the_last_run(report):
    shipped, _ = report()
    assert "against" not in shipped
    mine = edit(copy_of("line-of-sight"), *SHORT_BRIDGE)
    changed, _ = report("--map", mine)
    assert changed["against"]["name"] == "the shipped board"
    assert changed["against"]["moves"] == shipped["moves"] != changed["moves"]
    again, _ = report()
    assert (again["against"]["name"], again["against"]["moves"]) == (
        "the last run",
        changed["moves"],
    )
    assert report("--map", mine, "--against", "last")[0]["against"]["name"] == "the last run"
    assert "against" not in report("--against", "none")[0]


@pytest.mark.parametrize(
    "damage", [('"games": 12', '"games": 0'), ("}", ""), ('"hits": 0', '"hits": 99')]
)
def test_a_damaged_last_run_is_set_aside(report, home, damage):
    report()
    edit(next((home / "lab").glob("*.json")), *damage)
    figures, err = report()
    assert "against" not in figures
    assert "It is kept as" in err


def test_a_report_that_cannot_be_written_is_refused_before_any_game(report, tmp_path):
    (tmp_path / "r.png").mkdir()
    assert "cannot be written" in report("--games", 10**9, status=1)[1]


def test_a_report_is_not_written_over_a_map(report):
    mine = copy_of("line-of-sight")
    before = mine.read_bytes()
    assert "ends in .png" in report("--report", mine, status=2)[1]
    assert mine.read_bytes() == before


@pytest.mark.parametrize("game", list(CATALOGUE), ids=lambda game: game.id)
def test_every_game_has_a_report_that_shows_its_findings(game, tmp_path):
    test, tally = Playtest(setup_for(game.id, ["random"] * game.players[1]), 1, heat=True), Tally()
    tally.add(*test.run())
    findings = Findings.of(test, tally)
    never_ends = replace(findings, lengths={}, visits={}, draws=0, wins=(0,) * len(findings.wins))
    write_report(tmp_path / "a.png", test, findings, Baseline("the last run", never_ends))
    if game.id == "tic-tac-foot":
        write_report(tmp_path / "b.png", test, never_ends, Baseline("the last run", findings))
    picture = pygame.image.load(tmp_path / "a.png")
    hottest = pygame.mask.from_threshold(picture, "#fff3b0", (16, 16, 16)).count()
    assert (hottest > 100) == bool(game.workings.survey)


def test_a_run_that_was_kept_without_how_it_unfolded_is_still_compared_with(report, home):
    report()
    path = next((home / "lab").glob("*.json"))
    kept = json.loads(path.read_bytes())
    del kept["unfolding"]
    path.write_text(json.dumps(kept), encoding="utf-8")
    figures, err = report()
    assert not err
    assert figures["against"]["wins"] == figures["wins"]
    assert figures["against"]["first_leader_wins"] is None


@pytest.fixture
def sheet(monkeypatch, tmp_path):
    """Draws the report of a short study, and gives all the text on it."""
    texts, draw = [], Canvas.text

    def text(canvas, words, *more, **named):
        texts.append(words)
        return draw(canvas, words, *more, **named)

    def run(setup):
        test = Playtest(setup, 2, heat=True)
        *_, last = study(test, "last", find_home(), 1)
        texts.clear()
        write_report(tmp_path / "r.png", test, last.findings, last.baseline)
        return "".join(texts)

    monkeypatch.setattr(Canvas, "text", text)
    return run


def test_the_report_says_every_figure_in_words(sheet):
    text = sheet(setup_for("liars-dice", ["normal"] * 2))
    for words in (
        r"The early leader wins \d+% of games\.\d+% to \d+%",
        r"The leader at halfway wins \d+% of games\.\d+% to \d+%",
        r"The lead (changes hands [\d.]+ times a game|never changes hands)\.",
        r"The winner finishes [\d.]+ dice ahead\.[\d.]+ to [\d.]+",
        r"There is a choice in 100% of rounds\.\d+% to 100%",
        r"Nobody is out early\.0% to \d+%",
        r"Normal play wins \d+% of games, and random \d+%\.\d+% to \d+%",
        r"How far ahead, in dice",
    ):
        assert re.search(words, text), words


def test_the_report_names_only_the_options_that_differ(sheet):
    first = sheet(setup_for("liars-dice", ["random"] * 2, {"lives": "on", "dime": "on"}))
    assert re.findall(r"[\w-]+=\w+", first) == ["lives=on", "dime=on"]
    second = sheet(setup_for("liars-dice", ["random"] * 2, {"lives": "on"}))
    assert re.findall(r"[\w-]+=\w+", second) == ["lives=on", "dime=on"]
    assert "the same options but dime=on" in second


def test_the_report_gives_the_value_in_force_where_a_small_map_cuts_one(sheet):
    setup = setup_for("rail-routes", ["random"] * 5, board=MAPS / "rail-routes-puffin-isle.tmx")
    assert f"cars={setup.make_rules().cars} (in place of 45)" in sheet(setup)


def test_the_report_calls_a_space_by_its_name(sheet):
    setup = setup_for("pretentiousness-and-piracy", ["random"] * 2)
    text = sheet(setup)
    assert sum(space.name in text for space in setup.plan.board.spaces) >= 4
    assert "column" not in text


def test_white_is_not_drawn_in_red(sheet, tmp_path):
    assert "White" in sheet(setup_for("line-of-sight", ["random"] * 2))
    chart = pygame.image.load(tmp_path / "r.png").subsurface(1000, 320, 900, 160)
    assert pygame.mask.from_threshold(chart, "#ffffff", (2, 2, 2)).count()
    assert not pygame.mask.from_threshold(chart, INKS["red"].main, (8, 8, 8)).count()
