"""One board, live beside Tiled.

The workshop takes the library's place at the bottom of the stack, so a game returns to it.
"""

from functools import partial
from pathlib import Path

from pygame import Rect

from engine.boards.board import Thing
from engine.boards.loading import Draft, Plan
from engine.draw.fonts import Face
from engine.errors import UserError
from engine.geometry import Box, Point
from engine.input.commands import (
    Command,
    Hover,
    Press,
)
from engine.paths import MAPS
from engine.rules.chosen_terms import ChosenTerms, differences
from engine.rules.match import Match
from engine.rules.terms_wording import own_rules_line, spell_options
from engine.scenes.printing import offer_print
from engine.shell.app import App
from engine.shell.desktop import open_or_warn
from engine.shell.scene import Scene
from engine.ui import theme
from engine.ui.page import page_of
from engine.ui.widgets import Ui
from engine.workshop.copying import copy_board
from engine.workshop.insight import insight_of
from engine.workshop.live import LiveMap
from engine.workshop.screens.board_picture import BoardPicture, draw_pin, has_new_work
from engine.workshop.screens.lab import LabScene
from engine.workshop.screens.side_panel import PANEL, SidePanel
from engine.workshop.screens.terms import TermsScene
from engine.workshop.screens.tiled_place import TiledPlaceScene
from engine.workshop.screens.tools import SHIPPED, Tools
from engine.workshop.tiled import Editor, find_tiled, open_in_tiled
from engine.workshop.trial import Trial

_STAGE = Box(24, 80, 880, 532)
_RULES = Box(26, 616, 878, 34)
_FOLDER = Box(_STAGE.right - 160, 22, 160, 40)
_SWAP = Box(_FOLDER.x - 254, 22, 244, 40)
_READY = "#a8ebb9"


