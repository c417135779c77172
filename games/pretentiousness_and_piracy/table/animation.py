"""Every event acted out: pawns that hop, houses that rise, and banknotes that fly."""

from engine.draw import motion
from engine.draw.arranging import centred_row
from engine.draw.canvas import Canvas
from engine.draw.dice import IVORY as BONE
from engine.draw.dice import Die, throw
from engine.draw.effects import Effects
from engine.draw.motion import Script, change, in_turn, sound, together, tween, wait
from engine.geometry import Box, Point
from engine.table.table import Sitting
from games.pretentiousness_and_piracy.rules import events as ev
from games.pretentiousness_and_piracy.rules.captions import Caption
from games.pretentiousness_and_piracy.rules.controller import Pretentiousness
from games.pretentiousness_and_piracy.rules.events import dollars
from games.pretentiousness_and_piracy.rules.state import State
from games.pretentiousness_and_piracy.table import style
from games.pretentiousness_and_piracy.table.board import GEM, Pawn, PlayArea
from games.pretentiousness_and_piracy.table.seats import SeatPanels
from games.pretentiousness_and_piracy.table.style import art, draw_gem

_MOST_FLYING_HEARTS = 10
_FLIGHT = 0.55  # seconds


class Animation:
    def __init__(
        self,
        sitting: Sitting[Pretentiousness],
        area: PlayArea,
        panels: SeatPanels,
        effects: Effects,
    ) -> None:
        self._rules, self._inks, self._names = sitting.rules, sitting.inks, sitting.names
        self._area, self._panels, self._effects = area, panels, effects
        self.duel: list[Die] = []

    def act(self, event: ev.Event, after: State) -> Script:
        area, panels, effects = self._area, self._panels, self._effects
        match event:
            case ev.Chose():
                yield from self._arrive(event)
            case ev.Rolled(seat, dice):
                yield from self._roll(seat, dice)
            case ev.Travelled():
                yield from self._travel(event)
            case ev.Earned(seat, 0, _, step):
                yield from effects.rise("No gems at home", area.house(step), style.IVORY, size=17)
            case ev.Earned(seat, amount, source, step):
                yield from sound(art("gift" if source is ev.Source.GIFT else "coins"))
                yield from self._receive(seat, amount, area.house(step))
            case ev.Robbed(seat, amount):
                pirate = area.pawns[None]
                yield from sound(art("cutlass"))
                yield from together(pirate.pulse(0.4, 0.4), self._spend(seat, amount, pirate.at))
            case ev.PaidRent(seat, landlord, amount):
                yield from sound(art("notes"))
                house, words = area.house(area.pawns[seat].step), f"{dollars(amount)} rent"
                yield from together(
                    self._count(seat, -amount),
                    self._banknotes(amount, house, panels.cash(landlord)),
                    effects.rise(words, house, style.LOSS),
                    in_turn(wait(0.4), self._count(landlord, amount)),
                )
            case ev.Built(seat, step, price):
                yield from sound(art("notes"))
                building = in_turn(wait(0.35), self._build(seat, step))
                yield from together(self._spend(seat, price, area.house(step)), building)
                if len(area.estates[step].owners) == 1 and not (
                    after.cause or self._rules.vacant(after)
                ):
                    yield from effects.banner("The county is full: last round!", seconds=1.6)
            case ev.Admired(seat, hearts):
                yield from self._win_hearts(seat, hearts)
            case ev.TookHelm(seat):
                yield from self._send("ship", area.pawns[None].at, panels.cash(seat))
            case ev.Sold(seat, step, value):
                yield from sound(art("coins"))
                yield from self._lose_gem(seat, step)
                yield from self._receive(seat, value, area.house(step))
            case ev.Unaffordable(seat, price):
                at = area.house(area.pawns[seat].step)
                yield from effects.rise(f"Cannot afford {dollars(price)}", at, style.IVORY, size=17)
            case ev.Charmed(seat) | ev.Dazzled(seat):
                yield from sound(art("waltz"))
                yield from self._send("double-heart", area.pawns[seat].at, panels.heart(seat))
                panels.purses[seat].charmed = True
                yield from self._beat(seat, 0)
            case ev.Stayed(seat):
                yield from sound(art("teacup"))
                yield from self._send("teacup", area.pawns[seat].at, panels.cash(seat))
            case ev.Wooed(seat, hearts):
                panels.purses[seat].charmed = panels.purses[seat].staying = False
                yield from self._win_hearts(seat, hearts)
            case ev.Diced():
                yield from self._dice_for_gem(event)
            case ev.Burned(seat, step):
                yield from self._burn(seat, step)
            case ev.Spared(step):
                yield from sound("parlour/gain")
                yield from effects.rise("Spared", area.house(step), style.GILT)
            case ev.Ruined(seat):
                yield from sound("parlour/loss")
                yield from area.pawns[seat].to(0.8, motion.ease_in, angle=90, alpha=0)
                panels.purses[seat].out = True
            case ev.Ended(cause):
                yield from sound(art("bells"))
                yield from effects.banner(cause.value, seconds=1.4)
            case ev.CashedIn():
                yield from self._cash_in(event)
            case ev.Converted():
                yield from self._convert(event)

    # Suitors and the pirate

    def _arrive(self, event: ev.Chose) -> Script:
        area, start = self._area, self._panels.portraits()[event.suitor].centre
        pawn = area.pawns[event.seat] = Pawn(start, who=event.suitor, step=event.home)
        yield from sound(art("bow"))
        yield from pawn.travel(area.road(event.home), 0.5, arc=40)
        area.homes[event.home] = event.seat
        yield from self._rebuild(event.home, (event.seat,))

    def _roll(self, seat: int | None, faces: tuple[int, ...]) -> Script:
        panels = self._panels
        for die in panels.dice:
            die.colour, die.pips = (style.EBONY, BONE) if seat is None else (BONE, style.EBONY)
        if seat is None:
            yield from sound(art("shanty"))
            pirate = self._area.pawns[None]
            yield from together(pirate.pulse(0.7, 0.6), self._effects.ring(pirate.at, style.FIRE))
        yield from throw(panels.dice, faces)

    def _travel(self, event: ev.Travelled) -> Script:
        area = self._area
        pawn, pace = area.pawns[event.seat], 0.16 if event.seat is None else 0.1
        for _ in range(event.steps):
            pawn.step = (pawn.step + 1) % len(area.boxes)
            yield from pawn.travel(area.road(pawn.step), pace, arc=14, ease=motion.linear)
            yield from sound(art("hoof"))
        # Those that share a space shuffle along, and those left behind close up.
        places = [(each, area.place(each)) for each in area.pawns.values()]
        yield from together(*(each.travel(to, 0.14) for each, to in places if each.at != to))

    def _win_hearts(self, seat: int, won: int) -> Script:
        start, end = self._area.house(self._area.pawns[seat].step), self._panels.heart(seat)
        yield from sound(art("harp"))
        flights = min(won, _MOST_FLYING_HEARTS)
        shares = (len(range(index, won, flights)) for index in range(flights))
        hearts = (in_turn(self._send("heart", start, end), self._beat(seat, n)) for n in shares)
        yield from together(self._effects.burst(start, style.ROSE), *hearts, stagger=0.2)

    def _dice_for_gem(self, event: ev.Diced) -> Script:
        middle = self._area.boxes[self._area.pawns[None].step].centre
        places = zip(event.seats, centred_row(middle, len(event.seats), 46), strict=True)
        self.duel = [Die(at, colour=self._inks[seat].light) for seat, at in places]
        yield from throw(self.duel, event.dice)
        lowest = (die for die in self.duel if die.face == min(event.dice))
        yield from together(*(die.pulse(0.6, 0.3) for die in lowest))
        self.duel = []

    # Estates

    def _build(self, seat: int, step: int) -> Script:
        owners = self._area.estates[step].owners
        self._panels.purses[seat].gems += 1
        yield from sound(art("build"))
        sparkle = self._effects.burst(self._area.setting(step, len(owners)), style.GILT)
        yield from together(self._rebuild(step, (*owners, seat)), sparkle, stagger=0.12)

    def _lose_gem(self, seat: int, step: int) -> Script:
        owners = list(self._area.estates[step].owners)
        owners.remove(seat)
        self._panels.purses[seat].gems -= 1
        yield from self._rebuild(step, tuple(owners))

    def _rebuild(self, step: int, owners: tuple[int, ...]) -> Script:
        estate = self._area.estates[step]
        yield from change(estate, 0.12, motion.ease_in, growth=0)
        estate.owners = owners
        yield from change(estate, 0.4, motion.overshoot, growth=1)

    def _burn(self, seat: int, step: int) -> Script:
        house, size = self._area.house(step), self._area.scale

        def fire(canvas: Canvas, t: float) -> None:
            for index, across in enumerate((-32, 30, 0)):
                puff = house.shifted(across * size * (1 + t), -70 * size * t)
                canvas.art(art("smoke"), Box.around(puff, 80 * size), alpha=motion.hump(t))
                flicker = 0.85 + 0.15 * motion.hump((t * 5 + index / 3) % 1)
                tall = min(1, 1.6 * motion.hump(t)) * flicker * (0.7 if across else 1)
                at = house.shifted(across * size, (28 - 38 * tall) * size)
                canvas.art(art("flame"), Box.around(at, 80 * size), scale=tall)

        yield from sound(art("cannon"))
        blast = self._effects.burst(house, style.FIRE, reach=90)
        flames = together(blast, self._effects.play(1.3, fire))
        yield from together(flames, self._lose_gem(seat, step), stagger=0.6)

    # Money

    def _receive(self, seat: int, amount: int, source: Point) -> Script:
        purse = self._panels.cash(seat)
        label = self._effects.rise(f"+{dollars(amount)}", source, style.GAIN)
        counting = in_turn(wait(0.4), self._count(seat, amount))
        yield from together(self._banknotes(amount, source, purse), label, counting)

    def _spend(self, seat: int, amount: int, payee: Point) -> Script:
        purse = self._panels.cash(seat)
        words = f"−{dollars(amount)}" if amount else "Penniless"
        label = self._effects.rise(words, payee, style.LOSS)
        yield from together(
            self._banknotes(amount, purse, payee), label, self._count(seat, -amount)
        )

    def _count(self, seat: int, more: int, seconds: float = 0.4) -> Script:
        purse = self._panels.purses[seat]
        before = purse.cash
        yield from tween(seconds, lambda t: setattr(purse, "cash", before + round(more * t)))

    def _banknotes(self, amount: int, start: Point, end: Point) -> Script:
        """More notes for a greater sum, each fluttering along an arc of its own."""

        def note(index: int) -> Script:
            def draw(canvas: Canvas, at: Point, t: float) -> None:
                angle = 10 * round((t * 6 - 3) * (-1) ** index + index)
                canvas.art(art("banknote"), Box.around(at, 66, 36), angle=angle, alpha=8 * (1 - t))

            return self._effects.send(start, end, _FLIGHT, draw, arc=20 + 22 * (index % 3))

        return together(*map(note, range(min(6, -(-amount // 100)))), stagger=0.06)

    def _send(self, name: str, start: Point, end: Point) -> Script:
        def draw(canvas: Canvas, at: Point, t: float) -> None:
            canvas.art(art(name), Box.around(at, 64), scale=0.5 + motion.hump(t) / 2)

        return self._effects.send(start, end, _FLIGHT, draw, arc=40)

    def _beat(self, seat: int, hearts: int) -> Script:
        purse = self._panels.purses[seat]
        purse.hearts += hearts
        yield from tween(0.25, lambda t: setattr(purse, "swell", 1.3 - 0.3 * t), motion.ease_out)

    # The reckoning

    def _cash_in(self, event: ev.CashedIn) -> Script:
        seat, area, panels = event.seat, self._area, self._panels
        panels.caption = Caption("The reckoning", "Every gem is sold to the bank.")

        def draw(canvas: Canvas, at: Point, t: float) -> None:
            draw_gem(canvas, self._inks[seat], at, GEM * 1.4, scale=0.7 + 0.3 * motion.hump(t))

        flights, purse = [], panels.cash(seat)
        for step, estate in enumerate(area.estates):
            estate.cashed_in |= {seat}
            places = (area.setting(step, i) for i, who in enumerate(estate.owners) if who == seat)
            flights += [self._effects.send(at, purse, _FLIGHT, draw, arc=40) for at in places]
        if flights:
            yield from together(*flights)
            panels.purses[seat].gems = 0
            yield from sound(art("coins"))
            sale = f"{self._names[seat]}’s gems are sold to the bank for {dollars(event.amount)}."
            panels.caption = Caption("The reckoning", sale)
            yield from together(self._count(seat, event.amount, 0.6), wait(0.85))

    def _convert(self, event: ev.Converted) -> Script:
        seat, panels, price = event.seat, self._panels, self._rules.layout.heart_price
        panels.caption = Caption("The reckoning", f"Then each {dollars(price)} becomes a heart.")
        panels.purses[seat].promised = event.hearts
        flights = min(event.hearts, _MOST_FLYING_HEARTS)

        def exchange(index: int) -> Script:
            hearts = len(range(index, event.hearts, flights))
            panels.purses[seat].cash -= hearts * price
            yield from self._send("heart", panels.cash(seat), panels.heart(seat))
            yield from sound(art("heartbeat"))
            panels.purses[seat].promised -= hearts
            yield from self._beat(seat, hearts)

        yield from together(wait(0.3), *map(exchange, range(flights)), stagger=0.08)
