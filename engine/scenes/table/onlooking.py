"""What people who are out or away can do while the computer plays: come back, or skip ahead."""

from collections.abc import Callable
from functools import partial

from engine.scenes.table.stand_ins import StandInsScene
from engine.session.session import Session
from engine.session.skip import Skip
from engine.shell.app import App
from engine.table.controls import Button
from engine.table.presenter import Presenter
from engine.wording import counted


class Onlooking:
    def __init__(self, app: App, session: Session, lay_table: Callable[[], None]) -> None:
        """`lay_table` is called when what is on show has been left behind."""
        self._app, self._session, self._lay_table = app, session, lay_table
        self._match = session.match
        self._skip: Skip | None = None

    @property
    def skipping(self) -> bool:
        return self._skip is not None

    @property
    def progress(self) -> str:
        """Of the skip, if there is one."""
        if not (skip := self._skip):
            return ""
        match = self._match
        turn = f", now in {match.setup.game.turn} {match.turn}" if match.turn else ""
        return f"Skipping to the result: {counted(skip.moves, 'move')} played{turn}."

    def buttons(self, presenter: Presenter) -> list[Button]:
        """They go by the position on show, so that none tells of a knock-out before it is seen.

        Space starts on neither offer, and so it goes on hurrying the computer along.
        """
        if self._skip:
            return [Button("watch", "Watch instead", self.end_skip, primary=True)]
        if self._match.ending:
            return []
        setup, unattended = self._match.setup, self._session.unattended(presenter.at)
        away, buttons = setup.people - setup.humans, []
        if away and (unattended or presenter.actor in away):
            at_once = unattended and len(away) == 1  # where a stray click would disturb nobody
            take = partial(self.change_hands, min(away)) if at_once else self._list_seats
            buttons.append(Button("take-back", "Take a seat back", take, aside=True))
        if unattended:
            begin, lit = partial(self._begin_skip, presenter), not presenter.holding
            buttons.append(Button("skip", "Skip to the result", begin, lit, aside=True))
        return buttons

    def change_hands(self, seat: int) -> None:
        self._session.reseat(seat, away=seat in self._match.setup.humans)
        self._lay_table()

    def skip_on(self) -> None:
        skip = self._skip
        assert skip
        skip.advance()
        if skip.over:
            self.end_skip()
        if skip.endless and not self._match.ending:
            moves = counted(skip.moves, "more move")
            self._app.notices.say(f"There is no end after {moves}. The menu has “Stop here”.")

    def end_skip(self) -> None:
        if self._skip:
            self._skip = None
            self._lay_table()

    def _begin_skip(self, presenter: Presenter) -> None:
        presenter.skip()
        self._skip = Skip(self._session)

    def _list_seats(self) -> None:
        stack = self._app.stack
        stack.push(StandInsScene(stack, self._match, self.change_hands))
