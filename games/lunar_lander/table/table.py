"""Lunar Lander on the screen."""

from collections.abc import Hashable
from functools import partial

from engine.draw.canvas import Canvas
from engine.draw.cards import Card
from engine.draw.fonts import Face
from engine.draw.motion import Script
from engine.draw.tags import draw_tag
from engine.geometry import Box, Point
from engine.rules.controller import put
from engine.table.controls import Controls, OpenAsk
from engine.table.offer import Party, offer_answers
from engine.table.table import Lesson, Sitting, Table
from engine.wording import listed, told_apart
from games.lunar_lander.rules.cards import RANKS, Parts, Ship, in_words, kind_of, name_of, scrap_of
from games.lunar_lander.rules.controller import LunarLander
from games.lunar_lander.rules.events import Event
from games.lunar_lander.rules.spoken import outcome
from games.lunar_lander.rules.state import Phase, View
from games.lunar_lander.table import board, cards, style
from games.lunar_lander.table.animation import Animation, acting
from games.lunar_lander.table.booster import risky_rolls
from games.lunar_lander.table.gamble import draw_gamble
from games.lunar_lander.table.market import draw_secret_offer, draw_wants
from games.lunar_lander.table.style import DIM, HEIGHT, WHITE, WIDTH

_VERBS = {  # what choosing a card in the hand does
    Phase.OPEN: "open",
    Phase.SUPPLY: "show",
    Phase.CALL: "add",
    Phase.BID: "add",
    Phase.BUILD: "fit",
    Phase.SCRAP: "scrap",
}
_NEEDS_A_LOOK = {Phase.OPEN: "Choose a part", Phase.BUILD: "Fit a part", Phase.SCRAP: "Scrap"}
_LESSONS = {
    Phase.OPEN: "A ship needs one part of each kind. Each carries fuel, and the fuel that "
    "is left after a landing is what scores.",
    Phase.SUPPLY: "Stuck for a part? Choose Trade and show one that you can spare, and rivals "
    "may bid for it. With no trade you still draw.",
    Phase.CALL: "You may offer any number of parts for this one. The seller can refuse.",
    Phase.BUILD: "Fit one part each turn. A whole ship can launch in a later turn, and a "
    "landing card then picks its pad.",
    Phase.SCRAP: f"Scrapped parts add {listed(str(scrap_of(rank)) for rank in RANKS)} fuel by "
    "rank, before the multiplier.",
}


