"""4 Tile on the screen."""

from functools import partial

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.motion import Script
from engine.draw.piece import Piece, key_of
from engine.geometry import Box
from engine.rules.asks import Chance
from engine.table.controls import Controls, OpenAsk
from engine.table.offer import Party, offer_answers
from engine.table.table import Lesson, Sitting, Table
from games.four_tile.rules.controller import FourTile
from games.four_tile.rules.events import Event
from games.four_tile.rules.moves import ask_for, demand, demands, drop, give
from games.four_tile.rules.spoken import ahead, pile_words
from games.four_tile.rules.state import Phase, State
from games.four_tile.rules.tokens import COLOURS, NO_DEAL, colours_in, covers, in_words, minus
from games.four_tile.table.animation import Animation, spread
from games.four_tile.table.board import DISH, PAWN, PlayArea
from games.four_tile.table.seats import SeatPanels
from games.four_tile.table.style import COBALT, GLAZE, OCHRE, pawn_art, token_art

_BOWL = DISH.inset(14)
_LESSONS = {
    Phase.TARGET: "Four dice set how many tokens of each colour it takes to win.",
    Phase.START: "Play runs clockwise. A coloured tile gives one token of its colour.",
    Phase.TRADE: "To trade, pick a framed token of a rival's and one of your own, then make the "
    "offer. Or just roll.",
    Phase.ANSWER: "The tags on the racks show what each of you would gain and lose.",
    Phase.HAGGLE: "Your rival has put one more of your tokens on the tray. Take it or leave it.",
}
_HAGGLING = Lesson(
    "haggling", "Accept, refuse, or haggle: pick one more token on their rack to demand it as well."
)


