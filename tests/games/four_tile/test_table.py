from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from engine.draw.tags import draw_tag
from engine.geometry import Box
from engine.scenes.help import HelpScene
from engine.scenes.results.results import ResultsScene
from engine.table.table import STAGE
from games.four_tile.rules.state import Phase
from games.four_tile.rules.tokens import NO_DEAL
from games.four_tile.table.board import PAWN
from games.four_tile.table.seats import SeatPanels
from tests.games.four_tile.positions import POND, SLING, table
from tests.games.four_tile.test_layout import small_map
from tests.matches import play, stage, start
from tests.screen import Screen

SMALL = (640, 360)


def market():
    return table((1, 0, 5, 0), (0, 5, 0, 0), target=(3, 3, 3, 3))


@pytest.mark.parametrize(("by", "gentle"), [("mouse", "off"), ("keys", "on")])
def test_two_people_play_to_the_end(by, gentle):
    screen = Screen(start("four-tile", 2, {"gentle": gentle}, seed=1), by=by, size=SMALL)
    screen.play_on()
    assert isinstance(screen.scene, ResultsScene)


def test_a_map_of_another_shape_is_played_on_the_screen(tmp_path):
    match = start("four-tile", ["human", "normal"], board=small_map(tmp_path))
    screen = Screen(match, size=SMALL)
    screen.play_on()
    assert isinstance(screen.scene, ResultsScene)


def test_a_turn_without_a_trade_takes_one_key():
    screen = Screen(market(), size=SMALL)
    screen.press(pygame.K_SPACE)
    screen.settle()
    assert screen.match.state.turns == 1


def test_once_a_token_is_asked_for_space_adds_the_sparest_and_then_offers():
    screen = Screen(market(), by="keys", size=SMALL)
    screen.choose("ask 2 red")
    for key in (pygame.K_SPACE, pygame.K_SPACE, pygame.K_y):
        screen.settle()
        screen.tap(key)
    assert screen.match.log == ["ask 2 red", "give blue", "offer", "accept"]


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_a_token_can_be_taken_off_the_tray(by):
    screen = Screen(market(), by=by, size=SMALL)
    for move in ("give blue", "drop blue"):
        screen.make(move)
        screen.settle()
    assert screen.match.state.deal == NO_DEAL


def test_asking_for_a_token_that_is_not_there_says_why():
    screen = Screen(market(), size=SMALL)
    screen.choose("ask 2 white")
    assert "no white token" in screen.notice
    assert not screen.match.log


def test_whoever_is_offered_a_deal_that_loses_the_game_is_told_so():
    match = table((2, 0, 1, 1), (0, 1, 0, 0), target=(1, 1, 1, 1))
    for move in ("give green", "ask 2 red", "offer"):
        match.play(move)
    assert Screen(match, size=SMALL).table.prompt(match.ask).endswith("Ruby would win!")


@pytest.mark.parametrize("corner", [1, 15, 29, 43])
def test_four_pawns_on_one_tile_stand_apart_and_on_the_stage(corner):
    match = start("four-tile", 4)
    play(match, "roll 3 3 3 3", *[f"start {corner}"] * 4)
    animation = Screen(match, size=(640, 360)).table._animation
    places = [pawn.at for pawn in animation.pawns]
    assert min(a.distance(b) for a, b in combinations(places, 2)) > PAWN * 0.65
    assert all(STAGE.inset(PAWN / 2).holds(at) for at in places)


@pytest.mark.parametrize("board", [None, POND], ids=["courtyard", "pond"])
def test_a_pawn_hides_no_more_than_the_rim_of_any_tile(board):
    area = Screen(start("four-tile", board=board), size=SMALL).table._area
    for step in range(len(area.tiles)):
        base = Box.around(area.beside(step), PAWN)
        assert STAGE.holds(base.at(0, 0))
        assert STAGE.holds(base.at(1, 1))
        motifs = (tile.inset(area.cell / 6) for tile in area.tiles)
        assert all(base.centre.distance(m.nearest(base.centre)) > PAWN / 2 for m in motifs)


