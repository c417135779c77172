"""Before a game: by which preset, who plays, with which options, on which board."""

from msgspec.structs import replace

from engine.draw.fonts import Face
from engine.errors import UserError
from engine.geometry import Box, Point
from engine.input.commands import Command, Do, Press
from engine.rules.game import Game
from engine.rules.goals import challenges_for
from engine.rules.help_page import help_page
from engine.rules.luck import luck_note
from engine.rules.match import Match
from engine.rules.occasion import Occasion
from engine.rules.options import Preset
from engine.rules.setup import Player, arrange, new_seed
from engine.scenes.goals.goals import GoalsScene
from engine.scenes.help import HelpScene
from engine.scenes.players.seating import Seating, last_players
from engine.scenes.setup.board_picker import BoardPicker
from engine.scenes.setup.house_rules import HouseRulesScene
from engine.scenes.setup.option_list import OptionPanel
from engine.scenes.setup.preset_cards import PresetCards
from engine.scenes.table.table import TableScene
from engine.session.honours import medals_of
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.storage.last_terms import recall_terms, remember_terms
from engine.storage.maps import maps_for
from engine.ui import theme
from engine.ui.document import draw_opening
from engine.ui.page import page_of
from engine.ui.widgets import Ui

_GOALS = Box(1012, 19, 240, 44)
_PRESETS = Box(28, 78, 1090, 110)
_HOUSE_RULES = Box(1132, 78, 120, 110)
_ABOUT = Box(28, 202, 304, 432)
_PLAYERS = Box(346, 202, 500, 432)
_OPTIONS = Box(860, 202, 392, 432)
_GAP = 14
_LEAST_AIM = 120  # the height of a panel that is worth giving to it