class FourTileTable(Table[FourTile, State, Event]):
    backdrop = "four-tile/backdrop"

    def __init__(self, sitting: Sitting[FourTile]) -> None:
        super().__init__(sitting)
        assert sitting.plan
        self._area = PlayArea(sitting.plan, self.rules)
        self._panels = SeatPanels(self._area.court, self.names, self.inks, self.rules.trading)
        self._animation = Animation(sitting, self._area, self._panels, self.effects)

    def show(self, view: State) -> None:
        self._view = view
        self._shopping = False  # Trade has been chosen, but no token yet
        self._animation.rest(view)

    def animate(self, event: Event, after: State) -> Script:
        return self._animation.act(event, after)

    # Drawing

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        animation, panels, view = self._animation, self._panels, self._view
        self._area.draw(canvas, animation.cross)
        dice = animation.dice
        canvas.still((panels, key_of(dice)), partial(panels.draw_target, canvas, dice, view.target))
        for seat, tokens in enumerate(animation.tokens):
            rack = seat, tokens, animation.target, seat == self._chooser
            canvas.still((panels, rack), partial(panels.draw_rack, canvas, *rack))
        if self.rules.trading:
            self._draw_tray(canvas, controls)
        steps = tuple(animation.steps.items())
        canvas.still((self, steps, view.seat), partial(self._draw_stops, canvas))
        if controls.ask:
            self._offer(canvas, controls)
        self._draw_changes(canvas)
        animation.die.show(canvas, 54)
        canvas.still((self, view.seat, key_of(animation.pawns)), partial(self._draw_pawns, canvas))

    @property
    def _chooser(self) -> int | None:
        view = self._view
        if view.phase is Phase.LOSE:
            return view.victims[0]
        return view.deal.rival if view.phase is Phase.ANSWER else view.seat

    def _draw_stops(self, canvas: Canvas) -> None:
        """A pawn stands beside its tile, so a frame in its colour says which tile that is."""
        steps = self._animation.steps
        for seat in sorted(steps, key=lambda seat: seat == self._view.seat):
            tile = self._area.tiles[steps[seat]]
            canvas.rect(tile.inset(-2.5), radius=8, stroke=GLAZE, width=6.5)
            canvas.rect(tile.inset(-1), radius=6, stroke=self.inks[seat].main, width=3.5)

    def _draw_pawns(self, canvas: Canvas) -> None:
        """All the bases come first, so that in a crowd none of them hides a figure."""
        pawns = sorted(enumerate(self._animation.pawns), key=lambda pair: pair[1].at.y)
        for seat, pawn in sorted(pawns, key=lambda pair: pair[0] == self._view.seat):
            self._draw_base(canvas, seat, pawn)
        for seat, pawn in pawns:
            self._draw_figure(canvas, seat, pawn)

    def _draw_base(self, canvas: Canvas, seat: int, pawn: Piece) -> None:
        ink = self.inks[seat]
        fill = "#ffe39a" if seat == self._view.seat else GLAZE
        canvas.glow(
            Box.around(pawn.at.shifted(2, 3), PAWN * 1.5), "#000000", alpha=0.7 * pawn.alpha
        )
        canvas.circle(pawn.at, PAWN / 2, fill, stroke=ink.main, width=2.5, alpha=pawn.alpha)

    def _draw_figure(self, canvas: Canvas, seat: int, pawn: Piece) -> None:
        box = pawn.box(PAWN * 0.9, PAWN * 1.125).shifted(dy=-1)
        canvas.art(pawn_art(seat), box, self.inks[seat], angle=pawn.angle, alpha=pawn.alpha)

    def _draw_tray(self, canvas: Canvas, controls: Controls) -> None:
        tray, deal, seat = self._panels.tray, self._animation.deal, self._view.seat
        if deal == NO_DEAL:
            looks = "go" in controls.moves, self._view.offers
            canvas.still((self, looks), partial(self._draw_empty_tray, canvas, *looks))
            return
        parties = [
            Party("Pick a rival's token")
            if owner is None
            else Party(f"{self.names[owner]} gives", self.inks[owner])
            for owner in (seat, deal.rival)
        ]
        tray.draw(canvas, parties)
        size = self._animation.token_size
        for side, tokens in enumerate((deal.give, deal.want)):
            places = tray.places(side, sum(tokens), size)
            for index, (at, colour) in enumerate(zip(places, spread(tokens), strict=True)):
                canvas.art(token_art(colour), Box.around(at, size))
                if (move := drop(colour)) in controls.moves:
                    label = f"Take {COLOURS[colour]} off the tray, token {index + 1}"
                    controls.offer(
                        move, Box.around(at, size * 0.85), label=label, key=(move, index)
                    )
        tray.draw_answer(canvas)

    def _draw_empty_tray(self, canvas: Canvas, inviting: bool, offers: int) -> None:
        tray, zoom = self._panels.tray, self._panels.zoom
        tray.draw_bare(canvas)
        for across in (0.09, 0.91):
            canvas.art("four-tile/rosette", Box.around(tray.box.at(across, 0.5), 62 * zoom))
        left = self.rules.most_offers - offers
        words = (
            "Pick framed tokens to make a deal" if inviting else "Deals are made before the roll"
        )
        if offers:
            words = f"{left or 'No'} more offer{'s' * (left != 1)} in this turn"
        title, line = tray.box.at(0.5, 0.36), tray.box.at(0.5, 0.68)
        canvas.text("Trading tray", title, 24 * zoom, OCHRE, face=Face.TITLE, align="centre")
        canvas.text(words, line, 15 * zoom, GLAZE, align="centre")

    def _draw_changes(self, canvas: Canvas) -> None:
        deal = self._animation.deal
        for colour, change in enumerate(minus(deal.want, deal.give)):
            if change:
                self._draw_change(canvas, self._view.seat, colour, change)
            if change and deal.rival is not None:
                self._draw_change(canvas, deal.rival, colour, -change)

    def _draw_change(self, canvas: Canvas, seat: int, colour: int, change: int) -> None:
        held, needed = self._animation.tokens[seat][colour], self._view.target[colour]
        self._panels.draw_change(canvas, seat, colour, change, held, needed)

    def _draw_reach(self, canvas: Canvas, start: int) -> None:
        """Number the six tiles that a roll can reach."""
        for die in range(1, 7):
            at = self._area.inner_edge((start + die) % len(self._area.tiles))
            canvas.circle(at, 9, COBALT, stroke=GLAZE, width=1.2)
            canvas.text(str(die), at, 13, GLAZE, face=Face.BOLD, align="centre")

    # Choices

    def _offer(self, canvas: Canvas, controls: Controls) -> None:
        view = self._view
        controls.offer_throw("dish", _BOWL, "Roll in the dish", ring=70)
        match view.phase:
            case Phase.START:
                self._offer_corners(canvas, controls)
            case Phase.TRADE:
                self._draw_reach(canvas, view.pawns[view.seat])
                if controls.moves:
                    self._offer_deals(canvas, controls)
                if self.rules.trading and view.deal == NO_DEAL and not self._shopping:
                    self._offer_tray(controls)
            case Phase.ANSWER:
                if self.rules.haggling:
                    self._offer_demands(canvas, controls)
                offer_answers(controls)
            case Phase.HAGGLE:
                offer_answers(controls)
            case Phase.AIM:
                self._offer_targets(canvas, controls)
            case Phase.LOSE | Phase.TAKE:
                self._offer_victims_tokens(canvas, controls)

    def _offer_corners(self, canvas: Canvas, controls: Controls) -> None:
        for step in self.rules.layout.starts:
            box = self._area.tiles[step]
            canvas.rect(box.inset(-3), radius=7, stroke=self.inks[self._view.seat].light, width=4)
            label = f"Start on tile {step + 1}, before {ahead(self.rules, step)}"
            if controls.offer(f"start {step + 1}", box.inset(-3), label=label, ring=6):
                self._draw_reach(canvas, step)
                ghost = Piece(self._area.beside(step), alpha=0.8)
                self._draw_base(canvas, self._view.seat, ghost)
                self._draw_figure(canvas, self._view.seat, ghost)

    def _offer_tray(self, controls: Controls) -> None:
        refusal = (
            "" if controls.moves else "You and a rival each need a token, of a different colour."
        )
        if self._view.offers >= self.rules.most_offers:
            refusal = "You have no more offers in this turn."
        controls.spot(
            "tray",
            self._panels.tray.box,
            self._shop,
            label="Start a trade",
            refusal=refusal,
            aside=True,
            keyboard=False,
        )

    def _shop(self) -> None:
        self._shopping = True

    def _offer_deals(self, canvas: Canvas, controls: Controls) -> None:
        """The focus leads the way: to the side of the deal that is still empty, then to Offer."""
        view, deal = self._view, self._view.deal
        moves = {
            (seat, colour): give(colour) if seat == view.seat else ask_for(seat, colour)
            for seat in range(len(view.tokens))
            for colour in range(len(COLOURS))
        }
        wanting = (self._shopping or deal != NO_DEAL) and not deal.two_sided
        choices = [
            place
            for place, move in moves.items()
            if wanting and move in controls.moves and (place[0] == view.seat) == any(deal.want)
        ]
        sparest = max(
            choices, key=lambda p: view.tokens[p[0]][p[1]] - view.target[p[1]], default=None
        )
        for place, move in moves.items():
            if move in controls.moves:
                self._panels.draw_frame(canvas, *place, bold=place in choices)
            verb = "Give" if place[0] == view.seat else "Ask for"
            cell, label = (
                self._panels.cell(*place),
                f"{verb} {pile_words(view, self.names, *place)}",
            )
            controls.offer(move, cell, label=label, ring=6, default=place == sparest)
        if deal == NO_DEAL:
            controls.offer(
                "go",
                _BOWL,
                label="Roll in the dish",
                key="dish",
                ring=70,
                keyboard=False,
                hurries=True,
            )
            if not self._shopping:
                controls.button("Trade", self._shop, key="trade", aside=True)
            controls.button("Roll", "go", primary=True, hurries=True)
        else:
            controls.button("Cancel", "cancel")
            controls.button("Make the offer", "offer", primary=True)

    def _offer_demands(self, canvas: Canvas, controls: Controls) -> None:
        seat = self._view.seat
        for colour, name in enumerate(COLOURS):
            cell, label = self._panels.cell(seat, colour), f"Demand one more {name}"
            if legal := demand(colour) in controls.moves:
                self._panels.draw_frame(canvas, seat, colour)
            if controls.offer(demand(colour), cell, label=label, ring=6) and legal:
                controls.caption = f"{label} as well? {self.names[seat]} may call the deal off."

    def _offer_targets(self, canvas: Canvas, controls: Controls) -> None:
        view = self._view
        for seat, box in enumerate(self._panels.boxes):
            if seat != view.seat:
                canvas.rect(box, radius=12, stroke=OCHRE, width=3)
            label = f"Aim at {self.names[seat]}, who holds {in_words(view.tokens[seat])}"
            pointed = controls.offer(f"aim {seat + 1}", box, label=label)
            if pointed and seat != view.seat and not self.rules.gentle:
                for colour in colours_in(view.tokens[seat]):
                    self._draw_change(canvas, seat, colour, -1)

    def _offer_victims_tokens(self, canvas: Canvas, controls: Controls) -> None:
        view, taking = self._view, self._view.phase is Phase.TAKE
        victim = view.victims[0]
        for colour, name in enumerate(COLOURS):
            move, cell = f"{'take' if taking else 'lose'} {name}", self._panels.cell(victim, colour)
            if move in controls.moves:
                self._panels.draw_frame(canvas, victim, colour)
            label = f"{'Take' if taking else 'Lose'} {pile_words(view, self.names, victim, colour)}"
            if controls.offer(move, cell, label=label, ring=6) and move in controls.moves:
                self._draw_change(canvas, victim, colour, -1)
                if taking:
                    self._draw_change(canvas, view.seat, colour, 1)

    # Words

    def prompt(self, ask: OpenAsk) -> str:
        view, deal = self._view, self._view.deal
        match view.phase:
            case Phase.TARGET:
                return "Roll four dice to set the target."
            case Phase.START:
                return "Choose a corner to start on."
            case Phase.AIM:
                return "Choose the rack that the sling hits."
            case Phase.LOSE:
                return "Choose a token to lose."
            case Phase.TAKE:
                return f"Choose a token to take from {self.names[view.victims[0]]}."
            case Phase.ANSWER:
                haggle = " Or pick one more to demand." * self._may_haggle
                terms = f"Give {in_words(deal.want)} for {in_words(deal.give)}?"
                return terms + (self._warning() or haggle)
            case Phase.HAGGLE:
                terms = f"Give {in_words(deal.give)} for {in_words(deal.want)}?"
                return f"They want one more. {terms}{self._warning()}"
        if isinstance(ask, Chance):
            return "Roll the die."
        if self._shopping:
            return "Pick a framed token that you want from a rival."
        if deal == NO_DEAL:
            return "Roll the die, or trade first."
        if deal.two_sided:
            return f"Offer {in_words(deal.give)} for {in_words(deal.want)}?{self._warning()}"
        return "Pick what to give for it." if any(deal.want) else "Pick what to ask for it."

    def lesson(self, ask: OpenAsk) -> Lesson | None:
        phase = self._view.phase
        if phase is Phase.ANSWER and self._may_haggle:
            return _HAGGLING
        if phase not in _LESSONS or (phase is Phase.TRADE and isinstance(ask, Chance)):
            return None
        return Lesson(phase.name.lower(), _LESSONS[phase])

    @property
    def _may_haggle(self) -> bool:
        return self.rules.haggling and bool(demands(self._view))

    def _warning(self) -> str:
        view, rival = self._view, self._view.deal.rival
        assert rival is not None
        racks = view.deal.settled(view.tokens[view.seat], view.tokens[rival])
        for seat, rack in zip((view.seat, rival), racks, strict=True):
            if covers(rack, view.target):
                return f" {self.names[seat]} would win!"
        return ""
