"""What earns an award at the end."""

from collections.abc import Iterator, Sequence

from engine.rules.controller import Feat, tallied
from games.donkey_kong.rules import events as ev


def feats(events: Sequence[ev.Event]) -> Iterator[Feat]:
    hit = (seat for event in events if isinstance(event, ev.Hit) for seat in event.seats)
    yield from tallied("Barrel magnet", hit, "Was knocked down {} times")
