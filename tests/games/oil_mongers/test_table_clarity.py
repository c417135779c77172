"""The table says why things happen, and nothing on it hides what a player needs."""

import pygame
import pytest
from msgspec.structs import replace

from engine.boards.grid import Cell
from engine.draw.fonts import Line
from engine.scenes.results.results import ResultsScene
from games.oil_mongers import GAMES
from games.oil_mongers.rules.pipes import Shape
from tests.games.oil_mongers.positions import (
    SUPREME,
    TYRANNICAL,
    amend,
    build,
    drilled,
    hold,
    spot,
    turn,
)
from tests.matches import play, stage
from tests.screen import Screen


def words(screen):
    """All that is written straight on the window."""
    lines = {
        id(surface): key[0].text
        for key, surface in screen.shell.sprites._surfaces.items()
        if isinstance(key, tuple) and isinstance(key[0], Line)
    }
    return " ".join(
        lines[id(mark[0])] for mark in screen.shell.display.marks if id(mark[0]) in lines
    )


def watch(screen, seconds):
    """All that is written while so much time passes."""
    seen = []
    for _ in range(int(seconds * 4)):
        screen.send(seconds=0.25)
        seen.append(words(screen))
    return " ".join(seen)


def patch(screen, *box):
    return pygame.image.tobytes(screen.shell.screen.subsurface(box), "RGB")


def about_to_retire(rounds):
    match = drilled(SUPREME, 3, {"last-rounds": rounds, "pipes": "1"})
    amend(match, 1, stock=(0, 0, 0, 0))
    play(match, "draw straight")
    screen = Screen(match, speed="normal")
    screen.choose(Cell.named("J8"))
    return screen


def test_the_retirement_that_starts_the_countdown_says_so_and_the_reason_stays_in_sight():
    screen = about_to_retire("2")
    seen = watch(screen, 3)
    assert words(screen).count("Sky retires, out of pipes") == 2  # the banner and the bar
    assert "finish this round and play at most 2 more" in seen
    screen.settle()
    assert "3 rounds left because Sky has retired" in words(screen)


def test_a_retirement_promises_no_countdown_where_there_is_none():
    seen = watch(about_to_retire("0"), 3)
    assert "Retired" in seen
    assert "round" not in seen


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_the_family_preset_warns_of_the_countdown(game):
    assert "two more rounds once somebody retires" in game.presets[0].help


def test_a_tie_that_pipes_have_broken_is_explained_before_the_results():
    match = drilled(SUPREME, 2, {"pipes": "1"})
    amend(match, 0, stock=(0, 0, 0, 0))
    build(match, "J8 NS", "J7 NS", "J6 NS", "J5 NS", "J4 NS", "J3 SW")
    amend(match, 1, stock=(0, 0, 0, 0), wells=spot(match, "C3"), outlay=9)
    screen = Screen(hold(match, Shape.STRAIGHT, placements=1), speed="normal")
    screen.choose(Cell.named("I3"))
    watch(screen, 12)
    assert not isinstance(screen.scene, ResultsScene)
    assert "Fewer pipes break the tie: 7 against 9." in words(screen)
    assert screen.table.tie_break() == "Fewer pipes broke the tie."
    screen.press(pygame.K_SPACE)
    screen.wait(3, step=0.5)
    assert isinstance(screen.scene, ResultsScene)


def test_a_derrick_and_its_flags_keep_to_their_own_cell():
    match = drilled(SUPREME, 4)
    well, state = spot(match, "H3"), match.state
    bare = Screen(stage(match, replace(state, wells=state.wells ^ well)))
    stage(match, state)
    for seat in range(4):
        amend(match, seat, wells=well)
    tapped = Screen(match)
    for name in ("G2", "H2", "I2", "G3", "I3", "H4"):
        box = bare.table._area.boxes[Cell.named(name)].inset(2)
        assert patch(tapped, *box) == patch(bare, *box), name


def test_a_valve_leaves_the_arms_of_its_pipe_in_sight():
    match = drilled()
    turn(match, "J8 NESW", "J7 NS", "J6 NS")
    valved = Screen(match)
    amend(match, 0, network=replace(match.state.mongers[0].network, intakes=0))
    plain = Screen(match)
    cell = plain.table._area.boxes[Cell.named("J8")]
    arm = cell._replace(w=cell.w * 0.25)
    assert patch(valved, *cell) != patch(plain, *cell)
    assert patch(valved, *arm) == patch(plain, *arm)


@pytest.mark.parametrize("game", [SUPREME, TYRANNICAL])
def test_a_tip_covers_neither_the_stock_nor_the_rack_nor_the_coin(game):
    taught, untaught = (Screen(drilled(game), lessons=on) for on in (True, False))
    assert "HOW TO PLAY" in words(taught)
    coin = [(960, 170, 120, 120)] if game == TYRANNICAL else []
    for box in ((954, 305, 320, 346), *coin):
        assert patch(taught, *box) == patch(untaught, *box)


def test_a_pipe_lost_to_the_coin_is_told_in_the_bar_while_it_happens():
    match = drilled(TYRANNICAL, 2, {"must-join": "on", "lines": "1"}, seed=1)
    play(match, "draw straight straight straight straight straight", "flip heads", "lay J8 NS")
    screen = Screen(match, speed="normal")
    screen.press(pygame.K_SPACE)
    seen = watch(screen, 1)
    assert match.log[-1] == "flip heads"
    assert "has no" not in screen.game.presenter.remarks[-1].text
    assert "Ruby has no grey cell to build on" in seen


@pytest.mark.parametrize(("short", "crates"), [("0", 2), ("1", 1)])
def test_a_short_first_turn_is_explained_and_shows_a_crate_for_each_pipe(short, crates):
    screen = Screen(drilled(SUPREME, 3, {"short-start": short}))
    assert ("first turn is short" in words(screen)) == (crates == 1)
    middles = [slot.at(0.3, 0.3) for slot in screen.table._panels.slots]
    assert sum(screen.shell.screen.get_at((int(x), int(y))).r > 80 for x, y in middles) == crates


def test_the_tip_and_the_forecast_agree_that_a_corner_port_feeds_a_pipe_facing_any_way():
    match = drilled(TYRANNICAL)
    play(match, "draw elbow elbow elbow elbow elbow", "flip heads")
    screen = Screen(match, lessons=True)
    screen.point(Cell.named("H8"))
    assert "a corner port feeds it any way round" in words(screen)
    assert "Oil flows any way round here" in words(screen)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_blurb_names_no_ground_because_it_is_shown_beside_every_board(game):
    assert not any(ground in game.blurb for ground in ("desert", "salt", "island", "floe"))
