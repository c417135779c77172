"""What must be plain to see: a tie's outcome, the longest path, lit routes, counts and options."""

import pygame
import pytest

from engine.draw.effects import Effects
from engine.rules.options import Terms
from engine.rules.terms_wording import spell_options
from games.rail_routes.rules.controller import advice
from games.rail_routes.rules.state import Account
from games.rail_routes.table.cards import DECK
from games.rail_routes.table.scoresheet import tie_break
from games.rail_routes.table.style import MAP
from tests.games.rail_routes.positions import GAME, SHIPPED, equip, position, route, surveyed
from tests.games.rail_routes.test_table import prompt, seated
from tests.matches import CATALOGUE
from tests.scenes.test_setup import words


def account(total, tickets, path):
    return Account(total - tickets, ((0, 1),) * tickets, (), path, 0)


@pytest.mark.parametrize(
    ("rivals", "said"),
    [
        ([(9, 1, 7)], "More completed tickets broke the tie."),
        ([(9, 1, 7), (9, 2, 4)], "The longer path broke the tie."),
        ([(9, 2, 5)], ""),
        ([(8, 2, 4)], ""),
    ],
)
def test_a_tie_break_is_named_only_if_it_parted_somebody_from_the_winners(rivals, said):
    assert tie_break([account(9, 2, 5), *(account(*rival) for rival in rivals)]) == said


def test_the_bar_and_the_results_say_what_broke_a_tie():
    screen = seated(equip(position(hand=["red"], last_turns=1), 1, points=11))
    screen.make("claim a-b with 1 red")
    screen.settle()
    screen.wait(0.1)
    assert prompt(screen).endswith("wins with 11 points. The longer path broke the tie.")
    screen.choose("Go on")
    screen.settle()
    assert "The longer path broke the tie." in words(screen)


def test_nothing_is_written_across_the_longest_path(monkeypatch):
    heights = {}
    monkeypatch.setattr(Effects, "banner", lambda _, text, *a, **k: heights.update({text: 0}) or ())
    monkeypatch.setattr(
        Effects, "rise", lambda _, text, at, *a, **k: heights.update({text: at.y}) or iter(())
    )
    screen = seated(position(hand=["red"], last_turns=1))
    screen.make("claim a-b with 1 red")
    screen.settle()
    assert heights["+10"] >= MAP.bottom
    assert not any("path" in text for text in heights)


def test_the_focus_ring_passes_behind_the_decks_count():
    screen, counts = seated(position(), size=(1280, 720), by="keys"), []
    for key in ("take deck", "take 1 red"):
        screen.point(key)
        count = screen.shell.screen.subsurface(DECK.x - 6, DECK.y + 22, 12, 15)
        counts.append(pygame.image.tobytes(count, "RGB"))
    assert counts[0] == counts[1]


def test_a_route_that_can_be_paid_for_has_a_rim_far_darker_than_the_map():
    def darkest(hand):
        screen = seated(match := position(hand=hand), size=(1280, 720))
        x, y = map(round, screen.table.area.chart.tracks[route(match, "a-b")].middle)
        return min(screen.shell.screen.get_at((x, y - up)).grayscale().r for up in range(9, 15))

    assert darkest(["red"]) < darkest([]) * 0.6


def test_the_rule_for_double_routes_is_told_in_words():
    assert spell_options(CATALOGUE[GAME], {"doubles": "2"}) == "Double routes: always open"


def test_a_small_map_says_that_its_cars_replace_those_of_the_option():
    options = {option.name: option.default for option in CATALOGUE[GAME].options} | {"cars": "40"}
    assert advice(Terms(3, options, surveyed(SHIPPED[1]).layout)).endswith("29 cars each, not 40.")