class SetupScene(Scene):
    def __init__(
        self, app: App, game: Game, players: tuple[Player, ...] = (), evening: str = ""
    ) -> None:
        """Without `players`, those of last time are seated. An evening's cannot be changed."""
        super().__init__()
        self._app, self._game, self._evening = app, game, evening
        boards, self._gallery = maps_for(game, app.home), app.new_gallery()
        self.seating = Seating(
            app,
            game.players,
            players or last_players(game, app.settings),
            roles=game.roles,
            kinds=game.seat_kinds,
            locked=bool(evening),
        )
        self.terms = recall_terms(game, app.settings, boards)
        self._board = BoardPicker(self.terms, boards, self._gallery)
        self._options = OptionPanel(app, self.terms, self._reset, self._terms_refusal)
        self._cards = PresetCards(self.terms, app.settings, self._choose_preset)
        self._page: tuple[dict[str, str], str] | None = None  # of help, and the options in it
        self._starting: object = None  # the board that Start was pressed for, while it is awaited

    @property
    def options(self) -> dict[str, str]:
        return self.terms.options

    @property
    def situation(self) -> int:
        """When a player leaves, the next one's button comes under the pointer."""
        return self.seating.removed

    def back(self) -> None:
        self._app.stack.pop()

    def covered(self) -> None:
        self._gallery.rest()
        self._starting = None

    def uncovered(self) -> None:
        self.seating.refresh()
        self._cards = PresetCards(self.terms, self._app.settings, self._choose_preset)

    def closed(self) -> None:
        self._gallery.rest()

    def update(self, seconds: float) -> bool:
        changed = self._board.update(seconds) | self.seating.update()
        if self._starting != self.terms.board:
            self._starting = None
        if self._starting and not self._board.awaited:
            self._start()
        return changed

    def obey(self, command: Command) -> bool:
        if isinstance(command, Press) and command.does is Do.HELP:
            self._help()
            return True
        return self.seating.obey(command) or self._options.rows.obey(command, self.focus)

    def draw(self, ui: Ui) -> None:
        ui.canvas.backdrop("parlour/wall")
        ui = page_of(ui)
        self._draw_title(ui)
        self._cards.draw(ui, _PRESETS)
        self._draw_house_rules(ui, _HOUSE_RULES)
        players, options, aim = self._panels()
        for panel in filter(None, (_ABOUT, players, options, aim)):
            ui.panel(panel, radius=14)
        if self._game.map:
            self._board.draw(ui, _ABOUT.inset(18))
        else:
            self._draw_about(ui, _ABOUT.inset(18), with_aim=aim is None)
        seats = players.inset(18)
        ui.heading("Players, in order of play", Point(seats.x, seats.y + 6), seats.w)
        self.seating.draw(ui, Box(seats.x, seats.y + 26, seats.w, seats.h - 26))
        if aim:
            draw_opening(ui, self._help_page(), aim.inset(18, 14))
        self._options.draw(ui, options.inset(20, 18))
        self._draw_footer(ui)

    def _draw_title(self, ui: Ui) -> None:
        game, x = self._game, 30
        if game.map:  # the board has taken the cover's place
            cover, x = Box(28, 14, 84, 52), 128
            self._app.covers.draw(ui.canvas, game, cover)
            ui.canvas.rect(cover.inset(-1), radius=3, stroke=theme.PAPER, width=2)
        ui.canvas.text(
            game.title, Point(x, 41), 36, theme.GOLD, face=Face.TITLE, room=_GOALS.x - 140
        )
        if not self._evening and (not game.parent or medals_of(game) or challenges_for(game)):
            ui.button(
                "Medals and challenges",
                _GOALS,
                self._goals,
                key="goals",
                icon="medal",
                size=16,
                aside=True,
            )

    def _draw_house_rules(self, ui: Ui, box: Box) -> None:
        saved = len(self._app.settings.house_rules.get(self._game.key, ()))
        ui.button("", box, self._house_rules, key="house", words="House rules")
        ui.icon("saves", box.at(0.5, 0.27), 24, theme.GOLD)
        for words, down, size, colour, face in (
            ("House rules", 0.56, 15, theme.CREAM, Face.BOLD),
            (f"{saved} saved" if saved else "Save your own", 0.77, 13, theme.MUTED, Face.REGULAR),
        ):
            at = box.at(0.5, down)
            ui.canvas.text(words, at, size, colour, face=face, align="centre", room=box.w - 14)

    def _panels(self) -> tuple[Box, Box, Box | None]:
        """The players and the options, and the aim under whichever of them leave it room."""
        needs = {
            _PLAYERS: self.seating.height + 62,
            _OPTIONS: self._options.height + 36,
        }
        short = [box for box, height in needs.items() if box.h - height - _GAP >= _LEAST_AIM]
        if not short:
            return _PLAYERS, _OPTIONS, None
        height, above = max(needs[box] for box in short), short[0].union(short[-1])
        players, options = (box._replace(h=height) if box in short else box for box in needs)
        aim = Box(above.x, above.y + height + _GAP, above.w, above.h - height - _GAP)
        return players, options, aim

    def _draw_about(self, ui: Ui, area: Box, *, with_aim: bool) -> None:
        cover = area._replace(h=area.w * (0.55 if with_aim else 0.75))
        ui.canvas.backdrop(self._game.cover, cover)
        words = Box(area.x, cover.bottom + 12, area.w, area.h - cover.h - 12)
        if with_aim:
            draw_opening(ui, self._help_page(), words)
        else:
            blurb, face = self._game.blurb, Face.ITALIC
            ui.canvas.paragraph(
                blurb, words, 21, theme.CREAM, face=face, align="centre", middle=True
            )

    def _draw_footer(self, ui: Ui) -> None:
        ui.button("Back", Box(28, 650, 122, 52), self.back, key="back", icon="left")
        ui.button("How to play", Box(162, 650, 170, 52), self._help, key="help", icon="help")
        refusal, words = self._refusal(), Box(346, 646, 672, 60)
        if refusal:
            ui.canvas.rect(words.inset(0, 4), theme.NIGHT, radius=10, stroke=theme.ALARM)
            ui.canvas.paragraph(refusal, words.inset(16, 7), 16, theme.ALARM, middle=True)
        else:
            ui.canvas.paragraph(self._advice(), words.inset(8, 0), 16, theme.CREAM, middle=True)
        ui.button(
            "Start",
            Box(1032, 650, 220, 52),
            self._start,
            key="start",
            look="primary",
            size=20,
            default=True,
            refusal=refusal,
        )

    def _help_page(self) -> str:
        if self._page is None or self._page[0] != self.options:
            self._page = self.options, help_page(self._game, self.options)
        return self._page[1]

    def _advice(self) -> str:
        advise, terms = self._game.workings.advice, self.terms.terms(len(self.seating.players))
        advice = advise(terms) if advise and terms else ""
        return f"{luck_note(self.terms, self.seating.players)}\n{advice}".strip()

    def _terms_refusal(self) -> str:
        return self.terms.refusal(len(self.seating.players))

    def _refusal(self) -> str:
        return self._board.problem or self.seating.objection or self._terms_refusal()

    def _choose_preset(self, preset: Preset) -> None:
        self.terms.choose_preset(preset)
        self._board.follow()

    def _reset(self) -> None:
        self._choose_preset(self.terms.preset)

    def _house_rules(self) -> None:
        self._app.stack.push(HouseRulesScene(self._app, self.terms, self._choose_preset))

    def _goals(self) -> None:
        people = (player for player in self.seating.confirm() if player.person)
        self._app.records.read()
        self._app.stack.push(GoalsScene(self._app, self._game, next(people, None)))

    def _help(self) -> None:
        self._app.stack.push(HelpScene(self._app, self.terms))

    def _start(self) -> None:
        app, terms, players = self._app, self.terms, tuple(self.seating.players)
        self._starting = terms.board if self._board.awaited else None
        if self._starting:
            return
        self._board.insist()
        if refusal := self._refusal():
            app.refuse(refusal)
            return
        try:
            setup = arrange(
                self._game, players, options=terms.options, seed=new_seed(), board=terms.plan
            )
        except UserError as error:
            app.refuse(str(error))
            return
        remember_terms(app.settings, terms, self.seating.confirm())
        app.keep_settings()
        app.company = ()
        setup = replace(setup, occasion=Occasion(evening=self._evening))
        app.stack.replace(TableScene(app, Match(setup)))
