import pytest

from engine.boards.loading import Bundle, load_plan
from engine.boards.problems import BadMap
from tests.games.oil_mongers.invariants import check
from tests.games.oil_mongers.positions import (
    SUPREME,
    TYRANNICAL,
    build,
    canyon,
    drilled,
    field,
    names,
)
from tests.matches import CATALOGUE, played, shipped_plan, start

SIDE_PORTS = {f"{c}{r}" for c in "IJKL" for r in (8, 13)} | {
    f"{c}{r}" for c in "HM" for r in range(9, 13)
}


@pytest.mark.parametrize(
    ("game", "ports"),
    [(SUPREME, SIDE_PORTS), (TYRANNICAL, SIDE_PORTS | {"H8", "M8", "H13", "M13"})],
)
def test_the_shipped_field_has_its_yard_its_ports_and_twelve_outer_blocks(game, ports):
    match, plan = start(game), shipped_plan(game)
    field = match.rules.field
    everywhere = {f"{c}{r}" for c in "ABCDEFGHIJKLMNOPQRST" for r in range(1, 21)}
    yard = {f"{c}{r}" for c in "IJKL" for r in range(9, 13)}
    inner = {f"{c}{r}" for c in "FGHIJKLMNO" for r in range(6, 16)}
    assert names(match, field.ground) == everywhere - yard
    assert names(match, field.ports) == ports
    assert [block.bit_count() for block in field.blocks] == [25] * 12
    assert names(match, sum(field.blocks)) == everywhere - inner
    assert len(plan.board.spaces_of("refinery")) == 4
    assert not plan.warnings


@pytest.mark.parametrize("game", [SUPREME, TYRANNICAL])
@pytest.mark.parametrize("seats", [["normal", "easy"], ["normal", "random", "easy", "normal"]])
def test_a_game_is_played_to_its_end_on_a_field_of_another_shape(game, seats):
    match = played(game, seats, board=canyon(game))
    assert match.ending
    assert match.state.wells.bit_count() == 4
    assert any(monger.wells for monger in match.state.mongers)
    for position in match.positions:
        check(match.rules, position.state)


def test_nothing_is_built_on_rock():
    match = start(SUPREME, board=field("1^+#", "...+"), log=["well A1", "draw tee tee tee"])
    match.play("lay C1 NES")
    assert match.objection("lay B1 NES").startswith("Nothing may be built there")


@pytest.mark.parametrize(
    ("board", "message"),
    [
        (field("1.+."), 'there is no refinery. Paint "refinery" or "yard" tiles.'),
        (field("1..#"), 'no line can start. Paint "port" tiles beside the yard.'),
        (field("..+#"), 'there can be no wells. Draw a "block" rectangle for each one.'),
        (field("1+.", ".+#"), "object 2: the port shares no side with the yard. Move it"),
        (field("1++#", game=TYRANNICAL), "object 2: the port does not touch the yard."),
        (field("1^+#"), "object 5: no pipe can reach the block. Open a way to it from a port."),
        (field("1+#^", blocks=[(3, 0, 1, 1)]), "object 6: the block has no field for its well."),
        (field("11+#", blocks=[(1, 0, 1, 1)]), "shares column 1, row 0 with object 5. Part them."),
        (field("1" * 40 + "+#"), "the field is 42 by 1 cells, too many to show."),
    ],
)
def test_a_map_that_cannot_be_played_is_refused_with_the_place_and_the_cure(board, message):
    with pytest.raises(BadMap) as refusal:
        load_plan(board, CATALOGUE.surveys)
    assert message in str(refusal.value)


def test_a_field_of_one_colour_is_played_with_a_warning():
    chequered = field("1.+#", game=TYRANNICAL)
    text = chequered.files[chequered.main].replace(b"white", b"grey")
    plan = load_plan(Bundle("grey.tmx", {"grey.tmx": text}), CATALOGUE.surveys)
    assert "no cell is white" in plan.warnings[0].message


def test_the_heat_map_counts_the_space_on_which_a_pipe_is_laid():
    match = drilled(board=canyon(SUPREME), wells=["A1", "O1", "A7", "O7"])
    board, (laid,) = match.setup.plan.board, build(match, "I4 EW")
    (space,) = match.setup.game.workings.visits(match.rules, board, laid)
    assert board.cell(space.box.centre) == (8, 3)
