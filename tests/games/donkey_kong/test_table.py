from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from engine.draw.motion import Performance
from engine.draw.scenery import paint_scenery
from engine.draw.tags import draw_tag
from engine.paths import ART, MAPS
from engine.rules.match import Match
from engine.rules.setup import arrange, seat_players
from engine.scenes.results.results import ResultsScene
from games.donkey_kong.rules.events import BarrelsDiced
from games.donkey_kong.rules.state import State
from games.donkey_kong.table.stand_ins import feet_of, without_stand_ins
from tests.games.donkey_kong.maps import FIRST_LADDER, edited, tower
from tests.matches import CATALOGUE, played, setup_for, shipped_plan, stage, start
from tests.screen import Screen

GAME = "donkey-kong"
CLIMB = {"ladders": "climb"}
SMALL = (640, 360)


def choosing(climber, die, barrels=()):
    state = State((climber, 0), barrels, turns=9, die=die, choosing=True)
    return Screen(stage(start(GAME, 2, CLIMB), state), size=SMALL)


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_a_game_with_choices_is_played_to_the_results(by):
    screen = Screen(start(GAME, ["human", "normal"], CLIMB, seed=1), by=by, size=SMALL)
    screen.play_on()
    assert isinstance(screen.scene, ResultsScene)
    assert any(entry.startswith("move") for entry in screen.match.log)


@pytest.mark.parametrize("ladders", ["jump", "climb"])
def test_the_space_bar_alone_plays_a_whole_game(ladders):
    screen = Screen(start(GAME, 2, {"ladders": ladders}, seed=2), size=SMALL, speed="normal")
    for _press in range(600):
        if isinstance(screen.scene, ResultsScene):
            return
        screen.tap(pygame.K_SPACE)
    pytest.fail("the game did not reach the results")


def test_the_space_bar_alone_plays_the_family_game():
    game = CATALOGUE[GAME]
    setup = arrange(game, seat_players(["human"] * 2), preset=game.presets[0], seed=2)
    screen = Screen(Match(setup), size=SMALL)
    for _press in range(400):
        if not screen.match.ending:
            screen.tap(pygame.K_SPACE)
            screen.settle()
    assert screen.match.ending
    assert any(entry.startswith("move") for entry in screen.match.log)


def test_the_space_bar_never_walks_into_a_barrel_that_it_could_avoid():
    screen = choosing(30, 3, barrels=(43,))
    screen.press(pygame.K_SPACE)
    assert screen.match.log[0] == "move 33"


def test_clicking_a_space_out_of_reach_says_why():
    screen = choosing(4, 2)
    screen.choose("move 12")
    assert screen.notice == "A roll of 2 cannot end there. Choose 4b or 6."


def test_clicking_the_die_rolls_it():
    screen = Screen(start(GAME), size=SMALL)
    screen.choose("dice")
    assert len(screen.match.log) == 1


def test_moving_a_ladders_line_moves_it_in_the_picture_and_changes_nothing_else():
    def picture(board=None):
        screen = Screen(start(GAME, board=board))
        screen.wait(1)
        return screen.shell.screen

    moved = picture(edited(FIRST_LADDER, 'type="ladder" x="330" y="612"'))
    changed = pygame.mask.from_threshold(picture(), 0, (1, 1, 1, 255), moved)
    changed.invert()
    (new, old) = sorted(changed.get_bounding_rects(), key=lambda area: area.x)
    assert new.collidepoint(330, 540)
    assert old.collidepoint(450, 540)


def test_four_climbers_and_four_barrels_on_a_space_each_have_room():
    animation = Screen(
        stage(start(GAME, 4), State((33,) * 4, (34,) * 4)), size=SMALL
    ).table.animation
    assert all(a.at.distance(b.at) > 18 for a, b in combinations(animation.climbers, 2))
    assert all(a.at.distance(b.at) > 29 for a, b in combinations(animation.barrels, 2))


@pytest.mark.parametrize(
    "options", [{}, CLIMB, CLIMB | {"fall": "1", "barrel-steps": "3", "rungs": "4"}]
)
def test_every_animation_ends_where_the_rules_put_the_pieces(options):
    match = played(GAME, ["random"] * 4, options, seed=5)
    table = Screen(start(GAME, 4, options), size=SMALL).table

    def pieces():
        everyone = *table.animation.climbers, *table.animation.barrels, table.animation.princess
        return [(round(p.at.x), round(p.at.y), round(p.scale, 2), p.alpha) for p in everyone]

    for position in match.positions[1:]:
        for event in position.events:
            assert Performance(table.animate(event, position.state), str).advance(60) is not None
        acted = pieces()
        table.show(position.state)
        assert acted == pieces()


