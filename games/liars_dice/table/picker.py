"""A bid in two clicks or two keys: a quantity, and then a face."""

from functools import partial

from engine.draw.canvas import Canvas
from engine.draw.dice import draw_die
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.table.controls import Controls
from games.liars_dice.rules import moves, odds, spoken
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.moves import FACES
from games.liars_dice.rules.state import View
from games.liars_dice.table import style

_SHOWN = 10  # quantities at a time, so that each ends in a digit of its own, which is its key


def face_boxes(area: Box) -> dict[int, Box]:
    return {face: Box(area.x + (face - 1) * 57, area.bottom - 53, 52, 52) for face in FACES}


def draw_face(canvas: Canvas, box: Box, face: int, *, legal: bool) -> None:
    """On a key like the quantities', so that it is not taken for one of the player's own dice."""
    _draw_key(canvas, box, style.KEY if legal else style.SOOT)
    draw_die(canvas, box.inset(8), face, alpha=1 if legal else 0.25)


def _draw_key(canvas: Canvas, box: Box, fill: str) -> None:
    canvas.rect(box, fill, radius=8, stroke=None if fill == style.SOOT else style.TRIM, shade=0.2)


class BidPicker:
    def __init__(self, rules: BiddingGame, view: View, area: Box) -> None:
        self._rules, self._view, self._area = rules, view, area
        self._in_play = rules.in_play(view)
        self._lowest = rules.lowest_bids(view.bids, self._in_play)
        self._least = min(self._lowest.values(), default=self._in_play + 1)
        usual = view.bids[-1].quantity if view.bids else self._in_play // 6
        self.quantity = min(max(self._least, usual), self._in_play)
        self._wants_face = False  # the next digit typed is a face
        self._scroll_to(self.quantity - 3)

    def type_digit(self, digit: int, controls: Controls) -> None:
        if self._wants_face and digit in FACES:
            controls.play(moves.bid(self.quantity, digit))
            self._wants_face = False
        else:
            self._choose(self._first + (digit - self._first) % 10, controls)

    def preset(self, quantity: int) -> None:
        self.quantity = quantity
        self._scroll_to(quantity - 3)

    def back(self, controls: Controls) -> None:
        self._wants_face = False
        controls.ui.focus.point_at(("quantity", self.quantity))

    def draw(self, canvas: Canvas, controls: Controls, *, aside: bool) -> int | None:
        """Returns the face that is pointed at, if it makes a legal bid."""
        self._draw_quantities(canvas, controls, aside=aside)
        pointed = None
        for face, box in face_boxes(self._area).items():
            move = moves.bid(self.quantity, face)
            legal = move in controls.moves
            label = spoken.bid_words(self._rules, self._view, self.quantity, face)
            key = ("face", face)
            if controls.offer(move, box, label=label, key=key, aside=aside or not legal) and legal:
                pointed = face
            draw_face(canvas, box, face, legal=legal)
        note = Box(self._area.x + 346, self._area.bottom - 54, self._area.w - 340, 56)
        title, detail = self._preview(pointed, asked=bool(controls.moves))
        at = note.at(0.5, 0.2)
        canvas.text(title, at, 16, style.CREAM, face=Face.BOLD, align="centre", room=note.w)
        lines = note._replace(y=note.y + 21, h=38)
        canvas.paragraph(detail, lines, 13, style.FADED, align="centre")
        return pointed

    def _draw_quantities(self, canvas: Canvas, controls: Controls, *, aside: bool) -> None:
        row = self._area._replace(y=self._area.y + 2, h=40)
        if self._in_play > _SHOWN:
            ends = (("left", row.x, -5), ("right", row.right - 24, 5))
            for icon, x, step in ends:
                box = Box(x, row.y, 24, row.h)
                scroll = partial(self._scroll_to, self._first + step)
                label = "Lower quantities" if step < 0 else "Higher quantities"
                controls.spot(icon, box, scroll, label=label, ring=6, aside=aside)
                more = self._first > 1 if step < 0 else self._first + _SHOWN <= self._in_play
                colour = style.BRASS if more and controls.moves else style.DULL
                controls.ui.icon(icon, box.centre, 20, colour)
            row = row.inset(29, 0)
        quantities = range(self._first, self._in_play + 1)
        for quantity, box in zip(quantities, row.columns(_SHOWN, 5), strict=False):
            legal = bool(controls.moves) and quantity >= self._least
            chosen = legal and quantity == self.quantity
            action = partial(self._choose, quantity, controls)
            key, label = ("quantity", quantity), f"Quantity {quantity}"
            controls.spot(
                key,
                box,
                action,
                label=label,
                ring=7,
                default=chosen,
                aside=aside,
                chosen=chosen,
                refusal="" if legal else self._too_few(quantity, controls),
            )
            _draw_key(canvas, box, style.BRASS if chosen else style.KEY if legal else style.SOOT)
            text = style.SOOT if chosen else style.CREAM if legal else style.DULL
            width = canvas.text(str(quantity), box.centre, 20, text, face=Face.BOLD, align="centre")
            if legal and quantity > 9:
                bar = Point(box.centre.x + width / 2 - 6, box.bottom - 8)
                canvas.rect(Box.around(bar, 11, 1.5), text)

    def _too_few(self, quantity: int, controls: Controls) -> str:
        if not controls.moves:
            return ""
        return self._rules.objection(self._view, self._view.seat, moves.bid(quantity, 6))

    def _preview(self, face: int | None, *, asked: bool) -> tuple[str, str]:
        if face is None:
            hint = "Pick how many, then of which face" if asked and self._lowest else ""
            return f"{self._in_play} dice in play", hint
        count = odds.count(self._rules, self._view.hands, self._view.centre)
        wanted = self.quantity - count.sure[face]
        detail = f"needs {wanted} of the {count.unseen} dice out of sight"
        return f"Bid {moves.so_many(self.quantity, face)}", detail if wanted > 0 else "is certain"

    def _choose(self, quantity: int, controls: Controls) -> None:
        faces = [face for face, least in self._lowest.items() if least <= quantity <= self._in_play]
        if not faces:
            controls.play(moves.bid(quantity, 6))  # which the rules refuse, with their reason
            return
        self.quantity, self._wants_face = quantity, True
        sure = odds.count(self._rules, self._view.hands, self._view.centre).sure
        controls.ui.focus.point_at(("face", max(faces, key=sure.__getitem__)))

    def _scroll_to(self, first: int) -> None:
        self._first = max(1, min(first, self._in_play - _SHOWN + 1))
