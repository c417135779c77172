"""A game night between its games: how it stands, what comes next, and at last its champion."""

from collections.abc import Hashable
from contextlib import suppress

from msgspec.structs import replace

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.errors import BadFile
from engine.geometry import Box, Point
from engine.input.commands import Command
from engine.rules.choosing import seats_for
from engine.rules.game import Game
from engine.scenes.evening.champion import CELEBRATION, draw_champions
from engine.scenes.evening.next_game import NextGame
from engine.scenes.evening.score_sheet import draw_score_sheet
from engine.scenes.game_box import draw_box
from engine.scenes.setup.setup import SetupScene
from engine.scenes.table.table import TableScene
from engine.shell.app import App
from engine.shell.question import Answer, QuestionScene
from engine.shell.scene import Scene
from engine.storage.evening_score import score_of
from engine.storage.evenings import Evening, erase_evening, find_evening, write_evening
from engine.storage.last_terms import usual_minutes
from engine.storage.saves import open_match
from engine.ui import theme
from engine.ui.page import page_of
from engine.ui.widgets import Ui
from engine.wording import counted

_SHEET = Box(28, 84, 650, 550)
_NEXT = Box(692, 84, 560, 550)
_COUNTING = 1.6  # seconds in which a game's points are added
_POINTS = "Two points for each player you beat, and one for each tie."


def draw_night_title(canvas: Canvas, words: str) -> None:
    canvas.art("parlour/trophy", Box(26, 14, 52, 56))
    x = 110 + canvas.text("Game night", Point(88, 43), 36, theme.GOLD, face=Face.TITLE, room=240)
    canvas.text(words, Point(x, 46), 19, theme.CREAM, face=Face.ITALIC, room=1252 - x)


