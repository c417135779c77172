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
    monkeypatch.setattr(picture_cache, "_MOST_BYTES", 2 * 96 * 60 * 4)
    for name in "abcd":
        PictureCache(tmp_path).get(name, SIZE, cover, opaque=True)
    assert len([*tmp_path.iterdir()]) == 2


def test_edited_art_has_another_name():
    assert signature([b"<svg/>"]) != signature([b"<svg />"])
