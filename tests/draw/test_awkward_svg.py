"""No SVG hangs or crashes the program: it is drawn, or refused by name."""

import os
from random import Random

import pygame
import pytest

from engine.boards.carrying import carried
from engine.draw import scenery_vectors
from engine.draw.map_check import examine
from engine.draw.scenery import paint_scenery
from tests.boards.sketches import SURVEYS, load, thing, things, write_map

THOROUGH = os.environ.get("PARLOUR_THOROUGH") == "1"
BLUE = (0, 0, 255, 255)
LINE = '<path d="M0 0L90000 50" stroke="red" {}/>'
GRADIENT = (
    '<radialGradient id="a" gradientUnits="userSpaceOnUse" cx="5" {}><stop stop-color="red"/>'
    '<stop offset="1"/></radialGradient><rect width="50" height="50" fill="url(#a)" {}/>'
)
FINE = "stroke-dasharray:0.0001"


def scribble(count, height):
    random = Random(1)
    points = (f"{random.uniform(0, 99):.2f} {random.uniform(9, height):.2f}" for _ in range(count))
    return f'<path d="M{" ".join(points)}"/>'


AWKWARD = {
    "dashes": LINE.format('stroke-dasharray="0.0001"'),
    "dashes in a style": LINE.format(f'style="{FINE}"'),
    "dashes in a class": f"<style>.a{{{FINE};}}</style>" + LINE.format('class="a"'),
    "dashes of a group": f'<g style="{FINE}">{LINE.format("")}</g>',
    "dashes in a unit": LINE.format('stroke-dasharray="0.0001%"'),
    "dashes in a comment": "<!-- > " + LINE.format(f'style="{FINE}"') + " -->",
    "dashes left by a gradient": f'<linearGradient style="{FINE}"/>' + LINE.format(""),
    "dashes far away": '<path d="M0 0h50" stroke="red" stroke-dasharray="0.02" '
    'transform="translate(900000)"/>',
    "dashes on a vast arc": '<path d="M0 0A1e9 1e9 0 1 1 1 0" stroke="red" stroke-dasharray="2"/>',
    "wide round dashes": '<path d="M0 0L99 70" stroke="red" stroke-width="90000" '
    'stroke-linecap="round" stroke-dasharray="0.02"/>',
    "a class that names itself": '<style>.a{class:a;}</style><rect class="a" width="9"/>',
    "a rule with no end": '<style>.a{fill:red</style><rect class="a" width="9" height="9"/>',
    "a vast inner picture": '<svg width="40000" height="40000"/>',
    "gradients in a circle": '<linearGradient id="a" xlink:href="#b"/>'
    '<linearGradient id="b" xlink:href="#a"/><rect width="9" height="9" fill="url(#a)"/>',
    "a vast gradient": GRADIENT.format('r="-1e99"', ""),
    "a stretched gradient": GRADIENT.format('gradientTransform="scale(1e30) scale(1e30)"', ""),
    "a gradient stretched and shrunk": GRADIENT.format("", 'transform="scale(1e50) scale(1e-50)"'),
    "a flattened gradient": '<radialGradient id="a" cy="30" gradientTransform="skewY(89.9999)">'
    '<stop stop-color="red"/><stop offset="1"/></radialGradient><rect width="1e7" height="1e-7" '
    'fill="url(#a)" transform="matrix(1e-3 1e-3 1e-7 1e-7 1 0)"/>',
    "a transform with too much": '<rect width="9" height="9" transform="scale(1 2 3 4)"/>',
    "groups in groups": "<g>" * 5_000 + '<rect width="9" height="9"/>' + "</g>" * 5_000,
}

