"""Everything of Lunar Lander that can move, and how each event moves it."""

from functools import partial

from engine.draw.cards import Card
from engine.draw.effects import Effects
from engine.draw.motion import Script, hold, overshoot, sound, together, tween, wait
from engine.draw.piece import Piece
from engine.geometry import Point
from engine.rules.controller import put
from engine.rules.piles import with_cards, without
from engine.table.offer import Finish, Tray
from engine.table.table import Sitting
from games.lunar_lander.rules import events
from games.lunar_lander.rules.cards import NO_SHIP, Parts, kind_of, scrap_of
from games.lunar_lander.rules.controller import LunarLander
from games.lunar_lander.rules.state import Phase, View
from games.lunar_lander.table import style
from games.lunar_lander.table.board import PAD_COLOURS, PADS
from games.lunar_lander.table.booster import BoosterTest
from games.lunar_lander.table.cards import LANDING_PILE, PILE, PILE_SCALE, place_of
from games.lunar_lander.table.launch import Launch
from games.lunar_lander.table.market import ASIDE, TRAY, TRAY_SCALE
from games.lunar_lander.table.seats import lay_out_panels
from games.lunar_lander.table.style import AMBER, DIM, GREEN, ICE, WHITE, WIDTH

_HATCH_SCALE = 0.24


def acting(view: View) -> int:
    """The seat that the table is waiting for."""
    market = view.open.market
    return market.bidder if market and view.open.phase is not Phase.ANSWER else view.open.seat


