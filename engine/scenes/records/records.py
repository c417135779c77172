"""What everybody has played and won, and the evenings that have been held."""

from collections.abc import Hashable
from functools import partial

from engine.draw.fonts import Face
from engine.draw.ink import mix
from engine.draw.portraits import draw_portrait
from engine.geometry import Box, Point
from engine.input.commands import Command, Hover, Wheel
from engine.scenes.evening.scoreboard import ScoreboardScene
from engine.scenes.players.player import PlayerScene
from engine.scenes.records.career_panels import CareerPanels
from engine.scenes.records.save_rows import draw_row, row_of_evening
from engine.shell.app import App
from engine.shell.gradual import Gradual
from engine.shell.scene import Scene
from engine.storage.careers import Career
from engine.storage.players import Profile
from engine.storage.record_summary import RecordSummary, ScoredEvening, summarise
from engine.ui import theme
from engine.ui.pages import Pages
from engine.ui.tabs import BODY, ROWS, Tabs
from engine.ui.widgets import Emphasis, Ui

_PLAYERS, _EVENINGS = "Players", "Game nights"
_EMPTY = {
    _PLAYERS: (
        "Nothing in the book yet",
        "Finish a game, and everybody's wins, streaks, best scores and rivals are kept here.",
    ),
    _EVENINGS: (
        "No champion yet",
        "Hold a game night from the library. Its champion, points and games are kept here.",
    ),
}
_PEOPLE = BODY._replace(w=304)
_BEAT = 0.25  # seconds, of the dots that show while the files are read


class RecordsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._tabs = Tabs("Records", {_PLAYERS: "people", _EVENINGS: "crown"})
        self._people, self._evenings = Pages("people", 9, 4), Pages("evenings", 5)
        self._summary: RecordSummary | None = None
        self._panels: CareerPanels | None = None
        self._chosen = ""  # by `who`
        self._waited = 0.0
        self._read()

    @property
    def situation(self) -> Hashable:
        return self._tabs.chosen

    def back(self) -> None:
        self._app.stack.pop()

    def uncovered(self) -> None:
        self._read()

    def update(self, seconds: float) -> bool:
        if not self._reading.advance():
            beats, self._waited = self._waited // _BEAT, self._waited + seconds
            return self._summary is None and self._waited // _BEAT != beats
        first, summary = self._summary is None, self._reading.finish()
        self._summary = summary
        if first and summary.problems:
            self._app.notices.warn(f"{summary.problems[0]} It is left out of the records.")
        self._choose(self._chosen if self._chosen in summary.careers else _keenest(summary))
        return True

    def obey(self, command: Command) -> bool:
        """The wheel turns the list that it is over, and the page keys turn the main one."""
        if self._tabs.chosen == _EVENINGS:
            return self._evenings.obey(command)
        for pages in self._panels.lists if self._panels else ():
            mine = isinstance(command, Wheel) and pages.under_pointer
            if (mine or isinstance(command, Hover)) and pages.obey(command):
                return True
        return self._people.obey(command)

    def draw(self, ui: Ui) -> None:
        summary = self._summary
        ui = self._tabs.open_page(ui, self.back, waiting=summary is None)
        if summary is None:
            _draw_note(ui, "Reading the records", "")
            for dot in range(3):
                colour = theme.GOLD if dot == int(self._waited / _BEAT) % 3 else theme.EDGE
                ui.canvas.circle(BODY.centre.shifted(22 * (dot - 1), 102), 6, colour)
        elif self._tabs.chosen == _PLAYERS and self._panels:
            self._draw_people(ui, summary.careers)
            self._panels.draw(ui)
        elif self._tabs.chosen == _EVENINGS and summary.evenings:
            self._draw_evenings(ui, summary.evenings)
        else:
            _draw_note(ui, *_EMPTY[self._tabs.chosen])
        if summary and self._tabs.chosen == _PLAYERS:
            self._draw_changes(ui)

    def _draw_people(self, ui: Ui, careers: dict[str, Career]) -> None:
        ui.panel(_PEOPLE, radius=14)
        rows = Box(_PEOPLE.x + 12, _PEOPLE.y + 12, _PEOPLE.w - 24, _PEOPLE.h - 66)
        for (who, career), row in self._people.lay_out(ui, [*careers.items()], rows):
            canvas, name, chosen = ui.canvas, career.player.name, who == self._chosen
            if chosen:
                canvas.rect(row, mix(theme.PANEL, theme.GOLD, 0.14), radius=10, stroke=theme.GOLD)
            ui.spot(
                ("person", who),
                row,
                partial(self._choose, who),
                label=name,
                default=chosen,
                chosen=chosen,
            )
            draw_portrait(canvas, career.player, Point(row.x + 27, row.centre.y), 42)
            at, room = Point(row.x + 58, row.centre.y - 9), row.w - 68
            canvas.text(
                name, at, 17, theme.GOLD if chosen else theme.CREAM, face=Face.BOLD, room=room
            )
            canvas.text(_in_brief(career), at.shifted(dy=21), 13, theme.MUTED, room=room)
        self._people.draw(ui, _PEOPLE, "Players")

    def _draw_changes(self, ui: Ui) -> None:
        box = Box(1032, 650, 220, 52)
        add = partial(self._edit, None)
        look: Emphasis = "plain" if self._panels else "primary"
        ui.button(
            "Add a player", box, add, key="add", icon="plus", look=look, default=not self._panels
        )
        if self._panels:
            career = self._panels.career
            label = "Make a player" if career.guest else "Change player"
            ui.button(
                label, box.shifted(-232), partial(self._edit, career), key="change", icon="pencil"
            )

    def _draw_evenings(self, ui: Ui, evenings: list[ScoredEvening]) -> None:
        ui.panel(BODY, radius=14)
        for scored, box in self._evenings.lay_out(ui, evenings, ROWS):
            row = row_of_evening(scored, self._app.catalogue)
            draw_row(ui.canvas, self._app.covers, row, box, 40)
            ui.icon("right", Point(box.right - 22, box.bottom - 28), 15, theme.MUTED)
            key, label = ("evening", scored.evening.id), f"{row.when}: {row.title}"
            ui.spot(key, box, partial(self._open, scored), label=label, default=True)
        self._evenings.draw(ui, BODY)

    def _read(self) -> None:
        """What was read before stays on the screen meanwhile."""
        app = self._app
        self._reading = Gradual(summarise(app.home, app.records, app.catalogue))

    def _choose(self, who: str) -> None:
        careers = self._summary.careers if self._summary else {}
        self._chosen, self._panels = who, None
        if who in careers:
            self._panels = CareerPanels(careers[who], careers, self._app)
            self._people.show([*careers].index(who))

    def _edit(self, career: Career | None) -> None:
        app, seat = self._app, career.player if career else None
        profile = app.roster().get(seat.who) if seat else None
        app.stack.push(PlayerScene(app, profile, self._edited, like=seat))

    def _edited(self, profile: Profile) -> None:
        self._chosen = profile.id

    def _open(self, scored: ScoredEvening) -> None:
        self._app.stack.push(ScoreboardScene(self._app, scored.evening))


def _keenest(summary: RecordSummary) -> str:
    """The player who has played most, or failing that such a guest."""
    careers = summary.careers
    return max(careers, key=lambda w: (not careers[w].guest, careers[w].totals.played), default="")


def _in_brief(career: Career) -> str:
    totals = career.totals
    words = f"Won {totals.won:,} of {totals.played:,}" if totals.played else "No games yet"
    return words + " · Guest" * career.guest


def _draw_note(ui: Ui, heading: str, words: str) -> None:
    canvas, middle = ui.canvas, BODY.centre
    ui.panel(BODY, radius=14)
    canvas.art("parlour/laurel", Box.around(middle.shifted(dy=-90), 230, 190))
    ui.icon("crown", middle.shifted(dy=-102), 54, theme.GOLD)
    canvas.text(heading, middle.shifted(dy=50), 32, theme.GOLD, face=Face.TITLE, align="centre")
    canvas.paragraph(
        words, Box(middle.x - 250, middle.y + 84, 500, 80), 18, theme.CREAM, align="centre"
    )
