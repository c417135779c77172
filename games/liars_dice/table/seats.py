"""One player at the far side of the table: their figure, name plate, cup and dice."""

import math
from collections.abc import Hashable
from enum import Enum

from engine.draw.arranging import Crowd
from engine.draw.canvas import Canvas
from engine.draw.dice import draw_die
from engine.draw.fonts import Face
from engine.draw.ink import Ink, ink_of
from engine.draw.piece import Piece
from engine.draw.portraits import draw_portrait
from engine.draw.tags import draw_tag
from engine.geometry import Box, Point
from engine.table.table import STAGE, Sitting
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.events import CRIES, Bid, Hand
from games.liars_dice.table import style
from games.liars_dice.table.figures import figures_of
from games.liars_dice.table.pieces import MarkedDie, draw_bid, draw_dice, lay_out

TABLE = Box(0, 180, 1016, 476)
_FAR_EDGE = Box(4, 186, 1008, 488)  # the ellipse that the table's art follows
_ASHEN = ink_of("#6f6862")
TILT = 24
RAISED = 0.56  # the size of a cup that is held up


class Mood(Enum):
    SLY = "sly"
    KEEN = "keen"
    GLAD = "glad"
    AGHAST = "aghast"
    BLIND = "blind"
    ASLEEP = "asleep"


