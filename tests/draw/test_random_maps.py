"""Random maps are read, drawn as tmxrasterizer draws them, and carried whole in a save.

PARLOUR_THOROUGH=1 tries a thousand.
"""

import itertools
import os
from random import Random

import pygame
import pytest

from engine.boards.carrying import carried
from engine.boards.loading import load_plan
from engine.draw.scenery import paint_scenery
from tests.boards.random_maps import MARGIN, chequer, random_map
from tests.boards.sketches import run_tiled
from tests.draw.test_scenery import on_grey, stray_pixels
from tests.machine import needs
from tests.matches import CATALOGUE

MAPS = 1_000 if os.environ.get("PARLOUR_THOROUGH") else 30
SLACK = 24  # of 255, in any channel


def matches(ours, theirs):
    """A pixel strays if its colour is not near those within one pixel of it in the other picture.

    Where two edges are rounded apart a few will. They may not fill a square of 3 by 3, or be more
    than one in a hundred.
    """
    a, b = on_grey(ours, ours.size), on_grey(theirs, ours.size)
    for strays in (stray_pixels(a, b, SLACK), stray_pixels(b, a, SLACK)):
        if strays.count() > ours.width * ours.height / 100:
            return False
        for step in ((1, 0), (1, 0), (0, 1), (0, 1)):
            strays = strays.overlap_mask(strays, step)
        if strays.count():
            return False
    return True


def rasterized(made, plan):
    folder, board = made.path.parent, plan.board
    options = "--no-smoothing", "--advance-animations", made.ms
    run_tiled("tmxrasterizer", *options, made.twin, folder / "tiled.png", home=folder)
    corner = [MARGIN + cells * side for cells, side in zip(board.origin, board.tile, strict=True)]
    return pygame.image.load(folder / "tiled.png").subsurface(corner, plan.scenery.size)


@needs("tmxrasterizer")
@pytest.mark.parametrize("seed", range(MAPS))
def test_a_random_map_is_drawn_as_tiled_draws_it(seed, tmp_path):
    made = random_map(tmp_path, seed)
    plan = load_plan(made.path, CATALOGUE.surveys)
    size = tuple(map(int, plan.scenery.size))
    ours = paint_scenery(plan, size, made.ms)
    assert not plan.warnings
    assert matches(ours, rasterized(made, plan))

    saved = load_plan(carried(plan), CATALOGUE.surveys)
    assert saved.fingerprint == plan.fingerprint
    assert paint_scenery(saved, size, made.ms).get_buffer().raw == ours.get_buffer().raw


@pytest.mark.parametrize("seed", range(10))
def test_one_small_tile_cannot_be_mirrored_turned_or_misplaced_unnoticed(seed):
    def placed(tile, x=0, y=0):
        picture = pygame.Surface((280, 240), pygame.SRCALPHA)
        picture.blit(tile, (14 + x, 14 + y))
        return picture

    tile = chequer(Random(seed), (12, 12))
    turned = [pygame.transform.rotate(tile, angle) for angle in (0, 90, 180, 270)]
    mirrored = [pygame.transform.flip(one, True, False) for one in turned]
    assert not any(matches(placed(tile), placed(other)) for other in turned[1:] + mirrored)
    for x, y in itertools.product((-4, -1, 0, 1, 4), repeat=2):
        assert matches(placed(tile), placed(tile, x, y)) == (max(abs(x), abs(y)) <= 1)
