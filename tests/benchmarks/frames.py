"""The CPU time of animated frames, beside one full-screen blit and the usual pytmx loop.

Each game is played by its most players at normal speed from an empty cache, so first appearances
count. A frame's cost is all of its work, done on one thread. `hitches` shows what a player sees.
"""

import math
import os
import sys
import tempfile
import time
from functools import cache, partial
from statistics import median, quantiles

import pygame

from engine.draw.scenery import paint_scenery
from engine.rules.match import Match
from engine.table.table import STAGE
from tests.matches import CATALOGUE, played, shipped_plan
from tests.screen import Screen

SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
FRAMES, RUNS = 1500, 3


class Recorded:
    def __init__(self, log, match):
        self.answer = lambda question: log[len(match.log)]
        self.close = lambda: None


def cost(work):
    started = time.thread_time()
    result = work()
    return (time.thread_time() - started) * 1000, result


def blit_cost(size):
    screen, picture = pygame.Surface(size, 0, 32), pygame.Surface(size, 0, 32)
    picture.fill("#336699")
    return median(cost(lambda: screen.blit(picture, (0, 0)))[0] for _ in range(30))


def tile_loop_cost(plan, size):
    """Clear the screen and blit each of the map's tiles and tile objects, scaled beforehand."""
    screen, zoom = pygame.Surface(size, 0, 32), size[1] / 720
    scale = STAGE.fit(*plan.scenery.size).w * zoom / plan.scenery.size.x
    whole = paint_scenery(plan, tuple(round(side * scale) for side in plan.scenery.size))
    areas = (
        pygame.Rect([side * scale for side in item.box])
        for c in plan.scenery.layers
        for item in c.items
    )
    clipped = (area.clip(whole.get_rect()) for area in areas)
    tiles = [(whole.subsurface(area).copy(), area.topleft) for area in clipped if area]

    def loop():
        screen.fill("#000000")
        for tile, corner in tiles:
            screen.blit(tile, corner)

    return median(cost(loop)[0] for _ in range(15))


@cache
def whole_game(game_id):
    return played(game_id, ["normal"] * CATALOGUE[game_id].players[1], seed=1)


def half_played(game, screen):
    """A match whose other half is recorded, since the computer thinks in another process."""
    whole = whole_game(game.id)
    match = Match(whole.setup, whole.log[: len(whole.log) // 2])
    screen.app.thinker = lambda setup: Recorded(whole.log, match)
    return match


def frame_costs(game, size, zooms=0, events=lambda frame: []):
    """Of each frame that changes the screen, after the fade."""
    screen, costs = Screen(size=size, speed="normal"), []
    screen.open(match := half_played(game, screen))
    screen.press(*[pygame.K_PLUS] * zooms)
    screen.wait(0.3)
    for frame in range(FRAMES // 5 if zooms else FRAMES):
        spent, changed = cost(partial(screen.shell.frame, events(frame), 1 / 60))
        if match.ending:
            break
        costs += [spent] if changed else []
    return costs


def row(game, size):
    # A shared machine's speed wanders. Every run draws the same frames, so each frame takes its
    # best time, and so does the blit.
    runs, blits = zip(
        *((frame_costs(game, size), blit_cost(size)) for _ in range(RUNS)), strict=True
    )
    costs = [min(times) for times in zip(*runs, strict=True)]
    middle, blit, plan = median(costs), min(blits), shipped_plan(game.id)
    cells = (
        f"{middle:.2f}",
        f"{middle / blit:.2f}",
        f"{middle / min(tile_loop_cost(plan, size) for _ in runs):.2f}" if plan else "",
        f"{quantiles(costs, n=100)[-1]:.0f}",
        f"{blit:.2f}",
    )
    return f"| {game.title} | {' | '.join(cells)} |"


def dragging(frame):
    """The table is taken hold of, and moved in a circle for as long as the run lasts."""
    pixel = round(700 + 250 * math.cos(frame / 15)), round(450 + 250 * math.sin(frame / 15))
    if frame == 0:
        return [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1)]
    return [pygame.Event(pygame.MOUSEMOTION, pos=pixel, buttons=(1, 0, 0))]


def zoomed_row(game, size):
    """At 200%, while the view rests and while it is dragged."""
    blit, cells = blit_cost(size), []
    for costs in (frame_costs(game, size, 2), frame_costs(game, size, 2, dragging)):
        cells += [f"{median(costs):.2f}", f"{median(costs) / blit:.2f}"] if costs else ["", ""]
    return f"| {game.title} | {' | '.join(cells)} |"


def main(*names):
    with tempfile.TemporaryDirectory() as home:
        os.environ["PARLOUR_HOME"] = home
        for label, size in SIZES.items():
            print(f"\n{label}, in ms")
            print("| game | median | ÷ blit | ÷ tile loop | p99 | blit |")
            games = [game for game in CATALOGUE if not names or game.id in names]
            for game in games:
                print(row(game, size), flush=True)
            print("\n| zoomed to 200% | median | ÷ blit | dragged | ÷ blit |")
            for game in games:
                print(zoomed_row(game, size), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
