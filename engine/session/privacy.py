"""Who is looking at the screen, when several people share it and the game has secrets."""

from engine.rules.asks import Ask, Chance, Decision
from engine.rules.controller import PUBLIC, Eyes, Hands, Secrecy
from engine.rules.match import Match


class Privacy:
    """Everything here follows from who is asked, never from what they hold.

    A person who is away still counts as company, and their hand is as secret as the computer's.
    """

    def __init__(self, match: Match, hands: Hands) -> None:
        self._match = match
        self.hands = hands
        self.looking: int | None = None  # the person whose hand is up
        self._peeking = False  # they have asked for the curtain, though the choice needs none
        self._news = False  # they were dealt something while looking, and have not acted since

    @property
    def needed(self) -> bool:
        secret = self._match.rules.secrecy is Secrecy.OWN and len(self._match.setup.people) > 1
        return secret and self.hands != "open"

    @property
    def eyes(self) -> Eyes:
        if not self.needed:
            return self._match.setup.humans
        return PUBLIC if self.looking is None else frozenset({self.looking})

    def may_look(self, ask: Ask) -> bool:
        choosing = isinstance(ask, Decision) and ask.seat in self._match.setup.humans
        return choosing and self.needed and self.looking is None

    def curtain(self, ask: Ask) -> int | None:
        """The person for whom the curtain is down."""
        wanted = self.hands == "curtain" and (self._peeking or _is_private(ask))
        return self._asked(ask) if wanted and self.may_look(ask) else None

    def unsighted(self, ask: Ask) -> bool:
        """Whether a person is asked for a move that may rest on a hand which lies face down."""
        return _is_private(ask) and self.may_look(ask)

    def look(self, ask: Ask) -> None:
        """Turn the hand of whoever is asked face up. Where there is a curtain, that comes first."""
        if not self.may_look(ask):
            return
        if self.hands == "curtain" and self.curtain(ask) is None:
            self._peeking = True
        else:
            self.looking, self._peeking = self._asked(ask), False

    def look_away(self) -> None:
        self.looking, self._peeking, self._news = None, False, False

    def note_entry(self) -> None:
        """Take account of the entry that has just been played."""
        match = self._match
        if self.looking is not None:
            by_chance = isinstance(match.positions[-2].ask, Chance)
            dealt = match.events(self.eyes) != match.events(PUBLIC)
            self._news = by_chance and (self._news or dealt)

    def lingering(self, ask: Ask) -> bool:
        """The go of the person who is looking is over, but they have something new to see first."""
        return self._news and self.turn_is_over(ask)

    def turn_is_over(self, ask: Ask) -> bool:
        automatic = isinstance(ask, Chance) and ask.seat is None
        return self.looking is not None and not automatic and self._asked(ask) != self.looking

    @staticmethod
    def _asked(ask: Ask) -> int | None:
        return ask.seat if isinstance(ask, Decision | Chance) else None


def _is_private(ask: Ask) -> bool:
    return isinstance(ask, Decision) and ask.private