class Animation:
    def __init__(self, sitting: Sitting[LunarLander], effects: Effects) -> None:
        self._rules, self._effects = sitting.rules, effects
        self._in_company = sum(player.human for player in sitting.players) > 1
        self.panels = lay_out_panels(sitting.rules, sitting.names, sitting.inks)
        self.deck = style.deck_of(sitting.rules.fuel)
        self.tray = Tray(TRAY, Finish("#0a1230", ICE, WHITE))

    def rest(self, view: View) -> None:
        table = view.open
        seen = [seat for seat, hand in enumerate(view.hands) if hand.parts is not None]
        self.holder = seen[0] if len(seen) == 1 else acting(view)  # whose hand is on the console
        self.hand = view.hands[self.holder].parts
        self.sizes = [hand.size for hand in view.hands]
        self.ships = [crew.ship for crew in table.crews]
        self.scores = [crew.score for crew in table.crews]
        self.pile, self.landings = view.pile, table.landings
        self.seller, self.market = table.seat, table.market
        self.bid: Parts = ()
        if table.market:
            self.bid = table.market.bid or view.hands[table.market.bidder].picked
            self._take_up(table.seat, (table.market.part,))
            self._take_up(table.market.bidder, self.bid)
        self.landing = _turned_up(table.flight.multiplier) if table.flight else None
        self.spectacle: Launch | BoosterTest | None = None
        self.tray.clear()

    def act(self, event: events.Event, after: View) -> Script:
        match event:
            case events.Drew(seat, count=0):
                yield from sound("lunar-lander/decline")
                yield from self._effects.rise("Empty", PILE, AMBER)
            case events.Drew(seat, count, parts):
                faces = parts or (None,) * count
                yield from together(*(self._draw(seat, face) for face in faces), stagger=0.07)
            case events.Chose():
                yield from sound("lunar-lander/blip")
            case events.Opened(parts):
                yield from together(
                    *(self._fit(s, part, "") for s, part in enumerate(parts) if part)
                )
            case events.Began(seat):
                yield from sound("lunar-lander/ready")
                yield from self._say(seat, "Begins", WHITE)
            case events.Showed(seat, part):
                self.market = after.open.market
                yield from sound("lunar-lander/hail")
                yield from self._lay_down(seat, (part,), 0)
            case events.Declined(seat):
                yield from sound("lunar-lander/decline")
                yield from self._say(seat, "No offer", DIM)
                yield from self._close_market(after)
            case events.Picked(seat, part, added):
                yield from self._pick(seat, part, added)
            case events.Bid(seat, parts):
                yield from sound("lunar-lander/hail")
                if not self.bid:
                    yield from self._lay_down(seat, parts, 1)
            case events.Answered():
                yield from self._answer(event, after)
            case events.Fitted(seat, part, replaced):
                yield from self._fit(seat, part, replaced)
            case events.Boosted(seat, part):
                yield from self._boost(seat, part)
            case events.Tested():
                yield from self._test(event, after)
            case events.Passed(seat):
                yield from sound("lunar-lander/blip")
                yield from self._say(seat, "Pass", DIM)
            case events.Launched(multiplier=multiplier):
                yield from self._turn_up(multiplier)
            case events.Scrapped(seat, part):
                yield from self._scrap(seat, part)
            case events.Flew():
                yield from self._fly(event, after)
            case events.Reshuffled():
                yield from sound("parlour/shuffle")
                self.landings = after.open.landings
                yield from self._effects.rise("Reshuffled", LANDING_PILE, WHITE)
            case events.Stalled():
                yield from self._effects.banner("Out of parts", ICE)

    # Cards

    def _draw(self, seat: int, part: str | None) -> Script:
        self.pile -= 1
        yield from sound("parlour/deal")
        yield from self._receive(seat, Card(PILE, scale=PILE_SCALE), part)
        self.sizes[seat] += 1

    def _receive(self, seat: int, card: Card, part: str | None) -> Script:
        """A card goes to the console if that shows this seat's hand, and otherwise to its panel."""
        if part and seat == self.holder and self.hand is not None:
            turning = card.flip(part, 0.24) if card.face != part else wait(0)
            yield from together(self._send(card, place_of(part, self.hand), 1), turning)
            self.hand = with_cards(self.hand, (part,))
        else:
            yield from self._send(card, self.panels[seat].hatch, _HATCH_SCALE)
        card.alpha = 0

    def _take_up(self, seat: int, parts: Parts) -> list[Card]:
        """These cards, taken from wherever the seat's hand is shown."""
        if seat != self.holder or self.hand is None:
            return [Card(self.panels[seat].hatch, scale=_HATCH_SCALE, face=part) for part in parts]
        cards = [Card(place_of(part, self.hand), face=part) for part in parts]
        self.hand = without(self.hand, parts)
        return cards

    def _send(self, card: Card, to: Point, scale: float, seconds: float = 0.34) -> Script:
        self._effects.flights.add(card, partial(card.show, deck=self.deck))
        return card.travel(to, seconds, arc=16, scale=scale)

    def _say(self, seat: int, words: str, colour: str) -> Script:
        return self._effects.play(0.5, partial(self.panels[seat].draw_call, words, colour))

    # Trades

    def lay_out(self, side: int, count: int) -> tuple[list[Point], float]:
        """Where cards lie in a pan, and their scale: they shrink before they overlap."""
        if side == 0:
            return [self.tray.pans[0].centre.shifted(ASIDE)], TRAY_SCALE
        scale = max(0.55, min(TRAY_SCALE, 2.85 / max(count, 1)))
        return self.tray.places(side, count, WIDTH * scale), scale

    def _lay_down(self, seat: int, parts: Parts, side: int) -> Script:
        places, scale = self.lay_out(side, len(parts))
        pairs = zip(self._take_up(seat, parts), places, strict=True)
        yield from together(*(self._send(card, at, scale) for card, at in pairs), stagger=0.06)
        yield from wait(0.25)

    def _pick(self, seat: int, part: str, added: bool) -> Script:
        whole = with_cards(self.bid, (part,)) if added else self.bid
        places, scale = self.lay_out(1, len(whole))
        place = places[whole.index(part)]
        yield from sound("parlour/deal")
        if added:
            yield from self._send(self._take_up(seat, (part,))[0], place, scale, 0.18)
        else:
            self.bid = without(self.bid, (part,))
            yield from self._receive(seat, Card(place, scale=scale, face=part), part)

    def _answer(self, event: events.Answered, after: View) -> Script:
        yield from self.tray.stamp(event.accepted)
        takers = (event.bidder, event.seat) if event.accepted else (None, event.bidder)
        self.bid, self.market = (), None if event.accepted else self.market
        moves = []
        for side, (taker, parts) in enumerate(zip(takers, ((event.part,), event.bid), strict=True)):
            places, scale = self.lay_out(side, len(parts))
            if taker is not None:
                pairs = zip(parts, places, strict=True)
                moves += [
                    self._receive(taker, Card(at, scale=scale, face=part), part)
                    for part, at in pairs
                ]
        yield from together(*moves, stagger=0.05)
        yield from self._close_market(after)

    def _close_market(self, after: View) -> Script:
        """A part that nobody has bought goes back to its owner."""
        if self.market and not after.open.market:
            part, self.market = self.market.part, None
            yield from self._receive(self.seller, self.on_sale(part), part)

    def on_sale(self, part: str) -> Card:
        (at,), scale = self.lay_out(0, 1)
        return Card(at, scale=scale, face=part)

    # Ships

    def _fit(self, seat: int, part: str, replaced: str) -> Script:
        """The card flies to the ship, and its picture comes off it and locks into place."""
        panel, kind = self.panels[seat], kind_of(part)
        (card,), at = self._take_up(seat, (part,)), style.socket(panel.berth, kind, panel.zoom)
        self.sizes[seat] -= not replaced
        yield from self._send(card, at, 0.8)
        piece = Piece(at, scale=1.5)
        self.ships[seat] = put(self.ships[seat], kind, "")
        self._effects.flights.add(piece, lambda c: style.draw_part(c, part, piece, panel.zoom))
        yield from sound("lunar-lander/fit")
        flash = self._effects.play(0.3, partial(panel.draw_weld, at, part))
        yield from together(card.to(0.15, alpha=0), piece.to(0.22, overshoot, scale=1), flash)
        piece.alpha, self.ships[seat] = 0, put(self.ships[seat], kind, part)
        if all(self.ships[seat]):
            yield from sound("lunar-lander/ready")
        if replaced:
            yield from self._receive(seat, Card(at, scale=0.5, face=replaced), replaced)

    def _boost(self, seat: int, part: str) -> Script:
        panel = self.panels[seat]
        (card,), at = self._take_up(seat, (part,)), panel.next_mount(self.ships[seat])
        self.sizes[seat] -= 1
        yield from self._send(card, at, 0.5)
        self.ships[seat] += (part,)
        yield from sound("lunar-lander/fit")
        flash = self._effects.play(0.3, partial(panel.draw_weld, at, part))
        yield from together(card.to(0.15, alpha=0), flash)

    def _test(self, tested: events.Tested, after: View) -> Script:
        seat = tested.seat
        self.spectacle = test = BoosterTest(self._rules, tested, self.panels[seat], self._effects)
        yield from test.roll()
        if not tested.held:
            ship, self.ships[seat] = self.ships[seat], NO_SHIP
            yield from test.blow_up(ship)
            yield from self._count(seat, tested.points)
        self.pile, self.spectacle = after.pile, None

    def _turn_up(self, multiplier: int) -> Script:
        left = list(self.landings)
        left.remove(multiplier)
        self.landing = _turned_up(multiplier)
        self.landing.face = "landings"
        yield from self.landing.flip(str(multiplier), 0.36)
        self.landings = tuple(left)
        yield from sound("lunar-lander/blip")
        yield from self._effects.ring(PADS[multiplier], PAD_COLOURS[multiplier], reach=80)

    def _scrap(self, seat: int, part: str) -> Script:
        (card,), berth = self._take_up(seat, (part,)), self.panels[seat].berth
        self.sizes[seat] -= 1
        yield from self._send(card, berth, 0.6)
        yield from sound("lunar-lander/fit")
        yield from together(
            card.to(0.2, alpha=0),
            self._effects.burst(berth, AMBER),
            self._say(seat, f"+{scrap_of(part)} fuel", GREEN),
        )

    def _fly(self, flew: events.Flew, after: View) -> Script:
        seat = flew.seat
        self.ships[seat] = NO_SHIP
        self.spectacle = Launch(self._rules, flew, self.panels[seat], self._effects)
        yield from self.spectacle.fly()
        yield from self._count(seat, flew.points)
        self.pile, self.spectacle, self.landing = after.pile, None, None

    def _count(self, seat: int, points: int) -> Script:
        """The sum stays up for a room, some of whom were looking away a moment ago."""
        before = self.scores[seat]

        def count(t: float) -> None:
            self.scores[seat] = before + round(points * t)

        yield from sound("lunar-lander/count")
        yield from tween(0.6, count)
        yield from hold() if self._in_company else wait(0.8)


def _turned_up(multiplier: int) -> Card:
    return Card(LANDING_PILE.shifted(-3), scale=PILE_SCALE, face=str(multiplier))
