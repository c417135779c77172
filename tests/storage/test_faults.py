"""Saves, settings and records when files are damaged, disks are full, or two copies run."""

import errno
import json
import os
import re
import shutil

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import BadFile
from engine.paths import MAPS
from engine.rules.match import Match
from engine.rules.setup import Player, arrange
from engine.scenes.library.library import LibraryScene
from engine.shell.app import App
from engine.storage import files
from engine.storage.home import find_home
from engine.storage.records import RecordBook, write_result
from engine.storage.saves import open_match, read_save, write_save
from engine.storage.settings import LastTable, Settings, load_settings, save_settings
from engine.workshop.doors import DOORS
from tests.matches import CATALOGUE, played, start
from tests.saving import autosaved
from tests.screen import Screen

LOS = "line-of-sight"
OPENING = ["roll 1 1", "enter", "roll 1 2"]


def write_all(folder):
    match = played("liars-dice", ["easy", "easy"])
    people = start("liars-dice").setup
    write_save(folder / "save.json", match.setup, match.log[:12], finished=False)
    write_result(folder / "records" / "one.json", Match(people, match.log))
    tables = {"liars-dice": LastTable(people.players, dict(people.options))}
    save_settings(folder / "settings.json", Settings(tables=tables, learnt={"a/b"}))
    return [folder / "save.json", folder / "settings.json", folder / "records" / "one.json"]


def complaint(path):
    """What the reader of this kind of file says of it, or "" if it reads it."""
    if path.name == "settings.json":
        return load_settings(path)[1]
    if path.parent.name == "records":
        book = RecordBook(path.parent)
        book.read()
        return "".join(book.problems)
    try:
        open_match(path, CATALOGUE)
    except BadFile as error:
        return str(error)
    return ""


def kept(path):
    (survivor,) = path.parent.glob(f"{path.name}*")
    return survivor.read_bytes()


@pytest.mark.parametrize("which", range(3), ids=["save", "settings", "record"])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: b"", "empty"),
        (lambda data: data.replace(b'"format": 1', b'"format": 99'), "newer Parlour"),
        (lambda data: data.replace(b'"kind": "', b'"kind": 7, "x": "'), "edited.*kind"),
        (lambda data: data + b" " * 2**20, "at over 1 MB"),
        (lambda data: b"\x89PNG\r\n" + data, "not UTF-8"),
        (lambda data: b"[" * 100_000, "not a Parlour|damaged"),
    ],
)
def test_a_bad_file_is_named_with_its_cause_and_kept(tmp_path, monkeypatch, which, spoil, cause):
    monkeypatch.setattr(files, "LARGEST_FILE", 2**20)
    path = write_all(tmp_path)[which]
    path.write_bytes(data := spoil(path.read_bytes()))
    assert re.search(f"{path.name}.*({cause})", complaint(path))
    assert kept(path) == data


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=4,
)


@settings(max_examples=150)
@given(which=st.integers(0, 2), data=st.data())
def test_any_edit_is_either_read_or_refused_and_never_lost(tmp_path_factory, which, data):
    path = write_all(tmp_path_factory.mktemp("edited"))[which]
    if data.draw(st.booleans()):
        edited = bytearray(path.read_bytes())
        edited[data.draw(st.integers(0, len(edited) - 1))] = data.draw(st.integers(0, 255))
    else:
        document = parent = json.loads(path.read_text())
        while True:
            key = data.draw(
                st.sampled_from([*(parent if isinstance(parent, dict) else range(len(parent)))])
            )
            if not (
                isinstance(parent[key], dict | list) and parent[key] and data.draw(st.booleans())
            ):
                break
            parent = parent[key]
        parent[key] = data.draw(JSON)
        edited = json.dumps(document).encode()
    path.write_bytes(edited)
    said = complaint(path)
    assert not said or path.name in said
    assert kept(path) == edited


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-8"])
def test_a_save_that_went_through_an_editor_is_the_same_game(tmp_path, encoding):
    path = write_all(tmp_path)[0]
    before = read_save(path)
    path.write_text(path.read_text().replace("\n", "\r\n"), encoding=encoding, newline="")
    assert read_save(path) == before


def test_a_name_is_kept_as_it_was_typed(tmp_path):
    players = [Player('Zoë "{0}" <b>\\', "red", "human"), Player("明美 %s", "blue", "human")]
    write_save(tmp_path / "save.json", arrange(CATALOGUE[LOS], players), OPENING, finished=False)
    match = open_match(tmp_path / "save.json", CATALOGUE)
    assert match.history(frozenset())[0].text == 'Zoë "{0}" <b>\\ rolls 1 and 1'
    assert match.setup.players == tuple(players)


def test_a_save_outlives_its_map(tmp_path):
    shutil.copytree(MAPS / LOS, tmp_path / "maps" / LOS)
    for suffix in (".tmx", ".tsx"):
        shutil.copy(MAPS / f"{LOS}{suffix}", tmp_path / "maps")
    match = start(LOS, log=OPENING, board=tmp_path / "maps" / f"{LOS}.tmx")
    write_save(tmp_path / "save.json", match.setup, match.log, finished=False)
    shutil.rmtree(tmp_path / "maps")
    assert open_match(tmp_path / "save.json", CATALOGUE).positions == match.positions


