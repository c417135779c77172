"""Computer players in a race, with Paperboy as the race."""

import pytest

from engine.bots.racers import REFLEXES, WAIT, Racers
from engine.rules.asks import Race, Timed
from engine.rules.match import Match
from tests.games.paperboy.positions import ENDS, NEARLY, ODDS, ROUTE, dealt, racing
from tests.matches import played

NO_USE = "man man man man"


def run(match, racers, until, step=10_000):
    """Let the clock run as a window would, in frames of `step` milliseconds."""
    clock = match.ask.now
    while isinstance(match.ask, Race) and clock < until:
        clock = min(until, clock + step)
        while isinstance(match.ask, Race) and (entry := racers.due(match.state, match.ask, clock)):
            match.play(entry)
    return match


def moves(match):
    timed = [Timed.read(entry) for entry in match.log if entry.startswith("@")]
    return [entry for entry in timed if entry.seat is not None]


def busy_round():
    return dealt(ODDS, ENDS, NEARLY, ODDS, seats=["human", "random", "normal", "random"])


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_computer_takes_a_human_time_to_move(level):
    match = racing(NEARLY, ODDS, ENDS, centre="fence " * 3 + "fence", seats=[level, *["human"] * 2])
    (grab,) = moves(run(match, Racers.join(match), 10_000))
    least, most = REFLEXES[level].off_the_mark
    assert least <= grab.ms <= most


def test_a_stronger_level_has_quicker_hands():
    easy, normal, hard = (REFLEXES[level] for level in ("easy", "normal", "hard"))
    assert hard.off_the_mark < normal.off_the_mark < easy.off_the_mark
    assert hard.later < normal.later < easy.later


def test_a_computer_that_is_beaten_to_a_card_does_nothing():
    seats = ["normal", "human", "human"]
    match = racing(NEARLY, ODDS, ENDS, centre="fence man man man", seats=seats)
    racers = Racers.join(match)
    run(match, racers, 300).play("@300 p2 take fence 1 give 2")
    assert [entry.seat for entry in moves(run(match, racers, 10_000))] == [1]


def test_a_waiting_computer_reacts_to_a_card_that_is_put_down():
    match = racing(NEARLY, ODDS, ENDS, centre=NO_USE, seats=["normal", "human", "human"])
    racers = Racers.join(match)
    run(match, racers, 5000).play("@5000 p2 take man 3 give 4")
    answer = moves(run(match, racers, 10_000))[-1]
    least, most = REFLEXES["normal"].later
    assert answer.move == "take fence 3 give 4"
    assert 5000 + least <= answer.ms <= 5000 + most


def test_a_hand_that_would_arrive_late_stays_out():
    match = racing(NEARLY, ODDS, ENDS, centre=NO_USE, seats=["normal", "human", "human"])
    racers = Racers.join(match)
    run(match, racers, 9500).play("@9500 p2 take man 3 give 4")
    assert run(match, racers, 10_000).log[-2:] == ["@9500 p2 take man 3 give 4", "@10000"]


def test_people_are_never_played_for_and_the_race_ends_on_time():
    match = racing(NEARLY, ROUTE, ENDS)
    racers = Racers.join(match)
    assert racers.due(match.state, match.ask, 9999) is None
    assert racers.due(match.state, match.ask, 10_400) == "@10000"


@pytest.mark.parametrize("step", [7, 16, 333])
def test_the_frame_rate_changes_nothing(step):
    whole, framed = busy_round(), busy_round()
    run(whole, Racers.join(whole), 10_000)
    assert len(moves(whole)) > 5
    assert run(framed, Racers.join(framed), 10_000, step).log == whole.log


@pytest.mark.parametrize("pause", [-1000, 400, 2500, 6100])
def test_a_race_that_is_saved_and_resumed_goes_on_as_it_would_have(pause):
    def interfere(match, racers):
        if match.ask.now <= 2000:
            run(match, racers, 2000).play(f"@2000 p1 {match.ask.moves[0][5]}")

    whole, broken = busy_round(), busy_round()
    racers = Racers.join(whole)
    interfere(whole, racers)
    run(whole, racers, 10_000)

    racers = Racers.join(broken)
    if pause > 2000:
        interfere(broken, racers)
    run(broken, racers, pause).play(f"@{pause}")
    resumed = Match(broken.setup, broken.log)
    racers = Racers.join(resumed)
    interfere(resumed, racers)
    assert moves(run(resumed, racers, 10_000)) == moves(whole)


def test_the_lab_and_a_window_play_the_same_race():
    whole = played("paperboy", ["normal", "random", "easy"], seed=5, limit=60)
    first = next(at for at, p in enumerate(whole.positions) if isinstance(p.ask, Race))
    match = Match(whole.setup, whole.log[:first])
    run(match, Racers.join(match), 10_000, step=16)
    assert match.log == whole.log[: len(match.log)]
    assert not any(WAIT in entry for entry in whole.log)
