"""What earns an award at the end."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.rules.controller import Feat, tallied
from games.pretentiousness_and_piracy.rules import events as ev


def feats(events: Sequence[ev.Event]) -> Iterator[Feat]:
    rents: Counter[int] = Counter()
    for event in events:
        if isinstance(event, ev.PaidRent):
            rents[event.landlord] += event.amount
    for seat, rent in (+rents).items():
        yield Feat("Landed gentry", seat, rent, f"Collected {ev.dollars(rent)} in rent")
    burned = (event.seat for event in events if isinstance(event, ev.Burned))
    yield from tallied("The pirate’s favourite", burned, "Lost {} gems to the pirate")
