"""What the Oil Mongers' stage shows at this instant, and the scripts that move it on."""

from typing import Any

from msgspec.structs import replace

from engine.draw import motion
from engine.draw.canvas import Canvas
from engine.draw.coin import Coin
from engine.draw.effects import Effects
from engine.draw.motion import Script, sound, together, tween, wait
from engine.draw.piece import Piece
from engine.draw.tags import draw_tag
from engine.geometry import Box, Point
from engine.rules.controller import put
from engine.table.table import Sitting
from games.oil_mongers.rules import events as ev
from games.oil_mongers.rules.controller import OilMongers
from games.oil_mongers.rules.field import Area
from games.oil_mongers.rules.pipes import SHAPES
from games.oil_mongers.rules.state import Phase, State
from games.oil_mongers.table.board import PlayArea
from games.oil_mongers.table.seats import STOCK, SeatPanels
from games.oil_mongers.table.style import AMBER, DUST, SHARED, pipe_art


class Animation:
    """`view` trails the match: each script brings one part of it up to date."""

    def __init__(
        self, sitting: Sitting[OilMongers], area: PlayArea, panels: SeatPanels, effects: Effects
    ) -> None:
        self._field, self._area, self._panels = sitting.rules.field, area, panels
        self._effects, self._names, self._inks = effects, sitting.names, sitting.inks
        self._last_rounds = sitting.rules.last_rounds
        self.coin = Coin(panels.coin)

    def rest(self, view: State) -> None:
        self.view, self.drift = view, 0.5
        self.caption = ""  # for the bar, in place of the last line of the history
        self.pieces = [Piece(box.centre) for box in self._panels.slots[: len(view.mover.hand)]]
        self.coin = Coin(self.coin.at, heads=self.coin.heads if view.heads is None else view.heads)

    def act(self, event: ev.Event, after: State, slot: int | None) -> Script:
        """`slot` is where in the rack a person took the pipe from, if one did."""
        match event:
            case ev.Sunk():
                yield from self._sink(event, after)
            case ev.Drew():
                yield from self._draw(event, after)
            case ev.Flipped(heads=heads):
                yield from self.coin.toss(heads, 0.45, height=min(60, self.coin.at.y - 50))
                self.view = replace(self.view, heads=heads)
            case ev.Forfeited(heads=heads):
                yield from sound("tyrannical-oil-monger/sneer")
                yield from self._say(event, f"No {ev.colour_of(heads)} cell to build on")
            case ev.Laid():
                yield from together(self._lay(event, after, slot), self._puff())
            case ev.Tapped():
                yield from together(self._tap(event), self._puff(1))
            case ev.Discarded():
                yield from sound(f"{SHARED}/scrap")
                falls = (piece.to(0.5, motion.ease_in, lift=-60, alpha=0) for piece in self.pieces)
                yield from together(self._say(event, "No room"), *falls)
            case ev.Monopolised(seat=seat):
                yield from sound(f"{SHARED}/whistle")
                yield from self._announce(seat, "has every well")
            case ev.Decided(seat=seat):
                yield from sound(f"{SHARED}/whistle")
                yield from self._announce(seat, "cannot be caught")
            case ev.CountedDown(rounds=rounds):
                yield from self._effects.banner(ev.rounds_left(rounds), AMBER)
            case ev.Retired():
                yield from self._retire(event, after)

    def _retire(self, event: ev.Retired, after: State) -> Script:
        first = not any(monger.retired for monger in self.view.mongers)
        yield from sound(f"{SHARED}/retire")
        self._amend(event.seat, retired=True)
        title, colour = self._told(event), self._inks[event.seat].light
        self.caption = title
        if first and self._last_rounds and after.phase is not Phase.OVER:
            yield from self._warn_of_the_end(title, colour)
        else:
            yield from self._effects.banner(title, colour, seconds=1.6)
        self.caption = ""

    def _warn_of_the_end(self, title: str, colour: str) -> Script:
        text = (
            "So that nobody watches for long, the others finish this round "
            f"and play at most {self._last_rounds} more."
        )

        def paint(canvas: Canvas, t: float) -> None:
            self._panels.draw_news(canvas, title, text, colour, min(1, 25 * t, 25 * (1 - t)))

        yield from self._effects.play(5, paint)

    def _told(self, event: ev.Event) -> str:
        remark = ev.narrate(event, self._names)
        return remark.text if remark else ""

    def _amend(self, seat: int, **changes: Any) -> None:
        monger = replace(self.view.mongers[seat], **changes)
        self.view = replace(self.view, mongers=put(self.view.mongers, seat, monger))

    def _say(self, event: ev.Event, text: str) -> Script:
        """A setback, under the rack and in the bar."""
        at, self.caption = self._panels.rack.at(0.5, 1).shifted(dy=-20), self._told(event)

        def paint(canvas: Canvas, t: float) -> None:
            draw_tag(canvas, text, at, lit=True, size=16, alpha=min(1, 8 * (1 - t)))

        yield from self._effects.play(1.1, paint)
        self.caption = ""

    def _announce(self, seat: int, news: str) -> Script:
        return self._effects.banner(f"{self._names[seat]} {news}", self._inks[seat].light)

    def _puff(self, seconds: float = 0.35) -> Script:
        return tween(seconds, lambda t: setattr(self, "drift", 0.5 + t), motion.linear)

    def _sink(self, event: ev.Sunk, after: State) -> Script:
        cell = self._area.boxes[event.cell]

        def fall(canvas: Canvas, t: float) -> None:
            self._area.draw_well(canvas, cell.shifted(dy=-60 * (1 - t * t)), alpha=3 * t)

        yield from self._effects.play(0.18, fall)
        yield from sound(f"{SHARED}/drill")
        self.view = replace(self.view, wells=after.wells, sites=after.sites)
        if event.seat is not None:  # scattered wells come thick and fast
            yield from self._effects.burst(cell.centre, DUST, reach=30, sparks=10)

    def _draw(self, event: ev.Drew, after: State) -> Script:
        monger, stock = self.view.mover, STOCK.centre
        self._amend(
            event.seat, hand=monger.hand + event.shapes, stock=after.mongers[event.seat].stock
        )
        self.view = replace(self.view, phase=after.phase)
        slots = self._panels.slots[len(monger.hand) :][: len(event.shapes)]
        drawn = [Piece(stock, scale=0.3, alpha=0) for _ in slots]
        self.pieces += drawn
        yield from sound(f"{SHARED}/rattle")
        flights = (
            together(
                piece.travel(slot.centre, 0.22, ease=motion.ease_out),
                piece.to(0.2, scale=1, alpha=1),
            )
            for piece, slot in zip(drawn, slots, strict=True)
        )
        yield from together(*flights, stagger=0.05)

    def _lay(self, event: ev.Laid, after: State, slot: int | None) -> Script:
        seat, spot, hand = event.seat, self._field.spot(event.cell), self.view.mover.hand
        first = hand.index(SHAPES[event.pipe])
        taken = first if slot is None or hand[slot] != hand[first] else slot
        piece = self.pieces[taken]
        cell, large = self._area.box(spot), self._panels.slots[0].w - 6
        # A person has carried the pipe here already, and only has to let go of it.
        start = piece.at if slot is None else cell.centre.shifted(dy=-10)
        swell = large / cell.w if slot is None else 1.3

        def paint(canvas: Canvas, at: Point, t: float) -> None:
            box, scale = Box.around(at, large), (swell + (1 - swell) * t * t) * cell.w / large
            canvas.art(pipe_art(event.pipe, fed=True), box, self._inks[seat], scale=scale)

        piece.alpha = 0
        yield from self._effects.send(start, cell.centre, 0.28 if slot is None else 0.08, paint)
        yield from sound(f"{SHARED}/{'valve' if event.line else 'clank'}")
        network = after.mongers[seat].network
        self._amend(
            seat,
            network=replace(network, fed=network.fed ^ event.filled),
            latest=self.view.mover.latest | spot,
            hand=hand[:taken] + hand[taken + 1 :],
        )
        del self.pieces[taken]
        left = zip(self.pieces, self._panels.slots, strict=False)
        slides = (each.travel(box.centre, 0.12) for each, box in left)
        fronts = list(self._field.flow(network, spot & event.filled, event.filled))
        yield from together(self._fill(seat, fronts), *slides)

    def _fill(self, seat: int, fronts: list[Area]) -> Script:
        if not fronts:
            return
        yield from sound(f"{SHARED}/{'glug' if len(fronts) > 1 else 'drip'}")
        beat = min(0.07, 0.6 / len(fronts))

        def spread() -> Script:
            for front in fronts:
                network = self.view.mongers[seat].network
                self._amend(seat, network=replace(network, fed=network.fed | front))
                yield from wait(beat)

        yield from together(spread(), self._surge(fronts, beat * (len(fronts) + 2)))

    def _surge(self, fronts: list[Area], seconds: float) -> Script:
        return self._effects.play(seconds, lambda c, t: self._area.draw_surge(c, fronts, t))

    def _tap(self, event: ev.Tapped) -> Script:
        seat, area = event.seat, self._area
        well, cell = self._field.spot(event.cell), area.boxes[event.cell]
        monger = self.view.mongers[seat]
        tapped, wells = monger.wells.bit_count(), self.view.wells.bit_count()
        goal = self._panels.drop_at(seat, tapped, wells)

        def hoist(canvas: Canvas, at: Point, t: float) -> None:
            area.draw_well(canvas, cell, tapped=True)
            area.draw_flag(canvas, cell, seat, motion.overshoot(min(1, 2.5 * t)))
            area.draw_gusher(canvas, cell, t)
            canvas.art(f"{SHARED}/drop-gold", Box.around(at, 36, 42), scale=1 - t / 2, alpha=5 * t)

        yield from sound(f"{SHARED}/gush")
        home = self._surge(self._way_home(seat, well), 0.9)
        ring = self._effects.ring(cell.centre, self._inks[seat].main)
        yield from together(self._effects.send(cell.centre, goal, 0.95, hoist, arc=40), home, ring)
        self._amend(seat, wells=monger.wells | well)
        yield from sound("parlour/gain")

    def _way_home(self, seat: int, well: Area) -> list[Area]:
        """The pipes by which oil runs from a well to the refinery."""
        field, network = self._field, self.view.mongers[seat].network
        way: list[Area] = []
        behind = well
        for front in reversed(list(field.flow(network, network.intakes, network.fed))):
            ahead = field.faced(network, behind) if way else front
            if step := front & ahead & field.facing(network, behind):
                behind = step & -step
                way.append(behind)
        return way
