import pytest

from engine.boards.problems import BadMap
from tests.games.donkey_kong.maps import FIRST_LADDER, edited, tower
from tests.matches import play, played, setup_for, shipped_plan, start

GAME = "donkey-kong"


def plan(bundle):
    return setup_for(GAME, board=bundle).plan


def test_the_shipped_map_has_no_warnings():
    assert shipped_plan(GAME).warnings == ()


def test_moving_a_ladders_line_changes_the_play():
    moved = edited(FIRST_LADDER, 'type="ladder" x="330" y="612"')
    match = start(GAME, board=moved, log=["roll 6", "roll 1"])
    play(match, "roll 2", "roll 4")
    assert match.state.climbers == (23, 4)


def test_nudging_a_ladder_within_its_spaces_keeps_the_fingerprint():
    nudged = edited(FIRST_LADDER, 'type="ladder" x="431" y="640"')
    assert plan(nudged).fingerprint == shipped_plan(GAME).fingerprint


def test_lines_may_be_drawn_in_either_direction():
    backwards = plan(tower(5, 3, [(9, 2)], backwards=True))
    assert backwards.layout == plan(tower(5, 3, [(2, 9)])).layout


def test_a_ladder_that_ends_at_anothers_foot_leads_straight_on():
    match = start(GAME, board=tower(5, 3, [(2, 9), (9, 12)]), log=["roll 6", "roll 1", "roll 2"])
    assert match.state.climbers[0] == 12


@pytest.mark.parametrize("ladders", ["jump", "climb"])
def test_a_narrow_tower_can_be_played_to_the_end(ladders):
    site = tower(5, 5, [(2, 9), (9, 12), (13, 23)])
    match = played(GAME, ["normal", "easy", "random"], {"ladders": ladders}, board=site)
    assert match.state.climbers[match.ending.winners[0]] == 26


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            FIRST_LADDER,
            'type="ladder" x="450" y="560"',
            r'"Ladders", object \d+: neither end of the ladder at column 7, row 9 is on a space',
        ),
        (FIRST_LADDER, 'type="ladder" x="570" y="612"', "two ladders stand on space 6. Move"),
        ('points="0,0 0,-120"', 'points="0,0 120,-120"', "two ladders end on space 19. Move"),
        ('points="0,0 0,-120"', 'points="0,0 0,20"', "the ladder leads nowhere. Move"),
        (' 660,-360 0,-360"', ' 660,-360 360,-360"', "the route misses 6 girders"),
        (' 660,-360 0,-360"', ' 660,-360 120,-360"', "is off the route. Move"),
        (' 660,-360 0,-360"', ' 660,-360 0,-360 0,-240"', "visits column 4, row 6 twice"),
        (' type="route"', "", "there is no way up. Draw"),
        (FIRST_LADDER, 'type="route" x="450" y="612"', "there is a second route. Join"),
        (' type="princess"', "", "there is no princess. Add"),
        ('type="dice"', 'type="ape"', 'there is a second "ape" point. Remove'),
    ],
)
def test_a_mistake_is_reported_with_its_cure(old, new, message):
    with pytest.raises(BadMap, match=message):
        plan(edited(old, new))


def test_a_girder_that_the_route_misses_gets_a_warning():
    (warning,) = plan(edited(' 660,-360 0,-360"', ' 660,-360 60,-360"')).warnings
    assert "nobody can reach this girder" in warning.message


def test_a_site_with_too_few_ladders_gets_a_warning():
    (warning,) = plan(tower(12, 4, [(11, 14)])).warnings
    assert "the shortest way up is 45 spaces" in warning.message


def test_the_heat_map_counts_the_foot_and_the_top_of_a_ladder():
    match = start(GAME, log=["roll 6", "roll 1"])
    board, visits = match.setup.plan.board, match.setup.game.workings.visits
    spaces = [s for event in play(match, "roll 4") for s in visits(match.rules, board, event)]
    assert [board.cell(space.box.centre) for space in spaces] == [(7, 10), (7, 8)]


def test_a_chain_of_ladders_from_bottom_to_top_may_never_let_a_game_end():
    def warned(ladders):
        warnings = plan(tower(6, 3, ladders)).warnings
        return any("may never end" in warning.message for warning in warnings)

    assert warned([(space, space + 1) for space in range(1, 18)])
    assert not warned([(2, 11), (11, 14)])
