"""Finding Tiled, starting it, and asking where it is. A small script stands in for it."""

import json
import os
import shutil
import sys
from contextlib import nullcontext
from pathlib import Path
from unittest.mock import Mock

import pygame
import pytest
from pygame import Event

from engine.errors import UserError
from engine.scenes.settings import SettingsScene
from engine.storage.settings import load_settings
from engine.workshop import tiled
from engine.workshop.project import PROJECT
from engine.workshop.screens.tiled_place import TiledPlaceScene
from engine.workshop.screens.workshop import WorkshopScene
from engine.workshop.tiled import find_tiled, open_in_tiled, tiled_at
from tests.scenes.test_layout import faults
from tests.screen import Screen
from tests.window.xvfb import eventually
from tests.workshop.boards import copy_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-in is a script")

NOTES_ITS_START = f"""#!{sys.executable}
import json, os, pathlib, sys, time
board = pathlib.Path(sys.argv[-1])
board.with_name("draft").write_text(json.dumps([sys.argv[1:], dict(os.environ)]))
board.with_name("draft").rename(board.with_name("started"))
while board.with_name("hold").exists():
    time.sleep(0.02)
"""
FROM_PYPI = "#!/usr/bin/python3\nfrom tiled.commandline.main import main\n"


@pytest.fixture(autouse=True)
def no_tiled_but_the_tests(tmp_path, monkeypatch):
    everywhere = tiled.usual_places
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path / "path"))
    monkeypatch.setattr(
        tiled, "usual_places", lambda: [p for p in everywhere() if p.is_relative_to(tmp_path)]
    )


