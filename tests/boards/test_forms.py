"""However Tiled saves a board, it is the same board."""

import json
from functools import cache

import pytest

from engine.boards.bundle import write_bundle
from engine.boards.loading import load_plan
from engine.lab.playout import play_out
from tests.boards import forms
from tests.boards.sketches import SHIPPED, load, painted, thing, things, village, write_map
from tests.machine import needs
from tests.matches import CATALOGUE, setup_for

FORMS = forms.SAME_PICTURE | forms.OTHER_PICTURE | forms.BY_TILED
each_form = pytest.mark.parametrize(
    "form",
    [pytest.param(n, marks=[needs("tiled")] if n in forms.BY_TILED else []) for n in FORMS],
)


def seeded_game(plan):
    game = CATALOGUE[plan.board.game]
    setup = setup_for(game.id, ["random"] * game.players[0], seed=5, board=plan)
    return play_out(setup, setup.make_rules(), limit=60)


@cache
def original(path):
    plan = load_plan(path, CATALOGUE.surveys)
    return plan, seeded_game(plan)


def placing(plan):
    """Where each part of the picture goes. Tiled saves six digits, so this is not exact."""
    items = [item for layer in plan.scenery.layers for item in layer.items]
    return [n for item in items for n in (*item.box, item.rotation)]


@each_form
@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_map_gives_the_same_fingerprint_and_game_in_every_form(path, form, tmp_path):
    plan, game = original(path)
    rewritten = FORMS[form](write_bundle(plan.bundle, tmp_path / "copy"))
    again = load_plan(rewritten, CATALOGUE.surveys)
    assert (again.fingerprint, again.warnings) == (plan.fingerprint, ())
    assert seeded_game(again) == game
    if form not in forms.OTHER_PICTURE:
        assert placing(again) == pytest.approx(placing(plan), abs=0.02)


@each_form
def test_every_kind_of_thing_survives_every_form_and_a_save(form, tmp_path):
    path = village(tmp_path / "village")
    plan = load(path)
    again = load(FORMS[form](path))
    assert (again.layout, again.warnings) == (plan.layout, ())
    assert load(again.bundle) == again


def test_a_json_template_gives_what_its_instance_does_not_override(tmp_path):
    template = {
        "type": "template",
        "tileset": {"firstgid": 11, "source": "land.tsx"},
        "object": {
            "gid": 12,
            "width": 64,
            "height": 32,
            "properties": [
                {"name": "corner", "type": "bool", "value": True},
                {"name": "odds", "type": "float", "value": 0.25},
            ],
        },
    }
    (tmp_path / "lot.tj").write_text(json.dumps(template))
    odds = '<properties><property name="Odds" value="0.75"/></properties>'
    instance = f'<object id="1" template="lot.tj" x="32" y="64" width="96">{odds}</object>'
    (lot,) = load(write_map(tmp_path, things(instance))).board.spaces
    assert lot.box == (32, 32, 96, 32)
    assert [lot.properties[name] for name in ("price", "corner", "odds")] == [250, True, 0.75]


def test_an_infinite_map_drawn_left_of_its_origin_starts_at_zero_but_keeps_its_names(tmp_path):
    chunk = '<chunk x="-16" y="-2" width="2" height="1">1,2</chunk>'
    layer = f'<layer name="Ground"><data encoding="csv">{chunk}</data></layer>'
    plan = load(write_map(tmp_path, layer, infinite=1))
    field, lot = plan.board.spaces
    assert (plan.board.bounds, field.box) == ((0, 0, 64, 32), (0, 0, 32, 32))
    assert plan.board.describe(lot.box.centre) == lot.place.item == "column -15, row -2"
    assert plan.scenery.layers[0].items[1].box == lot.box


def test_class_and_list_properties_and_empty_image_layers_are_passed_over(tmp_path):
    notes = (
        '<properties><property name="width" type="class" propertytype="Note">'
        '<properties><property name="x" value="a"/></properties></property>'
        '<property name="id" type="list"><item value="1"/></property></properties>'
    )
    blank = f'<imagelayer name="Sky" offsetx="0.5">{notes}<image source=""/></imagelayer>'
    plan = load(write_map(tmp_path, blank, '<imagelayer name="Sea"/>', painted("fl")))
    assert (len(plan.board.spaces), len(plan.scenery.layers), plan.warnings) == (2, 1, ())


@pytest.mark.parametrize("number", [float, str])
def test_a_json_map_from_a_script_may_spell_its_numbers_otherwise(tmp_path, number):
    size = {"width": number(2), "height": number(1)}
    document = size | {
        "tilewidth": number(32),
        "tileheight": number(32),
        "properties": [{"name": "game", "value": "village"}],
        "tilesets": [{"firstgid": number(1), "source": "land.tsx"}],
        "layers": [size | {"type": "tilelayer", "data": [number(1), number(2)]}],
    }
    path = write_map(tmp_path)
    path.write_text(json.dumps(document))
    assert [space.type for space in load(path).board.spaces] == ["field", "lot"]


def test_a_type_may_be_in_the_wide_letters_of_a_japanese_keyboard(tmp_path):
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in "Lot")
    (space,) = load(write_map(tmp_path, things(thing(wide, width=9, height=9)))).board.spaces
    assert space.type == "lot"


def test_a_map_saved_as_utf_16_by_an_editor_is_read(tmp_path):
    path = village(tmp_path)
    plan = load(path)
    path.write_text(path.read_text(), encoding="utf-16")
    assert load(path).fingerprint == plan.fingerprint
