import pytest

from engine.rules.asks import Chance, Ending
from games.line_of_sight.rules.events import Crossed, Sighted
from games.line_of_sight.rules.state import OUT, PAD, State
from tests.matches import play, playtest, stage, start

GAME = "line-of-sight"
END, TOP_ROW, MIDDLE, SIGHT_LINE = 20, 12, 17, 6  # steps of white's loop
GREY_IN_TOP_ROW, GREY_IN_MIDDLE = 26, 18


def at(white, grey):
    return stage(start(GAME), State((white, grey)))


def test_each_loop_has_28_steps_with_the_bridge_at_5_and_the_end_at_20():
    white, grey = start(GAME).rules.layout.sides
    for side in (white, grey):
        assert (len(side.loop), side.bridges, side.ends) == (28, ((5, END),), (END,))
    assert white.loop[15:24] == grey.loop[15:24][::-1]


@pytest.mark.parametrize("tokens", [1, 2, 3, 4])
def test_white_starts_with_every_token_on_the_pad(tokens):
    match = start(GAME, options={"tokens": str(tokens)})
    assert (match.ask.seat, match.state.tokens) == (0, ((PAD,) * tokens,) * 2)


def test_a_token_enters_by_an_even_sum():
    assert start(GAME, log=["roll 1 1", "enter"]).state.tokens[0] == (2, PAD)


def test_with_an_odd_sum_and_nobody_out_the_turn_passes():
    match = start(GAME, log=["roll 1 2"])
    assert (match.ask.seat, match.state.turns) == (1, 1)


def test_a_player_who_can_move_must():
    match = at((3, PAD), (PAD, PAD))
    play(match, "roll 1 2")
    assert match.ask.moves == ("move 3",)


def test_tokens_pass_each_other_and_share_spaces():
    match = at((2, 4), (PAD, PAD))
    play(match, "roll 3 3", "move 2", "roll 1 2", "roll 2 2", "move 4")
    assert match.state.tokens[0] == (8, 8)


def test_stopping_at_the_bridge_leads_to_the_end_and_passing_it_does_not():
    match = at((2, 3), (PAD, PAD))
    assert Crossed(0, 0, END) in play(match, "roll 1 2", "move 2")
    play(match, "roll 1 2", "roll 2 2", "move 3")
    assert match.state.tokens[0] == (OUT, 7)


@pytest.mark.parametrize(
    ("step", "enemy", "fight"),
    [
        (TOP_ROW, GREY_IN_TOP_ROW, True),
        (26, 12, True),
        (MIDDLE, GREY_IN_MIDDLE, True),
        (SIGHT_LINE, 6, True),
        (END, 6, True),
        (MIDDLE, 6, False),
        (15, GREY_IN_MIDDLE, False),
        (TOP_ROW, PAD, False),
        (8, 8, False),
    ],
)
def test_tokens_fight_when_they_share_a_lane(step, enemy, fight):
    match = at((step - 2, PAD), (enemy, PAD))
    assert (Sighted(0, 0, 0) in play(match, "roll 1 1", f"move {step - 2}")) == fight


@pytest.mark.parametrize(
    ("dice", "tokens"),
    [("roll 5 2", ((MIDDLE, PAD), (PAD, PAD))), ("roll 2 5", ((PAD, PAD), (GREY_IN_MIDDLE, PAD)))],
)
def test_a_tie_is_rolled_again_and_the_loser_goes_to_its_pad_and_misses_no_turn(dice, tokens):
    match = at((15, PAD), (GREY_IN_MIDDLE, PAD))
    play(match, "roll 1 1", "move 15", "roll 4 4", dice)
    assert (match.state.tokens, match.ask.seat, match.state.turns) == (tokens, 1, 1)


def test_the_mover_fights_every_enemy_in_sight_until_it_loses():
    match = at((15, PAD), (18, 22))
    play(match, "roll 1 1", "move 15", "roll 6 1", "roll 1 6")
    assert match.state.tokens == ((PAD, PAD), (18, PAD))
    match = at((15, PAD), (18, 22))
    play(match, "roll 1 1", "move 15", "roll 1 6")
    assert (match.state.tokens[1], match.ask.seat) == ((18, 22), 1)


@pytest.mark.parametrize(("dice", "after"), [("roll 6 1", OUT), ("roll 1 6", PAD)])
def test_a_token_on_the_end_must_survive_its_fight_to_leave(dice, after):
    match = at((18, PAD), (6, PAD))
    play(match, "roll 1 1", "move 18", dice)
    assert match.state.tokens[0][0] == after


def test_a_token_that_overshoots_goes_round_again():
    match = at((19, PAD), (PAD, PAD))
    play(match, "roll 6 6", "move 19")
    assert match.state.tokens[0][0] == 3
    assert isinstance(match.ask, Chance)


def test_the_first_to_bear_off_every_token_wins():
    match = at((OUT, 18), (OUT, PAD))
    play(match, "roll 1 1", "move 18")
    assert match.ask == Ending((0,), 1)


def test_random_play_gives_the_known_figures():
    tally = playtest(GAME, ["random", "random"], 3000)
    assert tally.percentile(0.5) == pytest.approx(59, abs=2)
    assert tally.percentile(0.95) == pytest.approx(140, abs=7)
    assert tally.wins[0] / tally.games == pytest.approx(0.51, abs=0.025)
