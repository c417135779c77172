"""Scenery that follows a site when it is enlarged: the sky, and the stairs between floors."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from engine.boards.loading import Draft, Plan
from engine.boards.scenery import Scenery, SceneryLayer, Stamp
from engine.geometry import Box

_SKIES = ("sky.svg", "dawn.svg")
_STAIRS = ("stairs.svg", "stairs-green.svg")
_FLIGHT = 2  # the cells that the picture of the stairs climbs
_OVERLAP = 25 / 120  # how far it goes on below that, as a share


def completed(site: Plan | Draft, route: Sequence[Box]) -> Plan | Draft:
    scenery = _with_stairs(_with_whole_sky(site.scenery, site.board.bounds), route)
    return replace(site, scenery=scenery)


def _with_whole_sky(scenery: Scenery, bounds: Box) -> Scenery:
    """The sky grows evenly until it covers the map, so that the moon stays round."""

    def grown(layer: SceneryLayer) -> SceneryLayer:
        if len(layer.items) != 1 or not scenery.shows(sky := layer.items[0], _SKIES):
            return layer
        if sky.box.union(bounds) == sky.box:
            return layer
        scale = max(bounds.w / sky.box.w, bounds.h / sky.box.h)
        box = Box(bounds.x, bounds.y, sky.box.w * scale, sky.box.h * scale)
        return replace(layer, items=(replace(sky, box=box.shifted(dy=bounds.h - box.h)),))

    return replace(scenery, layers=tuple(map(grown, scenery.layers)))


def _with_stairs(scenery: Scenery, route: Sequence[Box]) -> Scenery:
    """The map's own stairs are copied to each turn that has none, in the layer that has them."""
    placed = [
        (index, item)
        for index, layer in enumerate(scenery.layers)
        for item in layer.items
        if isinstance(item, Stamp) and scenery.shows(item, _STAIRS)
    ]
    if not placed:
        return scenery
    index, model = placed[0]
    look, first = scenery.appearances[model.appearance], len(scenery.appearances)
    added = [
        Stamp(first + leftward, box)
        for box, leftward in _flights(route)
        if not any(stairs.box.inset(-box.w / 2, 0).holds(box.centre) for _, stairs in placed)
    ]
    if not added:
        return scenery
    layers = list(scenery.layers)
    layers[index] = replace(layers[index], items=(*layers[index].items, *added))
    looks = replace(look, flip_x=False), replace(look, flip_x=True)
    return replace(scenery, appearances=scenery.appearances + looks, layers=tuple(layers))


def _flights(route: Sequence[Box]) -> Iterator[tuple[Box, bool]]:
    """Beside each place where the route goes straight to another floor, and whether to the left."""
    for step, (here, there) in enumerate(pairwise(route)):
        rise, cell = abs(here.y - there.y), here.h
        if abs(here.centre.x - there.centre.x) < 1 and rise > 1.5 * cell:
            leftward = step > 0 and route[step - 1].x > here.x
            x = here.x - cell if leftward else here.right
            count = max(1, round(rise / cell / _FLIGHT))
            for flight in range(count):
                top = min(here.y, there.y) + flight * rise / count
                yield Box(x, top, cell, rise / count * (1 + _OVERLAP)), leftward
