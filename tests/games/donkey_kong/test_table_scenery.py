import pytest
from msgspec.structs import replace

from engine.boards.loading import load_plan
from engine.geometry import Box
from engine.paths import MAPS
from games.donkey_kong.rules.layout import route_of
from games.donkey_kong.table.scenery import completed
from tests.matches import CATALOGUE, shipped_plan


def boxes(site, name):
    items = (item for layer in site.scenery.layers for item in layer.items)
    return [item.box for item in items if site.scenery.shows(item, (name,))]


@pytest.mark.parametrize("path", sorted(MAPS.glob("donkey-kong*.tmx")), ids=lambda path: path.stem)
def test_a_whole_site_is_left_as_it_is(path):
    plan = load_plan(path, CATALOGUE.surveys)
    assert completed(plan, [space.box for space in route_of(plan.board)]) == plan


def test_a_taller_site_has_sky_to_its_edge_and_stairs_to_its_new_floor():
    plan, bounds = shipped_plan("donkey-kong"), Box(0, 0, 1020, 900)
    route = [Box(300, 720, 60, 60), Box(240, 720, 60, 60), Box(240, 600, 60, 60)]
    site = completed(replace(plan, board=replace(plan.board, bounds=bounds)), route)
    (sky,) = boxes(site, "sky.svg")
    assert sky.inset(-0.01).union(bounds) == sky.inset(-0.01)
    (stairs,) = set(boxes(site, "stairs.svg")) - set(boxes(plan, "stairs.svg"))
    assert stairs == pytest.approx(Box(180, 600, 60, 145))
