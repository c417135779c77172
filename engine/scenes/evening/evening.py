"""Before a game night: who is at the table, and how long they have."""

from functools import partial
from random import Random

from engine.draw.fonts import Face
from engine.errors import BadFile
from engine.geometry import Box, Point
from engine.input.commands import Command
from engine.rules.choosing import suggest_programme, suits
from engine.rules.game import Game
from engine.rules.setup import COLOURS, Player
from engine.scenes.evening.scoreboard import ScoreboardScene, draw_night_title
from engine.scenes.game_box import draw_box, stack_boxes
from engine.scenes.players.seating import Seating, last_players
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.storage.evenings import new_evening, write_evening
from engine.storage.last_terms import usual_minutes
from engine.ui import theme
from engine.ui.page import page_of
from engine.ui.widgets import Ui
from engine.wording import counted

_PLAYERS = Box(28, 84, 580, 550)
_PLAN = Box(622, 84, 630, 550)
_SEATS = 2, len(COLOURS)
_LENGTHS = {20: "20 minutes", 40: "40 minutes", 60: "An hour", 0: "Pick as we go"}
_HOW = (
    "Every game gives you two points for each player you beat, and one for each tie. "
    "Whoever is last picks the next game."
)
_AS_WE_GO = "Choose each game when you come to it, and crown the champion whenever you like."


def _last_table(app: App) -> tuple[Player, ...]:
    games = app.catalogue
    played = filter(None, map(games.find, reversed(app.settings.tables)))
    return last_players(next(played, next(iter(games))), app.settings)


class EveningScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app, self._games = app, app.catalogue.boxes
        self._minutes = usual_minutes(self._games, app.settings)
        self.seating = Seating(app, _SEATS, app.company or _last_table(app))
        self._length = 20
        self._luck = Random()
        self._planned_for: object = None
        self._planned: list[Game] = []

    @property
    def situation(self) -> int:
        return self.seating.removed

    @property
    def programme(self) -> list[Game]:
        """It is made afresh when the length or the number of people or seats changes."""
        table = self.seating.players
        terms = self._length, len(table), sum(player.person for player in table)
        if terms != self._planned_for:
            self._planned_for, self._planned = terms, self._suggest()
        return self._planned

    def back(self) -> None:
        self._app.stack.pop()

    def uncovered(self) -> None:
        self.seating.refresh()

    def update(self, seconds: float) -> bool:
        return self.seating.update()

    def obey(self, command: Command) -> bool:
        return self.seating.obey(command)

    def draw(self, ui: Ui) -> None:
        ui.canvas.backdrop("parlour/wall")
        ui = page_of(ui)
        draw_night_title(ui.canvas, "A few games at one table, and a champion at the end.")
        for panel in (_PLAYERS, _PLAN):
            ui.panel(panel, radius=14)
        seats = _PLAYERS.inset(20)
        ui.heading("Who is playing", Point(seats.x, seats.y + 6), seats.w)
        self.seating.draw(ui, Box(seats.x, seats.y + 26, seats.w, seats.h - 26))
        self._draw_plan(ui, _PLAN.inset(20))
        self._draw_footer(ui)

    def _draw_plan(self, ui: Ui, area: Box) -> None:
        canvas = ui.canvas
        ui.heading("How long have you got", Point(area.x, area.y + 6), area.w)
        places = Box(area.x, area.y + 26, area.w, 46).columns(len(_LENGTHS), 8)
        for (length, words), box in zip(_LENGTHS.items(), places, strict=True):
            chosen = length == self._length
            choose = partial(self._choose_length, length)
            icon = "tick" if chosen else None
            ui.button(words, box, choose, key=("length", length), icon=icon, size=16, chosen=chosen)
            if chosen:
                canvas.rect(box, radius=10, stroke=theme.GOLD, width=2)
        shelf = Box(area.x, area.y + 92, area.w, area.h - 152)
        if programme := self.programme:
            for game, cell in zip(programme, stack_boxes(shelf, len(programme)), strict=True):
                draw_box(ui, self._app.covers, game, self._minutes[game.key], cell)
            minutes = sum(self._minutes[game.key] for game in programme)
            words = f"{counted(len(programme), 'game')}, about {minutes} minutes"
            at = Point(area.x, area.bottom - 22)
            canvas.text(words, at, 18, theme.CREAM, face=Face.BOLD, room=area.w - 230)
            button = Box(area.right - 210, area.bottom - 44, 210, 44)
            ui.button("Suggest others", button, self._reshuffle, key="others", icon="shuffle")
        else:
            canvas.art("parlour/trophy", Box.around(shelf.at(0.5, 0.4), 240))
            words_box = Box(shelf.x + 60, shelf.bottom - 60, shelf.w - 120, 100)
            canvas.paragraph(
                _AS_WE_GO, words_box, 21, theme.CREAM, face=Face.ITALIC, align="centre"
            )

    def _draw_footer(self, ui: Ui) -> None:
        ui.button("Back", Box(28, 650, 122, 52), self.back, key="back", icon="left")
        refusal, words = self._refusal(), Box(170, 646, 842, 60)
        if refusal:
            ui.canvas.rect(words.inset(0, 4), theme.NIGHT, radius=10, stroke=theme.ALARM)
        colour = theme.ALARM if refusal else theme.CREAM
        ui.canvas.paragraph(refusal or _HOW, words.inset(16, 7), 16, colour, middle=True)
        ui.button(
            "Begin",
            Box(1032, 650, 220, 52),
            self._begin,
            key="start",
            look="primary",
            size=20,
            default=True,
            refusal=refusal,
        )

    def _refusal(self) -> str:
        table = self.seating.players
        if not any(player.person for player in table):
            return "A game night needs at least one person."
        if not any(suits(game, table) for game in self._games):
            return "No game has seats for so many people."
        return self.seating.objection

    def _suggest(self) -> list[Game]:
        if not self._length:
            return []
        table = self.seating.players
        return suggest_programme(self._games, table, self._minutes, self._length, self._luck)

    def _choose_length(self, length: int) -> None:
        self._length = length

    def _reshuffle(self) -> None:
        others = (self._suggest() for _ in range(8))
        self._planned = next((each for each in others if each != self._planned), self._planned)

    def _begin(self) -> None:
        app = self._app
        evening = new_evening(self.seating.confirm(), [game.key for game in self.programme])
        try:
            write_evening(app.home.evenings, evening)
        except BadFile as error:
            app.refuse(f"The game night cannot be saved, so it has not begun. {error}")
            return
        app.company = ()
        app.stack.replace(ScoreboardScene(app, evening))
