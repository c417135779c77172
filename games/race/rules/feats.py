"""What earns an award at the end."""

from collections.abc import Iterator, Sequence

from engine.rules.controller import Feat, tallied
from games.race.rules import events as ev


def feats(events: Sequence[ev.Event]) -> Iterator[Feat]:
    meetings = [event for event in events if isinstance(event, ev.Met)]
    yield from tallied("Sharp elbows", (m.seat for m in meetings), "Sent rivals back {} times")
    jumps = [event for event in events if isinstance(event, ev.Jumped)]
    yield from tallied(
        "Head for heights", (j.seat for j in jumps if j.ladder), "Climbed {} ladders"
    )
    yield from tallied("Whee!", (j.seat for j in jumps if not j.ladder), "Went down {} slides")
    draws = (event.seat for event in events if isinstance(event, ev.Drew))
    yield from tallied("Card collector", draws, "Drew {} cards")
    naps = (event.seat for event in events if isinstance(event, ev.Missed))
    yield from tallied("Forty winks", naps, "Missed {} turns")
