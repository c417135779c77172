"""The first screen: every game as a box on a shelf, and the game or evening to continue."""

from collections.abc import Generator
from functools import partial
from random import Random

from engine.draw.fonts import Face
from engine.errors import BadFile
from engine.geometry import Box, Point
from engine.input.commands import Command
from engine.previews.preview import Subject
from engine.rules.choosing import Wishes, seats_for, suits
from engine.rules.game import Game
from engine.scenes.game_box import offer_box
from engine.scenes.library import first_shelf
from engine.scenes.library.wishes import draw_wishes
from engine.scenes.medals import Medals
from engine.shell.app import App
from engine.shell.gradual import Gradual
from engine.shell.scene import Scene
from engine.storage.evening_score import Score, score_of
from engine.storage.evenings import Evening, latest_evening
from engine.storage.last_terms import usual_minutes
from engine.storage.save_list import ListedSave
from engine.ui import theme
from engine.ui.page import page_of
from engine.ui.pages import Pages
from engine.ui.widgets import Ui

# The scenes that the library leads to are imported when they are first opened, to start quickly.

_SHELVES = Box(28, 76, 1224, 572)
_WISHES = Box(28, 672, 688, 38)
_PAGER = Box(1092, 672, 160, 38)
_ROWS, _COLUMNS = 3, 6
_FIRST_SHELF = [None, None]  # the places that it takes from the boxes


class LibraryScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._pages = Pages("shelves", _ROWS * _COLUMNS)
        self._wishes = Wishes()
        self._surprise: Game | None = None  # the last one
        self._warned: set[str] = set()
        self._medals = Medals(app)
        self.uncovered()

    def uncovered(self) -> None:
        self._latest: ListedSave | None = None
        self._evening: Evening | None = None  # that has no champion yet
        self._score: Score | None = None
        self._gallery = self._app.new_gallery()
        self._app.restock()
        self._take_stock()
        self._readings = Gradual(self._find_latest()), Gradual(self._read_records())
        self._opening = True
        self._read_on()

    def covered(self) -> None:
        self._gallery.rest()

    def closed(self) -> None:
        self._gallery.rest()

    def back(self) -> None:
        self._wishes, self._app.company = Wishes(), ()

    def obey(self, command: Command) -> bool:
        return self._pages.obey(command)

    def update(self, seconds: float) -> bool:
        found, self._opening = self._read_on(), False
        if self._catalogue is not self._app.catalogue:  # a game was dropped on the window
            self._take_stock()
            self._pages.show(0)
            found = True
        if not (self._latest and self._gallery.update(seconds)):
            return found
        preview = self._gallery.get(Subject("save", self._latest.path))
        if preview and preview.problem:
            self._complain(self._latest, preview.problem)
        return True

    def draw(self, ui: Ui) -> None:
        ui.canvas.backdrop("parlour/wall")
        ui = page_of(ui)
        cells: list[Box] = []
        for row in _SHELVES.rows(_ROWS, 24):
            ui.canvas.art("parlour/shelf", Box(16, row.bottom - 4, 1248, 26))
            cells += row.columns(_COLUMNS, 16)
        paged = len(_FIRST_SHELF) + len(self._games) > len(cells)
        # What is wished for must not lie on some later page.
        games = sorted(self._games, key=lambda game: paged and not self._wanted(game))
        shown = self._pages.among([*_FIRST_SHELF, *games])
        if self._pages.page == 0:
            self._draw_first_shelf(ui, cells[0].union(cells[1]))
        for game, cell in zip(shown, cells, strict=False):
            if game:
                self._draw_box(ui, game, cell)
        draw_wishes(ui, _WISHES, self._wishes, self._wish, self._open_surprise)
        self._pages.draw_in(ui, _PAGER, "Shelves")
        left, right = _WISHES.right + 20, _PAGER.x - 12 if paged else _SHELVES.right
        words = Box(left, _WISHES.y - 2, right - left, 44)
        ui.canvas.paragraph(self._caption(), words, 16, theme.CREAM, face=Face.ITALIC, middle=True)
        self._draw_header(ui)

    def _take_stock(self) -> None:
        self._catalogue = self._app.catalogue
        self._games = self._catalogue.boxes
        self._minutes = usual_minutes(self._games, self._app.settings)

    def _read_on(self) -> bool:
        """Returns whether there is anything new to show."""
        latest, records = self._readings
        found = latest.advance(briefly=self._opening)
        return (latest.done and records.advance(briefly=self._opening)) or found

    def _find_latest(self) -> Generator[None, None, None]:
        app, resting_on = self._app, self.focus.key or self._games[0].key
        try:
            evening = latest_evening(app.home.evenings)
        except BadFile as error:
            evening = None
            self._warn(str(error))
        if evening and not evening.crowned:
            self._evening, self._score = evening, Score(evening.seats, ())
        latest = yield from app.saves.to_continue(app.catalogue)
        self._latest = latest.unfinished
        if latest.unreadable:
            self._complain(latest.unreadable, latest.unreadable.problem)
        if (self._latest or self._evening) and self.focus.key in (None, resting_on):
            self.focus.reset()

    def _read_records(self) -> Generator[None, None, None]:
        app = self._app
        yield from app.records.catch_up()
        self._medals = Medals(app)
        if self._evening:
            self._score = score_of(self._evening, app.records.results)

    def _complain(self, listed: ListedSave, problem: str) -> None:
        problem = problem.replace(str(listed.path), listed.path.name)
        self._warn(f"{problem} It is kept under Saved games.")

    def _warn(self, problem: str) -> None:
        if problem not in self._warned:
            self._app.notices.warn(problem)
        self._warned.add(problem)

    def _draw_first_shelf(self, ui: Ui, box: Box) -> None:
        app, latest = self._app, self._latest
        if app.company:
            first_shelf.draw_company(ui, box, app.company, self.back)
        elif self._score and self._evening_is_latest:
            first_shelf.draw_open_evening(ui, box, self._score, self._open_evening)
        elif latest and latest.save and (game := app.catalogue.find(latest.save.key)):
            resume = partial(self._resume, latest)
            first_shelf.draw_saved_game(ui, box, latest, game, self._gallery, resume)
        else:
            first_shelf.draw_welcome(ui.canvas, box)

    @property
    def _evening_is_latest(self) -> bool:
        """Unless some other game has been played since it began."""
        evening, latest = self._evening, self._latest
        if not (evening and latest and latest.save):
            return evening is not None
        return latest.save.occasion.evening == evening.id or evening.began_after(latest.changed)

    def _draw_header(self, ui: Ui) -> None:
        canvas, stack = ui.canvas, self._app.stack
        canvas.art("parlour/icon", Box(26, 12, 48, 48))
        canvas.text("Parlour", Point(84, 36), 36, theme.GOLD, face=Face.TITLE, room=136)
        entries = [
            ("Game night", "cup", self._open_evening),
            ("Deal of the day", "today", self._open_deal),
            ("Records", "podium", self._open_records),
            ("Saved games", "saves", self._open_saves),
            ("Workshop", "pencil", self._open_workshop),
            ("Settings", "settings", self._open_settings),
            ("Quit", "close", lambda: stack.cut_to(0)),
        ]
        widths = [56 + len(label) * 8.2 for label, _, _ in entries]
        x = _SHELVES.right - sum(widths)
        for (label, icon, action), width in zip(entries, widths, strict=True):
            first = icon == "cup"
            ui.button(
                label,
                Box(x - 10 * first, 16, width, 40),
                action,
                key=("menu", icon),
                look="plain" if first else "quiet",
                icon=icon,
                size=15,
                aside=True,
            )
            x += width

    def _draw_box(self, ui: Ui, game: Game, cell: Box) -> None:
        """One that is not wished for stays in its place, in the shade."""
        wanted = self._wanted(game)
        action = partial(self._open_setup, game)
        minutes, refusal = self._minutes[game.key], self._refusal(game)
        label = ". ".join(filter(None, (game.title, self._medals.words(game))))
        cover = offer_box(
            ui,
            self._app.covers,
            game,
            minutes,
            cell,
            action,
            label=label,
            aside=not wanted,
            refusal=refusal,
        )
        self._medals.draw(ui.canvas, game, cover)
        if not wanted:
            pointed = self.focus.key == game.key
            shade = cell.shifted(dy=-5 * pointed)
            ui.canvas.rect(shade, theme.NIGHT, radius=3, alpha=0.35 if pointed else 0.74)

    def _wanted(self, game: Game) -> bool:
        return self._wishes.met_by(game, self._minutes[game.key]) and not self._refusal(game)

    def _refusal(self, game: Game) -> str:
        if suits(game, self._app.company):
            return ""
        return f"{game.name} has seats for only {game.players[1]} of you."

    def _caption(self) -> str:
        if game := next((game for game in self._games if game.key == self.focus.key), None):
            return self._refusal(game) or game.blurb
        if self._wishes == Wishes():
            return ""
        count = sum(map(self._wanted, self._games))
        return f"{count} of the {len(self._games)} games will do." if count else "No game will do."

    def _wish(self, wishes: Wishes) -> None:
        self._wishes = wishes
        self._pages.show(0)

    def _open_surprise(self) -> None:
        if wanted := [game for game in self._games if self._wanted(game)]:
            fresh = [game for game in wanted if game != self._surprise]
            self._surprise = Random().choice(fresh or wanted)
            self._open_setup(self._surprise)
        else:
            self._app.refuse("No game meets all those wishes. Let one of them go.")

    def _open_setup(self, game: Game) -> None:
        from engine.scenes.setup.setup import SetupScene

        company = self._app.company
        self._app.stack.push(SetupScene(self._app, game, company and seats_for(game, company, 1)))

    def _open_evening(self) -> None:
        from engine.scenes.evening.evening import EveningScene
        from engine.scenes.resuming import open_evening

        if self._evening:
            open_evening(self._app, self._evening)
        else:
            self._app.stack.push(EveningScene(self._app))

    def _open_deal(self) -> None:
        from engine.scenes.goals.daily import DailyScene

        self._app.records.read()
        self._app.stack.push(DailyScene(self._app))

    def _open_records(self) -> None:
        from engine.scenes.records.records import RecordsScene

        self._app.stack.push(RecordsScene(self._app))

    def _open_settings(self) -> None:
        from engine.scenes.settings import SettingsScene

        self._app.stack.push(SettingsScene(self._app))

    def _open_workshop(self) -> None:
        self._app.stack.replace(self._app.workshop.boards(self._app, None))

    def _open_saves(self) -> None:
        from engine.scenes.records.saves import SavesScene

        self._app.stack.push(SavesScene(self._app))

    def _resume(self, listed: ListedSave) -> None:
        from engine.scenes.resuming import open_saved

        open_saved(self._app, listed.path)