class LunarLanderTable(Table[LunarLander, View, Event]):
    backdrop = "lunar-lander/backdrop"

    def __init__(self, sitting: Sitting[LunarLander]) -> None:
        super().__init__(sitting)
        self._animation = Animation(sitting, self.effects)

    def show(self, view: View) -> None:
        self._view, self._phase, self._seat = view, view.open.phase, acting(view)
        self._trading = False  # only after asking to trade does a click on a card show it
        self._animation.rest(view)

    def suggest(self, move: str) -> Hashable:
        self._trading = move.startswith("show")
        return move if self._trading else None

    def animate(self, event: Event, after: View) -> Script:
        return self._animation.act(event, after)

    # Drawing

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        animation = self._animation
        raised = self._offer(controls) if controls.ask else ""
        landings = animation.landings
        canvas.still((self, landings), partial(board.draw_moon, canvas, self.rules, landings))
        held = *animation.ships, *animation.scores, *animation.sizes
        shown = held, animation.holder, self._seat, self._phase
        canvas.still((self, self._view, shown, raised), partial(self._draw_panels, canvas, raised))
        piles = animation.pile, len(landings)
        canvas.still(
            (self, "piles", piles), partial(cards.draw_piles, canvas, animation.deck, *piles)
        )
        if animation.landing:
            self._draw_landing(canvas, animation.landing)
        if animation.market:
            self._draw_market(canvas, controls)
        elif controls.ask:
            self._draw_forecast(canvas, raised)
        if animation.spectacle:
            animation.spectacle.draw(canvas)
        else:
            self._draw_hand(canvas, controls, raised)
        if controls.ask:
            self._offer_shortcuts(controls)

    def _draw_panels(self, canvas: Canvas, raised: str) -> None:
        animation, view = self._animation, self._view
        for seat, panel in enumerate(animation.panels):
            ship, active = animation.ships[seat], seat == self._seat
            flight = view.open.flight if active and all(ship) else None
            fuel = self.rules.fuel.of(*ship) + scrap_of(*flight.scrapped if flight else ())
            looks = ship, fuel, animation.scores[seat], active
            canvas.still((panel, looks), partial(panel.draw, canvas, *looks))
            if active and raised and self._with(raised) != ship:
                panel.draw_preview(canvas, ship, raised)
            parts = view.hands[seat].parts
            whole = parts is not None and seat != animation.holder
            hand = animation.sizes[seat], (whole and parts) or view.open.crews[seat].known, whole
            canvas.still((panel, hand), partial(panel.draw_hand, canvas, *hand))

    def _draw_landing(self, canvas: Canvas, card: Card) -> None:
        card.show(canvas, self._animation.deck)
        if card.face and card.face.isdigit() and card.width == 1:
            cost, at = f"{self.rules.fuel.costs[int(card.face)]} fuel", card.at.shifted(dy=40)
            canvas.text(cost, at, 13, WHITE, face=Face.BOLD, align="centre")
            pad = board.PADS[int(card.face)]
            draw_tag(canvas, "Drawn at random", pad.shifted(dy=72), WHITE, size=13)

    def _draw_forecast(self, canvas: Canvas, raised: str) -> None:
        """What the ship would score, with the part that is pointed at fitted or scrapped."""
        table = self._view.open
        ship = self._ship
        if table.flight:
            fuel = self.rules.fuel.of(*ship) + scrap_of(
                *table.flight.scrapped, *filter(None, [raised])
            )
            board.draw_forecast(canvas, self.rules, fuel, {table.flight.multiplier})
            return
        if all(ship := self._with(raised) if raised else ship):
            board.draw_forecast(canvas, self.rules, self.rules.fuel.of(*ship), set(table.landings))
        if self._may_boost:
            boost = self._extra_fuel(raised) if raised else 0
            odds = self.rules.fuel.of(*self._ship), table.landings, boost
            canvas.still((self, "gamble", odds), partial(draw_gamble, canvas, self.rules, *odds))

    def _draw_market(self, canvas: Canvas, controls: Controls) -> None:
        animation, market = self._animation, self._animation.market
        assert market
        tray, seller, bidder = animation.tray, animation.seller, market.bidder
        parties = (
            Party(f"{self.names[seller]} shows", self.inks[seller]),
            Party(f"{self.names[bidder]} offers", self.inks[bidder]),
        )
        canvas.shadow(tray.box, radius=14, blur=14, colour=style.ICE, alpha=0.35)
        tray.draw(canvas, parties)
        draw_wants(canvas, tray.pans[0], self.rules, self.names[seller], animation.ships[seller])
        if self._view.open.market:  # until then the card is still on its way
            animation.on_sale(market.part).show(canvas, animation.deck)
        places, scale = animation.lay_out(1, len(animation.bid))
        labels = told_apart([f"Take back {name_of(part)}" for part in animation.bid], "copy")
        for index, (part, at) in enumerate(zip(animation.bid, places, strict=True)):
            Card(at, scale=scale, face=part).show(canvas, self._animation.deck)
            if (move := f"drop {part}") in controls.moves:
                box = Box.around(at, WIDTH * scale, HEIGHT * scale).inset(4)
                controls.offer(move, box, label=labels[index], key=(move, index))
        if not animation.bid and not self.effects.flights:
            if self._phase is Phase.BID and self._view.hands[bidder].parts is None:
                draw_secret_offer(canvas, tray.pans[1], animation.deck)
            else:
                canvas.text("Nothing yet", tray.pans[1].centre, 15, DIM, align="centre")
        tray.draw_answer(canvas)

    def _draw_hand(self, canvas: Canvas, controls: Controls, raised: str) -> None:
        animation = self._animation
        if animation.hand is None:
            size = animation.sizes[animation.holder]
            backs = partial(cards.draw_backs, canvas, animation.deck, size)
            canvas.still((self, "backs", size), backs)
            if controls.may_look and size:
                label = f"Look at {self.names[animation.holder]}’s hand"
                controls.spot(
                    "hand", cards.HAND, controls.look, label=label, aside=True, keyboard=False
                )
                draw_tag(
                    canvas, label, cards.HAND.centre, self.inks[animation.holder], size=17, room=400
                )
            return
        building = bool(controls.ask) and self._phase is Phase.BUILD
        useless = frozenset(p for p in animation.hand if building and self._extra_fuel(p) <= 0)
        looks = animation.hand, raised, useless
        canvas.still((self, looks), partial(cards.draw_hand, canvas, self.rules.fuel, *looks))
        if raised:
            at = Point(cards.place_of(raised, animation.hand).x, cards.HAND.y - 22)
            draw_tag(canvas, self._caption(raised), at, WHITE, lit=True)

    # Choices

    def _offer(self, controls: Controls) -> str:
        """The buttons and the cards of the hand. Returns the card that is pointed at."""
        hand, phase = self._animation.hand or (), self._phase
        fitting = phase in (Phase.OPEN, Phase.BUILD) and "launch" not in controls.moves
        useful = [part for part in hand if self._extra_fuel(part) > 0]
        best = max(useful, key=self._extra_fuel, default="") if fitting or self._may_boost else ""
        self._offer_buttons(controls, stuck=fitting and not best and not self._hand_is_down)
        pointed = ""
        for part in sorted(set(hand), reverse=True) if phase in _VERBS else ():
            verb = "boost" if phase is Phase.BUILD and self._sealed else _VERBS[phase]
            move, box = f"{verb} {part}", cards.box_of(part, hand)
            label = self._label(part)
            if phase is Phase.CALL:
                add = partial(controls.play, "look", move)
                here = controls.spot(move, box, add, label=label, ring=None)
            elif phase is Phase.SUPPLY and not self._trading:
                why = "Draw before you fit a part. To trade this one, choose Trade first."
                here = controls.spot(
                    move, box, self._toggle_trading, label=label, ring=None, refusal=why, aside=True
                )
            else:
                here = controls.offer(move, box, label=label, ring=None, default=part == best)
            pointed = part if here else pointed
        return pointed

    def _offer_buttons(self, controls: Controls, *, stuck: bool) -> None:
        blind = self._hand_is_down  # then Space must not give up a go that the hand could use
        if blind and self._phase in _NEEDS_A_LOOK and "launch" not in controls.moves:
            why = "Press F to look at your hand first."
            controls.button(_NEEDS_A_LOOK[self._phase], controls.look, key="part", refusal=why)
        match self._phase:
            case Phase.OPEN:
                controls.button("Start with nothing", "keep", aside=blind)
            case Phase.SUPPLY:
                if len(controls.moves) > 1:
                    label = "No trade (T)" if self._trading else "Trade (T)"
                    controls.button(label, self._toggle_trading, key="trade", hotkey="t")
                controls.button("Draw", "draw", primary=not self._trading)
            case Phase.CALL:
                controls.button("Make an offer (Y)", "look", key="bid", hotkey="y")
                controls.button("No offer (N)", "decline", primary=True, hotkey="n")
            case Phase.BID:
                ready = "offer" in controls.moves
                controls.button("No offer (N)", "decline", hotkey="n", aside=blind)
                controls.button("Offer these", "offer", primary=ready, hotkey="y")
            case Phase.ANSWER:
                offer_answers(controls)
            case Phase.BUILD if self._may_boost:  # neither side of the gamble is the gold one
                controls.button("Pass", "pass", aside=True)
                if blind:
                    controls.button("Boost", controls.look, key="booster", aside=True)
                controls.button("Launch", "launch", aside=blind)
            case Phase.BUILD:
                controls.button("Pass", "pass", primary=stuck, aside=blind)
                ready = "launch" in controls.moves
                if ready or not blind:
                    controls.button("Launch", "launch", primary=ready)
            case Phase.SCRAP:
                controls.button("Descend", "descend", primary=not blind, aside=blind)

    def _offer_shortcuts(self, controls: Controls) -> None:
        """The pile and the ship do for the mouse what their buttons do."""
        if "draw" in controls.moves:
            pile = Box.around(cards.PILE, 86, 110)
            controls.offer("draw", pile, label="Draw a part", key="pile", keyboard=False)
        if "launch" in controls.moves:
            panel = self._animation.panels[self._seat]
            ship = Box.around(panel.berth, 180 * panel.zoom)
            controls.offer("launch", ship, label="Launch the ship", key="ship", keyboard=False)

    def _toggle_trading(self) -> None:
        self._trading = not self._trading

    @property
    def _hand_is_down(self) -> bool:
        return self._animation.hand is None and self._view.hands[self._seat].size > 0

    @property
    def _ship(self) -> Ship:
        return self._view.open.crews[self._seat].ship

    @property
    def _sealed(self) -> bool:
        return self.rules.is_sealed(self._ship)

    @property
    def _may_boost(self) -> bool:
        """This rests only on what everybody sees, since any part will do for a booster."""
        building = self._phase is Phase.BUILD and self._view.hands[self._seat].size > 0
        return building and self.rules.takes_booster(self._ship)

    def _with(self, part: str) -> Ship:
        """The ship as it would be if this card were chosen now."""
        ship = self._ship
        if self._phase not in (Phase.OPEN, Phase.BUILD):
            return ship
        if self._sealed:
            return (*ship, part) if self.rules.takes_booster(ship) else ship
        return put(ship, kind_of(part), part)

    def _extra_fuel(self, part: str) -> int:
        return self.rules.fuel.of(*self._with(part)) - self.rules.fuel.of(*self._ship)

    # Words

    def _label(self, part: str) -> str:
        """The caption as a voice would put it, with what the eye gets from the pads."""
        name, table, fuel = name_of(part), self._view.open, self.rules.fuel
        if table.flight:
            total = fuel.of(*self._ship) + scrap_of(*table.flight.scrapped, part)
            return f"Scrap {name}, {outcome(self.rules, total, table.flight.multiplier)}"
        if self._phase not in (Phase.OPEN, Phase.BUILD):
            verb = "Offer " if table.market else "Trade " if self._trading else ""
            return f"{verb}{name}, {fuel.of(part)} fuel"
        ship, more = self._with(part), self._extra_fuel(part)
        if ship == self._ship:
            return name
        fitted = self._ship[kind_of(part)]
        deed = f"Swap in {name}" if fitted else f"Fit {name}"
        words = f"Boost with {name}" if self._sealed else deed
        words += f", {'adds' if more >= 0 else 'loses'} {abs(more)} fuel"
        if all(ship):
            words += (
                f", a launch averages {round(fuel.mean_points(fuel.of(*ship), table.landings))}"
            )
        return f"{words} if it holds" if self._sealed else words

    def _caption(self, part: str) -> str:
        match self._phase:
            case Phase.SUPPLY:
                return "Show it, to trade" if self._trading else "Draw first"
            case Phase.CALL | Phase.BID:
                return "Add to the offer"
            case Phase.SCRAP:
                return f"Scrap: +{scrap_of(part)} fuel"
        fitted = self._ship[kind_of(part)]
        if self._sealed:
            more = self._extra_fuel(part)
            return f"Booster: +{more} fuel" if more else "No room for a booster"
        if fitted == part:
            return "Fitted already"
        change = f"{self._extra_fuel(part):+} fuel".replace("-", "−")
        return f"{'Swap' if fitted else 'Fit'}: {change}"

    def prompt(self, ask: OpenAsk) -> str:
        table = self._view.open
        if market := table.market:
            if self._phase is Phase.ANSWER:
                bid = _briefly(market.bid)
                return f"Give {name_of(market.part)} for {bid}? A trade ends the turn."
            if self._phase is Phase.CALL:
                return f"Any offer for {name_of(market.part)}?"
        if self._hand_is_down:
            return self._blind_prompt()
        if market and (picked := self._view.hands[self._seat].picked):
            return f"Offer {_briefly(picked)} for {name_of(market.part)}, or pick more."
        if market:
            return f"Pick the parts to offer for {name_of(market.part)}."
        match self._phase:
            case Phase.OPEN:
                return "Choose a part in secret to start your ship."
            case Phase.SUPPLY if self._trading:
                return "Choose the part to put up for trade."
            case Phase.SUPPLY:
                return "Draw a part, or trade for one."
            case Phase.SCRAP:
                return "Scrap a part for more fuel, or descend."
        if self._may_boost:
            return f"Pick a booster, at a risk of {self.rules.risk} in 6, or launch."
        if self._sealed:
            return "The ship is ready to launch."
        if all(self._ship):
            return "Launch, or swap in a better part first."
        if any(self._extra_fuel(part) > 0 for part in self._animation.hand or ()):
            return "Choose a part to fit."
        return "Nothing in this hand would better the ship."

    def _blind_prompt(self) -> str:
        match self._phase:
            case Phase.OPEN:
                return "Look, and start your ship."
            case Phase.SUPPLY:
                return "Draw a part, or look at your hand first."
            case Phase.BID:
                return "Look, to go on with your offer."
            case Phase.SCRAP:
                return "Descend, or look for a part to scrap."
        if self._may_boost:
            return "Risk a booster, or launch?"
        if self._sealed:
            return "The ship is ready to launch."
        return "Launch, or look for a better part." if all(self._ship) else "Look, and fit a part."

    def lesson(self, ask: OpenAsk) -> Lesson | None:
        if self._phase is Phase.BUILD and self.rules.takes_booster(self._ship):
            return Lesson(
                "booster",
                "Any part can be a booster, and its fuel raises the score on every pad. "
                f"But you then roll a die, and the ship blows up on {risky_rolls(self.rules)}.",
            )
        text = _LESSONS.get(self._phase)
        return Lesson(self._phase.name.lower(), text) if text else None


def _briefly(parts: Parts) -> str:
    return in_words(parts) if len(parts) < 3 else f"{len(parts)} parts"