def test_a_narrow_tower_is_played_on_screen():
    site = tower(5, 4, [(2, 9), (9, 12), (7, 19)])
    screen = Screen(start(GAME, 2, CLIMB, seed=3, board=site), size=SMALL)
    screen.play_on()
    assert isinstance(screen.scene, ResultsScene)


def test_the_ape_is_in_the_maps_picture_but_only_once_at_the_table():
    plan, size, chest = shipped_plan(GAME), (1020, 660), (98, 170)
    shown, played_on = paint_scenery(plan, size), paint_scenery(without_stand_ins(plan), size)
    assert shown.get_at(chest) != played_on.get_at(chest)
    feet = {marker.type: feet_of(plan, marker) for marker in plan.board.markers}
    assert (feet["ape"], feet["princess"], feet["start"]) == ((98, 240), (212, 240), (160, 600))


@pytest.mark.parametrize(("tile", "pose"), [("ape", "ape-rest"), ("princess", "princess-wait")])
def test_a_stand_in_is_the_figure_at_rest(tile, pose):
    assert (MAPS / GAME / f"{tile}.svg").read_text() == (ART / GAME / f"{pose}.svg").read_text()


def test_a_figure_stays_with_its_player_when_the_seats_change():
    def figures(players):
        match = Match(replace(setup_for(GAME, 3), players=players))
        climbers = Screen(match, size=SMALL).table.animation.climbers
        return {player.name: climber.art for player, climber in zip(players, climbers, strict=True)}

    first, *others = setup_for(GAME, 3).players
    assert figures((first, *others)) == figures((*others, first))
    assert len(set(figures((first, *others)).values())) == 3


def test_rungs_and_the_princess_are_labelled_by_their_names():
    assert any(each.startswith("Stop on rung 2 from 4 to 21, ") for each in choosing(4, 2).labels)
    assert "Go to the princess" in choosing(26, 5).labels


def test_eight_barrels_on_a_space_each_have_room():
    match = stage(start(GAME, 2, {"most-barrels": "8"}), State((0, 0), (48,) * 8))
    barrels = Screen(match, size=SMALL).table.animation.barrels
    assert all(a.at.distance(b.at) > 29 for a, b in combinations(barrels, 2))


def written(screen, monkeypatch):
    """The tags of the next picture: each one's box, by its words."""
    tags = {}

    def noted(canvas, text, *how, **more):
        tags[text] = draw_tag(canvas, text, *how, **more)
        return tags[text]

    monkeypatch.setattr("games.donkey_kong.table.table.draw_tag", noted)
    screen.press(pygame.K_TAB)
    return tags


@pytest.mark.parametrize("above", ["nothing", "a barrel", "a rival"])
def test_a_name_tag_is_left_off_where_it_would_hide_a_piece(above, monkeypatch):
    match = start(GAME, 2, CLIMB)
    rung = match.rules.site.names.index("4b")
    state = State((4, rung if above == "a rival" else 4), (rung,) * (above == "a barrel"), turns=8)
    tags = written(Screen(stage(match, state), size=SMALL), monkeypatch)
    assert ("Ruby" in tags) == (above == "nothing")


@pytest.mark.parametrize(("barrels", "outlook"), [((), "steps to go."), ((7,), "knock you down")])
def test_the_words_on_a_stop_say_what_to_do_and_ask_nothing(barrels, outlook):
    words = choosing(4, 2, barrels).table._outlook(6)
    assert words.startswith("Pick where to stop.")
    assert outlook in words
    assert "?" not in words


@pytest.mark.parametrize(("least", "faces"), [("3", "3 or more"), ("6", "6")])
def test_a_barrels_die_says_what_it_is_rolled_for(least, faces, monkeypatch):
    match = stage(start(GAME, 2, CLIMB | {"tips-on": least}), State((0, 0), (21,), turns=8))
    screen = Screen(match, size=SMALL)
    Performance(screen.table.animate(BarrelsDiced((0,), (2,), 0), match.state), str).advance(60)
    assert f"Down the ladder on {faces}" in written(screen, monkeypatch)
