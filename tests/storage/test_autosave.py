"""Every move is kept, cheaply, and nothing is thrown away without a question."""

import errno
import io
import json
import os
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pygame
import pytest

from engine.errors import BadFile
from engine.scenes.library.library import LibraryScene
from engine.scenes.results.results import ResultsScene
from engine.shell.question import QuestionScene
from engine.storage import files, save_layout, saves
from engine.storage.autosave import Autosave
from engine.storage.files import sweep_drafts, write_whole
from engine.storage.home import find_home
from engine.storage.save_list import SaveList
from engine.storage.saves import open_match, read_save, read_summary, write_save
from tests.matches import CATALOGUE, played, start
from tests.recording import careers, totals
from tests.saving import autosaved
from tests.screen import Screen
from tests.storage.make_samples import SAMPLES

LOS = "line-of-sight"
OPENING = ["roll 1 1", "enter", "roll 1 2"]
SMALL = (640, 360)


def logs(home):
    return [list(read_save(path).log) for path in (home / "saves").glob("*.json")]


def fail_with(code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    return fail


@pytest.fixture
def photo(monkeypatch):
    """Every save carries six megabytes that cannot be squeezed, as a photograph is."""
    packed = Random(0).randbytes(6 * 2**20)
    monkeypatch.setattr("engine.storage.autosave.pack_map", lambda plan: packed)


@contextmanager
def traffic(monkeypatch):
    """Counts the bytes that go through the files that are opened meanwhile."""
    counts = {"read": 0, "written": 0}

    class Counting(io.FileIO):
        def read(self, size=-1):
            data = super().read(size)
            counts["read"] += len(data)
            return data

        def write(self, data):
            counts["written"] += len(data)
            return super().write(data)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", lambda path, mode, **_: Counting(path, mode.replace("b", "")))
        yield counts


def test_no_move_writes_the_map_not_even_the_first_after_a_resume(photo, monkeypatch):
    log, match, resumed = played(LOS, ["easy", "easy"]).log, start(LOS), None
    for sitting in (log[:5], log[5:]):
        autosave = Autosave(find_home(), match, pytest.fail, resumed)
        for entry in sitting:
            match.play(entry)
            with traffic(monkeypatch) as counts:
                autosave.write()
            assert len(entry) < counts["written"] < 1024
        resumed = autosave.path
    assert (list(read_save(resumed).log), read_save(resumed).finished) == (log, True)


def test_a_list_of_saves_reads_no_maps(photo, monkeypatch, home):
    autosaved(start(LOS, log=OPENING))
    released = json.loads((SAMPLES / "format-1/saves/four-tile.json").read_bytes())
    released["map"] = "A" * 6 * 2**20
    (home / "saves/old.json").write_bytes(json.dumps(released, indent=1).encode() + b"\n")
    with traffic(monkeypatch) as counts:
        listed = {
            (each.save.game, each.save.finished) for each in SaveList(find_home().saves).read()
        }
    assert listed == {(LOS, False), ("four-tile", True)}
    assert 0 < counts["read"] < 32 * 1024


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*/saves/*")), ids=lambda path: path.stem)
def test_a_released_save_is_listed_and_plays_on(path, home):
    whole = json.loads(path.read_bytes())
    (home / "saves").mkdir(parents=True)
    (copy := home / "saves" / path.name).write_bytes(
        json.dumps(whole | {"log": whole["log"][:-2], "finished": False}, indent=1).encode() + b"\n"
    )
    (listed,) = SaveList(find_home().saves).read()
    assert (listed.save.game, listed.save.finished) == (whole["game"], False)
    match = open_match(copy, CATALOGUE)
    autosave = Autosave(find_home(), match, pytest.fail, copy)
    for entry in whole["log"][-2:]:
        match.play(entry)
        autosave.write()
    written, apart = json.loads(copy.read_bytes()), dict.fromkeys(["map", "options", "progress"])
    assert written | apart == whole | apart
    assert written["options"].items() >= whole["options"].items()  # it names newer ones too
    assert open_match(copy, CATALOGUE).ending == match.ending


def test_after_every_move_and_undo_the_file_alone_is_the_whole_game(tmp_path):
    match = start("liars-dice", 2)
    autosave, rng = Autosave(find_home(), match, pytest.fail), Random(1)
    for _ in range(40):
        if rng.random() > 0.3 or not match.undo():
            ask = match.ask
            match.play(rng.choice(ask.moves[:6]) if hasattr(ask, "moves") else ask.outcome(0.3))
        autosave.write()
        write_save(tmp_path / "whole.json", match.setup, match.log, finished=bool(match.ending))
        whole = json.loads((tmp_path / "whole.json").read_bytes())
        kept = json.loads(autosave.path.read_bytes())
        assert kept.pop("progress").get("aids", []) == sorted(match.aids)
        assert match.untouched or kept == whole
    sent = shutil.move(autosave.path, tmp_path / "for a friend.json")
    assert (
        json.loads(Path(sent).read_bytes())["log"] == open_match(sent, CATALOGUE).log == match.log
    )


@pytest.mark.parametrize("after", [[*OPENING, "a long new move"], OPENING[:1], []], ids=len)
@pytest.mark.parametrize("later_part_first", [False, True])
def test_a_write_that_is_cut_off_at_any_byte_leaves_a_log_between_the_old_and_the_new(
    tmp_path, monkeypatch, after, later_part_first
):
    opening = saves.opening_of(start("liars-dice").setup, None)
    file = io.BytesIO(opening + save_layout.entries(OPENING) + save_layout.closing(finished=False))
    kept, torn = min(len(after), len(OPENING)), []

    def put(file, data):
        at, before = file.tell(), file.getvalue()
        file.write(data)
        whole = file.getvalue()
        for cut in range(at, at + len(data) + 1):
            backward = later_part_first and len(whole) == len(before)
            torn.append(before[:cut] + whole[cut:] if backward else whole[:cut] + before[cut:])

    monkeypatch.setattr(save_layout, "put_on_disk", put)
    end = save_layout.entries(after, kept) + save_layout.closing(finished=False)
    save_layout.replace_end(file, len(opening + save_layout.entries(OPENING[:kept])), end)
    found = []
    for data in (*torn, file.getvalue()):
        (tmp_path / "torn.json").write_bytes(data)
        found.append(list(read_save(tmp_path / "torn.json").log))
    longer = max(after, OPENING, key=len)
    assert all(len(log) >= kept and log == longer[: len(log)] for log in found)
    assert (found[0], found[-1]) == (OPENING, after)


def test_a_game_in_which_nobody_has_moved_leaves_nothing(home):
    screen = Screen(start(LOS), size=SMALL)
    screen.press(pygame.K_ESCAPE)
    screen.choose("Save and leave")
    assert list((home / "saves").iterdir()) == []


def test_moves_made_past_a_limit_on_file_size_are_saved_on_leaving(home):
    resource = pytest.importorskip("resource", reason="Windows has no limit on a file's size")
    screen = Screen(start(LOS, seed=1), size=SMALL)
    screen.play_on(entries=2)
    good, limits = logs(home), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (screen.game._autosave.path.stat().st_size + 9, -1))
    try:
        screen.play_on(entries=10)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert ("not being saved" in screen.notice, logs(home)) == (True, good)
    log = screen.match.log
    screen.press(pygame.K_ESCAPE)
    screen.choose("Save and quit")
    assert (screen.app.stack.scenes, logs(home)) == ([], [log])


@pytest.fixture
def failing(home, monkeypatch):
    """A table whose disk has filled up since its fifth entry, and the way to mend that disk."""
    screen = Screen(start(LOS, seed=1), size=SMALL)
    screen.play_on(entries=5)
    good = logs(home)
    monkeypatch.setattr(os, "fsync", fail_with(errno.ENOSPC))
    screen.play_on(entries=8)
    assert os.strerror(errno.ENOSPC) in screen.notice
    screen.wait(30, step=1)
    screen.play_on(entries=20)
    assert (screen.notice, logs(home)) == ("", good)
    return screen, lambda: monkeypatch.setattr(os, "fsync", lambda descriptor: None)


def close_button(screen):
    screen.send(pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT))


@pytest.mark.parametrize("way", ["Save and leave", "Save and quit", "New game", None])
def test_every_way_out_asks_before_it_loses_moves_and_can_try_again(failing, home, way):
    screen, mend = failing
    table = screen.game
    if way:
        screen.press(pygame.K_ESCAPE)
        screen.choose(way)
        if way == "New game":
            screen.choose("Start a new game")
    else:
        close_button(screen)
    screen.choose("Try again")
    assert isinstance(screen.scene, QuestionScene)
    assert os.strerror(errno.ENOSPC) in screen.scene.cause
    mend()
    screen.choose("Try again")
    assert table not in screen.app.stack.scenes
    assert logs(home) == [table.match.log]


def test_players_may_go_back_to_a_game_that_is_not_saved_or_leave_it_all_the_same(failing, home):
    screen, good = failing[0], logs(home)
    screen.press(pygame.K_ESCAPE)
    screen.choose("Save and leave")
    screen.choose("Go back")
    screen.choose("Save and leave")
    screen.choose("Leave anyway")
    assert (type(screen.scene), logs(home)) == (LibraryScene, good)
    assert not list(home.rglob("*.tmp"))


def test_the_close_button_closes_when_it_is_pressed_again_but_not_when_it_is_double_clicked(
    failing,
):
    screen, _ = failing
    close_button(screen)
    close_button(screen)
    assert screen.shell.running
    screen.wait(1)
    close_button(screen)
    assert not screen.shell.running


def test_the_results_ask_before_they_lose_the_end_of_a_game(failing, home):
    screen, mend = failing
    screen.play_on()
    assert isinstance(screen.scene, ResultsScene)
    screen.choose("Library")
    mend()
    screen.choose("Try again")
    assert totals().played == 2


@pytest.mark.parametrize("code", [errno.EROFS, errno.ENOSPC])
def test_a_game_that_could_not_be_saved_from_its_start_is_saved_whole_later(
    home, monkeypatch, code
):
    match, warnings = start(LOS, log=OPENING), []
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace" if code == errno.EROFS else "fsync", fail_with(code))
        autosave = autosaved(match, warn=warnings.append)
        assert "None of this game is saved" in autosave.at_stake()
        assert list((home / "saves").iterdir()) == []
    assert (autosave.at_stake(), logs(home), len(warnings)) == ("", [OPENING], 1)


def test_a_file_that_a_scanner_holds_for_a_moment_is_waited_for(home, monkeypatch):
    def held(call):
        refused = []

        def attempt(*args, **more):
            if "r+b" in args or call is not real_open:
                refused.append(args)
                if len(refused) % 3:
                    raise PermissionError(errno.EACCES, "Access is denied")
            return call(*args, **more)

        return attempt

    real_open, log = Path.open, played(LOS, ["easy", "easy"]).log
    monkeypatch.setattr(files.time, "sleep", lambda seconds: None)
    monkeypatch.setattr(os, "replace", held(os.replace))
    monkeypatch.setattr(Path, "open", held(real_open))
    match = start(LOS, log=log[:-1])
    autosave = autosaved(match)
    match.play(log[-1])
    autosave.write()
    assert (logs(home), totals().played) == ([log], 2)


def test_a_record_that_could_not_be_written_is_tried_again_on_leaving(home):
    home.mkdir()
    (home / "records").write_text("a file in the way")
    autosave = autosaved(start(LOS, log=played(LOS, ["easy", "easy"]).log), warn=len)
    assert "not in the records" in autosave.at_stake()
    (home / "records").unlink()
    autosave.close()
    assert totals().played == 2


@pytest.mark.parametrize("resume", [False, True])
def test_a_win_that_is_taken_back_leaves_the_records(home, resume):
    logs_ = (played("tic-tac-foot", ["normal", "random"], seed=seed).log for seed in range(20))
    matches = (start("tic-tac-foot", log=log) for log in logs_)
    match = next(m for m in matches if m.ending.winners and m.undo_point() is not None)
    autosave = autosaved(match)
    assert totals().won == 1
    if resume:
        autosave = Autosave(find_home(), match, pytest.fail, autosave.path)
    match.undo()
    autosave.write()
    assert not totals().played


def test_records_count_each_finished_game_once_for_each_person(home):
    match = start(LOS, ["human", "easy"], log=played(LOS, ["easy", "easy"]).log)
    for _ in range(2):
        autosaved(match).write()
    (ruby,) = careers().values()
    assert (ruby.player.name, [*ruby.games], ruby.totals.played) == ("Ruby", [LOS], 2)
    assert ruby.totals.won == 2 * (0 in match.ending.winners)


def test_two_copies_that_resume_one_save_part_ways(home):
    matches = start(LOS, log=OPENING), start(LOS, log=OPENING)
    first = autosaved(matches[0])
    second = Autosave(find_home(), matches[1], pytest.fail, first.path)
    for autosave, match, roll in zip((second, first), matches[::-1], ("1 1", "6 6"), strict=True):
        match.play(f"roll {roll}")
        autosave.write()
    assert sorted(logs(home)) == [[*OPENING, "roll 1 1"], [*OPENING, "roll 6 6"]]


def test_a_save_that_is_deleted_during_its_game_is_written_again(home):
    autosave = autosaved(start(LOS, log=OPENING))
    autosave.path.unlink()
    autosave.write()
    assert logs(home) == [OPENING]


def test_a_save_from_elsewhere_is_never_written_to(tmp_path, home):
    match, path = start(LOS, log=OPENING), tmp_path / "from a friend.json"
    write_save(path, match.setup, [], finished=False)
    before = path.read_bytes()
    autosaved(match, resumed=path)
    assert (path.read_bytes(), logs(home)) == (before, [OPENING])


def test_sweeping_removes_drafts_alone_and_costs_a_running_game_nothing(home):
    match = start(LOS)
    autosave = Autosave(find_home(), match, pytest.fail)
    for name in (".old.json.4711.tmp", "notes.tmp", ".notes.tmp"):
        (home / "saves" / name).write_text("x")
    sweep_drafts(home / "saves")
    assert sorted(path.name for path in (home / "saves").iterdir()) == [".notes.tmp", "notes.tmp"]
    match.play(OPENING[0])
    autosave.write()
    assert logs(home) == [OPENING[:1]]


def test_a_file_that_cannot_be_replaced_keeps_its_contents(tmp_path, monkeypatch):
    (tmp_path / "file").write_text("old")
    monkeypatch.setattr(os, "fsync", fail_with(errno.ENOSPC))
    with pytest.raises(BadFile, match="cannot be written"):
        write_whole(tmp_path / "file", b"new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_kill_at_the_last_move_cannot_leave_a_finished_game_unrecorded(monkeypatch):
    whole = played("donkey-kong", ["easy", "easy"])
    match = start("donkey-kong", log=whole.log[:-1])
    autosave = Autosave(find_home(), match, print)
    autosave.write()
    match.play(whole.log[-1])
    monkeypatch.setattr("engine.storage.autosave.write_result", lambda *_: sys.exit())
    with pytest.raises(SystemExit):
        autosave.write()
    assert not read_summary(autosave.path).finished
