"""A map that passes the check never crashes a game.

For a longer search, set MUTANTS to the number of altered copies of each map to try.
"""

import copy
import os
import re
from collections import Counter
from random import Random
from xml.etree.ElementTree import tostring

import pytest

from engine.boards.bundle import Bundle
from engine.boards.loading import load_plan
from engine.boards.problems import BadMap
from engine.errors import BadRequest
from engine.lab.playout import play_out
from engine.rules.match import Match
from engine.table.snapshot import snapshot
from tests.boards import forms
from tests.boards.mutations import mutate
from tests.boards.sketches import SHIPPED
from tests.conformance.cases import option_sets
from tests.matches import CATALOGUE, setup_for

MUTANTS = int(os.environ.get("MUTANTS", "20"))
DRAWN = MUTANTS // 10  # of those that play, this many have their table drawn too
# The cell that a message is about, where its pin belongs. Another thing's place names a layer.
NAMED_CELL = re.compile(r'[^"]*?(column -?\d+, row -?\d+)')


def fate(bundle, shipped, random, drawn):
    try:
        plan = load_plan(bundle, CATALOGUE.surveys)
    except BadMap as error:
        assert error.__cause__ is None, "the reader or the survey did not foresee this"
        assert str(error).startswith(f"{bundle.main}: ")
        for problem in error.problems:
            if error.draft and (cell := NAMED_CELL.match(problem.message)):
                assert error.draft.board.describe(problem.place.at) == cell[1], problem
        return "refused"
    if plan.fingerprint == shipped.fingerprint:
        return "unchanged"
    game = CATALOGUE[plan.board.game]
    options = random.choice(option_sets(game))
    seats = ["random"] * random.randint(*game.players)
    try:
        setup = setup_for(game.id, seats, options, seed=random.randrange(1000), board=plan)
    except BadRequest:  # a small board may not seat everyone, but it must seat someone
        setup = setup_for(game.id, ["random"] * game.players[0], board=plan)
    log, _ = play_out(setup, setup.make_rules(), limit=400)
    if drawn:
        snapshot(Match(setup, log[: random.randint(0, len(log))]), frozenset({0}), (320, 180))
    level = random.choice([kind for kind in game.workings.bots if kind != "hard"])
    setup = setup_for(game.id, [level] * game.players[0], board=plan, saved=True)
    play_out(setup, setup.make_rules(), limit=30)
    return "played"


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_an_altered_map_is_either_refused_or_plays(path):
    shipped = load_plan(path, CATALOGUE.surveys)
    original = forms.read(path)
    forms.embed(original, path.parent)
    fates = Counter()
    for seed in range(MUTANTS + 400):
        if seed >= MUTANTS and fates["played"] >= 4:
            break
        random, root = Random(seed), copy.deepcopy(original)
        slips = mutate(random, root)
        bundle = Bundle(path.name, shipped.bundle.files | {path.name: tostring(root)})
        try:
            fates[fate(bundle, shipped, random, drawn=fates["played"] < DRAWN)] += 1
        except Exception as error:
            error.add_note(f"with seed {seed}: {', '.join(slips)}")
            raise
    print(path.stem, dict(fates))
    assert fates["refused"] and fates["played"], "the slips are too mild or too harsh to show much"
