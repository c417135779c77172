"""Positions on the boards of maps.py, with places called by their names."""

from msgspec.structs import replace

from tests.games.race.maps import strip
from tests.matches import stage, start


def race(last=20, spaces=None, *, at=None, players=2, **board):
    """`at` has the places of each seat's tokens: [[3, "A1"], [0, 0]]."""
    if at:
        players, board["tokens"] = len(at), len(at[0])
    match = start("race", players, board=strip(last, spaces, **board))
    if at:
        names = match.rules.course.names
        tokens = tuple(tuple(names.index(p) if str(p) == p else p for p in own) for own in at)
        stage(match, replace(match.state, tokens=tokens))
    return match


def places(match):
    course = match.rules.course
    return [
        [course.names[place] if place > course.finish else place for place in own]
        for own in match.state.tokens
    ]
