import pytest

from engine.errors import BadRequest
from engine.rules.asks import Chance
from engine.rules.help_page import help_page
from games.oil_mongers.rules import events as ev
from games.oil_mongers.rules.pipes import Shape
from tests.games.oil_mongers.positions import (
    SUPREME,
    TYRANNICAL,
    amend,
    build,
    canyon,
    drilled,
    field,
    hold,
    offered,
    turn,
)
from tests.matches import play, played, start

DECIDED = {"ending": "decided"}
NO_STOCK = dict.fromkeys(("straights", "elbows", "tees", "crosses"), "0")


def placements(match):
    """How many pipes each turn allowed."""
    states = (position.state for position in reversed(match.positions))
    allowed = {state.turns: state.placements for state in states}
    return [allowed[number] for number in sorted(allowed) if number]


@pytest.mark.parametrize(("pipes", "seats", "drawn"), [("0", 2, 3), ("0", 3, 2), ("5", 4, 5)])
def test_pipes_a_turn_go_by_the_players_unless_a_number_is_chosen(pipes, seats, drawn):
    match = drilled(SUPREME, seats, {"pipes": pipes})
    assert match.ask.count == drawn
    assert match.setup.game.workings.in_force(match.setup.terms) == {"pipes": str(drawn)}


def test_a_tyrannical_hand_holds_the_spare_pipes_as_well():
    assert drilled(TYRANNICAL, 2, {"pipes": "4", "kept": "3"}).ask.count == 7


def test_pipes_are_drawn_from_the_stock_that_was_chosen():
    match = drilled(SUPREME, 2, NO_STOCK | {"tees": "2", "crosses": "5"})
    assert match.ask.words == ("tee",) * 2 + ("cross",) * 5


def test_a_stock_that_reaches_no_well_is_refused():
    board = field("1..+#")
    start(SUPREME, 2, NO_STOCK | {"tees": "3"}, board=board)
    with pytest.raises(BadRequest, match="A stock of 2 pipes cannot reach any well"):
        start(SUPREME, 2, NO_STOCK | {"tees": "2"}, board=board)


@pytest.mark.parametrize("lines", [1, 2, 3, 4])
def test_a_player_may_start_just_so_many_lines(lines):
    match = drilled(SUPREME, 2, {"lines": str(lines)})
    for cell in ("I8", "J8", "K8", "L8")[:lines]:
        assert "J13" in offered(hold(match, Shape.TEE))
        build(match, f"{cell} NS")
    assert "J13" not in offered(hold(match, Shape.TEE))


@pytest.mark.parametrize("game", [SUPREME, TYRANNICAL])
@pytest.mark.parametrize(
    ("seats", "pipes", "first_turns"),
    [(2, "0", [2, 3, 3]), (3, "0", [1, 2, 2, 2]), (4, "0", [1, 1, 2, 2, 2]), (2, "1", [1, 1])],
)
def test_a_short_start_costs_the_first_seats_one_pipe_once(game, seats, pipes, first_turns):
    options = {"short-start": "1", "pipes": pipes}
    match = played(game, ["easy"] * seats, options, limit=45)
    assert placements(match)[: len(first_turns)] == first_turns


@pytest.mark.parametrize(("value", "thrower"), [("off", 0), ("on", None)])
def test_a_coin_that_flips_itself_waits_for_nobody(value, thrower):
    match = drilled(TYRANNICAL, 2, {"self-flip": value})
    play(match, "draw tee tee tee tee tee", "flip heads", "lay J8 NES")
    assert isinstance(match.ask, Chance)
    assert (match.ask.verb, match.ask.seat) == ("flip", thrower)


def test_where_pipes_must_join_a_tyrannical_pipe_cannot_lie_at_a_corner():
    match = drilled(TYRANNICAL, 2, {"must-join": "on", "lines": "1"})
    build(match, "J8 NS")
    assert offered(hold(match, Shape.TEE)) == {"J7"}


@pytest.mark.parametrize("rounds", [1, 2])
def test_after_a_retirement_the_round_is_finished_and_so_many_more_are_played(rounds):
    match = drilled(SUPREME, 3, {"last-rounds": str(rounds), "pipes": "1"})
    amend(match, 1, stock=(0, 0, 0, 0))
    events = []
    for step in range(rounds + 1):
        assert not match.ending
        events += turn(match, f"J{8 - step} NS") + turn(match, f"J{13 + step} NS")
    assert match.ending
    assert [e.rounds for e in events if isinstance(e, ev.CountedDown)] == [*range(rounds, 0, -1)]


def race_for_one_well(options, *rows):
    """The first seat taps A1 with two pipes, and its turn ends."""
    board = field(*rows)
    match = start(SUPREME, 2, options | {"pipes": "2"}, board=board, log=["well A1"])
    return match, turn(match, "C1 EW", "B1 EW")


def test_the_game_ends_once_no_rival_could_draw_level():
    far = "1.+#", "...+"
    match, events = race_for_one_well(DECIDED, *far)
    assert events[-1] == ev.Decided(0)
    assert match.ending.winners == (0,)
    assert not race_for_one_well({}, *far)[0].ending


def test_the_game_goes_on_while_a_rival_could_share_the_win():
    assert not race_for_one_well(DECIDED, "1.+#", ".+##")[0].ending


def test_a_well_beyond_a_rivals_last_pipe_does_not_keep_the_game_open():
    match = race_for_one_well(DECIDED, "1.+#", ".+##")[0]
    assert match.rules.sure_winner(amend(match, 1, stock=(2, 0, 0, 0)).state) is None
    assert match.rules.sure_winner(amend(match, 1, stock=(1, 0, 0, 0)).state) == 0


@pytest.mark.parametrize("game", [SUPREME, TYRANNICAL])
@pytest.mark.parametrize("seed", range(6))
def test_a_sure_winner_does_win_a_game_that_is_played_out(game, seed):
    match = played(game, ["easy", "normal", "easy"], seed=seed, board=canyon(game))
    states = (position.state for position in match.positions if position.state.turns)
    sure = {match.rules.sure_winner(state) for state in states} - {None}
    winners = set(match.ending.winners)
    assert sure == (winners if len(winners) == 1 else set())


@pytest.mark.parametrize("game", [SUPREME, TYRANNICAL])
def test_the_help_gives_the_numbers_in_force_and_calls_the_yard_the_refinery(game):
    setup = start(game, 2, {"pipes": "4", "tees": "1", "lines": "3"}).setup
    page = help_page(setup.game, setup.options)
    assert all(words in page for words in ("4 pipes", "[1 tee]", "3 lines"))
    assert "yard" not in page
