"""Every table that the conformance suite sits down at.

Each game's package has a module `tests/games/<package>/invariants.py` with

    check(rules, state)       asserts what must always hold: pieces, cards and money conserved
    twin(match, seat, rng)    only for a game with secrets: another legal log of the same length,
                              which differs only in what `seat` cannot know, or None if this
                              position has none. It works from the true states, never from a view.
"""

from importlib import import_module
from random import Random

import pytest

from engine.rules.controller import Secrecy
from engine.rules.options import Terms, settle
from tests.matches import CATALOGUE, setup_for, shipped_plan


def invariants(game):
    return import_module(f"tests.games.{game.table.split('.')[1]}.invariants")


def playable(game, players, options):
    plan = shipped_plan(game.id)
    return not game.refusal(Terms(players, settle(game.options, options), plan and plan.layout))


def option_sets(game):
    """The defaults, the presets, every other value of each usual option alone, and some mixtures.

    test_ranges.py tries the rare options, and the values that no option suggests.
    """
    usual, rng = [option for option in game.options if not option.rare], Random(game.id)
    sets = [{}, *(dict(preset.options) for preset in game.presets)]
    sets += [{o.name: value} for o in usual for value in o.values[1:]]
    if len(usual) > 1:
        sets.append({o.name: o.values[-1] for o in usual})
        sets += [{o.name: rng.choice(o.values) for o in usual} for _ in range(2)]
    return [each for each in sets if all(playable(game, n, each) for n in game.players)]


def counts(game):
    return range(game.players[0], game.players[1] + 1)


def case(game, players, options):
    name = "-".join([game.id, str(players), *(f"{k}={v}" for k, v in options.items())])
    return pytest.param(game, players, options, id=name)


def every_table():
    return [case(g, n, o) for g in CATALOGUE for n in counts(g) for o in option_sets(g)]


def some_tables(games=CATALOGUE):
    """Every player count and every set of options, but not each with each."""
    cases = []
    for game in games:
        sizes, sets = counts(game), option_sets(game)
        for i in range(max(len(sizes), len(sets))):
            cases.append(case(game, sizes[i % len(sizes)], sets[i % len(sets)]))
    return cases


def has_secrets(game):
    rules = (setup_for(game.id, None, options).make_rules() for options in option_sets(game))
    return any(each.secrecy is not Secrecy.NONE for each in rules)
