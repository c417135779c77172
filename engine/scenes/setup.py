"""Before a game: who plays, with which options, on which board."""

from functools import partial
from pathlib import Path

from engine.boards.loading import Plan, load_plan
from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.errors import UserError
from engine.geometry import Box, Point
from engine.input.commands import (
    Command,
    Do,
    Press,
)
from engine.paths import MAPS
from engine.previews.preview import Subject
from engine.rules.game import Game
from engine.rules.help_page import help_page
from engine.rules.match import Match
from engine.rules.options import Terms, settle
from engine.rules.setup import COLOURS, Player, arrange, new_seed, seat_players
from engine.scenes.help import HelpScene
from engine.scenes.seating import Seating
from engine.scenes.table import TableScene
from engine.shell.app import App
from engine.shell.scene import Scene
from engine.storage.maps import maps_for
from engine.storage.settings import LastTable
from engine.ui import theme
from engine.ui.document import draw_document
from engine.ui.page import page_of
from engine.ui.widgets import Ui

_ABOUT = Box(28, 92, 340, 528)
_PLAYERS = Box(384, 92, 524, 528)
_OPTIONS = Box(924, 92, 328, 528)
_ROOMY = 124  # the height of an option with its help under it


class SetupScene(Scene):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__()
        self._app, self._game = app, game
        last = app.settings.tables.get(game.id)
        self.seating = Seating(game, self._last_players())
        values = {option.name: option.values for option in game.options}
        remembered = last.options.items() if last else ()
        self.options = settle(game.options, {n: v for n, v in remembered if v in values.get(n, ())})
        self._maps = maps_for(game, app.home)
        self._map: Path | None = None
        self._plan: Plan | None = None
        self._map_problem = ""
        self._gallery = app.new_gallery()
        self._awaited = False  # a board of the user's is not read here until its preview has come
        self._starting = False  # Start was pressed meanwhile
        if self._maps:
            self._choose_map(
                next((m for m in self._maps if last and str(m) == last.map), self._maps[0])
            )

    def back(self) -> None:
        self._app.stack.pop()

    def covered(self) -> None:
        self._gallery.rest()
        self._starting = False

    def closed(self) -> None:
        self._gallery.rest()

    def update(self, seconds: float) -> bool:
        changed = self._gallery.update(seconds)
        if not (self._awaited and (preview := self._gallery.get(self._subject))):
            return changed
        self._awaited, self._map_problem = False, preview.problem
        if preview.pixels and preview.current:
            self._read_map()
        if self._starting:
            self._start()
        return True

    def obey(self, command: Command) -> bool:
        if isinstance(command, Press) and command.does is Do.HELP:
            self._help()
            return True
        return self.seating.obey(command)

    def draw(self, ui: Ui) -> None:
        ui.canvas.backdrop("parlour/wall")
        ui = page_of(ui)
        canvas, game = ui.canvas, self._game
        canvas.text(game.title, Point(32, 50), 38, theme.GOLD, face=Face.TITLE, room=1200)
        players, options, aim = self._panels()
        for panel in (_ABOUT, players, options):
            ui.panel(panel, radius=14)
        if aim:
            self._draw_aim(ui, aim)
        self._draw_about(ui, _ABOUT.inset(18), with_aim=aim is None)
        ui.heading("Players, in order of play", Point(_PLAYERS.x + 20, 120), _PLAYERS.w - 40)
        self.seating.draw(ui, Box(_PLAYERS.x + 20, 144, _PLAYERS.w - 40, players.h - 68))
        self._draw_options(ui, _OPTIONS.inset(20))

        ui.button("Back", Box(28, 644, 140, 52), self.back, key="back", icon="left")
        ui.button("How to play", Box(182, 644, 186, 52), self._help, key="help", icon="help")
        canvas.paragraph(self._advice(), Box(392, 636, 610, 68), 16, theme.CREAM, middle=True)
        refusal, box = self._map_problem or self.seating.objection, Box(1032, 644, 220, 52)
        ui.button(
            "Start",
            box,
            self._start,
            key="start",
            look="primary",
            size=20,
            default=True,
            refusal=refusal,
        )

    @property
    def _subject(self) -> Subject:
        assert self._map
        return Subject("opening", self._map, self._game.id)

    def _panels(self) -> tuple[Box, Box, Box | None]:
        """The players, the options, and the aim of a board game in whatever room those leave."""
        if not self._maps:
            return _PLAYERS, _OPTIONS, None
        seats = 60 + self._game.players[1] * 58
        both = max(seats, 60 + len(self._game.options) * _ROOMY)
        wide = _PLAYERS.h - both > 150
        height, above = (both, _PLAYERS.union(_OPTIONS)) if wide else (seats, _PLAYERS)
        aim = Box(above.x, above.y + height + 16, above.w, above.h - height - 16)
        return _PLAYERS._replace(h=height), _OPTIONS._replace(h=height) if wide else _OPTIONS, aim

    def _draw_about(self, ui: Ui, area: Box, *, with_aim: bool) -> None:
        canvas, game = ui.canvas, self._game
        cover = area._replace(h=area.w * 0.625 if not self._maps else 150)
        canvas.backdrop(f"{game.id}/cover", cover)
        blurb = Box(area.x, cover.bottom + 10, area.w, 76 if self._maps else 130)
        y = blurb.y + canvas.paragraph(game.blurb, blurb, 18, theme.CREAM, face=Face.ITALIC)
        if not self._maps:
            facts = f"{game.player_range} players, about {game.minutes} minutes"
            canvas.text(facts, Point(area.x, y + 24), 15, theme.MUTED, room=area.w)
            if with_aim:
                top = Point(area.x, y + 48)
                draw_document(
                    canvas,
                    help_page(self._game, self.options),
                    top,
                    area.w,
                    room=area.bottom - top.y - 8,
                )
            return
        ui.heading("Board", Point(area.x, area.y + 252), area.w)
        assert self._map
        title = self._draw_board(canvas, Box(area.x, area.y + 268, area.w, 172))
        box = Box(area.x, area.bottom - 44, area.w, 44)
        ui.chooser(
            "map", box, self._maps, self._map, self._choose_map, lambda _: title, name="Board"
        )

    def _draw_board(self, canvas: Canvas, box: Box) -> str:
        """Returns what to call it."""
        if self._map_problem:
            canvas.paragraph(self._map_problem, box, 14, theme.ALARM, middle=True)
            return self._subject.path.name
        preview = self._gallery.draw(canvas, self._subject, box)
        if preview and preview.pixels:
            return preview.title
        canvas.rect(box, theme.NIGHT)
        words = "Cannot be shown" if preview else "Reading the board" if self._awaited else ""
        canvas.text(words, box.centre, 15, theme.MUTED, face=Face.ITALIC, align="centre")
        return self._plan.board.title if self._plan else self._subject.path.name

    def _draw_aim(self, ui: Ui, panel: Box) -> None:
        """As much of the start of the help page as there is room for."""
        ui.panel(panel, radius=14)
        area = panel.inset(22, 14)
        draw_document(
            ui.canvas,
            help_page(self._game, self.options),
            Point(area.x, area.y),
            area.w,
            room=area.h,
        )

    def _draw_options(self, ui: Ui, area: Box) -> None:
        """With many options there is room only for the help of the one that is pointed at."""
        canvas, options = ui.canvas, self._game.options
        ui.heading("Options", Point(area.x, 120), area.w)
        roomy, keys = len(options) <= 3, [("option", option.name) for option in options]
        for index, option in enumerate(options):
            row = Box(
                area.x,
                144 + index * (_ROOMY + 24 * (len(options) == 3) if roomy else 58),
                area.w,
                44,
            )
            label = Box(row.x, row.y - 2, row.w - 152, row.h + 4)
            canvas.paragraph(option.label, label, 16, theme.CREAM, face=Face.BOLD, middle=True)
            choose, value = (
                partial(self.options.__setitem__, option.name),
                self.options[option.name],
            )
            box = Box(row.right - 146, row.y, 146, row.h)
            pointed = ui.chooser(
                keys[index], box, option.values, value, choose, _spell, name=option.label
            )
            if roomy:
                canvas.paragraph(
                    option.help,
                    Box(row.x, row.bottom + 8, row.w, 66 + 24 * (len(options) == 3)),
                    14,
                    theme.MUTED,
                )
            elif pointed or (index == 0 and self.focus.key not in keys):
                top = 150 + len(options) * 58
                ui.heading(option.label, Point(area.x, top + 8), area.w)
                canvas.paragraph(
                    option.help, Box(area.x, top + 24, area.w, 582 - top), 15, theme.MUTED
                )

    def _last_players(self) -> tuple[Player, ...]:
        """Those who last played this game or, failing that, any game, as far as they fit."""
        tables, (fewest, most) = self._app.settings.tables, self._game.players
        last = tables.get(self._game.id) or next(reversed(tables.values()), None)
        players = {
            player.colour: player
            for player in (last.seats if last else seat_players(["human"]))[:most]
            if player.kind in self._game.seat_kinds and player.colour in COLOURS
        }
        spare = (p for p in seat_players(["normal"] * len(COLOURS)) if p.colour not in players)
        return (*players.values(), *(next(spare) for _ in range(fewest - len(players))))

    def _advice(self) -> str:
        advise = self._game.workings.advice
        if advise is None or (self._maps and self._plan is None):
            return ""
        layout = self._plan.layout if self._plan else None
        return advise(Terms(len(self.seating.players), self.options, layout))

    def _choose_map(self, path: Path) -> None:
        self._map, self._plan, self._map_problem = path, None, ""
        self._gallery.forget(self._subject)
        self._awaited, self._starting = not path.is_relative_to(MAPS), False
        if not self._awaited:
            self._read_map()

    def _read_map(self) -> None:
        path, survey = self._subject.path, self._game.workings.survey
        assert survey
        try:
            self._plan = load_plan(path, {self._game.id: survey})
        except UserError as error:
            self._map_problem = str(error).splitlines()[0].replace(str(path), path.name)

    def _help(self) -> None:
        self._app.stack.push(HelpScene(self._app, self._game, self.options))

    def _start(self) -> None:
        app, game, players = self._app, self._game, tuple(self.seating.players)
        self._starting = self._awaited
        if self._awaited:
            return
        if refusal := self._map_problem or self.seating.objection:
            app.refuse(refusal)
            return
        try:
            board = self._plan or self._map
            setup = arrange(game, players, options=self.options, seed=new_seed(), board=board)
        except UserError as error:
            app.refuse(str(error))
            return
        app.settings.tables.pop(game.id, None)
        chosen = str(self._map) if self._map != game.map else None
        app.settings.tables[game.id] = LastTable(players, dict(self.options), chosen)
        app.keep_settings()
        app.stack.replace(TableScene(app, Match(setup)))


def _spell(value: str) -> str:
    return value.replace("-", " ").capitalize()
