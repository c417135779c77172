"""Before a game: who plays, with which options, on which board."""

from functools import partial
from pathlib import Path

import pygame
from pygame import Event, Surface

from engine.boards.loading import Plan, load_plan
from engine.draw.board_view import BoardView
from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.picture_cache import signature
from engine.draw.sprites import Size
from engine.errors import UserError
from engine.geometry import Box, Point
from engine.rules.game import Game
from engine.rules.match import Match
from engine.rules.options import Terms, settle
from engine.rules.setup import COLOURS, Player, Setup, arrange, new_seed, seat_players
from engine.scenes.help import HelpScene
from engine.scenes.seating import Seating
from engine.scenes.snapshot import thumbnail
from engine.scenes.table import TableScene
from engine.shell.house import House
from engine.shell.scene import Scene, page_of
from engine.storage.maps import maps_for
from engine.storage.settings import LastTable
from engine.ui import theme
from engine.ui.document import draw_document
from engine.ui.widgets import Ui

_ABOUT = Box(28, 92, 340, 528)
_PLAYERS = Box(384, 92, 524, 528)
_OPTIONS = Box(924, 92, 328, 528)
_ROOMY = 124  # the height of an option with its help under it


class SetupScene(Scene):
    def __init__(self, house: House, game: Game) -> None:
        super().__init__()
        self._house, self._game = house, game
        last = house.settings.tables.get(game.id)
        self.seating = Seating(game, self._last_players())
        values = {option.name: option.values for option in game.options}
        remembered = last.options.items() if last else ()
        self.options = settle(game.options, {n: v for n, v in remembered if v in values.get(n, ())})
        self._aim = game.help.read_text(encoding="utf-8")
        self._maps = maps_for(game, house.home)
        self._map: Path | None = None
        self._plan: Plan | None = None
        self._map_problem = ""
        if self._maps:
            self._choose_map(
                next((m for m in self._maps if last and str(m) == last.map), self._maps[0])
            )

    def back(self) -> None:
        self._house.stack.pop()

    def handle(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_F1:
            self._help()
            return True
        return self.seating.handle(event)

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

        ui.button("Back", Box(28, 644, 140, 52), self.back, icon="left")
        ui.button("How to play", Box(182, 644, 186, 52), self._help, icon="help")
        layout = self._plan.layout if self._plan else None
        terms = Terms(len(self.seating.players), self.options, layout)
        advice = (
            game.workings.advice(terms) if game.workings.advice and not self._map_problem else ""
        )
        canvas.paragraph(advice, Box(392, 636, 610, 68), 16, theme.CREAM, middle=True)
        refusal, box = self._map_problem or self.seating.objection, Box(1032, 644, 220, 52)
        ui.button("Start", box, self._start, look="primary", size=20, default=True, refusal=refusal)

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
                draw_document(canvas, self._aim, top, area.w, room=area.bottom - top.y - 8)
            return
        ui.heading("Board", Point(area.x, area.y + 252), area.w)
        picture = Box(area.x, area.y + 268, area.w, 172)
        if self._plan:
            self._draw_board(canvas, self._plan, picture)
        else:
            canvas.paragraph(self._map_problem, picture, 14, theme.ALARM, middle=True)
        assert self._map
        title = self._plan.board.title if self._plan else self._map.name
        box = Box(area.x, area.bottom - 44, area.w, 44)
        ui.chooser("map", box, self._maps, self._map, self._choose_map, lambda _: title)

    def _draw_board(self, canvas: Canvas, plan: Plan, box: Box) -> None:
        """As a game on it begins, since the map alone has no ladders, routes or pieces."""
        game, name = self._game, signature(plan.bundle.files.values())

        def opening(size: Size) -> Surface:
            players = seat_players(["human"] * game.players[0])
            return thumbnail(Match(Setup(game, players, settle(game.options, {}), 0, plan)), size)

        def kept(size: Size) -> Surface:
            return canvas.sprites.cache.get(
                f"{name}-start", size, lambda: opening(size), opaque=True
            )

        try:
            canvas.raster(("board", name), box, kept)
        except UserError:  # the board does not suit the default options
            BoardView(plan, box).draw(canvas)

    def _draw_aim(self, ui: Ui, panel: Box) -> None:
        """As much of the start of the help page as there is room for."""
        ui.panel(panel, radius=14)
        area = panel.inset(22, 14)
        draw_document(ui.canvas, self._aim, Point(area.x, area.y), area.w, room=area.h)

    def _draw_options(self, ui: Ui, area: Box) -> None:
        """With many options there is room only for the help of the one that is pointed at."""
        canvas, options = ui.canvas, self._game.options
        ui.heading("Options", Point(area.x, 120), area.w)
        roomy = len(options) <= 3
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
            pointed = ui.chooser(option.name, box, option.values, value, choose, _spell)
            if roomy:
                canvas.paragraph(
                    option.help,
                    Box(row.x, row.bottom + 8, row.w, 66 + 24 * (len(options) == 3)),
                    14,
                    theme.MUTED,
                )
            elif pointed or (index == 0 and self.focus.key not in self.options):
                top = 150 + len(options) * 58
                ui.heading(option.label, Point(area.x, top + 8), area.w)
                canvas.paragraph(
                    option.help, Box(area.x, top + 24, area.w, 582 - top), 15, theme.MUTED
                )

    def _last_players(self) -> tuple[Player, ...]:
        """Those who last played this game or, failing that, any game, as far as they fit."""
        tables, (fewest, most) = self._house.settings.tables, self._game.players
        last = tables.get(self._game.id) or next(reversed(tables.values()), None)
        players = {
            player.colour: player
            for player in (last.seats if last else seat_players(["human"]))[:most]
            if player.kind in self._game.seat_kinds and player.colour in COLOURS
        }
        spare = (p for p in seat_players(["normal"] * len(COLOURS)) if p.colour not in players)
        return (*players.values(), *(next(spare) for _ in range(fewest - len(players))))

    def _choose_map(self, path: Path) -> None:
        assert self._game.workings.survey
        self._map, self._plan, self._map_problem = path, None, ""
        try:
            self._plan = load_plan(path, {self._game.id: self._game.workings.survey})
        except UserError as error:
            self._map_problem = str(error).splitlines()[0].replace(str(path), path.name)

    def _help(self) -> None:
        self._house.stack.push(HelpScene(self._house, self._game, self.options))

    def _start(self) -> None:
        house, game, players = self._house, self._game, tuple(self.seating.players)
        try:
            setup = arrange(game, players, options=self.options, seed=new_seed(), board=self._plan)
        except UserError as error:
            house.refuse(str(error))
            return
        house.settings.tables.pop(game.id, None)
        chosen = str(self._map) if self._map != game.map else None
        house.settings.tables[game.id] = LastTable(players, dict(self.options), chosen)
        house.keep_settings()
        house.stack.replace(TableScene(house, Match(setup)))


def _spell(value: str) -> str:
    return value.replace("-", " ").capitalize()
