"""The middle of the table: the centre dice, the bid to beat, the count, and the bids so far."""

from engine.draw.arranging import centred_row
from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.piece import Piece
from engine.draw.tags import draw_tag
from engine.geometry import Box, Point
from engine.table.table import STAGE, Sitting
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.events import HIDDEN, Bid, Hand
from games.liars_dice.table import style
from games.liars_dice.table.pieces import MarkedDie, draw_bid, draw_dice, lay_out

_DISH = Box(378, 312, 260, 73)
_LID = _DISH.centre.shifted(dy=-13)
_TALLY = 130  # the part of the plaque that shows the count
_TRAIL_Y = 477
_TRAIL_BIDS = 8  # as many as fit between the candle and the tankard


class PlayArea:
    def __init__(self, sitting: Sitting[BiddingGame]) -> None:
        self._names, self._inks = sitting.names, sitting.inks
        self._has_dish = bool(sitting.rules.centre)
        y, width, height = (420, 400, 62) if self._has_dish else (384, 430, 84)
        self._plaque = Box.around(Point(STAGE.centre.x, y), width, height)
        self._short_plaque = self._plaque.inset(_TALLY / 2, 0)
        self.bid_spot = self._short_plaque.at(0.69, 0.5)
        self.count_spot = self._plaque.at(1, 0.5).shifted(-_TALLY / 2)
        self.reset((), ())

    def reset(self, bids: tuple[Bid, ...], centre: Hand) -> None:
        self.bids = bids
        self.notice = ("", "")  # what the plaque says while there is no bid
        self.round = ""  # which the plaque tells only until the first bid
        self.found: int | None = None  # matching dice, once a call is being counted
        self.finding = ("", style.CREAM)
        self.lid = Piece(_LID, alpha=float(HIDDEN in centre))
        self.dice: list[MarkedDie] = []
        self.lay(centre)

    def lay(self, centre: Hand) -> None:
        area = _DISH.inset(22, 12).shifted(-1, -3)
        self.dice, self._die_size = lay_out(centre, area, 36, wild=False)

    def draw(self, canvas: Canvas, face: int | None) -> None:
        if self._has_dish:
            canvas.art("liars-dice-2/dish", _DISH)
            draw_dice(canvas, self.dice, self._die_size, face)
            self.lid.draw(canvas, "liars-dice-2/lid", _DISH.w, 96)
        told = self, self.bids, self.notice, self.round, self.found, self.finding
        canvas.still(told, lambda: self._draw_bids(canvas))

    def _draw_bids(self, canvas: Canvas) -> None:
        last = self.bids[-1] if self.bids else None
        box = self._short_plaque if last and self.found is None else self._plaque
        canvas.shadow(box.shifted(3, 5), radius=16, blur=10)
        key = ("plaque", last and (last, self._names[last.seat], self._inks[last.seat]))
        state = self.notice, self.found, self.finding
        canvas.compose((key, state), box, self._paint_plaque)
        if last:
            at = self._plaque.at(0, 0.5).shifted(-68) if self._has_dish else box.at(0.5, 0)
            draw_tag(canvas, self.round, at, style.BRASS, size=13)
        self._draw_trail(canvas)

    def _paint_plaque(self, sheet: Canvas) -> None:
        box, tall = sheet.box, sheet.box.h
        sheet.rect(box, style.LEATHER, radius=16, stroke=style.BRASS, width=2, shade=0.45)
        if not self.bids:
            title, detail = self.notice
            room = box.w - 30
            at = box.at(0.5, 0.36)
            sheet.text(
                title, at, tall * 0.36, style.CREAM, face=Face.TITLE, align="centre", room=room
            )
            sheet.text(detail, box.at(0.5, 0.74), 15, style.FADED, align="centre", room=room)
            return
        bid, part = self.bids[-1], box if self.found is None else box._replace(w=box.w - _TALLY)
        at, name, ink = part.at(0.22, 0.36), self._names[bid.seat], self._inks[bid.seat]
        sheet.text(name, at, 18, ink.light, face=Face.BOLD, align="centre", room=part.w * 0.36)
        sheet.text("bids at least", part.at(0.22, 0.68), 14, style.FADED, align="centre")
        draw_bid(sheet, part.at(0.69, 0.5), bid.quantity, bid.face, tall * 0.58, style.CREAM)
        if self.found is not None:
            (finding, colour), tally = self.finding, Box(part.right, 0, _TALLY, tall)
            sheet.rect(Box(tally.x, 10, 1, tall - 20), style.BRASS, alpha=0.6)
            at = tally.at(0.49, 0.36)
            sheet.text(str(self.found), at, tall * 0.46, colour, face=Face.BOLD, align="centre")
            at = tally.at(0.49, 0.77)
            sheet.text(finding or "found", at, 15, colour, face=Face.BOLD, align="centre", room=116)

    def _draw_trail(self, canvas: Canvas) -> None:
        shown = self.bids[-_TRAIL_BIDS:]
        places = centred_row(Point(STAGE.centre.x, _TRAIL_Y), len(shown), 86)
        if earlier := len(self.bids) - len(shown):
            at = places[0].shifted(-44)
            canvas.text(f"+{earlier}", at, 14, style.CREAM, align="right", outline=style.SOOT)
        for at, bid in zip(places, shown, strict=True):
            chip, ink = Box.around(at, 81, 28), self._inks[bid.seat]
            canvas.rect(chip, style.SOOT, radius=14, stroke=ink.main, width=1.5, alpha=0.9)
            draw_emblem(canvas, ink, chip.at(0.17, 0.5), 13)
            draw_bid(canvas, chip.at(0.59, 0.5), bid.quantity, bid.face, 17, style.CREAM)
