"""A table draws the same with its stills as without, so each key holds all that it must."""

import re
import zlib
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from engine.draw.canvas import Canvas
from engine.rules.asks import Chance, Decision, Race
from engine.rules.match import Match
from engine.rules.setup import seat_players
from engine.table.table import STAGE
from tests.conformance.cases import option_sets
from tests.matches import CATALOGUE, played
from tests.screen import Screen

SIZE = 320, 180
BAR_TOP = STAGE.h / 4  # in pixels, at that size
STEPS = 24

every_game = pytest.mark.parametrize("game", [*CATALOGUE], ids=lambda game: game.id)


def compare(pictures, monkeypatch):
    """Returns how many different pictures there were."""
    kept = list(pictures())
    monkeypatch.setattr(Canvas, "still", lambda canvas, key, draw: draw())
    for with_stills, without in zip(kept, pictures(), strict=True):
        assert with_stills == without, with_stills[0]
    return len({picture for _, picture in kept})


@every_game
def test_no_still_goes_stale_while_computers_play(game, monkeypatch):
    whole = played(game.id, ["easy"] * game.players[1], seed=2, limit=400)

    def pictures():
        screen = Screen(Match(whole.setup, whole.log[:-60]), size=SIZE, speed="normal")
        for frame in range(120):
            screen.send(seconds=0.11)
            yield f"frame {frame}", zlib.crc32(screen.pixels())

    assert compare(pictures, monkeypatch) > 20


@every_game
def test_no_still_goes_stale_while_people_point_and_choose(game, monkeypatch):
    starts = list(turns_of_every_kind(game))

    def pictures():
        screen, rng = Screen(size=SIZE, lessons=False), Random(0)
        for setup, log in starts:
            screen.open(Match(setup, log))
            tried = Counter()
            for step in range(STEPS):
                screen.wait(0.3, step=0.3)
                deed = fidget(screen, rng, tried, click=step % 3 == 2)
                if screen.match.ending:
                    break  # the results tell of earlier games, and a rematch has a new seed
                yield f"{deed}, {step} steps after entry {len(log)}", zlib.crc32(screen.pixels())

    assert compare(pictures, monkeypatch) > 10


def turns_of_every_kind(game):
    """A table of people and a log, for each kind of move that a person can be asked for."""
    players, verbs = game.players[1], set()
    for options in option_sets(game):
        whole = played(game.id, ["easy"] * players, options, seed=2, limit=200)
        people = replace(whole.setup, players=seat_players(["human"] * players))
        for at in reversed(range(max(0, len(whole.log) - 3))):
            if new := kinds_of_move(whole.positions[at].ask) - verbs:
                verbs |= new
                yield people, whole.log[:at]


def kinds_of_move(ask):
    match ask:
        case Decision(moves=moves) if len(moves) > 1:
            return {move.split()[0] for move in moves}
        case Chance(seat=seat) if seat is not None:
            return {ask.verb}
    return {"race"} if isinstance(ask, Race) else set()


def fidget(screen, rng, tried, *, click):
    """Point at a spot of the kind least tried, or click it. Half-made choices come before moves."""
    spots = rng.sample(screen.spots, len(screen.spots))
    if click:
        spots = [spot for spot in spots if not spot.aside or spot.area.bottom < BAR_TOP]
    if not spots:
        return "waiting"

    def kind(spot):
        word = re.search(r"[a-z]+|$", str(spot.key).lower())[0]
        return click, word, spot.aside, bool(spot.refusal)

    spot = min(spots, key=lambda spot: (tried[kind(spot)], spot.move is not None))
    tried[kind(spot)] += 1
    screen.hover(spot.area.center)
    if click:
        screen.click(spot.area.center)
    return f"{'clicking' if click else 'pointing at'} {spot.key}"
