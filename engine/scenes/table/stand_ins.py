"""The people at a table, each of whom may hand their seat to the computer and take it back."""

from collections.abc import Callable
from functools import partial

from engine.draw.fonts import Face
from engine.draw.ink import INKS, mix
from engine.draw.portraits import draw_portrait
from engine.geometry import Box, Point
from engine.rules.controller import Secrecy
from engine.rules.match import Match
from engine.shell.scene import Scene, Stack
from engine.ui import theme
from engine.ui.dialog import open_dialog
from engine.ui.widgets import Ui

_ROW, _GAP = 72, 10
_MOST_IN_A_COLUMN = 4


class StandInsScene(Scene):
    opaque = False

    def __init__(self, stack: Stack, match: Match, change_hands: Callable[[int], None]) -> None:
        super().__init__()
        self._stack, self._match, self._change_hands = stack, match, change_hands

    @property
    def situation(self) -> frozenset[int]:
        return self._match.setup.humans  # so that a double click does not undo itself

    def back(self) -> None:
        self._stack.pop()

    def draw(self, ui: Ui) -> None:
        setup = self._match.setup
        seats = sorted(setup.people)
        across = 1 + (len(seats) > _MOST_IN_A_COLUMN)
        down = -(-len(seats) // across)
        height = down * (_ROW + _GAP) - _GAP
        ui = open_dialog(ui, "Who is playing?", 620 if across == 1 else 1120, height + 250)
        canvas, box = ui.canvas, ui.canvas.box
        words = "The computer plays for whoever is away, until they take their seat back."
        if self._match.rules.secrecy is not Secrecy.NONE:
            words += " Their hand stays face down."
        if len(seats) == 1:
            words += " A game with a stand-in earns no medal."
        canvas.paragraph(words, Box(0, -8, box.w, 60), 16, theme.MUTED, align="centre", middle=True)
        columns = Box(0, 66, box.w, height).columns(across, 16)
        rows = [row for column in columns for row in column.rows(down, _GAP)]
        first = min(setup.people - setup.humans or setup.people)
        for seat, row in zip(seats, rows, strict=False):
            self._draw_person(ui, seat, row, default=seat == first)
        done = Box.around(box.at(0.5, 1).shifted(dy=-26), 240, 48)
        ui.button("Play on", done, self.back, key="done", look="primary", size=18)

    def _draw_person(self, ui: Ui, seat: int, row: Box, *, default: bool) -> None:
        canvas, player = ui.canvas, self._match.setup.players[seat]
        ink, face = INKS[player.colour], Point(row.x + 40, row.centre.y)
        if player.away:
            canvas.rect(row, theme.NIGHT, radius=12, stroke=theme.RAISED)
        else:
            canvas.rect(row, mix(theme.PANEL, ink.dark, 0.35), radius=12)
        draw_portrait(canvas, player, face, 54)
        if player.away:
            canvas.circle(face.shifted(20, -17), 13, theme.RAISED, stroke=theme.NIGHT, width=2)
            ui.icon("computer", face.shifted(20, -17), 16, theme.GOLD)
        button = Box(row.right - 162, row.y + 14, 148, row.h - 28)
        at, room = Point(row.x + 84, row.centre.y), button.x - row.x - 96
        canvas.text(player.name, at.shifted(dy=-12), 20, theme.CREAM, face=Face.BOLD, room=room)
        state = "Away: the computer plays" if player.away else "At the table"
        canvas.text(state, at.shifted(dy=14), 14, theme.MUTED, room=room)
        label = "Take back" if player.away else "Hand over"
        ui.button(
            label,
            button,
            partial(self._change_hands, seat),
            icon="people" if player.away else "computer",
            key=("seat", seat),
            words=f"{label} {player.name}’s seat",
            size=16,
            default=default,
        )
