"""The order in which the seats of a finished game came."""

from engine.rules.match import Match


def places(match: Match) -> tuple[int, ...]:
    """For each seat, one more than the number who did better. A draw puts everybody first.

    The winners are level, and the others follow by their standings.
    """
    assert match.ending
    winners = match.ending.winners
    merits = [
        (True, 0.0) if seat in winners or not winners else (False, standing.score)
        for seat, standing in enumerate(match.standings)
    ]
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)
