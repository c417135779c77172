"""Bitmaps of every ordinary kind are drawn as Tiled draws them, and travel lightly."""

import io
from random import Random

import pygame
import pytest
from PIL import Image, JpegImagePlugin

from engine.boards import carrying
from engine.boards.carrying import carried
from engine.draw.map_check import examine
from engine.draw.scenery import paint_scenery
from tests.boards.sketches import SURVEYS, errors, layer, load, write_map
from tests.draw.test_scenery import RULES, as_tiled_draws, backdrop, unlike
from tests.machine import needs

RED, GREEN = (220, 40, 40, 255), (40, 200, 60, 255)


def flag(size=(64, 48)):
    picture = Image.new("RGBA", size, GREEN)
    picture.paste(RED, (0, 0, size[0] // 2, size[1] // 3))
    return picture


def holed():
    picture = flag()
    picture.paste((0, 0, 0, 0), (32, 32, 64, 48))
    return picture


def saved(picture, kind, **options):
    picture.save(written := io.BytesIO(), kind, **options)
    return written.getvalue()


def noted(orientation=1):
    notes = Image.Exif()
    notes.update({0x0112: orientation, 0x013B: "private"})
    return notes


def small_frame():
    """A GIF whose frame lies inside a larger screen."""
    data = bytearray(saved(holed(), "GIF"))
    at = data.index(b",\0\0\0\0")
    data[6:10], data[at + 1 : at + 5] = b"\x64\0\x50\0", b"\x14\0\x10\0"
    return bytes(data)


def showing(folder, data, **more):
    path = write_map(folder, backdrop("art"), RULES, **more)
    (folder / "art").write_bytes(data)
    return path


RGB = flag().convert("RGB")
DEEP_GREY = RGB.convert("L").convert("I").point(lambda grey: grey * 257).convert("I;16")
TILED_READS = {
    "CMYK JPEG": lambda: saved(RGB.convert("CMYK"), "JPEG", quality=95),
    "progressive grey JPEG": lambda: saved(RGB.convert("L"), "JPEG", progressive=True),
    "JPEG from a camera on its side": lambda: saved(RGB, "JPEG", exif=noted(6)),
    "16-bit PNG": lambda: saved(DEEP_GREY, "PNG"),
    "paletted PNG": lambda: saved(holed().quantize(4), "PNG"),
    "grey PNG with alpha": lambda: saved(holed().convert("LA"), "PNG"),
    "PNG with a clear colour": lambda: saved(RGB, "PNG", transparency=RED[:3]),
    "animated GIF": lambda: saved(holed(), "GIF", save_all=True, append_images=[flag()]),
    "GIF with a small frame": small_frame,
    "paletted BMP": lambda: saved(RGB.quantize(4), "BMP"),
}


@needs("tmxrasterizer")
@pytest.mark.parametrize("kind", TILED_READS)
def test_a_bitmap_is_drawn_as_tiled_draws_it(kind, tmp_path):
    path = showing(tmp_path, TILED_READS[kind]())
    plan, theirs = load(path), as_tiled_draws(path, tmp_path)
    for found in (plan, load(carried(plan))):
        assert unlike(paint_scenery(found, (128, 96)), theirs) < 0.005


@pytest.mark.parametrize(
    ("kind", "options"),
    [("WEBP", {}), ("WEBP", {"lossless": True}), ("TIFF", {"compression": "tiff_lzw"})],
)
def test_webp_and_tiff_are_drawn_and_travel_without_their_notes(kind, options, tmp_path):
    data = saved(holed(), kind, exif=noted(), **options)
    reading = examine(showing(tmp_path, data), SURVEYS)
    bundle = carried(reading.plan)
    assert b"private" in data and b"private" not in b"".join(bundle.files.values())
    for plan in (reading.plan, load(bundle)):
        drawn = paint_scenery(plan, (128, 96))
        assert tuple(drawn.get_at((9, 5))) == pytest.approx(RED, abs=8)
        assert drawn.get_at((50, 40)).a == 0
    assert "damaged" in errors(showing(tmp_path, data[:40]))[0]


def colours(surface):
    return len(
        Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB")).getcolors(2**20)
    )


def grain(size):
    return Image.frombytes("RGB", size, Random(1).randbytes(3 * size[0] * size[1]))


@pytest.mark.parametrize("size", [(300, 225), (999, 749)])
def test_pixel_art_stays_crisp_and_takes_nothing_from_the_next_tile(size, tmp_path):
    sheet = Image.new("RGB", (128, 32), "blue")
    sheet.paste(flag((32, 32)), (32, 0))
    path = write_map(tmp_path, layer([[2] * 4] * 3))
    path.with_name("land.svg").write_bytes(saved(sheet, "PNG"))
    assert colours(paint_scenery(load(path), size)) == 2


def test_a_small_photograph_is_enlarged_smoothly(tmp_path):
    plan = load(showing(tmp_path, saved(grain((32, 24)), "PNG")))
    assert colours(paint_scenery(plan, (512, 384))) > 5 * 32 * 24


def test_a_large_photograph_is_reduced_as_it_is_read(tmp_path, monkeypatch):
    draft, sizes = JpegImagePlugin.JpegImageFile.draft, []

    def noting(picture, *more):
        draft(picture, *more)
        sizes.append(picture.size)

    monkeypatch.setattr(JpegImagePlugin.JpegImageFile, "draft", noting)
    photo = Image.new("L", (8_160, 6_120), 200)
    photo.paste(40, (0, 0, 4_080, 2_040))
    plan = load(showing(tmp_path, saved(photo, "JPEG"), tilewidth=2_040, tileheight=2_040))
    drawn = paint_scenery(plan, (800, 600))
    assert [drawn.get_at((x, 99)).r for x in (397, 402)] == pytest.approx([40, 200], abs=3)
    assert sizes == [(1_020, 765)]


def test_a_heavy_photograph_travels_reduced_and_is_shown_at_its_own_size(tmp_path, monkeypatch):
    monkeypatch.setattr(carrying, "_LIGHT_BYTES", 60_000)
    photo = Image.blend(flag((1_000, 750)).convert("RGB"), grain((1_000, 750)), 0.1)
    plan = load(showing(tmp_path, saved(photo, "PNG"), tilewidth=300, tileheight=300))
    bundle = carried(plan)
    assert sum(map(len, bundle.files.values())) < 60_000
    assert unlike(*(paint_scenery(found, (240, 180)) for found in (plan, load(bundle)))) < 0.005
    assert carried(load(bundle)) == bundle


def test_the_first_format_of_a_reduced_picture_is_read(tmp_path):
    data = saved(flag((3, 2)), "PNG") + b"\nParlour 1: shown at 90x60"
    drawn = paint_scenery(load(showing(tmp_path, data)), (128, 96))
    assert drawn.get_bounding_rect() == (0, 0, 90, 60)


def test_a_bitmap_that_only_pygame_forgives_is_still_drawn(tmp_path):
    data = bytearray(saved(RGB, "BMP"))
    data[14:18] = (44).to_bytes(4, "little")  # a header of a length that Pillow does not know
    data[10:14], data[54:54] = (58).to_bytes(4, "little"), bytes(4)
    reading = examine(showing(tmp_path, bytes(data)), SURVEYS)
    assert paint_scenery(reading.plan, (128, 96)).get_at((9, 5)) == RED
