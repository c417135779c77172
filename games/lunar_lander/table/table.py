"""Lunar Lander on the screen."""

from functools import partial

from engine.draw.canvas import Canvas
from engine.draw.cards import Card
from engine.draw.fonts import Face
from engine.draw.motion import Script
from engine.draw.tags import draw_tag
from engine.geometry import Box
from engine.rules.controller import put
from engine.table.controls import Controls, OpenAsk
from engine.table.offer import Party, offer_answers
from engine.table.table import Lesson, Sitting, Table
from games.lunar_lander.rules.cards import fuel_of, in_words, kind_of, name_of, scrap_of
from games.lunar_lander.rules.controller import LunarLander
from games.lunar_lander.rules.events import Event
from games.lunar_lander.rules.state import Phase, View
from games.lunar_lander.table import board, cards, style
from games.lunar_lander.table.animation import Animation, acting
from games.lunar_lander.table.seats import lay_out_panels
from games.lunar_lander.table.style import DECK, DIM, WHITE

_VERBS = {  # what choosing a card in the hand does
    Phase.OPEN: "open",
    Phase.SUPPLY: "show",
    Phase.CALL: "add",
    Phase.BID: "add",
    Phase.BUILD: "fit",
    Phase.SCRAP: "scrap",
}
_LESSONS = {
    Phase.OPEN: "A ship needs one part of each kind. Rank A carries the most fuel, and fuel "
    "left over is what scores.",
    Phase.SUPPLY: "Stuck for a part? Show one that you can spare, and rivals may bid for it. "
    "With no trade you still draw.",
    Phase.CALL: "You may offer any number of parts for this one. The seller can refuse.",
    Phase.BUILD: "Fit one part each turn. A whole ship can launch in a later turn, and a "
    "landing card then picks its pad.",
    Phase.SCRAP: "Scrapped parts add 40, 30, 20 or 10 fuel by rank, before the multiplier.",
}


