"""What earns an award at the end."""

from collections.abc import Iterator, Sequence

from engine.rules.controller import Feat, tallied
from games.season_salad.rules import events as ev
from games.season_salad.rules.cards import ICE_CREAM


def feats(events: Sequence[ev.Event]) -> Iterator[Feat]:
    if first := next((event for event in events if isinstance(event, ev.Escaped)), None):
        yield Feat("Clean plate", first.seat, 1, "Was the first to be safe")
    takers = (e.seat for e in events if isinstance(e, ev.Took) and e.card == ICE_CREAM)
    yield from tallied("Sweet tooth", takers, "Picked the Ice Cream {} times")
    pairs = (e.seat for e in events if isinstance(e, ev.Paired) and not e.overlooked)
    yield from tallied("Head chef", pairs, "Put {} pairs in the bowl")
