"""What earns an award at the end."""

from collections.abc import Iterator, Sequence

from engine.rules.controller import Feat, tallied
from games.paperboy.rules import events as ev


def feats(events: Sequence[ev.Event]) -> Iterator[Feat]:
    trumps = (event.seat for event in events if isinstance(event, ev.Trumped))
    yield from tallied("Spoilsport", trumps, "Trumped {} sets")
    swaps = (event.seat for event in events if isinstance(event, ev.Swapped))
    yield from tallied("Busiest hands", swaps, "Swapped {} cards")
    if first := next((event for event in events if isinstance(event, ev.Scored)), None):
        yield Feat("Early edition", first.seat, 1, "Scored the first set")
