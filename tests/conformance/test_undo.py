"""Nobody can peek at a secret and then take the move back."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from engine.rules.asks import Decision
from engine.rules.match import Match
from engine.rules.setup import seat_players
from tests.conformance.cases import has_secrets, invariants, option_sets
from tests.matches import CATALOGUE, played


@pytest.mark.parametrize("game", [*filter(has_secrets, CATALOGUE)], ids=lambda game: game.id)
def test_a_move_by_which_a_seat_learns_a_secret_cannot_be_undone(game):
    rng, compared = Random(0), 0
    for match, move in moves_of_every_kind(game):
        logs = filter(None, (invariants(game).twin(match, match.ask.seat, rng) for _ in range(3)))
        told = [tells_apart(move, match, Match(match.setup, log)) for log in logs]
        compared += len(told)
        match.play(move)
        assert not any(told) or match.undo_point() is None, match.positions[-1].events
    assert compared


def moves_of_every_kind(game):
    """Matches between people, each with a move: the first few to cause each set of events."""
    players, seen = max(game.players[0], min(3, game.players[1])), Counter()
    for options in option_sets(game):
        whole = played(game.id, ["normal"] * players, options, seed=7, limit=150)
        people = replace(whole.setup, players=seat_players(["human"] * players))
        for at, (before, after) in enumerate(pairwise(whole.positions)):
            if isinstance(before.ask, Decision) and len(before.ask.moves) > 1:
                kinds = frozenset(map(type, after.events))
                seen[kinds] += 1
                if seen[kinds] <= 3:
                    yield Match(people, whole.log[:at]), whole.log[at]


def tells_apart(move, *twins):
    """Whether the seat that makes the move can then tell two games apart that it could not."""
    eyes, seen = frozenset({twins[0].ask.seat}), set()
    for match in twins:
        state, events = match.rules.apply(match.state, move)
        shown = (match.rules.shown(event, eyes) for event in events)
        seen.add((match.rules.view(state, eyes), *(e for e in shown if e is not None)))
    return len(seen) > 1
