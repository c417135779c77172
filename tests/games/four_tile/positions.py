"""Short ways to the middle of a game of 4 Tile."""

from engine.paths import MAPS
from games.four_tile.rules.state import Phase, State
from tests.matches import stage, start

POND = MAPS / "four-tile-lily-pond.tmx"
FUMBLE, QUAKE, SLING, MAGPIE = 0, 7, 14, 21  # steps of the shipped loop


def table(*racks, target=(6, 6, 6, 6), before=2, **options):
    """The first seat is to play, one tile short of step `before`."""
    match = start("four-tile", len(racks), options)
    pawns = ((before - 1) % 56,) * len(racks)
    return stage(match, State(racks, Phase.TRADE, target, pawns))


def roll(match, die=1):
    if "go" in getattr(match.ask, "moves", ()):
        match.play("go")
    match.play(f"roll {die}")
    return match
