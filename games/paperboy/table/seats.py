"""The corners of the stage: a panel for each player, and a guide to the sets in a spare one."""

from typing import NamedTuple

from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import Ink, mix
from engine.geometry import Box, Point
from engine.rules.setup import Player
from engine.ui import theme
from games.paperboy.rules.cards import SET_NAMES, SETS, TRUMP, Hand, nearest_set, progress
from games.paperboy.table.cards import draw_card, set_emblem
from games.paperboy.table.key_editor import draw_key
from games.paperboy.table.keys import FIFTH
from games.paperboy.table.style import CORNERS, DUSK, SET_COLOURS, hand_place, score_spot


class SeatPanel(NamedTuple):
    """All that one player's corner shows, so that it is drawn again only when this changes."""

    player: Player
    ink: Ink
    corner: int
    hand: Hand
    awaited: frozenset[int]  # the places whose cards are still in the air
    sets: int
    marker: int | None
    tab: str  # the word on the marker
    keys: tuple[str, ...]  # none for the computer
    down: int | None  # the key that has just been tapped
    mouse: bool
    asked: bool

    def draw(self, canvas: Canvas) -> None:
        box, ink = CORNERS[self.corner], self.ink
        canvas.rect(box, mix(DUSK, ink.dark, 0.16), radius=14, alpha=0.86)
        edge = ink.light if self.asked else mix(ink.main, DUSK, 0.35)
        canvas.rect(box, radius=14, stroke=edge, width=3.5 if self.asked else 1.5)
        self._draw_player(canvas, box)
        self._draw_progress(canvas, Point(box.x + 21, box.y + 100))
        for place in range(4):
            self._draw_place(canvas, place)

    def _draw_player(self, canvas: Canvas, box: Box) -> None:
        ink, name, score = self.ink, Point(box.x + 10, box.y + 22), score_spot(self.corner)
        canvas.text(self.player.name, name, 20, ink.light, face=Face.TITLE, room=100)
        draw_emblem(canvas, ink, Point(box.x + 23, score.y), 28)
        width = canvas.text(
            str(self.sets), score.shifted(-10), 32, theme.CREAM, face=Face.BOLD, room=32
        )
        unit = "set" if self.sets == 1 else "sets"
        canvas.text(unit, score.shifted(width - 6, 6), 14, theme.MUTED)
        row = Box(box.x + 9, box.bottom - 35, 99, 25)
        for key, cap in enumerate(row.columns(FIFTH, 1) if self.keys else ()):
            draw_key(canvas, self.keys[key], cap, ink, down=key == self.down)
        if not self.keys:
            canvas.text("Computer", row.at(0.03, 0.5), 14, theme.MUTED)

    def _draw_progress(self, canvas: Canvas, at: Point) -> None:
        if self.mouse:
            canvas.art("paperboy/mouse", Box.around(at.shifted(78), 16, 22))
        landed = [card for place, card in enumerate(self.hand) if place not in self.awaited]
        number = nearest_set(landed)
        if (held := progress(landed)[number]) > 1:
            canvas.art(set_emblem(number), Box.around(at, 25))
            words = "A set!" if held == 4 else f"{held} of 4"
            canvas.text(words, at.shifted(16), 15, SET_COLOURS[number], face=Face.BOLD)

    def _draw_place(self, canvas: Canvas, place: int) -> None:
        box, marked = hand_place(self.corner, place), place == self.marker
        if place >= len(self.hand) or place in self.awaited:
            canvas.rect(box, theme.NIGHT, radius=7, stroke=theme.EDGE, alpha=0.5)
        else:
            if 4 in progress(self.hand) or self.hand[place] == TRUMP:
                canvas.shadow(box.inset(-2), radius=8, blur=8, colour=theme.GOLD, alpha=0.9)
            draw_card(canvas, self.hand[place], box)
        if marked:
            canvas.rect(box.inset(-3), radius=10, stroke=self.ink.main, width=4)
            tab = Box(box.x - 3, box.bottom - 2, box.w + 6, 25)
            canvas.rect(tab, self.ink.main, radius=7)
            at = tab.at(0.64, 0.5)
            canvas.text(self.tab, at, 14, theme.NIGHT, face=Face.BOLD, align="centre")
            cap = Box(tab.x + 3, tab.y + 1, 24, 23)
            draw_key(canvas, self.keys[FIFTH], cap, self.ink, down=self.down == FIFTH)


def draw_guide(canvas: Canvas, corner: int) -> None:
    box = CORNERS[corner]
    canvas.rect(box, DUSK, radius=14, alpha=0.6)
    heading = "A set is all four cards with one sign"
    canvas.text(heading, box.at(0.5, 0.15), 18, theme.CREAM, face=Face.TITLE, align="centre")
    for number, column in enumerate(box.inset(12, 0).columns(len(SETS), 12)):
        row = Box(column.x, box.y + 50, column.w, 56)
        for card, place in zip(SETS[number], row.columns(4, 1), strict=True):
            canvas.art(f"paperboy/{card}", place)
        label = Point(column.x + 42, box.y + 128)
        canvas.art(set_emblem(number), Box.around(label, 25))
        canvas.text(SET_NAMES[number], label.shifted(17), 15, SET_COLOURS[number], face=Face.BOLD)
