"""The board on the stage: its spaces, the estates that grow on them, and the pawns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from engine.boards.loading import Plan
from engine.draw.board_view import BoardView
from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face, fit_line
from engine.draw.ink import Ink
from engine.draw.piece import Piece
from engine.geometry import Box, Point
from games.pretentiousness_and_piracy.rules import captions
from games.pretentiousness_and_piracy.rules.controller import Pretentiousness
from games.pretentiousness_and_piracy.rules.layout import Plot, spaces_of_loop
from games.pretentiousness_and_piracy.rules.state import State
from games.pretentiousness_and_piracy.table import style
from games.pretentiousness_and_piracy.table.style import CLARET, SEPIA, art

_SPACE = 200, 128
_HOUSE = Box(62, 9, 130, 84)
_HOUSES = ("vacant", "cottage", "house", "villa", "manor")
PAWN = 58, 72
_PIRATE = Ink("#3a3442", "#7a7286", "#17131c")
_SETTINGS = 152  # the width that a space has for its gems
_LEAST_NAME = 13  # the smallest type for a name on one line
_TALL_PLATE = Box(5, 85, 190, 38)
_PLATE_WIDTH = 178
GEM = 30


@dataclass
class Estate:
    owners: tuple[int, ...]
    growth: float = 1  # the house's height, while it is rebuilt
    cashed_in: frozenset[int] = frozenset()  # at the reckoning the gems go, and the house stays


@dataclass
class Pawn(Piece):
    who: str = "pirate"
    step: int = 0


class PlayArea:
    def __init__(self, plan: Plan, room: Box, rules: Pretentiousness, inks: Sequence[Ink]) -> None:
        self.map = BoardView(plan, room)
        self._plots: tuple[Plot, ...] = plan.layout.plots
        self._rules, self._inks = rules, inks
        spaces = spaces_of_loop(plan.board)
        self.boxes = [self.map.box(space.box) for space in spaces]
        self.names = rules.names.titles
        self._long_named = {
            step
            for step, (name, plot) in enumerate(zip(self.names, self._plots, strict=True))
            if _width(name, _LEAST_NAME) + _width(captions.tag(rules, plot, 0), 13, Face.BOLD) > 172
        }
        self._insets = [style.Inset(box, *_SPACE) for box in self.boxes]
        self.scale = max(0.5, min(inset.scale for inset in self._insets))

    def show(self, view: State, *, cashed_in: bool) -> None:
        gone = frozenset(view.in_play if cashed_in else ())
        self.estates = [Estate(owners, cashed_in=gone) for owners in view.gems]
        self.homes = {view.suitors[seat].home: seat for seat in view.in_play}
        self.pawns: dict[int | None, Pawn] = {None: Pawn(Point(0, 0), step=view.pirate)}
        for home, seat in self.homes.items():
            who, step = self._plots[home].suitor, view.suitors[seat].at
            self.pawns[seat] = Pawn(Point(0, 0), who=who, step=step)
        for pawn in self.pawns.values():
            pawn.at = self.place(pawn)

    # Places

    def road(self, step: int) -> Point:
        return self._insets[step].point(Point(36, 52 if step in self._long_named else 69))

    def house(self, step: int) -> Point:
        return self._insets[step].point(_HOUSE.at(0.5, 0.65))

    def setting(self, step: int, index: int) -> Point:
        return self._insets[step].point(_setting(self._plots[step], index))

    def place(self, pawn: Pawn) -> Point:
        crowd = [other.who for other in self.pawns.values() if other.step == pawn.step]
        across = crowd.index(pawn.who) * min(46, 150 / len(crowd))
        return self.road(pawn.step).shifted(across * self._insets[pawn.step].scale)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        canvas.still((self, "ground"), partial(self._draw_ground, canvas))
        self.map.draw(canvas)
        looks = tuple([(each.owners, each.growth, each.cashed_in) for each in self.estates])
        canvas.still((self, looks, *self.homes.items()), partial(self._draw_spaces, canvas))

    def draw_pawns(self, canvas: Canvas, mover: int | None) -> None:
        for seat, pawn in sorted(self.pawns.items(), key=lambda item: item[0] == mover):
            draw = partial(self._draw_pawn, canvas, seat, pawn, seat == mover)
            canvas.still((self, seat, seat == mover, pawn.key), draw)

    def light(self, canvas: Canvas, step: int, colour: str) -> None:
        """A dark edge keeps a yellow light apart from the gilt frames."""
        canvas.rect(self.boxes[step].inset(-2), radius=9, stroke=style.EBONY, width=7)
        canvas.rect(self.boxes[step].inset(-0.5), radius=8, stroke=colour, width=4.5)

    def preview(self, canvas: Canvas, step: int, seat: int) -> None:
        """The estate as it would be with one more gem."""
        sheet, owners = self._insets[step].sheet(canvas), self.estates[step].owners
        sheet.glow(_HOUSE.inset(-4, -2), "#ffffff")
        self._draw_house(sheet, (*owners, seat), alpha=0.8)
        at = _setting(self._plots[step], len(owners))
        sheet.glow(Box.around(at, GEM * 2), "#ffffff")
        style.draw_gem(sheet, self._inks[seat], at, GEM, alpha=0.7)

    def _draw_ground(self, canvas: Canvas) -> None:
        """It shows wherever the map is not yet painted, so that a first sketch can be played."""
        canvas.rect(self.map.frame.inset(-2), "#ecdcb4", radius=3, stroke="#6b4c1c", width=2)
        for box in self.boxes:
            canvas.rect(box.inset(3), "#fbf3dc", radius=5, stroke="#8a6524", width=2)

    def _draw_pawn(self, canvas: Canvas, seat: int | None, pawn: Pawn, moving: bool) -> None:
        w, h = (side * self.scale for side in PAWN)
        ground = Box.around(pawn.at.shifted(3, h * 0.42), w * 1.3, h * 0.22)
        canvas.glow(ground, "#000000", alpha=0.55 * pawn.alpha)
        ink = None if seat is None else self._inks[seat]
        if moving:
            canvas.glow(pawn.box(w * 1.9, h * 1.2), "#ffffff", alpha=pawn.alpha)
        canvas.compose(
            ("pawn", pawn.who, ink),
            pawn.box(w, h),
            partial(paint_pawn, pawn.who, ink),
            angle=pawn.angle,
            scale=pawn.scale,
            alpha=pawn.alpha,
        )

    def _draw_spaces(self, canvas: Canvas) -> None:
        for step, estate in enumerate(self.estates):
            key = self, step, estate.owners, estate.growth, estate.cashed_in, self.homes.get(step)
            canvas.still(key, partial(self._draw_space, canvas, step))
        canvas.still(self, partial(self._draw_arrows, canvas))

    def _draw_space(self, canvas: Canvas, step: int) -> None:
        sheet = self._insets[step].sheet(canvas)
        plot, estate = self._plots[step], self.estates[step]
        if (resident := self.homes.get(step)) is not None:
            ink = self._inks[resident]
            sheet.rect(Box(5, 102, 190, 21), ink.light, alpha=0.8)
            banner = [Point(164, 5), Point(188, 5), Point(188, 38), Point(176, 31), Point(164, 38)]
            sheet.polygon(banner, ink.dark, stroke="#f6e3a1", width=1.2)
            draw_emblem(sheet, ink._replace(main=ink.light), Point(176, 17), 17)
        elif plot.prime:
            sheet.art(art("rosette"), Box(165, 7, 27, 33))
        if plot.room:
            self._draw_house(sheet, estate.owners, growth=estate.growth)
        for index in range(plot.room):
            at = _setting(plot, index)
            if index < len(estate.owners) and estate.owners[index] not in estate.cashed_in:
                style.draw_gem(sheet, self._inks[estate.owners[index]], at, GEM)
            else:
                sheet.art(art("setting"), Box.around(at, GEM - 9), alpha=0.8)
        self._draw_name(sheet, step)

    def _draw_name(self, sheet: Canvas, step: int) -> None:
        """A name that is too long for the strip gets a taller plate, and two lines."""
        plot, name = self._plots[step], self.names[step]
        tag = captions.tag(self._rules, plot, len(self.estates[step].owners))
        room = 172 - sheet.measure(tag, 13, Face.BOLD)
        if step not in self._long_named:
            sheet.text(name, Point(11, 112), 16, SEPIA, face=Face.TITLE, room=room)
        else:
            resident = self.homes.get(step)
            paper = style.IVORY if resident is None else self._inks[resident].light
            sheet.rect(_TALL_PLATE, paper, radius=3, stroke=style.FADED, width=0.8)
            first, rest = _broken(name)
            sheet.text(first, Point(11, 95), 14, SEPIA, face=Face.TITLE, room=_PLATE_WIDTH)
            sheet.text(rest, Point(11, 112), 14, SEPIA, face=Face.TITLE, room=room)
        colour = SEPIA if plot.room else CLARET
        sheet.text(tag, Point(189, 112), 13, colour, face=Face.BOLD, align="right")

    def _draw_house(
        self, sheet: Canvas, owners: tuple[int, ...], *, growth: float = 1, alpha: float = 1
    ) -> None:
        """It flies the flag of whoever has most gems there."""
        ink = self._inks[max(owners, key=owners.count)] if owners else None
        name = _HOUSES[min(len(owners), len(_HOUSES) - 1)]
        box = _HOUSE.shifted(dy=(1 - growth) * _HOUSE.h * 0.43)
        sheet.art(art(name), box, ink, scale=(1, growth), alpha=alpha)

    def _draw_arrows(self, canvas: Canvas) -> None:
        for here, there in zip(self.boxes, [*self.boxes[1:], self.boxes[0]], strict=True):
            box = Box.around(here.centre.towards(there.centre, 0.5), 17 * self.scale)
            canvas.art(art("arrow"), box, angle=here.centre.bearing(there.centre))


def _width(text: str, size: float, face: Face = Face.TITLE) -> float:
    """Measured large and scaled down, so that a name is laid out alike in any window."""
    return fit_line(text, face, 100).width * size / 100


def _broken(name: str) -> tuple[str, str]:
    """As much of a name as fills the plate's upper line, and the rest."""
    breaks = [found.end() for found in re.finditer(r"[ -]|$", name)]
    fitting = (at for at in breaks if _width(name[:at], 14) <= _PLATE_WIDTH)
    at = max(fitting, default=breaks[0])
    return name[:at].rstrip(), name[at:]


def _setting(plot: Plot, index: int) -> Point:
    return Point(23 + index * min(GEM, _SETTINGS / plot.room), 21)


def paint_pawn(who: str, ink: Ink | None, sheet: Canvas) -> None:
    """A cameo on a stand, so that it is not taken for one of the portraits on the board."""
    box = sheet.box
    sheet.art(art("pawn"), box, ink or _PIRATE)
    sheet.art(art(who), Box.around(box.at(0.5, 0.345), box.w * 0.62, box.h * 0.56), ink)
    if ink:
        draw_emblem(sheet, style.engraving(ink), box.at(0.5, 0.76), box.w * 0.32)