@pytest.mark.parametrize(("board", "told"), [(None, True), (POND, False)])
def test_the_key_and_the_help_tell_of_quakes_only_on_a_board_that_has_them(board, told):
    screen = Screen(start("four-tile", board=board), size=SMALL)
    assert any(cross.value == "quake" for cross in screen.table._area.crosses) == told
    screen.tap(pygame.K_F1)
    assert isinstance(screen.scene, HelpScene)
    assert ("Quake" in screen.scene._text) == told
    assert "Magpie" in screen.scene._text


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_a_token_on_the_askers_rack_is_picked_to_haggle_for_it(by):
    match = table((1, 0, 5, 0), (0, 5, 0, 0), haggling="on")
    play(match, "give green", "ask 2 red", "offer")
    screen = Screen(match, by=by, size=SMALL)
    screen.choose("demand blue")
    screen.settle()
    assert "Give 1 green and 1 blue for 1 red?" in screen.table.prompt(match.ask)


@pytest.mark.parametrize("beat", [0.2, 1])
@pytest.mark.parametrize("demands", [[], ["demand blue"]], ids=["an offer", "a demand"])
def test_no_run_of_space_accepts_a_deal_or_haggles(beat, demands):
    match = table((1, 0, 5, 0), (0, 5, 0, 0), haggling="on")
    play(match, "give green", "ask 2 red", "offer", *demands)
    screen, asked = Screen(match, size=SMALL), len(match.log)
    for _ in range(6):
        screen.press(pygame.K_SPACE)
        screen.wait(beat, step=0.2)
    assert match.log[asked] == "refuse"
    assert "accept" not in match.log


def painted(screen, monkeypatch, method):
    """The arguments of each call of a method of the racks, in a picture that is drawn afresh."""
    calls, paint = [], getattr(SeatPanels, method)

    def noted(panels, canvas, *how, **more):
        calls.append((*how, *more.values()))
        return paint(panels, canvas, *how, **more)

    monkeypatch.setattr(SeatPanels, method, noted)
    screen.resize((800, 450))
    return set(calls)


@pytest.mark.parametrize(("by", "way"), [("mouse", "Trade"), ("keys", "Trade"), ("mouse", "tray")])
def test_the_trade_button_and_the_tray_lead_to_a_rivals_token(by, way):
    screen = Screen(market(), by=by, size=SMALL)
    screen.choose(way)
    assert "from a rival" in screen.table.prompt(screen.match.ask)
    screen.tap(pygame.K_SPACE)
    assert screen.match.log == ["ask 2 red"]


def test_the_tray_says_why_no_deal_can_be_made():
    screen = Screen(table((1, 0, 0, 0), (1, 0, 0, 0)), size=SMALL)
    screen.choose("tray")
    assert "different colour" in screen.notice


def test_the_tokens_that_can_be_traded_are_framed(monkeypatch):
    frames = painted(Screen(market(), size=SMALL), monkeypatch, "draw_frame")
    assert {frame[:2] for frame in frames} == {(0, 0), (0, 2), (1, 1)}


def test_the_rack_of_whoever_must_give_up_a_token_is_the_tinted_one(monkeypatch):
    match = table((1, 1, 0, 0), (1, 1, 0, 0), gentle="on")
    stage(match, replace(match.state, phase=Phase.LOSE, pawns=(SLING, 0), victims=(1,)))
    racks = painted(Screen(match, size=SMALL), monkeypatch, "draw_rack")
    assert {seat for seat, *_, tinted in racks if tinted} == {1}


@pytest.mark.parametrize("board", [None, POND], ids=["courtyard", "pond"])
@pytest.mark.parametrize("steps", [(0, 0), (4, 4, 5), (-1, 0, 0, 1), (1, 1, 1, 2), (0, 0, 0, 0)])
def test_pawns_touch_neither_each_other_nor_the_windows_edge(board, steps):
    match = start("four-tile", len(steps), {"target": "4"}, board=board)
    pawns = tuple(step % len(match.rules.layout.tiles) for step in steps)
    stage(match, replace(match.state, phase=Phase.TRADE, pawns=pawns))
    places = [pawn.at for pawn in Screen(match, size=SMALL).table._animation.pawns]
    assert min(a.distance(b) for a, b in combinations(places, 2)) >= PAWN
    assert all(STAGE.inset(PAWN / 2 + 6).holds(at) for at in places)


@pytest.mark.parametrize("players", [2, 4])
def test_the_tag_of_a_change_covers_no_token(players, monkeypatch):
    match = table(*[(4, 4, 4, 4)] * players, target=(5, 5, 5, 5))
    play(match, "give green")
    tags = []
    monkeypatch.setattr(
        "games.four_tile.table.seats.draw_tag", lambda *a, **k: tags.append(draw_tag(*a, **k))
    )
    hollows = Screen(match, size=SMALL).table._panels.hollows(0, 0, match.state.target)
    assert tags[-1].y >= max(hollow.inset(hollow.w / 20).bottom for hollow in hollows)
