"""What earns an award at the end."""

from collections.abc import Iterator, Sequence

from engine.rules.controller import Feat
from games.rail_routes.rules import events as ev


def feats(events: Sequence[ev.Event]) -> Iterator[Feat]:
    for path in events:
        if isinstance(path, ev.PathScored) and path.length:
            yield Feat("Longest line", path.seat, path.length, f"Ran {path.length} cars end to end")
    for ticket in events:
        if isinstance(ticket, ev.TicketScored) and ticket.points > 0:
            text = f"{ticket.journey}, for {ticket.points}"
            yield Feat("Grandest journey", ticket.seat, ticket.points, text)