def test_settings_that_turn_newer_while_the_program_runs_are_not_overwritten(home):
    screen = Screen(size=(640, 360))
    home.mkdir()
    (home / "settings.json").write_text('{"format": 2}')
    screen.press(pygame.K_F11)
    assert "newer Parlour" in screen.notice
    assert (home / "settings.json").read_text() == '{"format": 2}'


def test_the_library_opens_past_a_damaged_save_and_continues_the_good_one(home):
    autosaved(start(LOS, log=OPENING))
    (home / "saves" / "newest.json").write_text('{"format": 1, "ga')
    os.utime(home / "saves" / "newest.json", (2**31, 2**31))
    screen = Screen(size=(640, 360))
    assert isinstance(screen.scene, LibraryScene)
    assert "newest.json" in screen.notice
    screen.choose("Continue")
    assert screen.match.log == OPENING


@pytest.mark.parametrize("volume", ["3.0", '"3"'])
def test_a_number_may_be_written_as_other_tools_write_it(tmp_path, volume):
    (tmp_path / "settings.json").write_text(f'{{"format": 1.0, "volume": {volume}}}')
    assert load_settings(tmp_path / "settings.json") == (Settings(volume=3), "")


@pytest.mark.parametrize("which", range(3), ids=["save", "settings", "record"])
def test_a_name_past_the_limit_is_refused_as_the_file_is_read(tmp_path, which):
    path = write_all(tmp_path)[which]
    path.write_text(path.read_text().replace("Ruby", "R" * 100_000))
    assert "100,000 characters, and the limit is 200" in complaint(path)


def test_whatever_lies_among_the_saves_and_records_the_lists_open(home):
    good = autosaved(start(LOS, log=OPENING)).path
    (home / "saves" / "long.json").write_text(good.read_text().replace("Ruby", "R" * 100_000))
    (home / "saves" / "cut.json").write_bytes(good.read_bytes()[:-900])
    for folder in (home / "saves", home / "records"):
        (folder / "folder.json").mkdir(parents=True)
        if hasattr(os, "mkfifo"):
            os.mkfifo(folder / "pipe.json")
            (folder / "loop.json").symlink_to("loop.json")
    screen = Screen(size=(640, 360))
    screen.choose("Saved games")
    assert sum(key[0] == "open" for key in screen.keys) == 3
    screen.choose(("open", good))
    assert screen.match.log == OPENING


def test_a_home_that_cannot_be_entered_is_played_in_with_a_warning(home, monkeypatch):
    def shut(call):
        def attempt(path, *args, **more):
            if str(path).startswith(str(home)):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
            return call(path, *args, **more)

        return attempt

    for name in ("stat", "lstat", "listdir", "scandir", "mkdir"):
        monkeypatch.setattr(os, name, shut(getattr(os, name)))
    assert load_settings(home / "settings.json") == (Settings(), "")
    screen = Screen(size=(640, 360))
    for key in ("Saved games", "Back", LOS, "Start", "Roll"):
        screen.choose(key)
    assert screen.match.log
    assert "not being saved" in screen.notice


def test_two_copies_keep_each_others_settings(home):
    path, table = home / "settings.json", LastTable(start(LOS).setup.players, {})
    save_settings(path, Settings(learnt={"old/tip"}, preferences={"paperboy": {"1": "a"}}))
    one, other = (App(CATALOGUE, find_home(), load_settings(path)[0], DOORS) for _ in range(2))
    one.settings.volume, one.settings.tables["a"], one.settings.learnt = 2, table, {"one/tip"}
    one.settings.preferences["paperboy"]["2"] = "b"
    other.settings.speed, other.settings.tables["b"] = "fast", table
    other.settings.learnt.add("other/tip")
    other.settings.preferences["paperboy"]["1"] = "c"
    for app in (one, other, one):
        app.keep_settings()
    assert load_settings(path)[0] == Settings(
        volume=2,
        speed="fast",
        learnt={"one/tip", "other/tip"},
        tables={"a": table, "b": table},
        preferences={"paperboy": {"1": "c", "2": "b"}},
    )


def test_the_table_that_was_used_last_is_remembered_as_the_latest(home):
    path, table = home / "settings.json", LastTable(start(LOS).setup.players, {})
    save_settings(path, before := Settings(tables={"a": table, "b": table}))
    save_settings(path, Settings(tables={"b": table, "a": table}), since=before)
    assert list(load_settings(path)[0].tables) == ["b", "a"]


def test_settings_that_cannot_be_opened_for_now_are_not_set_aside(tmp_path, monkeypatch):
    def shut(path):
        raise OSError(errno.EIO, os.strerror(errno.EIO))

    save_settings(tmp_path / "settings.json", Settings(volume=1))
    with monkeypatch.context() as patch:
        patch.setattr(type(tmp_path), "read_bytes", shut)
        assert "cannot be read" in load_settings(tmp_path / "settings.json")[1]
    assert load_settings(tmp_path / "settings.json") == (Settings(volume=1), "")