class SeatPanel:
    def __init__(self, sitting: Sitting[BiddingGame], seat: int) -> None:
        players = len(sitting.players)
        self.name, self.ink = sitting.names[seat], sitting.inks[seat]
        self._player = sitting.players[seat]
        self._figure = f"liars-dice/{figures_of(sitting.players)[seat]}"
        self._cup_art = f"{sitting.game_id}/cup"
        self._roomy = players <= 4
        self._size = 1.1 if self._roomy else 0.9 if players <= 6 else 0.84

        spacing = min(340 if players == 2 else 290, (720 if self._roomy else 820) / (players - 1))
        offset = Crowd(players, seat).offset * spacing
        rise = math.sqrt(1 - (2 * offset / _FAR_EDGE.w) ** 2) * _FAR_EDGE.h / 2
        self._edge = _FAR_EDGE.centre.shifted(offset, -rise)
        self.inward = 1 if offset <= 0 else -1
        self.plate = Box.around(self._edge.shifted(dy=10), min(spacing - 6, 148), 44)
        home = self._edge.shifted(-offset * 0.06, 76)
        self.mat = Box.around(home, min(spacing - 20, 230 if abs(offset) < 300 else 140), 84)
        self.aloft = self._edge.shifted(self.inward * 54 * self._size, -36)
        self._body = Box.around(
            self._edge.shifted(dy=-40 * self._size), 160 * self._size, 240 * self._size
        )
        self.reset()

    def reset(self) -> None:
        self.cup = Piece(self.mat.centre)
        self.bubble = Piece(self._mouthpiece())
        self.dice: list[MarkedDie] = []
        self._die_size = 0.0
        self.says: Bid | str = ""
        self.mood = Mood.SLY
        self.active = self.penny = self.dime = self.wild = self.changed = self.bluffed = False
        self.count = 0
        self.lives: int | None = None

    def uncover(self, hand: Hand, *, wild: bool) -> None:
        """At once: the cup in the air, and the dice on the table."""
        self.lay(hand, wild)
        self.cup.at, self.cup.angle, self.cup.scale = self.aloft, TILT * self.inward, RAISED

    def lay(self, hand: Hand, wild: bool) -> None:
        largest = 38 if self._roomy else 32
        self.dice, self._die_size = lay_out(hand, self.mat, largest, wild=wild)

    # Drawing, from the back to the front

    @property
    def key(self) -> Hashable:
        """All that the figure and the plate depend on."""
        return self.active, self.mood, self.count, self.lives, self.penny, self.dime, self.wild

    def draw_figure(self, canvas: Canvas) -> None:
        box = self._body
        if self.active:
            canvas.art("liars-dice/glow", Box.around(box.at(0.5, 0.36), 250 * self._size))
        canvas.art(self._figure, box, self._ink)
        canvas.art(f"liars-dice/eyes-{self.mood.value}", box)

    def draw_place(self, canvas: Canvas, face: int | None) -> None:
        draw_dice(canvas, self.dice, self._die_size, face)
        if self.cup.alpha:
            canvas.still((self, self.cup.key), lambda: self._draw_cup(canvas))

    def draw_speech(self, canvas: Canvas) -> None:
        if self.changed:
            draw_tag(canvas, "Changed", self.mat.centre.shifted(dy=24), style.GILDED, size=13)
        if self.bluffed:
            below = max(die.at.y for die in self.dice) + self._die_size / 2 + 14
            at = Point(self.mat.centre.x, below)
            draw_tag(canvas, "Faked it!", at, style.GILDED, lit=True, size=14)
        if says := self.says:
            canvas.still((self, says, self._bubble_scale), lambda: self._draw_bubble(canvas, says))

    def _draw_cup(self, canvas: Canvas) -> None:
        size = 86 if self._roomy else 76
        if self.cup.scale == 1:
            ground = Box.around(self.cup.at.shifted(8, size * 0.34), size * 1.2, size * 0.5)
            canvas.art("liars-dice/shadow", ground, alpha=self.cup.alpha)
        self.cup.draw(canvas, self._cup_art, size, ink=self.ink)

    def _draw_bubble(self, canvas: Canvas, says: Bid | str) -> None:
        cry, side = says in CRIES.values(), self.inward if self._roomy else 0
        size = 22 if cry else 16
        width = 84.0 if isinstance(says, Bid) else canvas.measure(says, size, Face.TITLE) + 26

        def paint(sheet: Canvas) -> None:
            fill, body = style.CRIMSON if cry else "#f0dfba", Box(2, 2, width, 38)
            tip = Point(body.centre.x - side * (width / 2 - 2), 52)
            root = body.at(0.5 - side * 0.22, 0.9)
            tail = [root.shifted(-9), tip, root.shifted(9)]
            sheet.polygon(tail, fill, stroke=style.SOOT, width=3)
            sheet.rect(body, fill, radius=14, stroke=style.SOOT, width=1.5)
            sheet.polygon(tail, fill)
            if isinstance(says, Bid):
                draw_bid(sheet, body.centre, says.quantity, says.face, 23, style.SOOT)
            else:
                colour = style.CREAM if cry else style.SOOT
                sheet.text(says, body.centre, size, colour, face=Face.TITLE, align="centre")

        box = self.bubble.box(width + 4, 55).shifted(side * width / 2)
        box = box.shifted(max(0, -box.x) + min(0, STAGE.w - box.right))
        canvas.compose(("speech", says, side), box, paint, scale=self._bubble_scale)

    @property
    def _bubble_scale(self) -> float:
        """In few steps, since each is a new picture."""
        return round(self.bubble.scale, 1)

    @property
    def _ink(self) -> Ink:
        return _ASHEN if self.mood is Mood.ASLEEP else self.ink

    def _mouthpiece(self) -> Point:
        """Speech goes beside the head where there is room, and otherwise above it."""
        if self._roomy:
            return self._edge.shifted(self.inward * 58, -116)
        return self._edge.shifted(dy=-160 * self._size - 12)

    def draw_plate(self, canvas: Canvas) -> None:
        plate, ink = self.plate, self._ink
        canvas.shadow(plate.shifted(2, 3), radius=10, blur=6)
        fill, text = (style.CREAM, style.SOOT) if self.active else (style.SOOT, style.CREAM)
        canvas.rect(plate, fill, radius=10, stroke=ink.main, width=3 if self.active else 1.5)
        shoulder = plate.at(0.5, 0).shifted(-self.inward * (plate.w / 2 - 17), -12)
        draw_portrait(canvas, self._player, shoulder, 36)  # a raised cup goes to the other side
        at = Point(plate.centre.x, plate.y + 15)
        canvas.text(self.name, at, 15, text, face=Face.BOLD, align="centre", room=plate.w - 14)

        at = Point(plate.centre.x, plate.y + 31)
        if self.mood is Mood.ASLEEP:
            canvas.text("Out", at, 13, style.FADED, align="centre")
            return
        tokens = [("wild" if self.wild else "die", str(self.count))]
        tokens += [("life", str(self.lives))] * (self.lives is not None)
        tokens += [("penny", "")] * self.penny + [("dime", "")] * self.dime
        widths = [21 + 9 * len(number) if number else 17 for _, number in tokens]
        at = at.shifted(9 - sum(widths) / 2)
        for (token, number), step in zip(tokens, widths, strict=True):
            if token == "die":
                draw_die(canvas, Box.around(at, 14), 3, "#d9c9a6" if self.active else style.CREAM)
            else:
                canvas.art(f"liars-dice/{token}", Box.around(at, 17))
            if number:
                canvas.text(number, at.shifted(9.5), 14, text, face=Face.BOLD)
            at = at.shifted(step)
