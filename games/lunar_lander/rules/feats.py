"""What earns an award at the end."""

from collections.abc import Iterator, Sequence

from engine.rules.controller import Feat, tallied
from games.lunar_lander.rules import events as ev


def feats(events: Sequence[ev.Event]) -> Iterator[Feat]:
    flights = [event for event in events if isinstance(event, ev.Flew)]
    for flight in flights:
        if flight.landed:
            text = f"Scored {flight.points} with one ×{flight.multiplier} landing"
            yield Feat("One giant leap", flight.seat, flight.points, text)
    crashed = (flight.seat for flight in flights if not flight.landed)
    yield from tallied("Crater maker", crashed, "Crashed {} ships")
