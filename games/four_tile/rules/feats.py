"""What earns an award at the end."""

from collections.abc import Iterator, Sequence

from engine.rules.controller import Feat, tallied
from games.four_tile.rules import events as ev


def feats(events: Sequence[ev.Event]) -> Iterator[Feat]:
    deals = [event for event in events if isinstance(event, ev.Answered) and event.accepted]
    traders = (seat for deal in deals for seat in (deal.seat, deal.rival))
    yield from tallied("Born trader", traders, "Shook hands on {} trades")
    thieves = (event.seat for event in events if isinstance(event, ev.Took))
    yield from tallied("Light fingers", thieves, "Took {} tokens from rivals")
    broken = (e.seat for e in events if isinstance(e, ev.Broke) for _ in range(sum(e.tokens)))
    yield from tallied("Butterfingers", broken, "Had {} tokens broken")
    collected = (event.seat for event in events if isinstance(event, ev.Collected))
    yield from tallied("Collector", collected, "Picked up {} tokens on the way round")
