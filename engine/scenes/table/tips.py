"""The lessons that a table shows until each person has acted on them once."""

from collections.abc import Hashable
from typing import NamedTuple

from engine.rules.asks import Race
from engine.scenes.table.looking import LESSON, must_look
from engine.session.session import Session
from engine.storage.settings import Settings
from engine.table.presenter import Presenter


class Tip(NamedTuple):
    name: str  # under which it will be remembered as learnt
    text: str


class Tips:
    def __init__(self, session: Session, settings: Settings) -> None:
        self._session, self._settings = session, settings
        self._shown: tuple[Hashable, Tip] | None = None

    def current(self, presenter: Presenter) -> Tip | None:
        settings, session, setup = self._settings, self._session, self._session.match.setup
        if not (settings.lessons and (ask := session.open_ask)):
            return None
        seats = setup.humans if isinstance(ask, Race) or ask.seat is None else [ask.seat]
        who = "+".join(sorted(setup.names[seat] for seat in seats))
        lessons = [("parlour", LESSON if session.privacy.unsighted(ask) else None)]
        if not must_look(session):
            lessons.append((setup.game.id, presenter.table.lesson(ask)))
        for owner, lesson in lessons:
            topic = lesson and f"{owner}/{lesson.topic}"
            if lesson and settings.learnt.isdisjoint((topic, f"{topic}/{who}")):
                return Tip(f"{topic}/{who}", lesson.text)
        return None

    def note_shown(self, presenter: Presenter, moment: Hashable) -> None:
        if tip := self.current(presenter):
            self._shown = moment, tip

    def move_on(self, moment: Hashable) -> None:
        """A tip that was shown at an earlier moment has been learnt."""
        if self._shown and self._shown[0] != moment:
            self._settings.learnt.add(self._shown[1].name)
        self._shown = None
