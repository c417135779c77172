from functools import partial

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.draw.canvas import Canvas
from engine.draw.painter import Painter, painted
from engine.draw.sprites import Sprites
from engine.draw.typefaces import Face, own_font, runs
from engine.geometry import Box, Point

SIZE = (90, 90)
shapes = st.tuples(
    st.integers(0, 3), st.sampled_from(["#ff0000", "#00ff00"]), st.sampled_from([0.5, 1])
)


def marks(sprites, picture):
    canvas = Canvas(sprites, SIZE, 1)
    canvas.rect(canvas.box, "#202020")
    for place, colour, alpha in picture:
        canvas.circle(Point(15 + place * 18, 40), 14, colour, alpha=alpha)
    return canvas.marks


@settings(max_examples=300)
@given(st.lists(st.lists(shapes, max_size=5), min_size=2, max_size=5))
def test_repainting_only_the_changes_gives_the_whole_picture(pictures):
    sprites, painter = Sprites(), Painter(pygame.Surface(SIZE), [])
    for picture in pictures:
        painter.paint(marks(sprites, picture))
        whole = painted(SIZE, marks(sprites, picture))
        assert pygame.image.tobytes(painter.sheet, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_only_the_area_of_what_moved_is_repainted():
    sprites, painter = Sprites(), Painter(pygame.Surface(SIZE), [])
    painter.paint(marks(sprites, [(0, "#ff0000", 1), (3, "#ff0000", 1)]))
    changed = painter.paint(marks(sprites, [(0, "#ff0000", 1), (3, "#00ff00", 1)]))
    assert changed == [pygame.Rect(55, 26, 28, 28)]


def test_a_still_within_a_still_is_drawn_again_only_when_its_own_key_changes():
    sprites, stills, drawn = Sprites(), {}, []
    for outer in ("a", "a", "b"):
        canvas = Canvas(sprites, SIZE, 1, stills)
        canvas.still(outer, partial(canvas.still, "inner", partial(drawn.append, outer)))
        stills = canvas.stills
    assert drawn == ["a"]


def test_text_of_any_kind_fits_its_room():
    canvas = Canvas(Sprites(), (400, 100), 1)
    for text in ("", "\0\ud800", "W" * 80, "Ελένη", "明美", "\u200b", "مريم"):
        assert canvas.text(text, Point(0, 20), 20, "#ffffff", room=100) <= 100
        assert canvas.paragraph(text * 9, Box(0, 0, 100, 40), 16, "#ffffff") <= 41


def test_a_name_in_another_script_gets_a_font_of_its_own_and_its_letters_join():
    pygame.font.init()
    if not pygame.font.match_font("dejavusans"):
        pytest.skip("needs a system font with Arabic, such as DejaVu Sans")
    name, rest = runs("مريم سلام rolls 3", Face.REGULAR, 40)
    assert (name.text, rest.font) == ("مريم سلام", own_font(Face.REGULAR, 40))
    assert name.font.size("سلام")[0] < 0.9 * sum(name.font.size(letter)[0] for letter in "سلام")


def test_the_cache_keeps_to_its_budget_but_never_drops_what_is_on_show():
    sprites, made = Sprites(), []

    def window(key):
        return sprites.get(key, lambda: made.append(key) or pygame.Surface((1920, 1080), 0, 8))

    for _ in range(3):
        sprites.trim([window(key) for key in range(9)])
    assert made == [*range(9)]
    sprites.trim([window(key) for key in range(20, 22)])
    made.clear()
    for key in (0, 8, 20):
        window(key)
    assert made == [0]


@given(st.builds(Box, *[st.integers(-200, 100)] * 2, *[st.integers(1, 400)] * 2))
def test_a_flat_rectangle_fills_its_part_of_a_clip_from_a_sprite_no_larger(box):
    canvas, clip = Canvas(Sprites(), SIZE, 1), Box(20, 30, 40, 50)
    canvas.clipped(clip).rect(box, "#ff0000")
    seen = pygame.Rect(clip).clip(box)
    assert [area for _, area, _, _ in canvas.marks] == ([tuple(seen)] if seen else [])
    assert all(sprite.width <= 40 and sprite.height <= 50 for sprite, *_ in canvas.marks)
