import os
from pathlib import Path

import pygame
import pytest

from engine.draw import picture_cache
from engine.draw.picture_cache import PictureCache, signature
from engine.draw.sprites import load_art, load_cover

SIZE = (96, 60)


def cover():
    return load_cover("line-of-sight/cover", SIZE)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA" if surface.get_masks()[3] else "RGB")


@pytest.mark.parametrize(
    ("size", "make", "opaque"),
    [(SIZE, cover, True), ((64, 64), lambda: load_art("parlour/icon", (64, 64), None), False)],
)
def test_a_picture_is_made_once_and_read_back_the_same(tmp_path, size, make, opaque):
    made = PictureCache(tmp_path).get("a", size, make, opaque=opaque)
    assert pixels(PictureCache(tmp_path).get("a", size, pytest.fail, opaque=opaque)) == pixels(made)


def test_a_file_that_is_cut_short_or_a_folder_that_is_a_file_does_no_harm(tmp_path):
    PictureCache(tmp_path).get("a", SIZE, cover, opaque=True)
    (kept,) = tmp_path.iterdir()
    kept.write_bytes(b"abc")
    for folder in (kept, tmp_path):
        assert pixels(PictureCache(folder).get("a", SIZE, cover, opaque=True)) == pixels(cover())


def test_the_folder_keeps_to_its_size(tmp_path, monkeypatch):
    monkeypatch.setattr(picture_cache, "_MOST_BYTES", 2.5 * 96 * 60 * 4)
    for name in "abcd":
        PictureCache(tmp_path).get(name, SIZE, cover, opaque=True)
    assert len([*tmp_path.iterdir()]) == 2


def test_edited_art_has_another_name():
    assert signature([b"<svg/>"]) != signature([b"<svg />"])


@pytest.mark.parametrize(
    "damage",
    [lambda data: bytes(len(data)), lambda data: data[:900] + b"\xff\0\xff\0" + data[904:]],
    ids=["zeroed", "one pixel"],
)
def test_a_damaged_picture_is_made_again(tmp_path, damage):
    PictureCache(tmp_path).get("a", SIZE, cover, opaque=True)
    (kept,) = tmp_path.iterdir()
    kept.write_bytes(damage(kept.read_bytes()))
    for make in (cover, pytest.fail):
        assert pixels(PictureCache(tmp_path).get("a", SIZE, make, opaque=True)) == pixels(cover())


def test_a_picture_under_the_name_of_another_is_not_taken_for_it(tmp_path):
    PictureCache(tmp_path).get("a", SIZE, lambda: pygame.Surface(SIZE, 0, 32), opaque=True)
    (kept,) = tmp_path.iterdir()
    kept.rename(kept.with_name(f"b{kept.name[1:]}"))
    assert pixels(PictureCache(tmp_path).get("b", SIZE, cover, opaque=True)) == pixels(cover())


def test_the_draft_of_a_killed_run_is_cleared_away(tmp_path):
    draft = tmp_path / "a-96x60.4242"
    draft.write_bytes(b"half")
    PictureCache(tmp_path).get("a", SIZE, cover, opaque=True)
    assert not draft.exists()


def test_files_that_a_scanner_holds_stop_neither_keeping_nor_trimming(tmp_path, monkeypatch):
    def held(*_, **__):
        raise PermissionError(13, "The file is being used by another process")

    unlink = Path.unlink
    monkeypatch.setattr(picture_cache, "_MOST_BYTES", 1.5 * 96 * 60 * 4)
    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(Path, "unlink", lambda p, **_: held() if p.name[0] == "b" else unlink(p))
    for age, name in enumerate("bacd"):
        PictureCache(tmp_path).get(name, SIZE, cover, opaque=True)
        os.utime(tmp_path / f"{name}-96x60.pixels", (age, age))
    assert sorted(path.name[0] for path in tmp_path.iterdir()) == ["b", "d"]


def test_where_one_source_ends_is_part_of_the_name():
    assert signature([b"ab", b"c"]) != signature([b"a", b"bc"])
