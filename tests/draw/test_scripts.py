"""Text in any script, mixed with emoji, in names and on maps."""

import pygame
import pytest

from engine.boards.carrying import carried
from engine.draw import fonts, scripts
from engine.draw.scenery import paint_scenery
from engine.draw.typefaces import Face, own_font, runs
from tests.boards.sketches import load, thing, things, write_map
from tests.draw.test_scenery import RULES
from tests.machine import needs_fonts

FAMILY, FLAG, THUMB, KEYCAP = "👨\u200d👩\u200d👧", "🇯🇵", "👍🏽", "1\ufe0f\u20e3"
HEBREW = str.maketrans("ABCDEF", "אבגדהש")
with_fonts = needs_fonts("dejavusans", "wenquanyimicrohei", "notocoloremoji")


@pytest.mark.parametrize(
    ("written", "leftward", "seen"),
    [
        ("ann and ABC DEF won", None, "ann and FED CBA won"),
        ("ABC rolls 3", None, "CBA rolls 3"),
        ("ABC 12.5% DEF!", None, "!FED 12.5% CBA"),
        ("ABC ann 2 DEF", True, "FED ann 2 CBA"),
        ("ann ABC (DEF) won", None, "ann )FED( CBA won"),  # the font mirrors these
        ("ann (ABC) DEF", None, "ann (CBA) FED"),
    ],
)
def test_capitals_that_stand_for_hebrew_run_leftward(written, leftward, seen):
    order = scripts.from_left_to_right(scripts.levels([*written.translate(HEBREW)], leftward))
    assert "".join(written[index] for index in order) == seen


def test_a_letter_keeps_its_marks_and_an_emoji_its_parts():
    pieces = ["a", FAMILY, FLAG, FLAG, THUMB, KEYCAP, "कि", "❤\ufe0f"]
    assert scripts.clusters(fonts.printable("".join(pieces))) == pieces


@with_fonts
def test_each_script_of_a_mixed_name_gets_a_font_that_has_it():
    parts = runs("Bo港😀נמלسلامᐃ", Face.REGULAR, 30)
    assert [part.text for part in parts] == ["Bo", "港", "😀", "سلام", "נמל", "ᐃ"]
    assert own_font(Face.REGULAR, 30) not in [part.font for part in parts[1:]]


@with_fonts
@pytest.mark.parametrize("emoji", ["😀", FAMILY, FLAG, THUMB, "❤\ufe0f"])
def test_an_emoji_is_one_coloured_picture_of_the_size_of_the_text(emoji):
    drawn = fonts.render(fonts.fit_line(emoji, Face.BOLD, 30), "#000000", None, 0)
    assert 28 < drawn.width < 42 and 28 < drawn.height < 42
    assert max(pygame.transform.average_color(drawn, consider_alpha=True)[:3]) > 90


@with_fonts
def test_no_emoji_is_parted_when_a_text_is_cut_or_wrapped():
    assert set(scripts.clusters(fonts.fit_line(FAMILY * 30, Face.BOLD, 20, 60).text)) == {
        FAMILY,
        "…",
    }
    assert fonts.wrap(FAMILY * 3, Face.BOLD, 20, 9) == (FAMILY,) * 3


def labelled(folder, words, style=""):
    label = thing("", f'<text pixelsize="16" {style}>{words}</text>', width=128, height=96)
    return load(write_map(folder, things(label), RULES))


def ink(surface):
    return pygame.image.tobytes(surface.subsurface(surface.get_bounding_rect()), "RGBA")[3::4]


@with_fonts
@pytest.mark.parametrize("words", ["港町", "سوق السمك", "נמל 12", f"Inn {FAMILY}"])
def test_a_maps_text_looks_as_a_name_does_also_in_a_save(words, tmp_path):
    plan = labelled(tmp_path, words)
    name = fonts.render(fonts.fit_line(words, Face.REGULAR, 32), "#000000", None, 0)
    for found in (plan, load(carried(plan))):
        assert ink(paint_scenery(found, (256, 192))) == ink(name)


@with_fonts
def test_japanese_wraps_without_spaces(tmp_path):
    drawn = paint_scenery(labelled(tmp_path, "港町の地図" * 4, 'wrap="1"'), (128, 96))
    assert 45 < drawn.get_bounding_rect().height < 65
