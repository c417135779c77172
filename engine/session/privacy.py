"""Who is looking at the screen, when several people share it and the game has secrets."""

from engine.rules.asks import Ask, Chance, Decision
from engine.rules.controller import PUBLIC, Eyes, Secrecy
from engine.rules.match import Match


class Privacy:
    """Everything here follows from who is asked, never from what they hold."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._humans = match.setup.humans
        self.needed = match.rules.secrecy is Secrecy.OWN and len(self._humans) > 1
        self.seated: int | None = None  # the person who has lifted the curtain
        self._peeking = False
        self._news = False  # the seated person was dealt something and has not acted since

    @property
    def eyes(self) -> Eyes:
        if not self.needed:
            return self._humans
        return PUBLIC if self.seated is None else frozenset({self.seated})

    def curtain(self, ask: Ask) -> int | None:
        """The person for whom the curtain is down."""
        wanted = self._peeking or (isinstance(ask, Decision) and ask.private)
        return self._asked(ask) if wanted and self.may_peek(ask) else None

    def may_peek(self, ask: Ask) -> bool:
        return self.needed and self.seated is None and self._asked(ask) in self._humans

    def peek(self) -> None:
        self._peeking = True

    def lift(self, ask: Ask) -> None:
        self.seated, self._peeking = self.curtain(ask), False

    def vacate(self) -> None:
        self.seated, self._peeking, self._news = None, False, False

    def note_entry(self) -> None:
        """Take account of the entry that has just been played."""
        match = self._match
        if self.seated is not None:
            by_chance = isinstance(match.positions[-2].ask, Chance)
            dealt = match.events(self.eyes) != match.events(PUBLIC)
            self._news = by_chance and (self._news or dealt)

    def lingering(self, ask: Ask) -> bool:
        """The seated person's go is over, but they have something new to look at first."""
        return self._news and self.turn_is_over(ask)

    def turn_is_over(self, ask: Ask) -> bool:
        automatic = isinstance(ask, Chance) and ask.seat is None
        return self.seated is not None and not automatic and self._asked(ask) != self.seated

    @staticmethod
    def _asked(ask: Ask) -> int | None:
        return ask.seat if isinstance(ask, Decision | Chance) else None
