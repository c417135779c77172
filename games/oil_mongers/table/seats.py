"""The columns beside the field: the players on the left, and the baron and rack on the right."""

from collections.abc import Sequence

from engine.draw.arranging import centred_row
from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import Ink, mix
from engine.draw.piece import Piece, key_of
from engine.draw.tags import draw_tag
from engine.geometry import Box, Point
from engine.wording import counted
from games.oil_mongers.rules.controller import OilMongers
from games.oil_mongers.rules.events import colour_of, rounds_left
from games.oil_mongers.rules.pipes import UPRIGHT, Pipe, Shape
from games.oil_mongers.rules.state import Countdown, Monger, Phase, State
from games.oil_mongers.table.board import ROOM
from games.oil_mongers.table.style import AMBER, OIL, SHARED, Style, pipe_art

_SEATS = Box(6, 5, 282, 646)
_COLUMN = Box(954, 5, 320, 646)
_GAP = 8
_SEAT = 155.5
_VISTA, _RACK = 292, 176
PICTURE_FOOT = Box(_COLUMN.x + 10, _COLUMN.y + _VISTA - 10, _COLUMN.w - 20, 0)
STOCK = _COLUMN._replace(y=_COLUMN.y + _VISTA + _RACK + 2 * _GAP, h=162)
_GROUND = {True: "#9498b0", False: "#e4e6f0"}  # as on the field, for heads and for tails


def level_outlays(view: State) -> list[int]:
    """The pipes that it took each player who has the most wells, fewest first."""
    most = max(monger.wells.bit_count() for monger in view.mongers)
    return sorted(monger.outlay for monger in view.mongers if monger.wells.bit_count() == most)


def verdict(view: State, winners: Sequence[int]) -> str:
    """Why they have won. Level scores are settled by the pipes that they took."""
    wells = view.mongers[winners[0]].wells.bit_count()
    if len(winners) > 1:
        return f"Level on {counted(wells, 'well')}, and on the pipes that it took."
    if len(outlays := level_outlays(view)) > 1:
        pipes = f"{outlays[0]} against {outlays[1]}"
        return f"Level on {counted(wells, 'well')}. Fewer pipes break the tie: {pipes}."
    return f"{counted(wells, 'well')} tapped, which is more than anybody else."


