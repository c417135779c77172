"""The middle of the board: the countdowns, the dice, a caption, and each suitor's purse."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from engine.draw.arranging import centred_row
from engine.draw.canvas import Canvas
from engine.draw.dice import Die
from engine.draw.fonts import Face
from engine.draw.ink import Ink
from engine.geometry import Box, Point
from engine.wording import counted
from games.pretentiousness_and_piracy.rules.captions import Caption
from games.pretentiousness_and_piracy.rules.controller import Pretentiousness
from games.pretentiousness_and_piracy.rules.events import TITLES, dollars
from games.pretentiousness_and_piracy.rules.state import Phase, State
from games.pretentiousness_and_piracy.table import style
from games.pretentiousness_and_piracy.table.style import CLARET, FADED, IVORY, SEPIA, art

SIZE = 600, 384
_PANEL = 272, 96
_TRAY = Box(240, 30, 120, 66)
_MOST_PIPS = 8
_UNCHOSEN = Ink("#8d9aa8", "#d5dde5", "#46505c")


@dataclass
class Purse:
    suitor: str
    cash: int
    gems: int
    hearts: int = 0
    charmed: bool = False
    staying: bool = False
    out: bool = False
    promised: int = 0  # the hearts that his cash and gems would bring at the reckoning
    swell: float = 1  # the heart's size, as it beats


class SeatPanels:
    def __init__(
        self, room: Box, rules: Pretentiousness, names: Sequence[str], inks: Sequence[Ink]
    ) -> None:
        self._inset = style.Inset(room, *SIZE)
        self._rules, self._names, self._inks = rules, names, inks
        self.tray = self._inset.box(_TRAY)
        self._die = min(42, 96 / rules.dice)
        row = centred_row(_TRAY.at(0.5, 0.48), rules.dice, min(55, 110 / rules.dice))
        self.dice = [Die(at, face=1) for at in row]

    def show(self, view: State, caption: Caption, *, cashed_in: bool) -> None:
        self._view, self.caption = view, caption
        self.purses = [self._purse(seat, cashed_in) for seat in range(len(view.suitors))]
        for index, die in enumerate(self.dice):
            die.angle = die.lift = 0
            die.face = view.dice[index] if view.dice else 1

    def _purse(self, seat: int, cashed_in: bool) -> Purse:
        rules, suitor = self._rules, self._view.suitors[seat]
        name, gems = rules.plots[suitor.home].suitor, len(self._view.holdings(seat))
        if cashed_in and not suitor.out:
            hearts, change = divmod(rules.fortune(self._view, seat), rules.layout.heart_price)
            return Purse(name, change, 0, hearts)
        flags = suitor.charmed, suitor.staying, suitor.out
        promised = rules.fortune(self._view, seat) // rules.layout.heart_price - suitor.hearts
        return Purse(name, suitor.cash, gems, suitor.hearts, *flags, promised)

    # Places on the stage

    def cash(self, seat: int) -> Point:
        return self._inset.point(self._panel(seat).at(0.45, 0.66))

    def heart(self, seat: int) -> Point:
        return self._inset.point(self._panel(seat).at(0.835, 0.38))

    def portraits(self) -> dict[str, Box]:
        """Where each suitor is offered, before the game begins."""
        return {name: self._inset.box(box) for name, box in self._gallery().items()}

    def _gallery(self) -> dict[str, Box]:
        homes = self._rules.homes
        row = Box.around(Point(300, 252), 136 * len(homes), 196)
        return dict(zip(homes, row.columns(len(homes), 12), strict=True))

    def _panel(self, seat: int) -> Box:
        players = len(self._names)
        alone = seat == players - 1 and players % 2
        x = 301 if alone else 162 + 278 * (seat % 2)
        return Box.around(Point(x, 322 if players == 2 or seat > 1 else 222), *_PANEL)

    # Drawing

    def draw(self, canvas: Canvas, caption: Caption, lit: Sequence[int]) -> None:
        """`lit` are the seats to pick out: the mover, or the winners."""
        sheet, view = self._inset.sheet(canvas), self._view
        vacant = len(self._rules.vacant(view))
        key = self, view.round, vacant, view.cause, view.suitors, view.gems, caption
        sheet.still(key, partial(self._draw_heading, sheet, caption, vacant))
        for die in self.dice:
            die.show(sheet, self._die)
        for seat, purse in enumerate(self.purses):
            draw = partial(self._draw_purse, sheet, seat, seat in lit)
            sheet.still((self, seat, seat in lit, *vars(purse).values()), draw)

    def draw_gallery(self, canvas: Canvas, pointed: str | None, homes: dict[str, str]) -> None:
        sheet = self._inset.sheet(canvas)
        sheet.art(art("jane"), Box(262, 22, 76, 90))
        for x in (160, 440):
            sheet.art(art("flourish"), Box.around(Point(x, 70), 170, 28))
        title = "Who will court Miss Bennet?"
        sheet.text(title, Point(300, 130), 24, SEPIA, face=Face.TITLE, align="centre")
        players = {purse.suitor: seat for seat, purse in enumerate(self.purses)}
        for name, box in self._gallery().items():
            taken = players.get(name)
            seat = self._view.seat if taken is None and name == pointed else taken
            ink = _UNCHOSEN if seat is None else self._inks[seat]
            sheet.shadow(box.shifted(2, 3), radius=10, blur=6, alpha=0.3)
            fill = IVORY if taken is None else ink.light
            sheet.rect(box, fill, radius=10, stroke=ink.dark, width=1.5, shade=0.08)
            sheet.art(art(name), Box.around(box.at(0.5, 0.36), 100, 120), ink)
            line = f"of {homes[name]}" if taken is None else self._names[taken]
            for text, down, face in ((TITLES[name], 0.77, Face.TITLE), (line, 0.89, Face.ITALIC)):
                at = box.at(0.5, down)
                sheet.text(text, at, 17, SEPIA, face=face, align="centre", room=box.w - 12)

    def _draw_heading(self, sheet: Canvas, caption: Caption, vacant: int) -> None:
        sheet.rect(_TRAY, "#2f5a4c", radius=12, stroke="#b08a38", width=3, shade=0.25)
        self._draw_pirate_countdown(sheet)
        self._draw_wedding_countdown(sheet, vacant)
        title, text = caption
        if len(self._names) > 2:
            at, size, box = Point(300, 114), 21, Box(26, 126, 548, 44)
        else:
            sheet.art(art("jane"), Box(34, 126, 104, 124))
            sheet.art(art("flourish"), Box.around(Point(356, 128), 200, 32))
            at, size, box = Point(356, 165), 25, Box(152, 186, 408, 78)
        sheet.text(title, at, size, SEPIA, face=Face.TITLE, align="centre", room=box.w)
        sheet.paragraph(text, box, size * 0.75, SEPIA, face=Face.ITALIC, align="centre")

    def _draw_pirate_countdown(self, sheet: Canvas) -> None:
        rules, view = self._rules, self._view
        sheet.art(art("ship"), Box(28, 32, 72, 62))
        sheet.text("The pirate sails", Point(104, 43), 16, SEPIA, face=Face.TITLE, room=130)
        raid = None if view.cause else rules.next_raid(view)
        left = 0 if raid is None else raid - view.round + 1
        when = {0: "no more", 1: "after this round"}.get(left, f"in {left} rounds")
        if view.phase in (Phase.PIRATE, Phase.HELM, Phase.DICING):
            when = "now!"
        sheet.text(when, Point(104, 64), 14, CLARET if left == 1 else FADED, face=Face.BOLD)
        if rules.underdog_steers and left:
            seat = view.seat if view.phase is Phase.DICING else rules.underdog(view)
            helmsman = f"{self._names[seat]} at the helm"
            sheet.text(helmsman, Point(104, 85), 13, FADED, room=130)
        elif 1 < rules.pirate_every <= _MOST_PIPS:
            for pip in range(rules.pirate_every):
                fill = "#26202b" if pip < left else None
                sheet.circle(Point(110 + 16 * pip, 85), 5.5, fill, stroke=FADED)

    def _draw_wedding_countdown(self, sheet: Canvas, vacant: int) -> None:
        day, view = self._rules.wedding_day, self._view
        sheet.art(art("bells"), Box(504, 32, 68, 60))
        left, spaces = day - view.round + 1, counted(vacant, "space")
        if view.cause:
            when, otherwise = "has come" if view.in_play else "is off", f"Round {view.round}"
        elif not vacant:
            left, when, otherwise = 1, "after this round", "The county is full"
        elif day:
            when = "after this round" if left == 1 else f"in {left} rounds"
            otherwise = f"or {spaces} to fill"
        else:
            when, otherwise = f"{spaces} to fill", f"Round {view.round}"
        text = partial(sheet.text, align="right", room=130)
        text("The wedding", Point(498, 43), 16, SEPIA, face=Face.TITLE)
        text(when, Point(498, 64), 14, CLARET if 0 < left <= 5 else FADED, face=Face.BOLD)
        text(otherwise, Point(498, 85), 13, FADED)

    def _draw_purse(self, canvas: Canvas, seat: int, lit: bool) -> None:
        purse, ink, box = self.purses[seat], self._inks[seat], self._panel(seat)
        if lit:
            rim = Box(box.x - 3, box.y - 3, box.w + 4, box.h + 3)
            canvas.shadow(rim, radius=8, blur=8, colour=ink.main, alpha=0.8)
            canvas.rect(rim, ink.main, radius=8, stroke=ink.dark)
        sheet, alpha = canvas.within(box), 0.4 if purse.out else 1
        sheet.art(art("billet"), sheet.box, ink, alpha=alpha)
        sheet.art(art(purse.suitor), Box(11, 12, 58, 70), ink, alpha=alpha)
        sheet.text(self._names[seat], Point(76, 26), 17, SEPIA, face=Face.TITLE, room=118)
        if purse.out:
            sheet.text("Ruined", Point(76, 56), 26, CLARET, face=Face.ITALIC)
            return
        sheet.text(dollars(purse.cash), Point(76, 50), 24, "#24523f", face=Face.BOLD, room=94)
        style.draw_gem(sheet, ink, Point(84, 73), 18)
        sheet.text(counted(purse.gems, "gem"), Point(97, 73), 13, FADED, room=53)
        if purse.staying:
            sheet.art(art("teacup"), Box(170, 36, 28, 26))
        sheet.art(art("heart"), Box(197, 10, 60, 56), scale=purse.swell)
        hearts, at = str(purse.hearts + purse.promised), Point(227, 35)
        sheet.text(hearts, at, 22, IVORY, face=Face.BOLD, align="centre", outline=CLARET, room=48)
        if purse.promised:
            words = f"{purse.hearts} + {purse.promised} for wealth"
            sheet.text(words, Point(258, 73), 13, CLARET, align="right", room=106)
        if purse.charmed:
            sheet.circle(Point(252, 53), 13, "#f6dc8c", stroke=CLARET, width=1.5)
            times = f"×{self._rules.charm}"
            sheet.text(times, Point(252, 53), 13, CLARET, face=Face.BOLD, align="centre")
