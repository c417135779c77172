"""The art keeps to the part of SVG that pygame draws correctly, and sounds to one loudness."""

import re
import wave
from array import array

import pytest
from defusedxml import ElementTree

from assets.sounds import synth
from engine.paths import ART, MAPS, SOUNDS

ELEMENTS = {"svg", "g", "defs", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
ELEMENTS |= {"linearGradient", "radialGradient", "stop"}
FORBIDDEN = {"style", "class", "clip-path", "mask", "filter"}
PAINT = re.compile(r"none|#[0-9a-fA-F]{6}|url\(#([\w-]+)\)")

folders = [path for root in (ART, MAPS) for path in sorted(root.iterdir()) if path.is_dir()]


def faults(path):
    root = ElementTree.parse(path).getroot()
    ids = [element.get("id") for element in root.iter() if element.get("id")]
    if not root.get("viewBox"):
        yield "no viewBox"
    for element in root.iter():
        tag = element.tag.partition("}")[2]
        if tag not in ELEMENTS:
            yield f"<{tag}>"
        if tag.endswith("Gradient") and element.get("gradientUnits") != "userSpaceOnUse":
            yield "a gradient that is not userSpaceOnUse"
        yield from FORBIDDEN & set(element.attrib)
        for name in ("fill", "stroke", "stop-color"):
            paint = PAINT.fullmatch(element.get(name, "none"))
            if not paint or (paint[1] and paint[1] not in ids):
                yield f'{name}="{element.get(name)}"'


@pytest.mark.parametrize("folder", folders, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_pictures_use_only_what_pygame_draws(folder):
    assert {(path.name, fault) for path in folder.rglob("*.svg") for fault in faults(path)} == set()


def test_the_check_knows_a_bad_picture(tmp_path):
    svg = '<svg xmlns="http://www.w3.org/2000/svg"><use fill="tan" stroke="url(#x)"/></svg>'
    (tmp_path / "bad.svg").write_text(svg)
    assert [*faults(tmp_path / "bad.svg")] == [
        "no viewBox",
        "<use>",
        'fill="tan"',
        'stroke="url(#x)"',
    ]


@pytest.mark.parametrize(
    "recipes", sorted(SOUNDS.glob("*/recipes.toml")), ids=lambda p: p.parent.name
)
def test_every_sound_has_a_recipe_and_its_stated_loudness(recipes):
    book = synth.read_recipes(recipes.parent)
    assert {path.stem for path in recipes.parent.glob("*.wav")} == set(book)
    for name, recipe in book.items():
        with wave.open(str(recipes.with_name(f"{name}.wav"))) as file:
            samples = [sample / 32767 for sample in array("h", file.readframes(-1))]
        assert synth.loudness(samples) == pytest.approx(
            synth.LOUDNESS + min(recipe.level, 0), abs=2
        )
