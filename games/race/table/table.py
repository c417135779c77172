"""The table of a race: whose turn it is, the dice, and the choice of a token and a way."""

from collections import defaultdict
from functools import cache, partial

from engine.draw.canvas import Canvas
from engine.draw.cards import Card
from engine.draw.fonts import Face
from engine.draw.motion import Script
from engine.geometry import Box
from engine.rules.asks import Decision
from engine.table.controls import Controls, OpenAsk
from engine.table.table import STAGE, Lesson, Sitting, Table
from games.race.rules import events as ev
from games.race.rules.controller import Race
from games.race.rules.spoken import move_words
from games.race.rules.state import Phase, State
from games.race.rules.wording import describe
from games.race.table.animation import Animation
from games.race.table.board import PlayArea
from games.race.table.style import GOLD, NIGHT, PAPER
from games.race.table.tokens import Token, stand
from games.race.table.tray import Tray


class RaceTable(Table[Race, State, ev.Event]):
    backdrop = "race/backdrop"
    ponder = 0.25

    def __init__(self, sitting: Sitting[Race]) -> None:
        super().__init__(sitting)
        assert sitting.plan
        self._course = self.rules.course
        self._area = PlayArea(sitting.plan, self._course)
        self._tray = Tray(self.rules, sitting.plan.board)

    def show(self, view: State) -> None:
        self._view, self._resting = view, True
        self._label = cache(partial(move_words, self.rules, view, names=self.names))
        self.animation = Animation(
            self.rules, self._area, self._tray, self.effects, self.inks, view
        )

    def animate(self, event: ev.Event, after: State) -> Script:
        self._resting = isinstance(event, ev.Rolled)
        return self.animation.act(event)

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        canvas = canvas.clipped(STAGE)
        self._area.draw(canvas)
        self._tray.draw(canvas, self.animation.cards_left)
        self._draw_dice(canvas, controls)
        if self._resting and self._view.phase is not Phase.OVER:
            self._light_tokens(canvas)
        choosing = isinstance(controls.ask, Decision) and self._view.phase is not Phase.MISS
        pointed = self._offer_moves(canvas, controls) if choosing else None
        if pointed:
            self._draw_way(canvas, pointed)
        self.animation.draw_tokens(canvas)
        if pointed:
            self._draw_rest(canvas, pointed)
            controls.caption = f"{describe(self.rules, self._view, pointed, self.names)}."
        self.animation.draw_cards(canvas)
        self._offer_last_card(canvas, controls)

    def prompt(self, ask: OpenAsk) -> str:
        view = self._view
        if view.phase is Phase.MOVE:
            return f"Choose where your {view.roll} takes you."
        return {
            Phase.FORK: "You are carried past a fork. Choose a way.",
            Phase.DRAW: "Draw a card.",
            Phase.MISS: "Miss this turn.",
        }.get(view.phase, "Roll the die." if self.rules.dice.count == 1 else "Roll the dice.")

    def lesson(self, ask: OpenAsk) -> Lesson | None:
        if self._view.phase is Phase.ROLL:
            words = "Press Space or click the dice. The key under them tells what the spaces do."
            return Lesson("roll", words)
        if self._view.phase is not Phase.MOVE:
            return None
        words = "Pick a ringed space to move there. Point at one to see where you would end up."
        if self.rules.meeting == "share":
            return Lesson("choose", words)
        return Lesson("rivals", f"{words} A warning sign means that a rival could reach you.")

    def _draw_dice(self, canvas: Canvas, controls: Controls) -> None:
        felt, phase = self._tray.felt, self._view.phase
        if phase is not Phase.OVER:
            canvas.rect(felt, radius=10, stroke=self.inks[self._view.seat].main, width=3)
        for die in self.animation.dice:
            die.show(canvas, self._tray.die_size)
        if self.rules.dice.count > 1 and self.animation.total:
            words, at = f"Total {self.animation.total}", felt.at(0.5, 1).shifted(dy=-14)
            canvas.text(words, at, 15, PAPER, face=Face.BOLD, align="centre")
        if phase is Phase.DRAW:
            controls.offer_throw("pile", self._tray.card_box(self._tray.pile), "Draw the top card")
        else:
            controls.offer_throw("dice", felt, "Throw the dice")

    def _offer_last_card(self, canvas: Canvas, controls: Controls) -> None:
        """It is too small to read where it lies, so pointing at it holds it up."""
        if (number := self._view.card) is None:
            return
        box = self._tray.card_box(self._tray.discards)
        label = f"The last card drawn: {self._tray.text_of(number)}"
        if controls.spot("last-card", box, lambda: None, label=label, aside=True):
            at = box.at(0, 0.5).shifted(-self._tray.deck.width / 2 - 16)
            Card(at, face=str(number)).show(canvas, self._tray.deck)

    def _light_tokens(self, canvas: Canvas) -> None:
        ink, size = self.inks[self._view.seat], self.animation.size
        for token in self._own_tokens():
            if token.place != self._course.finish:
                halo = Box.around(token.at, size * token.scale * 1.9)
                canvas.glow(halo, ink.main, alpha=0.9)
                canvas.glow(halo.inset(size * 0.15), "#ffffff")

    def _own_tokens(self) -> list[Token]:
        """One for each place."""
        return [*{token.place: token for token in self.animation.tokens[self._view.seat]}.values()]

    def _offer_moves(self, canvas: Canvas, controls: Controls) -> str | None:
        """Each move where it stops, and each token too. Returns the move that is pointed at."""
        view, pointed = self._view, None
        by_stop, by_origin = defaultdict(list), defaultdict(list)
        for move, (token, trail) in self.rules.choices(view).items():
            by_stop[trail[-1]].append(move)
            by_origin[view.tokens[view.seat][token]].append(move)
        for own in self._own_tokens():
            if self._offer_token(controls, own, moves := by_origin[own.place]) and len(moves) == 1:
                pointed = moves[0]
        for stop, moves in by_stop.items():
            space = self._area.boxes[stop]
            space = space.union(Box.around(space.centre, 22 * len(moves), 22))
            for move, box in zip(moves, space.columns(len(moves)), strict=True):
                canvas.rect(box.inset(-3.5), radius=13, stroke=NIGHT, width=7)
                canvas.rect(box.inset(-2), radius=12, stroke=GOLD, width=4)
                label = self._label(move)
                if controls.offer(move, box, label=label, default=move == controls.moves[0]):
                    pointed = move
            self._area.draw_name(canvas, stop)  # which the ring has crossed
        return pointed

    def _offer_token(self, controls: Controls, token: Token, moves: list[str]) -> bool:
        """For the mouse: a click moves a token that has one way, and says why one has none."""
        name, where = self._course.names[token.place], self._course.called(token.place)
        box, key = token.box(self.animation.size * token.scale * 0.9), ("token", token.place)
        if len(moves) > 1:
            label, move = f"Token on {where}: it has {len(moves)} ways to go", f"move {name}"
        elif moves:
            label, move = f"Move the token on {where}", moves[0]
        else:
            label, move = f"Token on {where}: it cannot move", f"move {name}"
        play = partial(controls.play, move)  # not an offer, or a hint would point here
        return controls.spot(key, box, play, label=label, keyboard=False, aside=True)

    def _draw_way(self, canvas: Canvas, move: str) -> None:
        view, boxes = self._view, self._area.boxes
        token, _ = self.rules.choices(view)[move]
        line = [boxes[view.tokens[view.seat][token]].centre]
        for event in self.rules.apply(view, move)[1]:
            if isinstance(event, ev.Moved):
                line += [boxes[place].centre for place in event.trail]
            elif isinstance(event, ev.Jumped):
                line += [*self._area.jumps[event.start], boxes[event.end].centre]
        canvas.line(line, NIGHT, 7, alpha=0.85)
        canvas.line(line, self.inks[view.seat].light, 3.5)

    def _draw_rest(self, canvas: Canvas, move: str) -> None:
        """A ghost where the token would come to rest, and a warning if a rival could reach it."""
        view, after = self._view, self.rules.apply(self._view, move)[0]
        rest = after.tokens[view.seat][self.rules.choices(view)[move][0]]
        space, size = self._area.boxes[rest], self.animation.size
        if not any(rest in places for places in view.tokens):  # it would hide who is there
            at, _ = stand(self._area.standing_room(rest), [view.seat], view.seat, size)
            Token(at, alpha=0.75).show(canvas, self.inks[view.seat], size)
        if self.rules.danger(after, view.seat, rest):
            canvas.art("race/warning", Box.around(space.at(0.95, 0.05), 26))
