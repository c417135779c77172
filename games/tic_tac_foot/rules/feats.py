"""What earns an award at the end."""

from collections.abc import Iterator, Sequence

from engine.rules.controller import Feat, tallied
from games.tic_tac_foot.rules import events as ev


def feats(events: Sequence[ev.Event]) -> Iterator[Feat]:
    for event in events:
        if isinstance(event, ev.Lined) and event.mark != event.seat:
            yield Feat("Own goal", event.seat, 1, "Finished the rival’s line")
    marks = [event for event in events if isinstance(event, ev.Marked)]
    own = (each.seat for each in marks if each.mark == each.seat)
    yield from tallied("Lucky coin", own, "Flipped their own mark {} times")
    other = (each.seat for each in marks if each.mark != each.seat)
    yield from tallied("Helping hand", other, "Had to draw the rival’s mark {} times")