@pytest.fixture
def install(tmp_path):
    def put(name, text=NOTES_ITS_START, mode=0o755):
        (program := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        program.write_text(text)
        program.chmod(mode)
        return program

    return put


def start_of(board):
    """The words and the environment that Tiled was started with."""
    eventually(board.with_name("started").exists)
    return json.loads(board.with_name("started").read_text())


def asking(**settings):
    screen, board = Screen(size=(960, 540), **settings), copy_of("tic-tac-foot")
    screen.app.stack.replace(WorkshopScene(screen.app, board))
    screen.send()
    screen.choose("Open in Tiled")
    return screen, board


@pytest.mark.parametrize(
    ("system", "name"),
    [
        ("linux", "path/tiled"),
        ("linux", ".local/share/flatpak/exports/bin/org.mapeditor.Tiled"),
        ("linux", "Applications/Tiled-1.11.2_Linux_Qt-6_x86_64.AppImage"),
        ("darwin", "Applications/Tiled.app/Contents/MacOS/Tiled"),
    ],
)
def test_tiled_is_found_wherever_it_is_usually_put(install, monkeypatch, system, name):
    monkeypatch.setattr(sys, "platform", system)
    assert find_tiled() is None
    program = install(name)
    assert find_tiled() == program


def test_on_windows_tiled_is_found_where_the_registry_says(install, monkeypatch):
    program = install("Odd Place/tiled.exe")
    keys = {("machine", r"Software\mapeditor.org\Tiled", 64): {"InstallDir": program.parent}}

    def open_key(hive, name, access):
        if (hive, name, access) not in keys:
            raise FileNotFoundError
        return nullcontext(keys[hive, name, access])

    winreg = Mock(HKEY_LOCAL_MACHINE="machine", KEY_READ=0, KEY_WOW64_64KEY=64, KEY_WOW64_32KEY=32)
    winreg.OpenKey, winreg.QueryValueEx = open_key, lambda key, name: (key[name], 1)
    monkeypatch.setitem(sys.modules, "winreg", winreg)
    monkeypatch.setattr(sys, "platform", "win32")
    assert find_tiled() == program


def test_the_python_tool_of_the_same_name_is_passed_over(install):
    install("path/tiled", FROM_PYPI)
    assert find_tiled() is None
    real = install("Downloads/Tiled.AppImage")
    assert find_tiled() == real


def test_the_setting_comes_first_for_as_long_as_its_program_is_there(install):
    usual, chosen = install("path/tiled"), install("odd/tiled")
    assert find_tiled(str(chosen)) == chosen
    chosen.unlink()
    assert find_tiled(str(chosen)) == find_tiled("\0") == find_tiled("x" * 300) == usual


@pytest.mark.parametrize("name", ["Tiled.app/Contents/MacOS/Tiled", "x/tiled.exe", "x/bin/tiled"])
def test_a_folder_stands_for_the_program_in_it(install, tmp_path, name):
    program = install(name)
    assert tiled_at(tmp_path / Path(name).parts[0]) == program


@pytest.mark.parametrize(
    ("file", "given", "cause"),
    [
        (["menu/Tiled.lnk"], "menu/Tiled.lnk", "shortcut"),
        (["menu/Tiled.lnk"], "menu", "shortcut"),
        (["Tiled-1.11.msi"], "Tiled-1.11.msi", "installer"),
        (["Tiled.AppImage", "", 0o644], "Tiled.AppImage", "may not be run"),
        (["bin/tiled", FROM_PYPI], "bin", "Python tool"),
        (["bin/paint"], "bin/paint", "not Tiled"),
        (["bin/paint"], "bin", "not in that folder"),
        (["bin/paint"], "gone", "no such file"),
    ],
)
def test_anything_else_is_refused_for_what_it_is(install, tmp_path, file, given, cause):
    install(*file)
    with pytest.raises(UserError, match=cause):
        tiled_at(tmp_path / given)


def test_each_board_gets_one_tiled_of_its_own_with_its_project(install):
    program, first, second = install("tiled"), copy_of("line-of-sight"), copy_of("tic-tac-foot")
    first.with_name("hold").touch()
    try:
        editor = open_in_tiled(program, first)
        open_in_tiled(program, second)
        for board in (first, second):
            words = ["--new-instance", str(board.with_name(PROJECT)), str(board)]
            assert start_of(board)[0] == words
        with pytest.raises(UserError, match="already open"):
            open_in_tiled(program, first)
    finally:
        first.with_name("hold").unlink()
    editor.join()
    open_in_tiled(program, first).join()


@pytest.mark.parametrize("original", [None, "/usr/local/lib"])
def test_a_frozen_parlour_keeps_its_libraries_from_tiled(install, monkeypatch, original):
    monkeypatch.setattr(sys, "_MEIPASS", "/app/_internal", raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/app/_internal")
    monkeypatch.setenv("PATH", "/app/_internal/pygame:/usr/bin")
    monkeypatch.setenv("_PYI_ARCHIVE_FILE", "/app/parlour")
    if original:
        monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original)
    open_in_tiled(install("tiled"), board := copy_of("tic-tac-foot"))
    environment = start_of(board)[1]
    assert environment.get("LD_LIBRARY_PATH") == original
    assert not [text for text in environment.values() if text.startswith("/app/")]
    assert os.environ["LD_LIBRARY_PATH"] == "/app/_internal"


@pytest.mark.parametrize("way", ["typed", "pasted", "pasted as an address", "dropped"])
def test_a_missing_tiled_is_asked_for_and_kept_and_opens_the_board(install, monkeypatch, way):
    program = install("my tools/tiled")
    screen, board = asking()
    assert isinstance(screen.scene, TiledPlaceScene)
    if way == "dropped":
        screen.send(Event(pygame.DROPFILE, file=str(program.parent)))
    elif way == "typed":
        screen.type("~/my tools")
        screen.choose("confirm")
    else:
        copied = f'"{program}"\r\n' if way == "pasted" else program.as_uri()
        monkeypatch.setattr(pygame.scrap, "get_text", lambda: copied)
        screen.click((1, 1))
        screen.press(pygame.K_v, mod=pygame.KMOD_LCTRL)
        screen.press(pygame.K_RETURN)
    assert isinstance(screen.scene, WorkshopScene)
    assert start_of(board)[0][-1] == str(board)
    assert load_settings(screen.app.home.settings)[0].tiled == str(program)


def test_a_wrong_answer_is_explained_and_a_tiled_installed_meanwhile_is_found(install):
    screen, board = asking(text_size="double")
    screen.send(Event(pygame.DROPFILE, file=str(board)))
    assert "not Tiled" in screen.scene.problem
    assert not list(faults(screen))
    screen.press(pygame.K_BACKSPACE, pygame.K_RETURN)
    assert "not in any usual place" in screen.scene.problem
    install("path/tiled")
    screen.press(pygame.K_RETURN)
    assert start_of(board)[0][-1] == str(board)
    assert screen.app.settings.tiled == ""


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_settings_can_name_another_tiled(install, tmp_path, by):
    old = install("old/tiled")
    shutil.copytree(old.parent, tmp_path / "new")
    screen = Screen(by=by, size=(640, 360), tiled=str(old))
    screen.app.stack.push(settings := SettingsScene(screen.app))
    screen.send()
    screen.choose("tiled")
    assert screen.scene.field.text == str(old)
    screen.type(str(tmp_path / "new"))
    screen.press(pygame.K_TAB)
    screen.choose("confirm")
    assert screen.scene is settings
    assert screen.app.settings.tiled == str(tmp_path / "new" / "tiled")


def test_a_tiled_that_fails_as_it_starts_is_reported(install):
    install("path/tiled", "#!/bin/sh\nexit 127\n")
    screen, _ = asking()
    eventually(lambda: screen.send() or "stopped as soon as it started" in screen.notice)
