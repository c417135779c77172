"""Uses a game's tools on the open map, and can take the last use back."""

from collections.abc import Callable

from engine.errors import UserError
from engine.paths import MAPS
from engine.shell.app import App
from engine.workshop.insight import insight_of
from engine.workshop.live import LiveMap
from engine.workshop.revising.map_file import Rewrite, revise, undo

SHIPPED = "This board comes with Parlour. Copy it, and edit the copy."


class Tools:
    def __init__(self, app: App, live: LiveMap, reread: Callable[[], None]) -> None:
        """`reread` is called whenever this has had the map read again."""
        self._app, self._live, self._reread = app, live, reread
        self._last: tuple[str, Rewrite, object] | None = None  # with the reading that followed

    @property
    def refusal(self) -> str:
        if self._live.path.is_relative_to(MAPS):
            return SHIPPED
        return "" if self._live.reading.plan else "Mend the map’s errors first."

    @property
    def undoable(self) -> str:
        """The label of the last tool, until the map is saved again."""
        return self._last[0] if self._last and self._last[2] is self._live.reading else ""

    def use(self, index: int) -> None:
        app, live = self._app, self._live
        if live.refresh():
            self._reread()
            return app.refuse("The map has just been saved. Look it over, and choose again.")
        plan = live.reading.plan
        assert plan
        game = app.catalogue[plan.board.game]
        tool = insight_of(game, plan).tools[index]
        revision = tool.revise()
        try:
            rewrite = revise(live.path, plan.board, app.catalogue.surveys[game.id], revision)
        except UserError as error:
            return app.refuse(str(error))
        self._finish(revision.notice)
        self._last = tool.label, rewrite, live.reading
        return None

    def undo(self) -> None:
        assert self._last
        try:
            undo(self._live.path, self._last[1])
        except UserError as error:
            self._app.refuse(str(error))
        else:
            self._finish("The map is as it was before.")

    def _finish(self, notice: str) -> None:
        self._live.reload()
        self._reread()
        self._app.notices.say(notice)
