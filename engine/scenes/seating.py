"""The part of the setup screen where people take their seats."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import INKS
from engine.geometry import Box, Point
from engine.input.commands import (
    Command,
    Do,
    Hover,
    Press,
)
from engine.rules.game import Game
from engine.rules.setup import COLOURS, LONGEST_NAME, Player, default_name, seat_players
from engine.shell.app import App
from engine.storage.settings import Settings
from engine.ui import theme
from engine.ui.field import TextField, draw_well, leaves_field
from engine.ui.focus import Focus
from engine.ui.widgets import Ui

KINDS = ("human", "easy", "normal", "hard", "random")


def _spell_kind(kind: str) -> str:
    return "Person" if kind == "human" else f"Computer: {kind}"


def last_players(game: Game, settings: Settings) -> tuple[Player, ...]:
    """Those who last played this game or, failing that, any game, as far as they fit."""
    tables, (fewest, most) = settings.tables, game.players
    last = tables.get(game.id) or next(reversed(tables.values()), None)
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
        self._app, self._limits, self._roles, self._locked = app, limits, roles, locked
        self._kinds = sorted(kinds, key=lambda kind: kind == "random")
        self.players = list(players)
        self.removed = 0
        self._editing: int | None = None
        self._name = TextField("", LONGEST_NAME)

    @property
    def objection(self) -> str:
        names = [player.name.casefold() for player in self.players]
        twice = (p.name for p in self.players if names.count(p.name.casefold()) > 1)
        return next((f'Two players are called "{name}". Change one.' for name in twice), "")

    @property
    def height(self) -> float:
        """Of the area that it would like to be drawn in."""
        most = len(self.players) if self._locked else self._limits[1]
        return most * (52 if most < 5 else 46) - 8

    def update(self) -> bool:
        """Once a frame. Returns whether the picture changed."""
        return False

    def confirm(self) -> tuple[Player, ...]:
        """The table, as play begins."""
        return tuple(self.players)

    def refresh(self) -> None:
        """For when the screen is uncovered, since a player may have been changed meanwhile."""
        self.players = list(map(self._app.roster().up_to_date, self.players))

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
            ui = Ui(ui.canvas, Focus())
        fewest, most = (len(self.players),) * 2 if self._locked else self._limits
        step = min(58, (area.h + 8) / most)
        rows = [Box(area.x, area.y + seat * step, area.w, step - 8) for seat in range(most)]
        for seat in range(len(self.players)):
            self._draw_seat(ui, seat, rows[seat], removable=len(self.players) > fewest)
        for seat in range(len(self.players), most):
            if seat == len(self.players):
                ui.button("Add a player", rows[seat], self._add, key="add", icon="plus", size=16)
            else:
                ui.canvas.rect(rows[seat], radius=10, stroke=theme.RAISED)
                ui.icon("people", rows[seat].centre, 20, theme.EDGE)

    def _draw_seat(self, ui: Ui, seat: int, row: Box, *, removable: bool) -> None:
        canvas, player = ui.canvas, self.players[seat]
        swatch = row._replace(w=row.h)
        ui.button(
            "",
            swatch,
            partial(self._recolour, seat),
            key=("colour", seat),
            words=f"{player.name}’s colour: {player.colour}",
        )
        draw_emblem(canvas, INKS[player.colour], swatch.centre, row.h - 14)

        end = row.right - 36 * removable
        kind = Box(end - 196, row.y, 196, row.h)
        field = Box(swatch.right + 10, row.y, kind.x - swatch.right - 20, row.h)
        editing = self._editing == seat
        ui.spot(("name", seat), field, partial(self._edit, seat), label=f"Name: {player.name}")
        draw_well(canvas, field, active=editing)
        at, room = Point(field.x + 12, field.centre.y), field.w - 42
        if role := self._roles[seat] if self._roles else "":
            corner = Point(field.right - 32, at.y)
            room -= 8 + canvas.text(role, corner, 13, theme.MUTED, align="right", room=50)
        if editing:
            self._name.draw(canvas, at, room, 18, Face.BOLD, active=True)
        else:
            canvas.text(player.name, at, 18, theme.CREAM, face=Face.BOLD, room=room)
        ui.icon("pencil", Point(field.right - 16, at.y), 14, theme.MUTED)

        ui.chooser(
            ("kind", seat),
            kind,
            self._kinds,
            player.kind,
            partial(self._set_kind, seat),
            _spell_kind,
            name=player.name,
        )
        if removable:
            box, leave = Box(end + 6, row.y, 30, row.h), partial(self._remove, seat)
            ui.button(
                "",
                box,
                leave,
                look="quiet",
                icon="close",
                key=("remove", seat),
                words=f"Remove {player.name}",
                size=14,
            )

    def _free_colour(self, after: str) -> str:
        start, taken = COLOURS.index(after) + 1, {player.colour for player in self.players}
        order = COLOURS[start:] + COLOURS[:start]
        return next((colour for colour in order if colour not in taken), order[0])

    def _add(self) -> None:
        colour = self._free_colour(COLOURS[-1])
        self.players.append(Player(default_name(colour), colour, "normal"))

    def _remove(self, seat: int) -> None:
        del self.players[seat]
        self.removed += 1

    def _recolour(self, seat: int) -> None:
        """Take the next free colour or, at a full table, swap with whoever has the next."""
        old = self.players[seat].colour
        new = self._free_colour(old)
        for each, player in enumerate(self.players):
            if colour := {old: new, new: old}.get(player.colour):
                named = player.name != default_name(player.colour)
                name = player.name if named else default_name(colour)
                self.players[each] = replace(player, name=name, colour=colour)

    def _set_kind(self, seat: int, kind: str) -> None:
        self.players[seat] = replace(self.players[seat], kind=kind)

    def _edit(self, seat: int) -> None:
        self._editing, self._name = seat, TextField(self.players[seat].name, LONGEST_NAME)

    def _finish_name(self) -> None:
        if self._editing is not None:
            player = self.players[self._editing]
            name = self._name.text.strip() or default_name(player.colour)
            self.players[self._editing] = replace(player, name=name)
        self._editing = None
