"""The tiles that stand in for the ape and the princess wherever a map is shown but not played.

At the table the two move, so their tiles are left out of the picture.
"""

from pathlib import PurePosixPath

from msgspec.structs import replace

from engine.boards.board import Marker
from engine.boards.loading import Draft, Plan
from engine.geometry import Point

_PICTURES = ("ape.svg", "princess.svg")


def feet_of(plan: Plan, marker: Marker) -> Point:
    """A point is where the feet are. A tile's marker is in its middle, and the feet below that."""
    for item in (item for layer in plan.scenery.layers for item in layer.items):
        if item.box.centre.distance(marker.at) < 1 and plan.scenery.shows(item, _PICTURES):
            return item.box.at(0.5, 1)
    return marker.at


def without_stand_ins(plan: Plan) -> Draft:
    layers = tuple(
        replace(
            layer,
            items=tuple(item for item in layer.items if not plan.scenery.shows(item, _PICTURES)),
        )
        for layer in plan.scenery.layers
    )
    # A map's picture is cached by its files, so the two pictures must differ in those too.
    files = {name: data for name, data in plan.bundle.files.items() if not _is_portrait(name)}
    return Draft(
        plan.board, replace(plan.scenery, layers=layers), replace(plan.bundle, files=files)
    )


def _is_portrait(file: str) -> bool:
    return PurePosixPath(file).name in _PICTURES