COPIES = '<g id="c0"><circle r="9"/></g>' + "".join(
    f'<g id="c{n + 1}">' + f'<use href="#c{n}"/>' * 10 + "</g>" for n in range(12)
)
FILTERED = '<filter id="f">{}</filter><rect width="99" height="70" filter="url(#f)"/>'
ENDLESS = {
    "copies of copies": COPIES,
    "blur upon blur": FILTERED.format('<feGaussianBlur stdDeviation="900"/>' * 3_000),
}
if THOROUGH:
    ENDLESS |= {
        "noise": FILTERED.format('<feTurbulence baseFrequency="1" numOctaves="999999"/>'),
        "a tangle": scribble(150_000, 70),
        "coat upon coat": '<rect width="99" height="70" fill="red" opacity="0.5"/>' * 9_000,
    }
    AWKWARD |= {"vast curves": f'<path d="M0 0{"c1e30 1e30-1e30 1e30 1 1" * 60_000}"/>'}


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(scenery_vectors, "_PROOF_SECONDS", 0.2)


def showing(folder, shapes):
    sky = '<imagelayer><image source="sky.svg"/></imagelayer>'
    path = write_map(folder, sky, things(thing("lot", width=9, height=9)))
    corner = '<rect x="120" y="90" width="8" height="6" fill="#0000ff"/>'
    path.with_name("sky.svg").write_text(f'<svg width="128" height="96">{shapes}{corner}</svg>')
    return path


@pytest.mark.parametrize("case", AWKWARD)
def test_an_awkward_svg_is_drawn_or_else_named(case, tmp_path, impatient):
    reading = examine(showing(tmp_path, AWKWARD[case]), SURVEYS)
    drawn = paint_scenery(reading.plan, (256, 192)).get_at((250, 188)) == BLUE
    assert drawn != any('"sky.svg" is not drawn' in problem.message for problem in reading.problems)


@pytest.mark.parametrize("case", ENDLESS)
def test_a_drawing_that_cannot_finish_is_stopped_and_the_map_still_plays(case, tmp_path, impatient):
    reading = examine(showing(tmp_path, ENDLESS[case]), SURVEYS)
    (problem,) = reading.problems
    assert '"sky.svg" is not drawn: it takes too long' in problem.message
    for plan in (reading.plan, load(carried(reading.plan))):
        picture = paint_scenery(plan, (512, 384))
        blot = picture.get_at((500, 376))
        assert blot.a and blot != BLUE
        assert pygame.mask.from_threshold(picture, "white", (60, 60, 60, 255)).count(), "no words"
    after = load(showing(tmp_path, '<circle r="9" fill="tan"/>'))
    assert paint_scenery(after, (128, 96)).get_at((124, 93)) == BLUE


def test_a_drawing_that_is_slow_at_full_size_is_drawn_smaller(tmp_path, monkeypatch):
    from engine.draw import resvg

    draw, asked = resvg.draw, []

    def slow(svg, pixels, *more):
        asked.append(pixels)
        return draw(svg, pixels, *more)._replace(seconds=pixels * 2.5e-5)

    monkeypatch.setattr(resvg, "draw", slow)
    reading = examine(showing(tmp_path, '<circle r="7" fill="teal"/>'), SURVEYS)
    plan = reading.plan
    assert '"sky.svg" is so slow to draw' in reading.problems[0].message
    assert paint_scenery(plan, (1280, 960)).get_at((1250, 940)) == pytest.approx(BLUE, abs=2)
    assert max(asked) < 60_000


def test_a_designer_is_warned_of_what_is_left_out_and_the_map_still_passes(tmp_path):
    reading = examine(showing(tmp_path, AWKWARD["dashes"]), SURVEYS)
    (problem,) = reading.problems
    assert reading.plan and '"sky.svg" has dashes too fine' in problem.message


def test_ordinary_dashes_are_drawn_with_their_gaps(tmp_path):
    dashed = '<path d="M0 9H128" stroke="red" stroke-width="4" style="stroke-dasharray:8,8"/>'
    path = showing(tmp_path, dashed)
    picture = paint_scenery(load(path), (128, 96))
    assert [picture.get_at((x, 9)).a for x in (4, 12, 20)] == [255, 0, 255]
    assert examine(path, SURVEYS).problems == ()
