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
from engine.ui.theme import NIGHT
from games.four_tile.rules.controller import FourTile
from games.four_tile.rules.events import Event
from games.four_tile.rules.moves import MOST_OFFERS, ask_for, drop, give
from games.four_tile.rules.state import Phase, State
from games.four_tile.rules.tokens import COLOURS, NO_DEAL, colours_in, covers, in_words, minus
from games.four_tile.table.animation import Animation, spread
from games.four_tile.table.board import DISH, PlayArea
from games.four_tile.table.seats import SeatPanels
from games.four_tile.table.style import COBALT, GLAZE, OCHRE, pawn_art, token_art

_BOWL = DISH.inset(14)
_LESSONS = {
    Phase.TARGET: "Four dice set how many tokens of each colour it takes to win.",
    Phase.START: "Play runs clockwise. A coloured tile gives one token of its colour.",
    Phase.TRADE: "To trade, pick a token on a rival's rack and one on your own, then make the "
    "offer. Or just roll.",
    Phase.ANSWER: "The tags on the racks show what each of you would gain and lose.",
}


class FourTileTable(Table[FourTile, State, Event]):
    backdrop = "four-tile/backdrop"

    def __init__(self, sitting: Sitting[FourTile]) -> None:
        super().__init__(sitting)
        assert sitting.plan
        self._area = PlayArea(sitting.plan, self.rules.gentle)
        self._panels = SeatPanels(self._area.court, self.names, self.inks, self.rules.trading)
        self._animation = Animation(sitting, self._area, self._panels, self.effects)

    def show(self, view: State) -> None:
        self._view = view
        self._animation.rest(view)

    def animate(self, event: Event, after: State) -> Script:
        return self._animation.act(event, after)

    # Drawing

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        animation, panels, view = self._animation, self._panels, self._view
        self._area.draw(canvas, animation.cross)
        dice = animation.dice
        canvas.still((panels, key_of(dice)), partial(panels.draw_target, canvas, dice))
        acting = view.deal.rival if view.phase is Phase.ANSWER else view.seat
        for seat, tokens in enumerate(animation.tokens):
            rack = seat, tokens, animation.target, seat == acting
            canvas.still((panels, rack), partial(panels.draw_rack, canvas, *rack))
        if self.rules.trading:
            self._draw_tray(canvas, controls)
        if controls.ask:
            self._offer(canvas, controls)
        self._draw_changes(canvas)
        animation.die.show(canvas, 54)
        canvas.still((self, view.seat, key_of(animation.pawns)), partial(self._draw_pawns, canvas))

    def _draw_pawns(self, canvas: Canvas) -> None:
        """All the bases come first, so that in a crowd none of them hides a figure."""
        pawns = sorted(enumerate(self._animation.pawns), key=lambda pair: pair[1].at.y)
        for seat, pawn in sorted(pawns, key=lambda pair: pair[0] == self._view.seat):
            self._draw_base(canvas, seat, pawn)
        for seat, pawn in pawns:
            self._draw_figure(canvas, seat, pawn)

    def _draw_base(self, canvas: Canvas, seat: int, pawn: Piece) -> None:
        cell, ring = self._area.cell, OCHRE if seat == self._view.seat else GLAZE
        canvas.glow(Box.around(pawn.at.shifted(2, 3), cell * 2), "#000000", alpha=0.8 * pawn.alpha)
        canvas.circle(pawn.at, cell * 0.62, NIGHT, stroke=ring, width=2.5, alpha=pawn.alpha)
        canvas.glow(Box.around(pawn.at, cell * 1.4), self.inks[seat].light, alpha=pawn.alpha)

    def _draw_figure(self, canvas: Canvas, seat: int, pawn: Piece) -> None:
        cell = self._area.cell
        box = pawn.box(cell * 1.08, cell * 1.35).shifted(dy=-cell * 0.14)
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
                    label = f"Take a {COLOURS[colour]} token off the tray"
                    controls.offer(
                        move, Box.around(at, size * 0.85), label=label, key=(move, index)
                    )
        tray.draw_answer(canvas)

    def _draw_empty_tray(self, canvas: Canvas, inviting: bool, offers: int) -> None:
        tray, zoom = self._panels.tray, self._panels.zoom
        tray.draw_bare(canvas)
        for across in (0.1, 0.9):
            canvas.art("four-tile/rosette", Box.around(tray.box.at(across, 0.5), 70 * zoom))
        left = MOST_OFFERS - offers
        words = (
            "Pick tokens on the racks to make a deal"
            if inviting
            else "Deals are made before the roll"
        )
        if offers:
            words = f"{('No', 'One', 'Two')[left]} more offer{'s' * (left != 1)} in this turn"
        title, line = tray.box.at(0.5, 0.36), tray.box.at(0.5, 0.68)
        canvas.text("Trading tray", title, 24 * zoom, OCHRE, face=Face.TITLE, align="centre")
        canvas.text(words, line, 15 * zoom, GLAZE, align="centre")

    def _draw_changes(self, canvas: Canvas) -> None:
        deal = self._animation.deal
        for colour, change in enumerate(minus(deal.want, deal.give)):
            if change:
                self._panels.draw_change(canvas, self._view.seat, colour, change)
            if change and deal.rival is not None:
                self._panels.draw_change(canvas, deal.rival, colour, -change)

    def _draw_reach(self, canvas: Canvas, start: int) -> None:
        """Number the six tiles that a roll can reach."""
        tiles, cell = self._area.tiles, self._area.cell
        for die in range(1, 7):
            at = tiles[(start + die) % len(tiles)].at(0.76, 0.24)
            canvas.circle(at, cell * 0.22, COBALT, stroke=GLAZE, width=1.2)
            canvas.text(str(die), at, cell * 0.32, GLAZE, face=Face.BOLD, align="centre")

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
                    self._offer_deals(controls)
            case Phase.ANSWER:
                offer_answers(controls)
            case Phase.AIM:
                self._offer_targets(canvas, controls)
            case Phase.LOSE | Phase.TAKE:
                self._offer_victims_tokens(canvas, controls)

    def _offer_corners(self, canvas: Canvas, controls: Controls) -> None:
        for step in self.rules.layout.starts:
            box = self._area.tiles[step]
            canvas.rect(box.inset(-3), radius=7, stroke=self.inks[self._view.seat].light, width=4)
            if controls.offer(
                f"start {step + 1}", box.inset(-3), label=f"Start on tile {step + 1}", ring=6
            ):
                self._draw_reach(canvas, step)
                ghost = Piece(box.centre, alpha=0.8)
                self._draw_base(canvas, self._view.seat, ghost)
                self._draw_figure(canvas, self._view.seat, ghost)

    def _offer_deals(self, controls: Controls) -> None:
        """The focus leads the way: to the side of the deal that is still empty, then to Offer."""
        view, deal = self._view, self._view.deal
        moves = {
            (seat, colour): give(colour) if seat == view.seat else ask_for(seat, colour)
            for seat in range(len(view.tokens))
            for colour in range(len(COLOURS))
        }
        wanting = deal != NO_DEAL and not deal.two_sided
        choices = [
            place
            for place, move in moves.items()
            if wanting and move in controls.moves and (place[0] == view.seat) == any(deal.want)
        ]
        sparest = max(
            choices, key=lambda p: view.tokens[p[0]][p[1]] - view.target[p[1]], default=None
        )
        for place, move in moves.items():
            cell, label = self._panels.cell(*place).inset(2), self._pile_label(*place)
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
            controls.button("Roll", "go", primary=True, hurries=True)
        else:
            controls.button("Cancel", "cancel")
            controls.button("Make the offer", "offer", primary=True)

    def _offer_targets(self, canvas: Canvas, controls: Controls) -> None:
        view = self._view
        for seat, box in enumerate(self._panels.boxes):
            if seat != view.seat:
                canvas.rect(box, radius=12, stroke=OCHRE, width=3)
            pointed = controls.offer(
                f"aim {seat + 1}", box, label=f"Aim at {self.names[seat]}’s rack"
            )
            if pointed and seat != view.seat and not self.rules.gentle:
                for colour in colours_in(view.tokens[seat]):
                    self._panels.draw_change(canvas, seat, colour, -1)

    def _offer_victims_tokens(self, canvas: Canvas, controls: Controls) -> None:
        view, taking = self._view, self._view.phase is Phase.TAKE
        victim = view.victims[0]
        for colour, name in enumerate(COLOURS):
            move, cell = f"{'take' if taking else 'lose'} {name}", self._panels.cell(victim, colour)
            if move in controls.moves:
                canvas.rect(cell, radius=8, stroke=COBALT, width=3)
            label = self._pile_label(victim, colour)
            if controls.offer(move, cell.inset(2), label=label, ring=6) and move in controls.moves:
                self._panels.draw_change(canvas, victim, colour, -1)
                if taking:
                    self._panels.draw_change(canvas, view.seat, colour, 1)

    # Words

    def _pile_label(self, seat: int, colour: int) -> str:
        return f"{self.names[seat]}’s rack, {self._view.tokens[seat][colour]} {COLOURS[colour]}"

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
                return f"Give {in_words(deal.want)} for {in_words(deal.give)}?{self._warning()}"
        if isinstance(ask, Chance):
            return "Roll the die."
        if deal == NO_DEAL:
            return "Roll the die, or first pick tokens to trade."
        if deal.two_sided:
            return f"Offer {in_words(deal.give)} for {in_words(deal.want)}?{self._warning()}"
        return "Pick what to give for it." if any(deal.want) else "Pick what to ask for it."

    def lesson(self, ask: OpenAsk) -> Lesson | None:
        phase = self._view.phase
        if phase not in _LESSONS or (phase is Phase.TRADE and isinstance(ask, Chance)):
            return None
        return Lesson(phase.name.lower(), _LESSONS[phase])

    def _warning(self) -> str:
        view, rival = self._view, self._view.deal.rival
        assert rival is not None
        racks = view.deal.settled(view.tokens[view.seat], view.tokens[rival])
        for seat, rack in zip((view.seat, rival), racks, strict=True):
            if covers(rack, view.target):
                return f" {self.names[seat]} would win!"
        return ""
