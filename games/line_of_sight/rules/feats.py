"""What earns an award at the end."""

from collections.abc import Iterator, Sequence

from engine.rules.controller import Feat, tallied
from games.line_of_sight.rules import events as ev


def feats(events: Sequence[ev.Event]) -> Iterator[Feat]:
    fights = [e for e in events if isinstance(e, ev.Fought) and e.dice[0] != e.dice[1]]
    victors = (fight.seat if fight.dice[0] > fight.dice[1] else 1 - fight.seat for fight in fights)
    yield from tallied("Sharpshooter", victors, "Won {} fights")
    stuck = (event.seat for event in events if isinstance(event, ev.Stuck))
    yield from tallied("Patience of a saint", stuck, "Sat through {} rolls with no move")
