import os
import shutil

import pygame
import pytest

from engine.storage.saves import open_match, write_save
from engine.workshop.live import LiveMap
from tests.matches import CATALOGUE, played
from tests.workshop.boards import LOOSE_BRIDGE, SHORT_BRIDGE, copy_of, edit


@pytest.fixture
def live():
    return LiveMap(copy_of("line-of-sight"), CATALOGUE.surveys)


def reloads(live):
    """How often the map is read in the next half second."""
    return sum(live.update(1 / 30) for _ in range(15))


def test_a_map_is_read_once_for_each_save_and_never_otherwise(live):
    before = live.good.fingerprint
    assert reloads(live) == 0
    edit(live.path, *SHORT_BRIDGE)
    assert reloads(live) == 1
    assert live.good.fingerprint != before


def test_a_tileset_and_an_image_are_followed_too(live):
    edit(live.path.parent / "line-of-sight" / "pit.svg", "</svg>", '<circle r="9"/></svg>')
    assert reloads(live) == 1
    assert b'<circle r="9"/></svg>' in live.good.bundle.files["line-of-sight/pit.svg"]
    edit(live.path.with_name("line-of-sight.tsx"), 'type="end"', 'type="ned"')
    assert reloads(live) == 1
    assert '"ned"' in live.reading.problems[0].message


def test_a_file_renamed_into_place_is_noticed_though_its_size_and_date_are_the_same(live):
    twin = edit(shutil.copy(live.path, live.path.with_name("twin")), "(copy)", "(COPY)")
    status = live.path.stat()
    os.utime(twin, ns=(status.st_atime_ns, status.st_mtime_ns))
    twin.replace(live.path)
    assert reloads(live) == 1
    assert "(COPY)" in live.good.board.title


@pytest.mark.parametrize("harm", ["half written", "empty", "deleted", "a loose end"])
def test_the_last_good_board_stays_until_the_map_is_whole_again(live, harm):
    good, whole = live.good, live.path.read_bytes()
    if harm == "deleted":
        live.path.unlink()
    elif harm == "a loose end":
        edit(live.path, *LOOSE_BRIDGE)
    else:
        live.path.write_bytes(whole[: len(whole) // 2 * (harm != "empty")])
    assert reloads(live) == 1
    assert live.reading.errors
    assert live.good is good
    live.path.write_bytes(whole)
    assert reloads(live) == 1
    assert live.reading.plan is live.good is not good


def test_an_image_that_is_missing_or_half_written_is_waited_for(live, tmp_path):
    layer = '<imagelayer name="Art"><image source="new.png"/></imagelayer></map>'
    edit(live.path, "</map>", layer)
    pygame.image.save(pygame.Surface((400, 400)), tmp_path / "whole.png")
    whole = (tmp_path / "whole.png").read_bytes()
    for content, playable in ((None, False), (whole[: len(whole) // 2], False), (whole, True)):
        if content:
            live.path.with_name("new.png").write_bytes(content)
        assert reloads(live) == 1
        assert bool(live.reading.plan) == playable


@pytest.mark.parametrize("fate", ["edited", "deleted"])
def test_a_saved_game_opens_after_its_map_is_edited_or_deleted(live, fate, tmp_path):
    match = played("line-of-sight", ["normal", "normal"], board=live.path, limit=40)
    write_save(tmp_path / "game.json", match.setup, match.log, finished=False)
    if fate == "edited":
        edit(live.path, *SHORT_BRIDGE)
    else:
        shutil.rmtree(live.path.parent)
    opened = open_match(tmp_path / "game.json", CATALOGUE)
    assert opened.state == match.state
    assert opened.setup.plan.fingerprint == live.good.fingerprint
