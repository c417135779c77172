"""The rest of a game that has no person left in it, played as fast as the computer can think."""

import time

from engine.rules.asks import Race
from engine.session.session import Session, Unseen

MOVE_LIMIT = 20_000  # some house rules make a game that never ends
SLICE = 0.04  # seconds of play between two pictures
_BREATH = 0.0005  # seconds to wait for a move from the worker
_WHOLE_RACE = 3600.0


class Skip:
    """The session itself plays on, unseen, so it is the game that watching would have given."""

    def __init__(self, session: Session) -> None:
        self._session, self._first = session, len(session.match.log)
        session.look_away()

    @property
    def moves(self) -> int:
        return len(self._session.match.log) - self._first

    @property
    def endless(self) -> bool:
        return self.moves >= MOVE_LIMIT

    @property
    def over(self) -> bool:
        return self.endless or not self._session.unattended()

    def advance(self) -> None:
        """Play for a moment, and save once. The session's viewer is left behind."""
        session, before, until = self._session, self.moves, time.monotonic() + SLICE
        viewer, save = session.viewer, session.save
        session.viewer, session.save = Unseen(), lambda: None
        try:
            while not self.over:
                if not session.advance(_WHOLE_RACE):
                    time.sleep(_BREATH)
                if time.monotonic() >= until:
                    break
        finally:
            session.viewer, session.save = viewer, save
        if isinstance(race := session.match.ask, Race):
            session.clock = race.now  # so that whoever takes a seat back has the time that is left
        if self.moves > before:
            save()
