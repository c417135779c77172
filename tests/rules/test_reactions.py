from itertools import pairwise

import pytest
from msgspec.structs import replace

from engine.rules.cast import CAST
from engine.rules.controller import Standing, sole_leader
from engine.rules.match import Match
from engine.rules.reactions import QUIET_TURNS, Glimpse, Memory, Reactions, react
from engine.rules.voices import VOICES, Cue
from tests.faces import ANN, reactions, with_cast
from tests.matches import CATALOGUE, played

SPROCKET, TOCK = (each.seated("easy") for each in CAST[:2])


def glimpse(turn, *scores, **more):
    return Glimpse(turn, turn, tuple(Standing(n, f"{n} points") for n in scores), **more)


def heard(players, *glimpses):
    """The seat and the cue of the reaction to the last of these."""
    memory = Memory()
    for now in glimpses:
        memory, reaction = react(players, memory, now)
    return reaction and reaction[:2]


def test_each_of_the_cast_has_lines_of_its_own_for_every_cue():
    lines = [VOICES[each.portrait][cue] for each in CAST for cue in Cue]
    assert min(map(len, lines)) >= 2
    assert len({line for some in lines for line in some}) == sum(map(len, lines))


def test_a_lead_by_a_tie_break_that_is_not_shown_is_no_lead():
    assert sole_leader([Standing(1, "1 well"), Standing(2, "2 wells")]) == 1
    assert sole_leader([Standing(1.9, "2 wells"), Standing(2, "2 wells")]) is None
    assert sole_leader([Standing(2, "2 wells"), Standing(2, "2 wells, retired")]) is None


@pytest.mark.parametrize(
    ("scores", "more", "expected"),
    [
        ((20, 12), {}, None),
        ((20, 19), {}, (1, Cue.GAIN)),
        ((20, 2), {}, (1, Cue.SETBACK)),
        ((30, 11), {}, (1, Cue.PRAISE)),
        ((20, 11), {"out": frozenset({1})}, (1, Cue.OUT)),
        ((20, 11), {"out": frozenset({0})}, None),
        ((20, 11), {"winners": (0,)}, (1, Cue.LOSS)),
        ((20, 11), {"winners": (1,)}, (1, Cue.WIN)),
        ((20, 11), {"winners": ()}, (1, Cue.DRAW)),
    ],
)
def test_the_cue_fits_what_happened(scores, more, expected):
    before = glimpse(1, 15, 6), glimpse(2, 20, 11)
    assert heard((ANN, SPROCKET), *before, glimpse(20, *scores, **more)) == expected


def test_the_lead_is_taken_and_lost():
    players, before = (ANN, SPROCKET), (glimpse(1, 0, 0), glimpse(2, 11, 10))
    assert heard(players, *before, glimpse(20, 11, 12)) == (1, Cue.LEAD)
    before = glimpse(1, 0, 0), glimpse(2, 10, 11), glimpse(3, 11, 11)
    assert heard(players, *before, glimpse(20, 12, 11)) == (1, Cue.OVERTAKEN)
    assert heard(players, *before, glimpse(20, 11, 12)) is None


def test_a_sole_loser_has_the_last_word():
    assert heard((ANN, SPROCKET, TOCK), glimpse(9, 0, 0, 0, winners=(0, 1))) == (2, Cue.LOSS)


def test_people_and_seats_without_a_face_say_nothing():
    away, plain = replace(SPROCKET, away=True), replace(TOCK, portrait="")
    assert heard((ANN, away, plain, replace(TOCK, kind="human")), glimpse(0, 0, 0, 0, 0)) is None
    assert heard((ANN, away, plain, TOCK), glimpse(0, 0, 0, 0, 0)) == (3, Cue.START)


@pytest.mark.parametrize("game", [*CATALOGUE], ids=lambda game: game.id)
def test_in_every_game_the_cast_speak_seldom_and_never_repeat_their_last_line(game):
    match = played(game.id, ["easy"] * game.players[0], seed=2)
    said = reactions(match, ANN)
    assert said[0].cue is Cue.START
    assert said[len(match.log)].cue in (Cue.WIN, Cue.LOSS, Cue.DRAW)
    turns = {at: match.rules.turn_number(match.positions[at].state) for at in said}
    for before, at in pairwise([*said][:-1]):
        assert said[at].cue is Cue.OUT or turns[at] - turns[before] >= QUIET_TURNS
    for kind in {each[:2] for each in said.values()}:
        lines = [each for each in said.values() if each[:2] == kind]
        assert all(one != other for one, other in pairwise(lines))


def test_the_seed_has_no_say():
    match = played("donkey-kong", ["easy"] * 3, seed=1)
    assert reactions(match) == reactions(Match(replace(match.setup, seed=2), match.log))


def test_reactions_follow_a_log_that_is_taken_back_and_played_otherwise():
    first, second = (with_cast(played("donkey-kong", ["easy"] * 2, seed=n)) for n in (1, 2))
    kept = Reactions(first)
    kept.at(len(first.log))
    del first.log[:], first.positions[1:]
    for entry in second.log:
        first.play(entry)
    assert {at: kept.at(at) for at in reactions(second)} == reactions(second)
