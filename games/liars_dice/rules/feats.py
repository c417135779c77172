"""What earns an award at the end."""

from collections.abc import Iterator, Sequence

from engine.rules.controller import Feat, tallied
from games.liars_dice.rules import events as ev
from games.liars_dice.rules.moves import so_many


def feats(events: Sequence[ev.Event]) -> Iterator[Feat]:
    showdowns = [event for event in events if isinstance(event, ev.Showdown)]
    for showdown in showdowns:
        bid, found = showdown.bid, showdown.count
        if (short := bid.quantity - found) > 1:
            text = f"Bid {so_many(bid.quantity, bid.face)} when the table had {found or 'none'}"
            yield Feat("Boldest bluff", bid.seat, short, text)
    right = (showdown.caller for showdown in showdowns if showdown.winner == showdown.caller)
    yield from tallied("Lie detector", right, "Called rightly {} times")
