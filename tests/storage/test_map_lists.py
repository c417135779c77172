import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from engine.storage.home import find_home
from engine.storage.maps import maps_for, maps_in
from tests.matches import CATALOGUE

GAME = CATALOGUE["line-of-sight"]


@pytest.fixture
def folder(home):
    (home / "maps").mkdir(parents=True)
    return home / "maps"


def test_a_folder_with_the_name_of_a_map_is_looked_into_and_not_listed(folder):
    (folder / "set.tmx").mkdir()
    (folder / "set.tmx" / "one.TMJ").touch()
    assert maps_in(folder) == [folder / "set.tmx" / "one.TMJ"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pipes in folders")
def test_pipes_and_links_that_lead_nowhere_are_not_offered_as_boards(folder):
    before = maps_for(GAME, find_home())
    os.mkfifo(folder / "pipe.tmx")
    for name, target in (("gone.tmx", "nothing"), ("loop.tmx", "loop.tmx"), ("up.tmx", ".")):
        (folder / name).symlink_to(target)
    with ThreadPoolExecutor() as thread:
        try:
            assert thread.submit(maps_for, GAME, find_home()).result(timeout=10) == before
        finally:
            os.close(os.open(folder / "pipe.tmx", os.O_RDWR))  # frees a reader that is stuck
    assert [path.stem for path in maps_in(folder)] == ["gone", "loop", "pipe"]


def test_a_folder_that_cannot_be_read_is_named_and_the_rest_are_listed(folder, monkeypatch):
    def scandir(path, real=os.scandir):
        if path == folder / "locked":
            raise PermissionError(13, "Permission denied")
        return real(path)

    (folder / "locked").mkdir()
    (folder / "mine.tmx").touch()
    monkeypatch.setattr(os, "scandir", scandir)
    warnings = []
    assert maps_in(folder, warnings.append) == [folder / "mine.tmx"]
    assert warnings == [f"The boards in {folder / 'locked'} cannot be listed: Permission denied."]


def test_to_have_no_folder_of_maps_is_no_fault(home):
    assert maps_in(home / "maps", pytest.fail) == []
