"""Finding saves a little at a time."""

import os

from msgspec.structs import replace

from engine.rules.game import Catalogue
from engine.rules.match import Match
from engine.rules.occasion import Occasion
from engine.shell.gradual import Gradual
from engine.storage import save_list
from engine.storage.save_list import SaveList
from tests.matches import CATALOGUE, played, start
from tests.saving import autosaved

GAME = "tic-tac-foot"


def saved(age, *, over=False, evening=""):
    log = played(GAME, ["easy", "easy"]).log
    setup = replace(start(GAME).setup, occasion=Occasion(evening=evening))
    path = autosaved(Match(setup, log if over else log[:-1])).path
    os.utime(path, (10**9 - age, 10**9 - age))
    return path


def test_the_game_to_continue_is_the_newest_that_is_unfinished(home):
    wanted, _, _ = saved(2), saved(3), saved(1, over=True)
    (home / "saves/spoilt.json").write_text("{")
    latest = Gradual(SaveList(home / "saves").to_continue(CATALOGUE)).finish()
    assert (latest.unfinished.path, latest.unreadable.path.name) == (wanted, "spoilt.json")
    assert Gradual(SaveList(home / "saves").to_continue(Catalogue([]))).finish().unfinished is None


def test_an_evening_finds_its_own_unfinished_game(home):
    wanted, saves = saved(3, evening="a"), SaveList(home / "saves")
    saved(2, evening="a", over=True), saved(1, evening="b")
    assert saves.of_evening("a", ()).path == wanted
    assert saves.of_evening("a", [wanted.name]) is None


def test_a_step_reads_one_file_at_most_and_none_that_is_as_it_was(home, monkeypatch):
    paths, read, real = [saved(age, over=True) for age in range(3)], [], save_list.read_summary
    monkeypatch.setattr(save_list, "read_summary", lambda path: read.append(path) or real(path))
    saves = SaveList(home / "saves")
    assert [len(read) for _ in saves.to_continue(CATALOGUE)] == [0, 0, 0, 1, 2, 3]
    paths[0].unlink()
    paths[2].touch()
    assert [each.path for each in saves.read()] == [paths[2], paths[1]]
    assert read[3:] == [paths[2]]
