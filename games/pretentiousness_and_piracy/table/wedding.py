"""The wedding: Jane and the winner come out of church, and the other suitors look on."""

from typing import NamedTuple

from engine.draw import motion
from engine.draw.canvas import Canvas
from engine.draw.effects import Effects
from engine.draw.fonts import Face
from engine.draw.ink import Ink
from engine.draw.motion import Script, change, sound, together
from engine.geometry import Box, Point
from games.pretentiousness_and_piracy.rules.captions import Caption
from games.pretentiousness_and_piracy.table import style
from games.pretentiousness_and_piracy.table.seats import SIZE
from games.pretentiousness_and_piracy.table.style import CLARET, IVORY, SEPIA, art

_DOOR, _LAWN = Box(266, 168, 68, 76), Box(210, 118, 180, 201)  # where the couple begin and end
_PEWS = Point(92, 272), Point(508, 272), Point(508, 196)
_PETALS = 48


class Guest(NamedTuple):
    name: str
    suitor: str
    ink: Ink
    hearts: int


class Party(NamedTuple):
    groom: Guest
    rivals: tuple[Guest, ...]
    verdict: Caption


class Wedding:
    def __init__(self, room: Box, effects: Effects) -> None:
        self._inset, self._effects = style.Inset(room, *SIZE), effects
        self.show(None)

    def show(self, party: Party | None) -> None:
        self.party = party
        self.unveiled = self.walked = 1.0

    def celebrate(self, party: Party) -> Script:
        self.party, self.unveiled, self.walked = party, 0, 0
        yield from sound(art("bells"))
        yield from change(self, 0.6, unveiled=1)
        yield from sound(art("waltz"))
        walk = change(self, 2.2, motion.smooth, walked=1)
        yield from together(walk, self._effects.play(3.4, self._draw_petals))

    def draw(self, canvas: Canvas) -> None:
        if not (party := self.party):
            return
        sheet = self._inset.sheet(canvas)
        sheet.compose(("wedding", party), sheet.box, self._paint, alpha=self.unveiled)
        at, least = _DOOR.centre.towards(_LAWN.centre, self.walked), _DOOR.w / _LAWN.w
        box, scale = Box.around(at, _LAWN.w, _LAWN.h), least + (1 - least) * self.walked
        sheet.art(art("couple"), box, party.groom.ink, scale=scale, alpha=self.unveiled)

    def _paint(self, sheet: Canvas) -> None:
        assert self.party
        groom, rivals, (title, text) = self.party
        sheet.art(art("church"), sheet.box)
        sheet.art(art(groom.suitor), Box(52, 314, 50, 60), groom.ink)
        sheet.art(art("jane"), Box(498, 314, 50, 60))
        middle = sheet.box.centre.x
        sheet.text(title, Point(middle, 335), 24, CLARET, face=Face.TITLE, align="centre", room=380)
        sheet.text(text, Point(middle, 359), 16, SEPIA, face=Face.ITALIC, align="centre", room=380)
        for guest, at in zip(rivals, _PEWS, strict=False):
            card = Box.around(at, 152, 68)
            sheet.shadow(card.shifted(2, 3), radius=8, blur=6, alpha=0.3)
            sheet.rect(card, IVORY, radius=8, stroke=guest.ink.dark, width=1.5, shade=0.06)
            sheet.art(art(guest.suitor), Box(card.x + 7, card.y + 6, 47, 56), guest.ink)
            sheet.text(guest.name, at.shifted(-16, -13), 17, SEPIA, face=Face.TITLE, room=86)
            sheet.art(art("heart"), Box.around(at.shifted(-5, 13), 24))
            sheet.text(str(guest.hearts), at.shifted(12, 13), 18, CLARET, face=Face.BOLD)

    def _draw_petals(self, canvas: Canvas, t: float) -> None:
        frame = self._inset.frame
        for index in range(_PETALS):
            fall = 2 * t - index * 7 % _PETALS / _PETALS
            if 0 < fall < 1:
                sway = 14 * motion.hump((fall * 3 + index / 5) % 1)
                at = frame.at(0.03 + 0.92 * index / _PETALS, 0.8 * fall).shifted(sway)
                colour = (style.ROSE, IVORY, style.GILT)[index % 3]
                canvas.circle(at, 3 + index % 2, colour, alpha=5 * (1 - fall))