class ScoreboardScene(Scene):
    def __init__(self, app: App, evening: Evening) -> None:
        super().__init__()
        self._app, self.evening = app, evening
        self._games = app.catalogue.boxes
        self._minutes = usual_minutes(self._games, app.settings)
        self._age = CELEBRATION  # of the latest news: a game's points, or the crown
        self._read()

    @property
    def situation(self) -> Hashable:
        return self.evening.crowned, self.evening.set_aside, self._next.wide

    def situation_changed(self) -> None:
        self.focus.reset()

    def uncovered(self) -> None:
        rounds = self.score.rounds
        self._read()
        if self.score.rounds != rounds:
            self._announce("parlour/gain")

    def back(self) -> None:
        self._app.stack.pop()

    def obey(self, command: Command) -> bool:
        return self._next.pages.obey(command)

    def update(self, seconds: float) -> bool:
        was, self._age = self._age, self._age + seconds
        return was < (CELEBRATION if self.evening.crowned else _COUNTING)

    def play_on(self) -> None:
        """Go back to the game that was left, if there is one."""
        if self._under_way:
            try:
                match = open_match(self._under_way.path, self._app.catalogue)
            except BadFile as error:
                self._app.notices.warn(str(error))
            else:
                self._app.stack.push(TableScene(self._app, match, self._under_way.path))

    def draw(self, ui: Ui) -> None:
        ui.canvas.backdrop("parlour/wall")
        ui, crowned = page_of(ui), self.evening.crowned
        draw_night_title(ui.canvas, self._subtitle())
        for panel in (_SHEET, _NEXT):
            ui.panel(panel, radius=14)
        t = 1 if crowned else min(1, self._age / _COUNTING)
        draw_score_sheet(ui, _SHEET.inset(20, 16), self.score, self._app, t)
        side = _NEXT.inset(20)
        if crowned:
            draw_champions(ui.canvas, side, self.score, self._age)
        elif self._under_way:
            self._draw_game_under_way(ui, side)
        elif self._next.programme_is_over:
            self._draw_finish(ui, side)
        else:
            self._next.draw(ui, side, self._app.covers, self._set_up)
        self._draw_footer(ui)

    def _read(self) -> None:
        """From the disk, where another copy of Parlour may have moved the evening on."""
        app = self._app
        with suppress(BadFile):  # then it goes on as it was last seen
            self.evening = find_evening(app.home.evenings, self.evening.id) or self.evening
        results, roster = app.records.read(), app.roster()
        self._seats = tuple(map(roster.up_to_date, self.evening.seats))
        self.score = score_of(replace(self.evening, seats=self._seats), results)
        self._next = NextGame(self.evening, self.score, self._games, self._minutes)
        not_these = {*self.evening.set_aside, *(each.save for each in self.score.rounds)}
        crowned = self.evening.crowned
        self._under_way = None if crowned else app.saves.of_evening(self.evening.id, not_these)

    def _announce(self, sound: str) -> None:
        settings = self._app.settings
        self._age = CELEBRATION if settings.reduced_motion or settings.speed == "instant" else 0
        self._app.speaker.play(sound)

    def _subtitle(self) -> str:
        played, planned = len(self.score.rounds), len(self.evening.programme)
        if self.evening.crowned:
            return f"{self.evening.date}, {counted(played, 'game')}"
        if not played:
            return f"{counted(planned, 'game')} to play" if planned else "Nobody has scored yet"
        games = f"{played} of {planned} games" if played < planned else counted(played, "game")
        return f"{self.score.verdict(crowned=False)} after {games}"

    def _draw_game_under_way(self, ui: Ui, area: Box) -> None:
        assert self._under_way and self._under_way.save
        _draw_headline(ui.canvas, area, "This game is not finished")
        if game := self._app.catalogue.find(self._under_way.save.key):
            box = Box.around(area.at(0.5, 0.47), 380, 310)
            draw_box(ui, self._app.covers, game, self._minutes.get(game.key, game.minutes), box)
        aside, on = Box(area.x, area.bottom - 54, area.w, 54).columns(2, 14)
        ui.button("Set it aside", aside, self._ask_to_set_aside, key="aside", size=18)
        ui.button("Play on", on, self.play_on, key="on", look="primary", size=18, default=True)

    def _draw_finish(self, ui: Ui, area: Box) -> None:
        _draw_headline(ui.canvas, area, "That was the last game")
        ui.canvas.glow(Box.around(area.at(0.5, 0.44), 400), theme.GOLD, alpha=0.22)
        ui.canvas.art("parlour/trophy", Box.around(area.at(0.5, 0.47), 300))
        more, crown = Box(area.x, area.bottom - 54, area.w, 54).columns(2, 14)
        ui.button("One more game", more, self._next.widen, key="wide", size=18)
        ui.button(
            "Crown the champion", crown, self._crown, key="crown", look="primary", default=True
        )

    def _draw_footer(self, ui: Ui) -> None:
        crowned, below = self.evening.crowned, self._app.stack.scenes[0]
        label = below.name if self._app.stack.scenes[1:2] == [self] else "Back"
        ui.button(label, Box(28, 650, 140, 52), self.back, key="back", icon="left", aside=True)
        words = Box(188, 646, 800, 60)
        ui.canvas.paragraph(_POINTS, words, 16, theme.CREAM, middle=True)
        if not crowned and (self._under_way or not self._next.programme_is_over):
            box = Box(1012, 650, 240, 52)
            ui.button("End the evening", box, self._ask_to_end, key="end", icon="cup", aside=True)

    def _set_up(self, game: Game) -> None:
        players = seats_for(game, self._seats, len(self.score.rounds))
        self._app.stack.push(SetupScene(self._app, game, players, self.evening.id))

    def _ask(self, title: str, text: str, answer: Answer) -> None:
        stack = self._app.stack
        stack.push(QuestionScene(stack, title, text, [Answer("Keep playing"), answer]))

    def _ask_to_set_aside(self) -> None:
        text = "It will not count tonight. It stays under Saved games."
        self._ask("Set this game aside?", text, Answer("Set it aside", self._set_aside))

    def _set_aside(self) -> None:
        if self._under_way:
            names = (*self.evening.set_aside, self._under_way.path.name)
            self._keep(replace(self.evening, set_aside=names))

    def _ask_to_end(self) -> None:
        left = " The unfinished game stays under Saved games." * bool(self._under_way)
        if self.score.rounds:
            text = f"{self.score.verdict(crowned=False)}.{left}"
            self._ask("End the evening?", text, Answer("Crown the champion", self._crown))
        else:
            text = f"No game has been finished, so there will be no champion.{left}"
            self._ask("Call the evening off?", text, Answer("Call it off", self._call_off))

    def _crown(self) -> None:
        self._read()
        if self._keep(replace(self.evening, crowned=True)):
            self._announce("parlour/win")

    def _call_off(self) -> None:
        try:
            erase_evening(self._app.home.evenings, self.evening)
        except BadFile as error:
            self._app.refuse(str(error))
        else:
            self.back()

    def _keep(self, evening: Evening) -> bool:
        try:
            write_evening(self._app.home.evenings, evening)
        except BadFile as error:
            self._app.refuse(f"The game night is as it was, since it cannot be saved. {error}")
            return False
        self._read()
        return True


def _draw_headline(canvas: Canvas, area: Box, words: str) -> None:
    at = Point(area.centre.x, area.y + 24)
    canvas.text(words, at, 26, theme.GOLD, face=Face.TITLE, align="centre", room=area.w)