class WorkshopScene(Scene):
    name = "Workshop"

    def __init__(self, app: App, path: Path) -> None:
        super().__init__()
        self._app = app
        self.live = LiveMap(path, app.catalogue.surveys)
        self.trial: Trial | None = None
        self.stage: BoardPicture | None = None
        self._tools = Tools(app, self.live, self._take_stock)
        self._panel = SidePanel(self._tools)
        self._prefer_save: bool | None = None  # to the last good board, if the designer has said
        self._editor: Editor | None = None
        self._under_pointer: Thing | None = None
        self._pixels = Rect(0, 0, 1, 1)  # of the stage
        self._take_stock()

    def back(self) -> None:
        self._app.stack.replace(self._app.workshop.boards(self._app, self.live.path))

    def uncovered(self) -> None:
        self.live.refresh()
        if self._reading is not self.live.reading:  # the lab follows the map too
            self._take_stock()
        self.focus.reset()

    def update(self, seconds: float) -> bool:
        if changed := self.live.update(seconds):
            self._take_stock()
        if self._editor and self._editor.failure:
            self._app.notices.warn(self._editor.failure)
            self._editor, changed = None, True
        return changed

    def obey(self, command: Command) -> bool:
        before = self._under_pointer
        if isinstance(command, Press):
            self._under_pointer = None
        elif isinstance(command, Hover) and self.stage:
            area, (x, y) = self._pixels, command.pixel
            at = _STAGE.at((x - area.x) / area.w, (y - area.y) / area.h)
            on_stage = _STAGE.holds(at)
            self._under_pointer = (
                self.stage.thing_at(at, self._panel.legend.hidden) if on_stage else None
            )
            return self._under_pointer is not before
        return self._panel.obey(command)

    def play(self) -> None:
        """Start a game on the last good board."""
        from engine.scenes.table.table import TableScene

        app, live = self._app, self.live
        if live.refresh():  # a key may follow a save faster than the next look at the disk
            self._take_stock()
        if not (live.good and self.trial):
            return app.refuse(self._unplayable)
        try:
            setup = self.trial.setup(live.good)
        except UserError as error:
            return app.refuse(str(error))
        app.stack.push(TableScene(app, Match(setup)))
        if live.reading.errors:
            app.notices.say("The last save has errors, so this is the last good board.")
        return None

    def _take_stock(self) -> None:
        live = self.live
        self._reading = reading = live.reading
        self._under_pointer = None
        if reading.plan:
            self._prefer_save = None
        found, good, prefer_save = reading.found, live.good, self._prefer_save
        if prefer_save is None and found and good and found is not good:
            prefer_save = has_new_work(found.board, reading.problems, good.board)
        shown = (found if prefer_save else None) or good or found
        self.stage = None
        if shown:
            game = self._app.catalogue[shown.board.game]
            words, insight = (
                self._app.catalogue.surveys[game.id].vocabulary,
                insight_of(game, shown),
            )
            self.stage = BoardPicture(shown, found, reading.problems, words, insight, _STAGE)
        self._panel.follow(reading.problems)
        if live.good and not (self.trial and self.trial.game.id == live.good.board.game):
            self.trial = Trial.usual(self._app.catalogue[live.good.board.game])
        if self.trial:
            self.trial.follow(live.good)

    @property
    def _showing_good(self) -> bool:
        return self.stage is not None and self.stage.shown is self.live.good

    @property
    def _unplayable(self) -> str:
        return "" if self.live.good else "The map cannot be played until its errors are mended."

    def _unsound(self, deed: str) -> str:
        """What leaves the workshop is the map as it is saved, and never the last good board."""
        refusal = f"The map cannot be {deed} until its errors are mended."
        return "" if self._reading.plan else refusal

    def _saved_plan(self, deed: str) -> Plan | None:
        """The map as it is on the disk now, or else a refusal."""
        if self.live.refresh():
            self._take_stock()
        if refusal := self._unsound(deed):
            self._app.refuse(refusal)
        return self._reading.plan

    # Drawing

    def draw(self, ui: Ui) -> None:
        ui.canvas.backdrop("parlour/wall")
        ui = page_of(ui)
        self._pixels = Rect(ui.canvas.pixels(_STAGE))
        stage, singled = self.stage, list[Thing]()
        if stage:
            pointed = [self._under_pointer] if self._under_pointer else []
            singled = pointed or self._panel.legend.singled(self.focus.key, stage.things)
            self._draw_stage(ui, stage, singled)
        else:
            ui.canvas.rect(_STAGE, theme.NIGHT, radius=14, alpha=0.6)
            words = "The board appears here as soon as the map can be read."
            ui.canvas.text(words, _STAGE.centre, 22, theme.CREAM, face=Face.ITALIC, align="centre")
        self._draw_header(ui)
        if self.trial:
            _draw_rules(ui, self.trial)
        self._panel.draw(ui, stage, singled, self._under_pointer)
        self._draw_buttons(ui)

    def _draw_stage(self, ui: Ui, stage: BoardPicture, singled: list[Thing]) -> None:
        alone = bool(singled) and not self._under_pointer
        stage.draw(ui.canvas, self._panel.legend.hidden, singled, alone=alone)
        if (entry := self._panel.pointed_entry(self.focus.key, stage)) and entry.course:
            stage.draw_entry(ui.canvas, entry)
        for index, tip in stage.pins():
            box, key = Box.around(tip.shifted(dy=-20), 32, 40), ("problem", index)
            lit = ui.spot(
                key,
                box,
                partial(self._panel.reveal, index),
                label=f"Problem {index + 1}",
                ring=None,
                keyboard=False,
                aside=True,
            )
            draw_pin(ui.canvas, tip, index, self._reading.problems[index], lit=lit)

    def _draw_header(self, ui: Ui) -> None:
        canvas, live, reading = ui.canvas, self.live, self._reading
        board = self.stage.shown.board if self.stage else None
        title = board.title if board else "Workshop"
        two_boards = bool(live.good and reading.found and reading.errors)
        room = (_SWAP if two_boards else _FOLDER).x - 40
        canvas.text(title, Point(26, 30), 28, theme.GOLD, face=Face.TITLE, room=room)
        game = f"{self._app.catalogue[board.game].title}  ·  " if board else ""
        canvas.text(game + self._shown_path, Point(26, 59), 14, theme.MUTED, room=room)
        errors = f"{reading.errors:,} error{'s' * (reading.errors != 1)}"
        if reading.plan:
            icon, colour, status = "tick", _READY, "Ready to play"
            detail = f"Fingerprint {reading.plan.fingerprint}"
        else:
            icon, colour, status = "close", theme.ALARM, f"{errors} in the last save"
            kept = self._showing_good
            detail = "Showing the last good board" if kept else "Mend the map in Tiled, and save"
        ui.icon(icon, Point(PANEL.x + 16, 31), 22, colour)
        canvas.text(status, Point(PANEL.x + 36, 31), 19, colour, face=Face.BOLD, room=300)
        canvas.text(detail, Point(PANEL.x + 36, 57), 14, theme.MUTED, room=300)
        if two_boards:
            label = f"Show the {'broken save' if self._showing_good else 'last good board'} (V)"
            ui.button(label, _SWAP, self._swap, icon="eye", key="swap", size=14, hotkey="v")
        if not live.path.is_relative_to(MAPS):
            show = partial(open_or_warn, live.path.parent, self._app.notices)
            ui.button("Open its folder", _FOLDER, show, icon="folder", key="folder", size=14)

    def _draw_buttons(self, ui: Ui) -> None:
        def at(x: float, w: float) -> Box:
            return Box(x, 656, w, 48)

        button, unplayable = partial(ui.button, size=16), self._unplayable
        no_board = "" if self.stage else "There is no board to copy."
        shipped = SHIPPED if self.live.path.is_relative_to(MAPS) else ""
        row = (
            ("Boards", self.back, "back", "left", "", None),
            ("Copy this board", self._copy, "copy", "plus", no_board, None),
            ("Open in Tiled", self.edit, "edit", "pencil", shipped, None),
            ("Print", self._print, "print", "print", self._unsound("printed"), None),
            ("Share", self._share, "share", "share", self._unsound("shared"), None),
            ("Players and options (O)", self._terms, "terms", "people", unplayable, "o"),
        )
        needs = [ui.canvas.measure(label, 16, Face.BOLD) + 44 for label, *_ in row]
        x, stretch = _STAGE.x, (_STAGE.w - 10 * (len(row) - 1)) / sum(needs)
        for (label, action, key, icon, refusal, hotkey), need in zip(row, needs, strict=True):
            box = at(x, need * stretch)
            button(label, box, action, key=key, icon=icon, refusal=refusal, hotkey=hotkey)
            x = box.right + 10
        button(
            "Balance lab (L)", at(922, 174), self._lab, key="lab", refusal=unplayable, hotkey="l"
        )
        ui.button(
            "Play (P)",
            at(1108, 152),
            self.play,
            key="play",
            look="primary",
            icon="play",
            size=18,
            default=True,
            refusal=unplayable,
            hotkey="p",
        )

    @property
    def _shown_path(self) -> str:
        path = self.live.path
        if path.is_relative_to(MAPS):
            return f"{path.name}, which comes with Parlour"
        own = path.is_relative_to(self._app.home.maps)
        shown = f"{path.name}, in your maps folder" if own else str(path)
        return shown.encode(errors="replace").decode()

    # Actions

    def _swap(self) -> None:
        self._prefer_save = self._showing_good
        self._take_stock()

    def _terms(self) -> None:
        assert self.trial
        self._app.stack.push(TermsScene(self._app, self.trial))

    def _lab(self) -> None:
        assert self.trial
        self._app.stack.push(LabScene(self._app, self.trial, self.live))

    def _print(self) -> None:
        if (plan := self._saved_plan("printed")) and self.trial:
            offer_print(self._app, self.trial.game, self.trial.options, plan)

    def _share(self) -> None:
        from engine.workshop.screens.sharing import offer_share

        if plan := self._saved_plan("shared"):
            offer_share(self._app, plan)

    def _copy(self) -> None:
        assert self.stage
        app, stage = self._app, self.stage
        try:
            path = copy_board(stage.shown, stage.words, app.home, self._terms_of(stage.shown))
        except UserError as error:
            app.refuse(str(error))
            return
        begin_work(app, path, f"Your copy is {path}.")

    def _terms_of(self, shown: Plan | Draft) -> ChosenTerms:
        """Those in force or, for a board that cannot be played yet, its own."""
        if self.trial and shown is self.live.good:
            return self.trial.terms
        game = self._app.catalogue[shown.board.game]
        terms = Trial.usual(game).terms
        terms.restore(game.rules_of(shown.board, None).options)
        return terms

    def edit(self) -> None:
        app = self._app
        if (tiled := find_tiled(app.settings.tiled)) is None:
            app.stack.push(TiledPlaceScene(app, self.edit))
            return
        try:
            self._editor = open_in_tiled(tiled, self.live.path)
        except UserError as error:
            app.refuse(str(error))


def begin_work(app: App, path: Path, notice: str) -> None:
    """Open a board that has just been made, in the workshop and in Tiled."""
    app.stack.replace(workshop := WorkshopScene(app, path))
    app.notices.say(notice)
    workshop.edit()


def _draw_rules(ui: Ui, trial: Trial) -> None:
    """The board's own rules and what is being tried in their place, or why that cannot be."""
    terms = trial.terms
    own = own_rules_line(terms) or "This board has no rules of its own"
    tried = spell_options(terms.game, differences(terms.options, trial.board_options), 2)
    refusal = terms.refusal(trial.players)
    words = refusal or f"{own}.{f' You are trying {tried}.' * bool(tried)}"
    ui.canvas.paragraph(words, _RULES, 15, theme.ALARM if refusal else theme.CREAM, middle=True)
