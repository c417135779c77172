"""The part of a screen where people take their seats."""

from collections.abc import Sequence
from functools import partial

from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import INKS
from engine.draw.portraits import draw_portrait
from engine.errors import UserError
from engine.geometry import Box, Point
from engine.input.commands import Command, Do, Hover, Press
from engine.rules.game import Game
from engine.rules.setup import COLOURS, LONGEST_NAME, Player, seat_players
from engine.scenes.players.bench import BenchScene, draw_bench, draw_invitation
from engine.scenes.players.company import company_height, draw_company, spell_kind
from engine.scenes.players.line_up import LineUp
from engine.scenes.players.player import PlayerScene
from engine.shell.app import App
from engine.shell.gradual import Gradual
from engine.storage.players import Profile
from engine.storage.settings import Settings
from engine.ui import theme
from engine.ui.field import TextField, draw_well, leaves_field
from engine.ui.widgets import Ui

KINDS = ("human", "easy", "normal", "hard", "random")

_PITCH, _BENCH = 44, 60  # the heights that a seat and the bench ask for


def last_players(game: Game, settings: Settings) -> tuple[Player, ...]:
    """Those who last played this game or, failing that, any game, as far as they fit."""
    tables, (fewest, most) = settings.tables, game.players
    last = tables.get(game.key) or next(reversed(tables.values()), None)
    players = {
        player.colour: player
        for player in (last.seats if last else seat_players(["human"]))[:most]
        if player.kind in game.seat_kinds and player.colour in COLOURS
    }
    spare = (p for p in seat_players(["normal"] * len(COLOURS)) if p.colour not in players)
    return (*players.values(), *(next(spare) for _ in range(fewest - len(players))))


