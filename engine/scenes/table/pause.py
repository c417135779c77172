"""The menu over a game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.geometry import Box, Point
from engine.rules.controller import PUBLIC, Secrecy
from engine.rules.match import Match, leaders
from engine.rules.setup import roll_call
from engine.scenes.help import HelpScene
from engine.scenes.settings import SettingsScene
from engine.scenes.table.stand_ins import StandInsScene
from engine.shell.app import App
from engine.shell.question import Answer, QuestionScene, leave
from engine.shell.scene import Scene
from engine.ui import theme
from engine.ui.dialog import open_dialog
from engine.ui.widgets import Action, Ui

_WIDTH, _ROW, _GAP, _HEADING = 600, 52, 12, 34


class TableActions(NamedTuple):
    """What the menu may ask of the table under it."""

    change_hands: Callable[[int], None]
    stop: Action
    new_game: Action


class _Entry(NamedTuple):
    key: str
    label: str
    action: Action
    icon: str | None = None


class PauseScene(Scene):
    opaque = False

    def __init__(self, app: App, match: Match, table: TableActions, goal: str = "") -> None:
        super().__init__()
        self._app, self._match, self._table, self._goal = app, match, table, goal

    def back(self) -> None:
        self._app.stack.pop()

    def draw(self, ui: Ui) -> None:
        if self._app.stack.top is not self:  # its edges would show round the question above it
            return
        playing = [row for row in (self._changes(), self._pages()) if row]
        lines = len(ui.canvas.wrap(self._goal, 16, _WIDTH - 96)) if self._goal else 0
        card = lines and lines * ui.canvas.leading(16) + 24
        height = (card and card + 16) + (len(playing) + 2) * (_ROW + _GAP) + _HEADING
        ui = open_dialog(ui, "Paused", _WIDTH, height + 104)
        row = ui.canvas.box._replace(h=_ROW)
        if card:
            paper = row._replace(h=card)
            ui.canvas.rect(paper, theme.PAPER, radius=10, shade=0.07)
            words = paper.inset(16, 8)
            ui.canvas.paragraph(
                self._goal, words, 16, theme.PAPER_TEXT, align="centre", middle=True
            )
            row = row.shifted(dy=card + 16)
        ui.button("Resume", row, self.back, key="resume", look="primary", size=19)
        for entries in playing:
            row = row.shifted(dy=_ROW + _GAP)
            _draw_row(ui, entries, row)
        ui.heading("Leave this game", Point(0, row.bottom + _HEADING - 6), row.w)
        _draw_row(ui, self._ways_out(), row.shifted(dy=_ROW + _GAP + _HEADING))

    def _changes(self) -> list[_Entry]:
        match, stack = self._match, self._app.stack
        if match.ending:
            return []
        stop = _Entry("stop", "Stop here", self._ask_about_stopping, "crown")
        if not match.setup.people:
            return [stop]
        away = match.setup.people != match.setup.humans
        seats = _Entry(
            "seats",
            "Take a seat back" if away else "Hand over a seat",
            lambda: stack.replace(StandInsScene(stack, match, self._table.change_hands)),
            "people" if away else "computer",
        )
        return [seats, stop]

    def _pages(self) -> list[_Entry]:
        app, setup, stack = self._app, self._match.setup, self._app.stack
        return [
            _Entry("help", "How to play", lambda: stack.replace(HelpScene(app, setup)), "help"),
            _Entry("settings", "Settings", lambda: stack.replace(SettingsScene(app)), "settings"),
        ]

    def _ways_out(self) -> list[_Entry]:
        stack = self._app.stack

        def down_to(depth: int) -> Action:
            return lambda: leave(stack, lambda: stack.cut_to(depth))

        if self._match.setup.occasion.evening:
            first = _Entry("scoreboard", "Scoreboard", down_to(stack.scenes.index(self) - 1))
        else:
            first = _Entry("new", "New game", self._ask_about_new_game)
        return [
            first,
            _Entry("leave", "Save and leave", down_to(1)),
            _Entry("quit", "Save and quit", down_to(0)),
        ]

    def _ask_about_stopping(self) -> None:
        stack = self._app.stack
        text = f"{forecast(self._match)} A game that is stopped cannot be played on."
        answers = [Answer("Keep playing"), Answer("Stop the game", self._table.stop)]
        stack.replace(QuestionScene(stack, "Stop here?", text, answers))

    def _ask_about_new_game(self) -> None:
        stack = self._app.stack
        text = (
            "The same players will begin again. "
            "The moves that you have made in this game are kept under Saved games."
        )
        answers = [Answer("Keep playing"), Answer("Start a new game", self._table.new_game)]
        stack.replace(QuestionScene(stack, "Start a new game?", text, answers))


def _draw_row(ui: Ui, entries: Sequence[_Entry], row: Box) -> None:
    for entry, box in zip(entries, row.columns(len(entries), _GAP), strict=True):
        ui.button(entry.label, box, entry.action, key=entry.key, icon=entry.icon)


def forecast(match: Match) -> str:
    """Who would win if the game were stopped now, from what the whole room can see."""
    setup, ahead = match.setup, leaders(match.rules.standings(match.view(PUBLIC)))
    names = roll_call([setup.players[seat] for seat in ahead], 4)
    if (loser := setup.sole_loser(ahead)) is not None:
        outcome = f"{setup.names[loser]} would lose"
    elif ahead:
        outcome = f"{names} would {'win' if len(ahead) == 1 else 'share the win'}"
    else:
        outcome = "it would be a draw"
    if match.rules.secrecy is Secrecy.NONE:
        return f"With the standings as they are, {outcome}."
    return f"By the standings that everybody can see, {outcome}."
