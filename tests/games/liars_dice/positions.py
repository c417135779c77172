"""Short ways into a round of either game. A hand is written as its digits: "11346"."""

import pytest
from msgspec.structs import replace

from engine.rules.match import IllegalMove
from tests.matches import play, stage, start

CLASSIC, SECOND = "liars-dice", "liars-dice-2"
WITH_BID = {"change": "with-bid"}


def seated(game, dice, options=None, *, opener=0, **state):
    """A table that waits for the roll, at which the seats have this many dice each."""
    match = start(game, len(dice), options, log=[f"opener {opener + 1}"])
    fell = tuple(int(not count) for count in dice)
    return stage(match, replace(match.state, dice=tuple(dice), fell=fell, **state))


def throw(match, *hands):
    return play(match, " ".join(["roll", *"".join(hands)]))


def classic(*hands, rules=(), **more):
    match = seated(CLASSIC, list(map(len, hands)), dict.fromkeys(rules, "on"), **more)
    throw(match, *hands)
    return match


def second(*hands, centre="12345", options=None, keep=True, **more):
    """With `keep`, nobody changes a die and the bidding is about to start."""
    match = seated(SECOND, list(map(len, hands)), options, **more)
    throw(match, *hands, centre)
    while keep and "keep" in match.ask.moves:
        match.play("keep")
    return match


def refusal(match, move):
    before = match.state
    with pytest.raises(IllegalMove) as refused:
        match.play(move)
    assert match.state is before
    return str(refused.value)


def seen_by(match, *seats):
    return match.view(frozenset(seats))
