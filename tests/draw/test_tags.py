import pytest

from engine.draw.canvas import Canvas
from engine.draw.ink import INKS
from engine.draw.sprites import Sprites
from engine.draw.tags import draw_tag
from engine.geometry import Point

MIDDLE = Point(200, 50)


@pytest.fixture
def canvas():
    return Canvas(Sprites(), (400, 100), 1)


def test_a_tag_grows_with_its_text_until_its_room_is_full(canvas):
    short, long, longer = (draw_tag(canvas, "m" * n, MIDDLE, room=90).w for n in (3, 20, 40))
    assert short < long == longer < 120


@pytest.mark.parametrize("at", [Point(0, 0), Point(400, 100)])
def test_a_tag_stays_on_the_canvas(canvas, at):
    box = draw_tag(canvas, "Ruby", at, INKS["red"])
    assert canvas.box.union(box) == pytest.approx(canvas.box)


def test_a_tag_is_one_sprite_that_is_made_once_for_each_look(canvas):
    looks = [{}, {"lit": True}, {"colour": "#ffd45e"}, {"colour": INKS["red"]}]
    for look in looks * 2:
        draw_tag(canvas, "Ruby", MIDDLE, **look)
    assert len(canvas.marks) == 2 * len(looks)
    assert len({surface for surface, *_ in canvas.marks}) == len(looks)
