"""What earns an award at the end."""

from collections.abc import Iterator, Sequence

from engine.rules.controller import Feat, tallied
from games.oil_mongers.rules import events as ev


def feats(events: Sequence[ev.Event]) -> Iterator[Feat]:
    if first := next((event for event in events if isinstance(event, ev.Tapped)), None):
        yield Feat(
            "First strike", first.seat, 1, f"Struck oil before anybody, at {first.cell.name}"
        )
    stuck = (event.seat for event in events if isinstance(event, ev.Forfeited))
    yield from tallied("Cursed coin", stuck, "Flipped a colour with no room {} times")
    laid = (event.seat for event in events if isinstance(event, ev.Laid))
    yield from tallied("Master plumber", laid, "Laid {} pipes")
