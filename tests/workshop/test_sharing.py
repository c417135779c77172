"""New game, Share, `parlour pack`, and the zips that friends send."""

import io
import json
import shutil
import stat
import struct
import zipfile
from random import Random

import pygame
import pytest

from engine.boards.loading import load_plan
from engine.errors import UserError
from engine.paths import MAPS
from engine.storage.home import find_home
from engine.workshop.copying import new_game
from engine.workshop.project import PROJECT
from engine.workshop.screens.workshop import WorkshopScene
from engine.workshop.sharing import add_archive
from main import main
from tests.matches import CATALOGUE
from tests.scenes.test_layout import faults
from tests.screen import Screen

STARTER = {
    "goose.tmx": (MAPS / "race-starter/board.xml").read_bytes(),
    "cards.csv": (MAPS / "race-starter/cards.csv").read_bytes(),
}


def zip_of(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(output := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data, method)
    return output.getvalue()


def add(tmp_path, data):
    (path := tmp_path / "sent.zip").write_bytes(data)
    return add_archive(path, CATALOGUE, find_home())


def fingerprint(path):
    return load_plan(path, CATALOGUE.surveys).fingerprint


def drop(screen, path):
    screen.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    screen.send()


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_a_new_game_is_shared_and_stands_in_a_friends_library(by, tmp_path, monkeypatch):
    monkeypatch.setattr(WorkshopScene, "edit", lambda self: None)
    monkeypatch.setattr("engine.workshop.screens.boards.maps_in", lambda *_: [])
    screen = Screen(size=(960, 540), by=by, text_size="double")
    screen.choose("Workshop")
    screen.choose("New game")
    assert not [*faults(screen)]
    screen.type("market day")
    screen.tap(pygame.K_RETURN)
    assert screen.notice == "The library has a market day already."
    screen.press(pygame.K_a, mod=pygame.KMOD_CTRL)
    screen.type("Gänse & <Co>")
    screen.tap(pygame.K_RETURN)
    made = screen.scene.live
    assert made.reading.problems == () and made.path.with_name(PROJECT).exists()
    assert screen.app.catalogue.boxes[0].title == "Gänse & <Co>"
    screen.choose("Share")
    assert not [*faults(screen)]
    (sent,) = find_home().shared.iterdir()
    assert zipfile.ZipFile(sent).namelist() == ["gänse-co.tmx", "cards.csv"]

    monkeypatch.setenv("PARLOUR_HOME", str(tmp_path / "friend"))
    friend = Screen(size=(960, 540), by=by)
    drop(friend, made.path)
    assert "Nothing was added" in friend.notice
    drop(friend, sent)
    assert friend.notice == "Gänse & <Co> is now in the library."
    friend.choose("Gänse & <Co>")
    assert fingerprint(friend.scene.terms.board) == made.good.fingerprint
    assert friend.scene.terms.board.with_name(PROJECT).exists()


def test_a_zip_gathers_files_from_anywhere_and_names_none_of_their_places(tmp_path, capsys):
    art, board = tmp_path / "secret-art", tmp_path / "desk" / "b.tmx"
    shutil.copytree(MAPS / "tic-tac-foot", art / "tic-tac-foot")
    shutil.copy(MAPS / "tic-tac-foot.tsx", art)
    for svg in art.rglob("*.svg"):
        note = f'<svg xmlns:i="i" i:export-filename="{art.as_posix()}/a.png" '
        svg.write_text(svg.read_text().replace("<svg ", note, 1))
    text = (MAPS / "tic-tac-foot.tmx").read_text()
    text = text.replace('source="', f'source="{art.as_posix()}/')
    note = f'<properties><property name="notes" type="file" value="{art.as_posix()}/n.txt"/>'
    board.parent.mkdir()
    board.write_text(text.replace("<properties>", note, 1))
    expected, out = fingerprint(board), tmp_path / "out.zip"
    assert main(["pack", str(board), "--out", str(out)]) == 0
    shutil.rmtree(art)
    with zipfile.ZipFile(out) as archive:
        assert not any(b"secret-art" in archive.read(name) for name in archive.namelist())
        archive.extractall(tmp_path / "opened")
    assert fingerprint(out) == fingerprint(tmp_path / "opened" / "b.tmx") == expected
    assert main(["check", str(out), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)[0]["fingerprint"] == expected
    assert main(["playtest", "tic-tac-foot", "--map", str(out), "--games", "1"]) == 0
    assert "boards of Tic-Tac-Foot" in add_archive(out, CATALOGUE, find_home()).news


def test_pack_replaces_no_input_and_packs_no_broken_map(tmp_path):
    path = new_game(CATALOGUE["race"], "Goose", find_home())
    for out in (path, path.with_name("cards.csv"), tmp_path / "a.png"):
        assert main(["pack", str(path), "--out", str(out)]) == 2
    path.with_name("cards.csv").unlink()
    assert main(["pack", str(path), "--out", str(tmp_path / "a.zip")]) == 1
    assert not (tmp_path / "a.zip").exists()


def test_adding_never_overwrites_and_never_mixes_records(tmp_path):
    first = add(tmp_path, zip_of(STARTER))
    assert add(tmp_path, zip_of(STARTER)) == (first.path, "You have Goose already.")
    second = add(tmp_path, zip_of(STARTER | {"cards.csv": b"text\nNothing happens."}))
    assert second.news == "Goose 2 is now in the library."
    assert first.path.with_name("cards.csv").read_bytes() == STARTER["cards.csv"]


def test_a_zip_that_a_desktop_made_again_works_without_the_senders_project(tmp_path):
    files = {f"Goose/{name}": data for name, data in STARTER.items()}
    files |= {"Goose/": b"", "__MACOSX/Goose/._goose.tmx": b"\0", "Goose/.DS_Store": b"\0"}
    files |= {f"Goose/{PROJECT}": b"theirs", "Goose/extensions/run.js": b"theirs"}
    path = add(tmp_path, zip_of(files)).path
    assert path == find_home().maps / "goose" / "goose.tmx"
    assert not any(b"theirs" in file.read_bytes() for file in path.parent.iterdir())


def _link():
    entry = zipfile.ZipInfo("art")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return zip_of(STARTER | {entry: b"elsewhere"})


def _stating(size):
    """The last file holds a megabyte, whatever the zip's list says."""
    data = bytearray(zip_of(STARTER | {"a.png": bytes(10**6)}))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, size)
    return bytes(data)


def _with(*names):
    return zip_of(STARTER | dict.fromkeys(names, b"x"))


BAD = [
    (b"", "damaged"),
    (zip_of(STARTER)[:-30], "damaged"),
    (_stating(10), "damaged"),
    (_stating(2 * 10**9), "the limit for a map and its files is 90 MB"),
    (zip_of({"a.tmx": bytes(4_000_001)}), "too many bytes"),
    (_with(*map(str, range(1000))), "too many files"),
    (zip_of(STARTER, zipfile.ZIP_LZMA), "compressed in a way"),
    *((_with(name), "outside it") for name in ("../a", "b/../../a", "..\\a", "/a", "C:/a")),
    (_link(), "is a link"),
    *((_with(name), "Windows does not allow") for name in ("aux.png", "b/NUL", "a.", "ab:c")),
    *((_with(*names), "one file") for names in (["Cards.csv"], ["a/b", "A/c"], ["a", "a/b"])),
    (zip_of({"a.txt": b""}), "no Tiled map"),
    (_with("other.tmx"), "2 maps"),
    (zip_of({"goose.tmx": STARTER["goose.tmx"]}), "cards.csv"),
]


@pytest.mark.parametrize("case", range(len(BAD)))
def test_a_bad_zip_is_refused_with_the_cause_and_writes_nothing(case, tmp_path):
    data, cause = BAD[case]
    with pytest.raises(UserError, match=cause):
        add(tmp_path, data)
    assert [path.name for path in tmp_path.iterdir()] == ["sent.zip"]


def test_no_damage_is_taken_for_a_fault_in_parlour(tmp_path):
    sound, luck, path = zip_of(STARTER), Random(1), tmp_path / "a.zip"
    path.write_bytes(sound)
    expected = fingerprint(path)
    for _ in range(150):
        data = bytearray(sound)
        data[luck.choice([luck.randrange(60), -luck.randrange(1, 140)])] = luck.randrange(256)
        path.write_bytes(data)
        try:
            assert fingerprint(path) == expected
        except UserError as error:
            assert "fault in Parlour" not in str(error)
