import pytest

from engine.rules.asks import Ending, flip
from engine.rules.controller import PUBLIC
from engine.rules.match import IllegalMove
from tests.games.tic_tac_foot.positions import grid, marks
from tests.matches import CATALOGUE, play, setup_for, start

GAME = "tic-tac-foot"


def after(text, line=5, **more):
    return start(GAME, 2, {"line": str(line)}, log=marks(text), saved=True, **more)


def test_x_starts_and_the_players_take_turns_to_flip():
    assert [after(text).ask for text in ("", "OA1", "OA1 OB1")] == [flip(by=n) for n in (0, 1, 0)]


def test_heads_is_o_and_tails_is_x_whoever_flips():
    match = start(GAME, log=["flip heads", "mark A1", "flip tails", "mark B1"])
    assert match.state.marks == (0b10, 0b01)
    history = [remark.text for remark in match.history(PUBLIC)]
    assert history == ["Ruby has to draw O on A1", "Sky has to draw X on B1"]


def test_a_mark_goes_on_any_empty_cell_and_no_other():
    match = after("OC3")
    play(match, "flip tails")
    assert len(match.ask.moves) == 24
    with pytest.raises(IllegalMove, match="C3 already holds an O"):
        match.play("mark C3")
    with pytest.raises(IllegalMove, match="Choose an empty cell of the grid"):
        match.play("mark F1")


@pytest.mark.parametrize(
    "line", ["A2 B2 C2 D2 E2", "D1 D2 D3 D4 D5", "A1 B2 C3 D4 E5", "E1 D2 C3 B4 A5"]
)
@pytest.mark.parametrize(("mark", "owner"), [("X", 0), ("O", 1)])
def test_five_in_a_row_wins_for_the_marks_owner_whoever_drew_it(line, mark, owner):
    assert after(" ".join(mark + cell for cell in line.split())).ask == Ending((owner,), 5)


def test_a_line_does_not_run_round_the_edge():
    assert after("XD1 XE1 XA2", line=3).ending is None


def test_the_game_is_drawn_as_soon_as_no_line_can_be_completed():
    all_but_the_fourth_row = "XA1 OB2 XC3 OD4 XE5 OA2 XB1 OC1 XD2 OE3 OA5"
    assert after(all_but_the_fourth_row).ending is None
    assert after(f"{all_but_the_fourth_row} XB4").ask == Ending((), 12)


@pytest.mark.parametrize("line", [3, 4, 5, 6])
def test_the_line_option_says_how_many_marks_win(line):
    row = [f"X{letter}1" for letter in "ABCDEF"[:line]]
    assert after(" ".join(row[:-1]), line, board=grid("######")).ending is None
    assert after(" ".join(row), line, board=grid("######")).ending.winners == (0,)


def test_a_longer_line_wins_too():
    assert after("OA1 OB1 OD1 OE1 OC1", line=3).ending.winners == (1,)


def test_the_last_empty_cell_must_be_marked_even_for_the_rival():
    match = after("OA1 OB1", 3, board=grid("###"))
    play(match, "flip heads")
    assert match.ask.moves == ("mark C1",)
    play(match, "mark C1")
    assert match.history(PUBLIC)[-1].text.startswith("Ruby completes the line for Sky: ")


def test_a_hole_breaks_a_line():
    assert after("XA1 XB1 XD1", 3, board=grid("##.###")).ending is None


def test_a_grid_too_small_for_the_line_is_refused_and_if_saved_is_drawn_at_once():
    assert after("XA1", line=6).ask == Ending((), 1)
    refusal = CATALOGUE[GAME].workings.refusal
    assert "no 6 cells in a row" in refusal(setup_for(GAME, 2, {"line": "6"}, saved=True).terms)
    assert "two times in three" in CATALOGUE[GAME].workings.advice(setup_for(GAME).terms)


def test_the_standings_count_only_lines_that_are_still_open():
    match = after("XA1 XB1 XC1 OD1 OD2")
    crosses, noughts = match.rules.standings(match.state)
    assert (crosses.text, noughts.text) == ("Best line: 1 of 5", "Best line: 2 of 5")
    assert noughts.score > crosses.score


def test_the_heat_map_counts_the_cell_that_was_marked():
    match = start(GAME, 2, {"line": "3"}, board=grid("###", "#.#", "###"))
    board, visits = match.setup.plan.board, match.setup.game.workings.visits
    (space,) = (s for e in play(match, *marks("OC2")) for s in visits(match.rules, board, e))
    assert board.cell(space.box.centre) == (2, 1)


def test_a_line_that_is_seldom_drawn_gets_no_warning():
    assert not CATALOGUE[GAME].workings.advice(setup_for(GAME, 2, {"line": "4"}).terms)
