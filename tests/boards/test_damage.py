"""No value in any field of a map makes the reader or the painter raise anything but BadMap."""

import json
from xml.etree.ElementTree import fromstring, tostring

import pytest

from engine.boards.bundle import Bundle
from engine.boards.loading import dependencies
from engine.boards.problems import BadMap
from engine.draw.scenery import paint_scenery
from tests.boards import forms
from tests.boards.sketches import bad_map, load, png, village
from tests.machine import needs

_EXTRAS = """
<tileset firstgid="9" name="props" tilewidth="8" tileheight="8" objectalignment="center">
<tileoffset x="1" y="2"/>
<tile id="0" x="1" y="1" width="6" height="6"><image source="a.png" trans="000000"/>
<animation><frame tileid="0" duration="9"/></animation></tile>
</tileset>
<group name="G" offsetx="1" opacity="0.9" tintcolor="#ffeedd" visible="1">
<imagelayer name="I" offsety="2" repeatx="1">
<image source="a.png" width="8" height="8"/></imagelayer>
<objectgroup draworder="index">
<object id="20" gid="9" x="40" y="40" width="30" height="20" rotation="30"/>
<object id="21" x="4" y="4" width="60" height="20" rotation="5">
<text pixelsize="9" wrap="1" color="#102030" halign="right">Mill pond</text></object>
</objectgroup></group></map>"""


@pytest.fixture
def rich(tmp_path):
    path = village(tmp_path)
    (tmp_path / "a.png").write_bytes(png(8, 8, lambda x, y: (30 * x, 30 * y, 0, 255)))
    path.write_text(path.read_text().replace("</map>", _EXTRAS))
    return forms.edited(forms.embed)(path)


def is_refused(bundle, main):
    try:
        found, refused = load(Bundle(bundle.main, bundle.files | {bundle.main: main})), False
    except BadMap as error:
        assert error.__cause__ is None, "the reader did not foresee this"
        found, refused = error.draft, True
    if found:
        paint_scenery(found, (64, 48), ms=12)
    return refused


def test_any_attribute_may_hold_anything(rich):
    bundle = load(rich).bundle
    root = fromstring(bundle.files[bundle.main])
    fields = {(node.tag, name): node for node in root.iter() for name in node.attrib}
    fields |= {(n.get("id"), name): n for n in root.iter("object") for name in n.attrib}
    outcomes = set()
    for (_, name), node in fields.items():
        sound = node.attrib.pop(name)
        outcomes.add(is_refused(bundle, tostring(root)))
        for value in ("", "0", "-3", "1e-320", "nan", "999999", "9" * 18):
            node.set(name, value)
            outcomes.add(is_refused(bundle, tostring(root)))
        node.set(name, sound)
    assert outcomes == {True, False}


def _routes(value, route=()):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield (*route, key)
        yield from _routes(value[key], (*route, key))


@needs("tiled")
def test_any_json_field_may_hold_anything(rich):
    bundle = load(forms.exported(rich, "json", ".tmj")).bundle
    sound = json.loads(bundle.files[bundle.main])
    kinds = {tuple(k for k in route if isinstance(k, str)): route for route in _routes(sound)}
    outcomes = set()
    for *route, last in kinds.values():
        for value in (None, "\0", [[]], {"a": 1}, 1e308):
            holder = document = json.loads(bundle.files[bundle.main])
            for key in route:
                holder = holder[key]
            holder[last] = value
            outcomes.add(is_refused(bundle, json.dumps(document).encode()))
    assert outcomes == {True, False}


@pytest.mark.parametrize("step", ["plain._header", "files._read_file"])
def test_an_unforeseen_fault_in_the_reader_is_one_clear_error(step, tmp_path, monkeypatch):
    path = village(tmp_path)
    monkeypatch.setattr(f"engine.boards.tiled.{step}", lambda *_: 1 / 0)
    (problem,) = bad_map(path).problems
    assert "a fault in Parlour (ZeroDivisionError" in problem.message
    assert dependencies(path) == [path]
