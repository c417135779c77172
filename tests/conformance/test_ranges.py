"""Whatever numbers a designer picks, a game is refused with a reason, or plays and is drawn."""

import os
import re
from random import Random

import pytest

from engine.errors import BadRequest
from engine.rules.controller import PUBLIC
from engine.rules.help_page import help_page
from engine.rules.match import Match
from engine.rules.options import settle
from engine.table.snapshot import snapshot
from tests.conformance.cases import invariants
from tests.matches import CATALOGUE, played

DRAWS = 40 if os.environ.get("PARLOUR_THOROUGH") else 3
every_game = pytest.mark.parametrize("game", [*CATALOGUE], ids=lambda game: game.id)


def any_value(option, rng):
    """The ends of a range are where things break, so they come up often."""
    if not option.range:
        return rng.choice(option.values)
    return str(rng.choice([*option.range, rng.randint(*option.range), rng.randint(*option.range)]))


def playable_game(game, rng):
    for _ in range(500):
        options = {option.name: any_value(option, rng) for option in game.options}
        kinds = rng.choices(["normal", "normal", "easy"], k=rng.randint(*game.players))
        try:
            return played(game.id, kinds, options, seed=rng.randrange(999))
        except BadRequest as refusal:
            assert len(str(refusal).split()) > 4
    raise AssertionError("nearly all terms are refused")


@every_game
@pytest.mark.parametrize("draw", range(DRAWS))
def test_a_game_ends_and_is_drawn_at_random_values_from_every_range(game, draw):
    match = playable_game(game, rng := Random(f"{game.id} {draw}"))
    setup, last = match.setup, len(match.log)
    assert match.ending, f"cut off with {setup.options}"
    for position in match.positions[:: 1 + last // 60]:
        invariants(game).check(match.rules, position.state)
    assert "<" not in help_page(game, setup.options)
    for at in (rng.randrange(min(last, 12)), rng.randrange(last), last):
        position = Match(setup, match.log[:at])
        seat = getattr(position.ask, "seat", None)
        picture = snapshot(position, PUBLIC if seat is None else frozenset({seat}), (480, 270))
        assert len({tuple(picture.get_at((x, 120))) for x in range(0, 480, 8)}) > 4


@every_game
def test_the_help_file_reads_rightly_as_it_stands(game):
    """Its numbers are the defaults, for whoever reads it outside the program."""
    written = re.sub(r"<span if.*?</span>", "", game.help.read_text(encoding="utf-8"), flags=re.S)
    filled = help_page(game, settle(game.options, {}))
    for words in re.findall(r"<var [^>]*>(.*?)</var>", written):
        assert words in filled
