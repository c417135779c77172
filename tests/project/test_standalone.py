"""The parts of the app that can be tried without building it."""

import os
import struct
import sys
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path, PurePosixPath

import pygame
import pytest

from engine.paths import ROOT
from standalone import start
from standalone.add_to_menu import desktop_entry
from standalone.contents import data_files, modules
from standalone.icon import ico
from tests.matches import CATALOGUE


def test_every_games_code_help_and_map_go_in_where_a_checkout_has_them():
    names = modules()
    assert "games.line_of_sight" in names
    assert all(find_spec(name) for name in names if name.count(".") < 2)
    placed = {ROOT / folder / Path(source).name for source, folder in data_files()}
    assert {path for game in CATALOGUE for path in (game.help, game.map) if path} <= placed
    assert ROOT / "maps" / "parlour.tiled-project" not in placed


def test_each_picture_in_the_icon_has_the_size_that_its_entry_gives():
    icon = ico()
    sides = []
    for number in range(struct.unpack_from("<H", icon, 4)[0]):
        side, length, offset = struct.unpack_from("<B7xII", icon, 6 + 16 * number)
        sides.append(side or 256)
        assert pygame.image.load(BytesIO(icon[offset : offset + length])).size == (sides[-1],) * 2
    assert {16, 32, 48, 256} <= set(sides)


def test_a_folders_name_stays_text_in_the_menu_entry():
    entry = desktop_entry(PurePosixPath('/100% "$fun"\nExec=x/parlour'), PurePosixPath("/icon.png"))
    (line,) = (line for line in entry.splitlines() if line.startswith("Exec"))
    assert line == r'Exec="/100%% \\"\\$fun\\"\nExec=x/parlour"'


@pytest.mark.parametrize(("console", "boxes"), [(True, 0), (False, 1)])
def test_a_mistake_is_shown_in_a_box_only_without_a_console(console, boxes, monkeypatch):
    shown = []
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(start, "show_message", shown.append)
    monkeypatch.setattr(sys, "argv", ["Parlour", "play", "chess"])
    monkeypatch.setattr(sys, "stderr", sys.stderr if console else None)
    assert start.start() == 2
    assert ["chess" in text for text in shown] == [True] * boxes
