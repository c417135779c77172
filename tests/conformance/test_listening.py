"""Every game can be played through a screen reader's outline and announcements alone."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from engine.access.recital import Recital
from engine.access.signs import in_words
from engine.paths import ROOT
from engine.rules.controller import PUBLIC
from engine.rules.match import Match
from tests.conformance.test_stills import turns_of_every_kind
from tests.listener import Listener
from tests.matches import CATALOGUE, setup_for, with_bots

SIZE = 320, 180
OPTIONS = {"paperboy": {"seconds": "0"}}
TOOLS = ("Hint", "Undo", "History", "Help", "Menu")


def quick_match(game):
    """One person plays against `easy`, which also gives the hints, under the first preset."""
    options = dict(game.all_presets[:2][-1].options) | OPTIONS.get(game.id, {})
    setup = setup_for(game.id, ["human"] + ["easy"] * (game.players[0] - 1), options, seed=1)
    return Match(replace(setup, game=with_bots(game, hard=game.workings.bots["easy"])))


def package_of(game):
    return game.workings.rules.__module__.split(".")[1]


def check_names(outline):
    for name, count in Counter(control.name for control in outline.controls).items():
        assert name.strip(), "a choice has no name"
        assert count == 1, f"{count} choices are called {name!r}"


def play_by_ear(listener):
    """Follow the hints. Where a hint has led nowhere, as in a move of two cards, try any choice."""
    rng, tried = Random(0), Counter()
    for _ in range(5000):
        check_names(listener.outline)
        if "Watch the replay" in listener.names:
            return
        moment = tuple(listener.outline.texts)
        if tried[moment] or "Hint" not in listener.names:
            usable = [c for c in listener.controls if not c.refusal and c.name not in TOOLS]
            listener.choose(rng.choice(usable).name)
        else:
            listener.choose("Hint")
            listener.choose(listener.focused.name)
        tried[moment] += 1
    raise AssertionError("the game does not end")


@pytest.mark.parametrize("game", [*CATALOGUE], ids=lambda game: game.id)
def test_a_game_is_played_to_its_end_by_ear_and_every_event_is_told_in_order(game):
    match = quick_match(game)
    listener = Listener(match, size=SIZE, lessons=False)
    play_by_ear(listener)
    assert match.ending
    heard = iter(listener.heard)
    for remark in match.history(match.setup.humans):
        assert in_words(remark.text) in heard


@pytest.mark.parametrize("game", [*CATALOGUE], ids=lambda game: game.id)
def test_every_kind_of_turn_among_people_gives_each_choice_a_name_of_its_own(game):
    listener = Listener(size=SIZE)
    for setup, log in turns_of_every_kind(game):
        listener.screen.open(Match(setup, log))
        listener.wait()
        check_names(listener.outline)
        listener.screen.look()
        listener.press("f5")
        check_names(listener.outline)


def test_every_game_that_the_readme_lists_has_words_of_its_own_for_its_position():
    """For a game of your own, rules/spoken.py is optional."""
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    shipped = [game for game in CATALOGUE if f"(games/{package_of(game)}/" in readme]
    assert len(shipped) >= 14
    for game in shipped:
        assert game.workings.spoken, f"{game.title} has no rules/spoken.py"
        assert Recital(quick_match(game), 0, PUBLIC, None).position, f"{game.title} says nothing"


def test_the_check_fails_on_a_choice_with_no_name_and_on_two_with_the_same():
    outline = Listener(size=SIZE).outline
    check_names(outline)
    first = outline.controls[0]
    for twin, fault in ((first, "2 choices"), (first._replace(name=" "), "no name")):
        with pytest.raises(AssertionError, match=fault):
            check_names(outline._replace(parts=(*outline.parts, twin._replace(key="twin"))))