class Seating:
    def __init__(
        self,
        app: App,
        limits: tuple[int, int],
        players: Sequence[Player],
        *,
        roles: Sequence[str] = (),
        kinds: Sequence[str] = KINDS,
        locked: bool = False,
    ) -> None:
        """If it is `locked`, it shows these players and lets nothing change."""
        self._app, self._roles, self._locked = app, roles, locked
        self._kinds = sorted(kinds, key=lambda kind: kind == "random")
        self._given = players
        self._reading = Gradual(app.records.catch_up())  # some players are known only from these
        self._reading.advance()
        self._line_up = LineUp(app.roster(wait=False), limits, players)
        self.removed = 0  # it counts the changes that bring another button under the pointer
        self._editing: int | None = None
        self._name = TextField("", LONGEST_NAME)
        if problems := self._line_up.roster.problems:
            app.notices.warn(problems[0], topic="players")

    @property
    def players(self) -> list[Player]:
        if self._locked:
            return [*map(self._line_up.roster.up_to_date, self._given)]
        return [*self._line_up.players]

    @property
    def objection(self) -> str:
        return "" if self._locked else self._line_up.objection

    @property
    def height(self) -> float:
        """Of the area that it would like. At a small table, free seats ask for no room."""
        if self._locked:
            return company_height(len(self._given))
        most = self._line_up.most
        return _BENCH + _PITCH * (most if most > 5 else min(most, len(self.players) + 1))

    def update(self) -> bool:
        """Once a frame. Returns whether the picture changed."""
        if finished := self._reading.advance():
            self.refresh()
        return finished

    def refresh(self) -> None:
        """For when the screen is uncovered, since a player may have been changed meanwhile."""
        self._line_up.follow(self._app.roster(wait=False))

    def confirm(self) -> tuple[Player, ...]:
        """The table, as play begins. Those whose names were typed are players from now on."""
        try:
            if not self._locked:
                self._line_up.remember()
        except UserError as error:
            self._app.notices.warn(f"Players are not being saved. {error}")
        return tuple(self.players)

    def obey(self, command: Command) -> bool:
        """While a name is being typed, the keyboard is for that alone."""
        if self._editing is None or isinstance(command, Hover):
            return False
        match command:
            case Press(Do.BACK):
                self._editing = None
            case Press(Do.ACT, types=False):
                self._finish_name()
            case _ if leaves_field(command):
                self._finish_name()
                return False
            case _:
                self._name.obey(command)
        return True

    def draw(self, ui: Ui, area: Box) -> None:
        if self._locked:
            draw_company(ui.canvas, area, self.players, self._roles)
            return
        line_up, taken = self._line_up, len(self._line_up.players)
        shown = min(line_up.most, max(taken + 1, round((area.h - _BENCH) / (_PITCH - 3))))
        step = min(_PITCH + 8, (area.h - _BENCH) / shown)
        rows = [Box(area.x, area.y + seat * step, area.w, step - 5) for seat in range(shown)]
        for seat, row in enumerate(rows):
            if seat < taken:
                self._draw_seat(ui, seat, row)
            elif seat == taken:
                ui.button(
                    "Add a player", row, line_up.add_computer, key="add", icon="plus", size=16
                )
            else:
                ui.canvas.rect(row, radius=10, stroke=theme.RAISED)
                ui.icon("people", row.centre, 20, theme.EDGE)
        top = rows[-1].bottom + 8
        bench = Box(area.x, top, area.w, min(84, area.bottom + 6 - top))
        if draw_bench(ui, bench, line_up.waiting, self._seat, self._show_all, self._new_player):
            place = rows[line_up.next_seat].inset(-2)
            ui.canvas.rect(place, radius=12, stroke=theme.GOLD, width=2)
        if not line_up.roster.players:
            draw_invitation(ui, bench)

    def _draw_seat(self, ui: Ui, seat: int, row: Box) -> None:
        line_up, player = self._line_up, self._line_up.players[seat]
        face, leave = row._replace(w=row.h), Box(row.right - 28, row.y, 28, row.h)
        kind = Box(leave.x - 164, row.y, 160, row.h)
        swatch = Box(kind.x - 40, row.y, 34, row.h)
        change, words = partial(self._change, seat), self._spell_change(seat)
        ui.button("", face, change, key=("portrait", seat), words=words, look="quiet")
        draw_portrait(ui.canvas, player, face.centre, row.h)
        self._draw_name(ui, seat, Box(face.right + 6, row.y, swatch.x - face.right - 12, row.h))
        recolour, words = (
            partial(line_up.recolour, seat),
            f"{player.name}’s colour: {player.colour}",
        )
        ui.button("", swatch, recolour, key=("colour", seat), words=words)
        draw_emblem(ui.canvas, INKS[player.colour], swatch.centre, 20)
        choose = partial(line_up.set_kind, seat)
        ui.chooser(
            ("kind", seat), kind, self._kinds, player.kind, choose, spell_kind, name=player.name
        )
        needed = not player.human and len(line_up.players) <= line_up.fewest
        ui.button(
            "",
            leave,
            partial(self._remove, seat),
            look="quiet",
            icon="close",
            key=("remove", seat),
            words=f"Remove {player.name}",
            size=14,
            refusal=f"It takes {line_up.fewest} to play." if needed else "",
        )

    def _draw_name(self, ui: Ui, seat: int, field: Box) -> None:
        canvas, player, editing = ui.canvas, self._line_up.players[seat], self._editing == seat
        ui.spot(("name", seat), field, partial(self._edit, seat), label=f"Name: {player.name}")
        draw_well(canvas, field, active=editing)
        at, room = Point(field.x + 10, field.centre.y), field.w - 40
        if self._roles:
            corner = Point(field.right - 32, at.y)
            room -= 6 + canvas.text(
                self._roles[seat], corner, 13, theme.MUTED, align="right", room=40
            )
        if editing:
            self._name.draw(canvas, at, room, 17, Face.BOLD, active=True)
        else:
            canvas.text(player.name, at, 17, theme.CREAM, face=Face.BOLD, room=room)
        icon, size = ("pencil", 14) if player.human or editing else ("computer", 18)
        ui.icon(icon, Point(field.right - 17, at.y), size, theme.MUTED)

    def _spell_change(self, seat: int) -> str:
        player = self._line_up.players[seat]
        if not player.human:
            return f"Another computer player than {player.name}"
        known = self._line_up.profile(seat)
        return f"Change {player.name}" if known else f"Make {player.name} a player"

    def _seat(self, profile: Profile, seat: int | None = None) -> None:
        self.refresh()
        if not profile.removed:
            self._line_up.seat(profile, seat)
        self.removed += 1

    def _remove(self, seat: int) -> None:
        self._line_up.remove(seat)
        self.removed += 1

    def _show_all(self) -> None:
        self._app.stack.push(BenchScene(self._app.stack, self._line_up.waiting, self._seat))

    def _new_player(self) -> None:
        self._app.stack.push(PlayerScene(self._app, None, self._seat))

    def _change(self, seat: int) -> None:
        player, profile = self._line_up.players[seat], self._line_up.profile(seat)
        if player.human:
            done = partial(self._seat, seat=seat)
            self._app.stack.push(PlayerScene(self._app, profile, done, like=player))
        else:
            self._line_up.recast(seat)

    def _edit(self, seat: int) -> None:
        self._editing, self._name = seat, TextField(self.players[seat].name, LONGEST_NAME)

    def _finish_name(self) -> None:
        if self._editing is not None:
            self._line_up.set_name(self._editing, self._name.text)
        self._editing = None
