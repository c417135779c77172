"""What the room has seen and a view does not hold. It outlasts the table, which a look replaces."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from engine.table.table import Sitting
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.events import HIDDEN, Hand
from games.liars_dice.rules.state import View


@dataclass
class _Gestures:
    """These are made in front of everybody, so the tables of all eyes share them."""

    looks: set[tuple[int, int]] = field(default_factory=set)  # each a round and a seat
    penny_raised_at: Hashable = None


class Memory:
    def __init__(self, sitting: Sitting[BiddingGame]) -> None:
        self._sitting = sitting
        shared = sitting.public_notes.get("gestures", _Gestures())
        self._gestures: _Gestures = sitting.notes.setdefault("gestures", shared)

    def see(self, view: View) -> None:
        if view.hands:
            self._sitting.notes["bidding"] = view
            self._gestures.looks |= {(view.round, seat) for seat in self._sitting.eyes}
        if not self.is_aiming(view):
            self._gestures.penny_raised_at = None

    def has_looked(self, view: View) -> bool:
        """Whether the player in turn has seen this round's dice."""
        return (view.round, view.seat) in self._gestures.looks

    def aim(self, view: View, *, aiming: bool) -> None:
        self._gestures.penny_raised_at = _moment(view) if aiming else None

    def is_aiming(self, view: View) -> bool:
        return self._gestures.penny_raised_at == _moment(view)

    def changers(self, view: View) -> tuple[int, ...]:
        """Who announced a change in the round that has just ended."""
        before = self._before_the_call(view)
        return before.announced if before else ()

    def centre(self, view: View) -> Hand:
        """The centre of the round that has just ended. It is covered if no table saw it."""
        before = self._before_the_call(view)
        return before.centre if before else (HIDDEN,) * self._sitting.rules.centre

    def _before_the_call(self, view: View) -> View | None:
        last: View | None = self._sitting.notes.get("bidding")
        return last if last and (last.round, last.bids) == (view.round, view.bids) else None


def _moment(view: View) -> Hashable:
    return view.round, view.phase, view.bids, view.pennies