class SeatPanels:
    def __init__(
        self, rules: OilMongers, names: Sequence[str], inks: Sequence[Ink], style: Style
    ) -> None:
        self._rules, self._names, self._inks, self._style = rules, names, inks, style
        height = len(names) * (_SEAT + _GAP) - _GAP
        self.boxes = Box.around(_SEATS.centre, _SEATS.w, height).rows(len(names), _GAP)
        self.vista = _COLUMN._replace(h=_VISTA)
        self.rack = _COLUMN._replace(y=self.vista.bottom + _GAP, h=_RACK)
        self.coin = Point(self.vista.x + 68, self.vista.bottom - 80)
        size = min(88, (self.rack.w - 12) / rules.hand_size - 4)
        row = Box.around(self.rack.at(0.5, 0.53), rules.hand_size * (size + 4) - 4, size)
        self.slots = row.columns(rules.hand_size, 4)

    def draw(self, canvas: Canvas, view: State) -> None:
        canvas.still((self, "vista"), lambda: self._draw_vista(canvas))
        canvas.still((self, view), lambda: self._draw_seats(canvas, view))
        key = self, view.seat, view.mover.stock
        canvas.still(key, lambda: self._draw_stock(canvas, view))
        if isinstance(view, Countdown) and view.phase is not Phase.OVER:
            self._draw_countdown(canvas, view)

    def _draw_countdown(self, canvas: Canvas, view: Countdown) -> None:
        out = [self._names[seat] for seat in self._rules.seats_out(view)]
        who = f"{out[0]} has" if len(out) == 1 else f"{len(out)} players have"
        sign, left = self.vista.inset(10)._replace(h=62), rounds_left(view.rounds + 1)
        self._draw_panel(canvas, sign, OIL, AMBER, 2)
        canvas.text(left, sign.at(0.5, 0.33), 24, AMBER, face=Face.TITLE, align="centre")
        why, at = f"because {who} retired", sign.at(0.5, 0.75)
        canvas.text(why, at, 14, self._style.text, align="centre", room=sign.w - 16)

    def draw_decree(self, canvas: Canvas, heads: bool) -> None:
        """What the coin has ruled, under it."""
        text, ground = f"{colour_of(heads).upper()} CELL", mix(_GROUND[heads], "#ffffff", 0.15)
        draw_tag(canvas, text, self.coin.shifted(dy=57), ground, lit=True)

    def draw_wells_to_sink(self, canvas: Canvas, count: int) -> None:
        self._draw_rack(canvas, "Wells to place", str(count), self._style.text)
        tray = Box(self.rack.x + 14, self.rack.y + 44, self.rack.w - 28, self.rack.h - 58)
        canvas.rect(tray, self._style.tray, radius=8, shade=0.15)
        for at in centred_row(tray.centre.shifted(dy=-2), count, 44, span=tray.w - 52):
            canvas.art(f"{SHARED}/well", Box.around(at, 44))

    def draw_verdict(self, canvas: Canvas, view: State, winners: Sequence[int]) -> None:
        text = verdict(view, winners)
        if self._rules.ends_when_decided and self._rules.sure_winner(view) is not None:
            text += " No rival could catch up."
        title = f"{self._names[winners[0]]} wins" if len(winners) == 1 else "The win is shared"
        self._draw_rack(canvas, title, "", AMBER)
        canvas.paragraph(text, self.rack.inset(16, 44), 18, self._style.text, middle=True)

    def draw_hand(
        self,
        canvas: Canvas,
        view: State,
        pieces: Sequence[Piece],
        chosen: tuple[int, Pipe] | None,
    ) -> None:
        """The mover's pipes. `chosen` is the slot that a person has picked, and its pipe."""
        picked = chosen[0] if chosen else None
        canvas.still((self, view, picked), lambda: self._draw_trays(canvas, view, picked))
        key = self, view.seat, view.mover.hand, chosen, key_of(pieces)
        canvas.still(key, lambda: self._draw_held(canvas, view, pieces, chosen))

    def _draw_held(
        self, canvas: Canvas, view: State, pieces: Sequence[Piece], chosen: tuple[int, Pipe] | None
    ) -> None:
        ink, hand = self._inks[view.seat], view.mover.hand
        for slot, (shape, piece) in enumerate(zip(hand, pieces, strict=True)):
            pipe = chosen[1] if chosen and chosen[0] == slot else UPRIGHT[shape]
            piece.draw(canvas, pipe_art(pipe, fed=True), self.slots[slot].w - 6, ink=ink)
            if chosen:
                key = self.slots[slot].at(0.5, 0).shifted(dy=-5)
                canvas.circle(key, 9, OIL, stroke=self._style.rim)
                canvas.text(str(slot + 1), key, 13, "#ffffff", face=Face.BOLD, align="centre")

    def draw_forecast(self, canvas: Canvas, text: str, colour: str) -> None:
        """What the ghost pipe would do. It is said here so that it hides nothing on the field."""
        at = Point(self.rack.centre.x, self.rack.bottom - 17)
        canvas.text(text, at, 15, colour, face=Face.BOLD, align="centre", room=self.rack.w - 20)

    def draw_news(self, canvas: Canvas, title: str, text: str, colour: str, alpha: float) -> None:
        """A banner across the field, with room for what the news means."""
        box = Box.around(ROOM.centre, 600, 136)
        canvas.rect(box, OIL, radius=16, stroke=colour, width=2, alpha=alpha)
        at, room = box.at(0.5, 0.28), box.w - 48
        canvas.text(title, at, 32, colour, face=Face.TITLE, align="centre", room=room, alpha=alpha)
        below = Box.around(box.at(0.5, 0.7), room, 60)
        canvas.paragraph(
            text, below, 20, self._style.text, align="centre", middle=True, alpha=alpha
        )

    def drop_at(self, seat: int, index: int, wells: int) -> Point:
        """Where a panel counts one of its wells."""
        box = self.boxes[seat]
        return Point(box.x + 25 + index * min(26, (box.w - 50) / max(wells - 1, 1)), box.y + 74)

    def _draw_panel(self, canvas: Canvas, box: Box, fill: str, rim: str, width: float) -> None:
        canvas.shadow(box.shifted(2, 3), radius=10, blur=6)
        canvas.rect(box, fill, radius=10, stroke=rim, width=width, shade=0.2)

    def _draw_vista(self, canvas: Canvas) -> None:
        self._draw_panel(canvas, self.vista, self._style.rim, OIL, 1)
        canvas.backdrop(f"{self._style.art}/vista", self.vista.inset(5))
        canvas.rect(self.vista.inset(4), radius=3, stroke=OIL, width=2)

    def _draw_rack(self, canvas: Canvas, title: str, note: str, colour: str) -> None:
        rack = self.rack
        self._draw_panel(canvas, rack, self._style.panel, self._style.rim, 2)
        canvas.text(title, Point(rack.x + 16, rack.y + 23), 20, colour, face=Face.TITLE, room=210)
        if note:
            at = Point(rack.right - 16, rack.y + 23)
            canvas.text(note, at, 16, AMBER, face=Face.BOLD, align="right")

    def _draw_trays(self, canvas: Canvas, view: State, picked: int | None) -> None:
        """Once the coin has spoken, they are the colour of the cell that the pipe must go on."""
        style, held = self._style, len(view.mover.hand)
        due = min(view.placements, held + sum(view.mover.stock))
        note = f"{due} to lay" if due else ""
        title = f"{self._names[view.seat]}’s pipes"
        self._draw_rack(canvas, title, note, self._inks[view.seat].light)
        tray = style.tray if view.heads is None else _GROUND[view.heads]
        for slot, box in enumerate(self.slots):
            fill = tray if slot < held else mix(style.panel, "#000000", 0.4)
            rim, width = (AMBER, 3) if slot == picked else (mix(style.panel, style.rim, 0.3), 1.5)
            if slot == picked:
                canvas.shadow(box, radius=8, blur=9, colour=AMBER, alpha=0.9)
            canvas.rect(box, fill, radius=8, stroke=rim, width=width, shade=0.15)
            if view.phase is Phase.DRAW and held <= slot < held + self._rules.to_draw(view):
                canvas.art(f"{style.art}/crate", box)

    def _draw_stock(self, canvas: Canvas, view: State) -> None:
        """What the mover may yet draw."""
        style, ink = self._style, self._inks[view.seat]
        self._draw_panel(canvas, STOCK, style.panel, mix(style.panel, style.rim, 0.4), 1)
        at = Point(STOCK.x + 16, STOCK.y + 23)
        canvas.text("Still to draw", at, 18, style.faint, face=Face.TITLE)
        for shape, box in zip(Shape, STOCK.inset(12).columns(len(Shape), 4), strict=True):
            left, tile = view.mover.stock[shape], Box.around(box.at(0.5, 0.44), 48)
            alpha = 1 if left else 0.3
            canvas.rect(tile, style.tray, radius=6, alpha=alpha)
            canvas.art(pipe_art(UPRIGHT[shape], fed=False), tile.inset(2), ink, alpha=alpha)
            at = tile.centre.shifted(dy=42)
            canvas.text(str(left), at, 20, style.text, face=Face.BOLD, align="centre")
            word = shape.word if left == 1 else shape.plural
            canvas.text(word, at.shifted(dy=21), 13, style.faint, align="centre")

    def _draw_seats(self, canvas: Canvas, view: State) -> None:
        style = self._style
        wells = len(self._rules.field.blocks) if view.sites else view.wells.bit_count()
        for seat, (monger, box) in enumerate(zip(view.mongers, self.boxes, strict=True)):
            ink, tapped = self._inks[seat], monger.wells.bit_count()
            if seat == view.seat and (view.placements or view.sites):
                self._draw_panel(canvas, box, mix(style.panel, ink.dark, 0.35), ink.main, 3)
            else:
                self._draw_panel(canvas, box, style.panel, mix(style.panel, style.rim, 0.4), 1)
            draw_emblem(canvas, ink, Point(box.x + 29, box.y + 32), 28)
            at = Point(box.x + 52, box.y + 32)
            canvas.text(self._names[seat], at, 22, ink.light, face=Face.TITLE, room=160)
            at = Point(box.right - 36, box.y + 26)
            canvas.text(str(tapped), at, 34, style.text, face=Face.BOLD, align="centre")
            word = "well" if tapped == 1 else "wells"
            canvas.text(word, at.shifted(dy=24), 13, style.faint, align="centre")
            for index in range(wells):
                art = f"{SHARED}/{'drop-gold' if index < tapped else 'drop-empty'}"
                canvas.art(art, Box.around(self.drop_at(seat, index, wells), 20, 23))
            at = Point(box.x + 16, box.y + 104)
            canvas.text(self._summary(view, monger), at, 15, style.faint, room=box.w - 32)
            if view.phase is not Phase.OVER and not monger.retired:
                left = f"{counted(monger.pipes_left, 'pipe')} left"
                canvas.text(left, at.shifted(dy=27), 15, style.faint)
                if self._rules.tyrannical and seat != view.seat:
                    self._draw_open_hand(canvas, monger, ink, Point(box.right - 30, at.y + 27))

    def _draw_open_hand(self, canvas: Canvas, monger: Monger, ink: Ink, last: Point) -> None:
        step = min(31, 140 / max(len(monger.hand), 1))
        for place, shape in enumerate(reversed(monger.hand)):
            box = Box.around(last.shifted(-step * place), step - 3)
            canvas.rect(box, self._style.tray, radius=3)
            canvas.art(pipe_art(UPRIGHT[shape], fed=True), box.inset(1), ink)

    def _summary(self, view: State, monger: Monger) -> str:
        field, network = self._rules.field, monger.network
        if view.phase is Phase.OVER and monger.wells:
            return f"Reached with {counted(monger.outlay, 'pipe')}"
        if monger.retired:
            return f"Retired after {counted(network.pipes.bit_count(), 'pipe')}"
        if not network.pipes:
            return "No line yet"
        ends = (field.faced(network, network.fed) & view.empty).bit_count()
        lines = f"{network.intakes.bit_count()} of {counted(field.lines, 'line')}"
        return f"{counted(ends, 'open end')} · {lines}"