class LunarLanderTable(Table[LunarLander, View, Event]):
    backdrop = "lunar-lander/backdrop"

    def __init__(self, sitting: Sitting[LunarLander]) -> None:
        super().__init__(sitting)
        self._animation = Animation(lay_out_panels(self.names, self.inks), self.effects)

    def show(self, view: View) -> None:
        self._view, self._phase, self._seat = view, view.open.phase, acting(view)
        self._animation.rest(view)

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
        canvas.still((self, "piles", piles), partial(cards.draw_piles, canvas, *piles))
        if animation.landing:
            self._draw_landing(canvas, animation.landing)
        if animation.market:
            self._draw_market(canvas, controls)
        elif controls.ask:
            self._draw_forecast(canvas, raised)
        if animation.launch:
            animation.launch.draw(canvas)
        else:
            self._draw_hand(canvas, controls, raised)
        if controls.ask:
            self._offer_shortcuts(controls)

    def _draw_panels(self, canvas: Canvas, raised: str) -> None:
        animation, view = self._animation, self._view
        for seat, panel in enumerate(animation.panels):
            ship, active = animation.ships[seat], seat == self._seat
            flight = view.open.flight if active and all(ship) else None
            fuel = fuel_of(*ship) + scrap_of(*flight.scrapped if flight else ())
            looks = ship, fuel, animation.scores[seat], active
            canvas.still((panel, looks), partial(panel.draw, canvas, *looks))
            if active and raised and self._phase in (Phase.OPEN, Phase.BUILD):
                panel.draw_preview(canvas, raised)
            parts = view.hands[seat].parts
            whole = parts is not None and seat != animation.holder
            hand = animation.sizes[seat], (whole and parts) or view.open.crews[seat].known, whole
            canvas.still((panel, hand), partial(panel.draw_hand, canvas, *hand))

    def _draw_landing(self, canvas: Canvas, card: Card) -> None:
        card.show(canvas, DECK)
        if card.face and card.face.isdigit() and card.width == 1:
            cost, at = f"{self.rules.costs[int(card.face)]} fuel", card.at.shifted(dy=40)
            canvas.text(cost, at, 13, WHITE, face=Face.BOLD, align="centre")

    def _draw_forecast(self, canvas: Canvas, raised: str) -> None:
        """What the ship would score, with the part that is pointed at fitted or scrapped."""
        table = self._view.open
        ship = table.crews[self._seat].ship
        if table.flight:
            fuel = fuel_of(*ship) + scrap_of(*table.flight.scrapped, *filter(None, [raised]))
            board.draw_forecast(canvas, self.rules, fuel, {table.flight.multiplier})
            return
        if raised and self._phase is Phase.BUILD:
            ship = put(ship, kind_of(raised), raised)
        if all(ship):
            board.draw_forecast(canvas, self.rules, fuel_of(*ship), set(table.landings))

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
        if self._view.open.market:  # until then the card is still on its way
            Card(tray.pans[0].centre, face=market.part).show(canvas, DECK)
        places, scale = animation.lay_out(1, len(animation.bid))
        for index, (part, at) in enumerate(zip(animation.bid, places, strict=True)):
            Card(at, scale=scale, face=part).show(canvas, DECK)
            if (move := f"drop {part}") in controls.moves:
                box = Box.around(at, DECK.width * scale, DECK.height * scale).inset(4)
                controls.offer(move, box, label=f"Take back {name_of(part)}", key=(move, index))
        if not animation.bid and not self.effects.flights:
            canvas.text("Nothing yet", tray.pans[1].centre, 15, DIM, align="centre")
        tray.draw_answer(canvas)

    def _draw_hand(self, canvas: Canvas, controls: Controls, raised: str) -> None:
        animation = self._animation
        if animation.hand is None:
            size = animation.sizes[animation.holder]
            canvas.still((self, "backs", size), partial(cards.draw_backs, canvas, size))
            return
        building = bool(controls.ask) and self._phase is Phase.BUILD
        useless = frozenset(p for p in animation.hand if building and self._extra_fuel(p) <= 0)
        looks = animation.hand, raised, useless
        canvas.still((self, looks), partial(cards.draw_hand, canvas, *looks))
        if raised:
            at = cards.place_of(raised, animation.hand).shifted(dy=-98)
            draw_tag(canvas, self._caption(raised), at, WHITE, lit=True)

    # Choices

    def _offer(self, controls: Controls) -> str:
        """The buttons and the cards of the hand. Returns the card that is pointed at."""
        hand, phase = self._animation.hand or (), self._phase
        fitting = phase in (Phase.OPEN, Phase.BUILD) and "launch" not in controls.moves
        useful = [part for part in hand if fitting and self._extra_fuel(part) > 0]
        best = max(useful, key=self._extra_fuel, default="")
        self._offer_buttons(controls, stuck=fitting and not best)
        pointed = ""
        for part in sorted(set(hand), reverse=True) if phase in _VERBS else ():
            move, box = f"{_VERBS[phase]} {part}", cards.box_of(part, hand)
            label = f"{name_of(part)}. {self._caption(part)}"
            if phase is Phase.CALL:
                add = partial(controls.play, "look", move)
                here = controls.spot(move, box, add, label=label, ring=None)
            else:
                here = controls.offer(move, box, label=label, ring=None, default=part == best)
            pointed = part if here else pointed
        return pointed

    def _offer_buttons(self, controls: Controls, *, stuck: bool) -> None:
        match self._phase:
            case Phase.OPEN:
                controls.button("Start with nothing", "keep")
            case Phase.SUPPLY:
                controls.button("Draw", "draw", primary=True)
            case Phase.CALL:
                controls.button("Make an offer (Y)", "look", hotkey="y")
                controls.button("No offer (N)", "decline", primary=True, hotkey="n")
            case Phase.BID:
                ready = "offer" in controls.moves
                controls.button("No offer (N)", "decline", hotkey="n")
                controls.button("Offer these", "offer", primary=ready, hotkey="y")
            case Phase.ANSWER:
                offer_answers(controls)
            case Phase.BUILD:
                controls.button("Pass", "pass", primary=stuck)
                controls.button("Launch", "launch", primary="launch" in controls.moves)
            case Phase.SCRAP:
                controls.button("Descend", "descend", primary=True)

    def _offer_shortcuts(self, controls: Controls) -> None:
        """The pile and the ship do for the mouse what their buttons do."""
        if "draw" in controls.moves:
            pile = Box.around(cards.PILE, 86, 110)
            controls.offer("draw", pile, label="Draw a part", key="pile", keyboard=False)
        if "launch" in controls.moves:
            panel = self._animation.panels[self._seat]
            ship = Box.around(panel.berth, 180 * panel.zoom)
            controls.offer("launch", ship, label="Launch the ship", key="ship", keyboard=False)

    def _fitted(self, part: str) -> str:
        return self._view.open.crews[self._seat].ship[kind_of(part)]

    def _extra_fuel(self, part: str) -> int:
        return fuel_of(part) - fuel_of(self._fitted(part))

    # Words

    def _caption(self, part: str) -> str:
        match self._phase:
            case Phase.SUPPLY:
                return "Show it, to trade"
            case Phase.CALL | Phase.BID:
                return "Add to the offer"
            case Phase.SCRAP:
                return f"Scrap: +{scrap_of(part)} fuel"
        if self._fitted(part) == part:
            return "Fitted already"
        change = f"{self._extra_fuel(part):+} fuel".replace("-", "−")
        return f"{'Swap' if self._fitted(part) else 'Fit'}: {change}"

    def prompt(self, ask: OpenAsk) -> str:
        table = self._view.open
        if market := table.market:
            if self._phase is Phase.ANSWER:
                bid = in_words(market.bid) if len(market.bid) < 3 else f"{len(market.bid)} parts"
                return f"Give {name_of(market.part)} for {bid}? A trade ends the turn."
            if self._phase is Phase.CALL:
                return f"Any offer for {name_of(market.part)}?"
            return f"Pick the parts to offer for {name_of(market.part)}."
        match self._phase:
            case Phase.OPEN:
                return "Choose a part in secret to start your ship."
            case Phase.SUPPLY:
                return "Draw a part, or show one to trade."
            case Phase.SCRAP:
                return "Scrap a part for more fuel, or descend."
        if all(table.crews[self._seat].ship):
            return "Launch, or swap in a better part first."
        if any(self._extra_fuel(part) > 0 for part in self._animation.hand or ()):
            return "Choose a part to fit."
        return "Nothing in this hand would better the ship."

    def lesson(self, ask: OpenAsk) -> Lesson | None:
        text = _LESSONS.get(self._phase)
        return Lesson(self._phase.name.lower(), text) if text else None
