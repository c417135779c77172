import json

import pygame
import pytest
from msgspec.structs import replace

from engine.lab.findings import Baseline, Findings
from engine.lab.playtest import Playtest, Tally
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


@pytest.mark.parametrize("damage", [('"games": 12', '"games": 0'), ("}", "")])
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
