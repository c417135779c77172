"""The order in which the seats of a finished game came."""

from engine.rules.controller import PutsSeatsOut
from engine.rules.match import Match


def places(match: Match) -> tuple[int, ...]:
    """For each seat, one more than the number who did better. A draw puts everybody first.

    The winners are level. The others follow by how long they stayed in, and then by their scores.
    """
    assert match.ending
    winners = match.ending.winners
    merits = [
        (True, 0, 0.0) if seat in winners or not winners else (False, stayed, standing.score)
        for seat, (stayed, standing) in enumerate(zip(_stays(match), match.standings, strict=True))
    ]
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


def _stays(match: Match) -> list[int]:
    """The last position at which each seat was still in."""
    last, rules = len(match.log), match.rules
    stays = [last] * len(match.setup.players)
    if isinstance(rules, PutsSeatsOut):
        for seat in rules.seats_out(match.state):
            while stays[seat] and seat in rules.seats_out(match.positions[stays[seat]].state):
                stays[seat] -= 1
    return stays
