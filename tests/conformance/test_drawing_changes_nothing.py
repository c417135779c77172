import pygame
import pytest

from engine.rules.asks import Decision
from tests.matches import CATALOGUE, start
from tests.screen import Screen

CHOICES = {
    "donkey-kong": {"ladders": "climb"},
    "paperboy": {"seconds": "0"},
    "race": {"tokens": "2"},
}


def described(thing, seen):
    """All that can be reached from a table, short of the rules and the engine's caches."""
    if isinstance(thing, dict):
        return [(repr(key), described(value, seen)) for key, value in thing.items()]
    if isinstance(thing, list | tuple):
        return [described(item, seen) for item in thing]
    if ".table" in type(thing).__module__ and hasattr(thing, "__dict__"):
        if id(thing) in seen:
            return id(thing)
        seen.add(id(thing))
        return described(vars(thing), seen)
    return id(thing) if type(thing).__module__.startswith("engine.boards") else repr(thing)


@pytest.mark.parametrize("game", [*CATALOGUE], ids=lambda game: game.id)
def test_drawing_leaves_a_table_as_it_was_whatever_is_pointed_at(game, monkeypatch):
    options = CHOICES.get(game.id)
    screen = Screen(start(game.id, game.players[0], options, seed=1), size=(640, 360))
    screen.play_on(entries=6)
    while not isinstance(screen.game.session.open_ask, Decision):
        screen.act()
        screen.settle()
    screen.wait(1, step=0.5)  # keys are ignored just after a curtain
    table, kept = screen.table, []
    draw = table.draw

    def watched(canvas, controls):
        before = described(table, set())
        draw(canvas, controls)
        kept.append(described(table, set()) == before)

    monkeypatch.setattr(table, "draw", watched)
    screen.press(*[pygame.K_TAB] * 16)
    assert kept
    assert all(kept)
