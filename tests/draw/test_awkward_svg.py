"""No SVG hangs or crashes the rasteriser. Each is drawn in a process that can be ended."""

import subprocess
import sys
from random import Random

import pytest

from engine.draw.map_check import examine
from engine.draw.scenery import paint_scenery
from engine.paths import ROOT
from tests.boards.sketches import SURVEYS, load, thing, things, write_map

DRAW = """
import pathlib, sys
from engine.draw.scenery import paint_scenery
from tests.boards.sketches import load
print(tuple(paint_scenery(load(pathlib.Path(sys.argv[1])), (1200, 900)).get_at((1190, 890))))
"""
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
    "vast curves": f'<path d="M0 0{"c1e30 1e30-1e30 1e30 1 1" * 60_000}"/>',
    "a tangle": scribble(150_000, 70),
    "a flat tangle": scribble(150_000, 9.2),
    "coat upon coat": '<rect width="99" height="70" fill="red" opacity="0.5"/>' * 9_000,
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


def showing(folder, shapes):
    sky = '<imagelayer><image source="sky.svg"/></imagelayer>'
    path = write_map(folder, sky, things(thing("lot", width=9, height=9)))
    corner = '<rect x="120" y="90" width="8" height="6" fill="#0000ff"/>'
    path.with_name("sky.svg").write_text(f'<svg width="128" height="96">{shapes}{corner}</svg>')
    return path


@pytest.mark.parametrize("case", AWKWARD)
def test_the_rest_of_an_awkward_svg_is_drawn(case, tmp_path):
    command = [sys.executable, "-c", DRAW, showing(tmp_path, AWKWARD[case])]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=30, check=True)
    assert done.stdout.splitlines()[-1] == "(0, 0, 255, 255)"


def test_a_designer_is_warned_of_what_is_left_out_and_the_map_still_passes(tmp_path):
    reading = examine(showing(tmp_path, AWKWARD["dashes"]), SURVEYS)
    (problem,) = reading.problems
    assert reading.plan and '"sky.svg" is too intricate' in problem.message


def test_ordinary_dashes_are_drawn_with_their_gaps(tmp_path):
    dashed = '<path d="M0 9H128" stroke="red" stroke-width="4" style="stroke-dasharray:8,8"/>'
    path = showing(tmp_path, dashed)
    picture = paint_scenery(load(path), (128, 96))
    assert [picture.get_at((x, 9)).a for x in (4, 12, 20)] == [255, 0, 255]
    assert examine(path, SURVEYS).problems == ()
