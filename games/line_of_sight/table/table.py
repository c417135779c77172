"""Line of Sight on the screen."""

from dataclasses import replace

from engine.draw.canvas import Canvas
from engine.draw.dice import throw
from engine.draw.fonts import Face
from engine.draw.motion import Script, ease_in, linear, overshoot, sound, together, wait
from engine.geometry import Box, Point
from engine.rules.asks import Chance
from engine.table.controls import Controls, OpenAsk
from engine.table.table import STAGE, Lesson, Sitting, Table
from games.line_of_sight.rules import events
from games.line_of_sight.rules.controller import LineOfSight, spell
from games.line_of_sight.rules.state import OUT, PAD, State
from games.line_of_sight.table.board import Chamber
from games.line_of_sight.table.fight import Duel
from games.line_of_sight.table.markings import draw_markings
from games.line_of_sight.table.pieces import Sentry
from games.line_of_sight.table.seats import Bay
from games.line_of_sight.table.style import AMBER, LASER, MINT, NAVY, WHITE, draw_label


class LineOfSightTable(Table[LineOfSight, State, events.Event]):
    backdrop = "line-of-sight/backdrop"
    ponder = 0.3

    def __init__(self, sitting: Sitting[LineOfSight]) -> None:
        super().__init__(sitting)
        assert sitting.plan
        self._chamber = Chamber(sitting.plan)
        self._size = self._chamber.cell * 1.32
        count = sitting.terms.number("tokens")
        self._bays = [Bay(seat, self.names[seat], self.inks[seat], count) for seat in (0, 1)]

    def show(self, view: State) -> None:
        self._view, self._total = view, sum(view.dice)
        self.sentries = [
            [self._at_rest(view, seat, token) for token in range(len(tokens))]
            for seat, tokens in enumerate(view.tokens)
        ]
        won = max(view.tokens[1 - view.seat]) == OUT
        self.lit_seat = 1 - view.seat if won else view.seat
        for seat, bay in enumerate(self._bays):
            for index, die in enumerate(bay.dice):
                die.angle = die.lift = 0
                if seat == view.seat and not (view.fight or won):
                    die.face = view.dice[index] if view.dice else 0
        fight = view.fight
        self.duel = self._face_off(view.seat, fight.token, fight.enemy) if fight else None

    # Animation

    def animate(self, event: events.Event, after: State) -> Script:
        seat = event.seat
        match event:
            case events.Rolled(dice=dice):
                yield from throw(self._bays[seat].dice, dice)
                self._total = sum(dice)
                yield from wait(0.15)
            case events.Stuck():
                yield from self._stay_home(seat)
            case events.Walked():
                yield from self._walk(event)
            case events.Crossed(token=token, to=to):
                yield from self._cross(self.sentries[seat][token], to)
            case events.Sighted(token=token, enemy=enemy):
                self.duel = self._face_off(seat, token, enemy)
                yield from self.duel.lock_on()
            case events.Fought():
                yield from self._fight(event, after)
            case events.BoreOff(token=token):
                yield from self._bear_off(seat, token, after)

    def _stay_home(self, seat: int) -> Script:
        at, words = self._chamber.space(seat, PAD).at(0.5, 0.1), f"{self._total} is odd: no entry"
        yield from sound("parlour/refuse")
        yield from self.effects.rise(words, at, WHITE, size=20)

    def _walk(self, event: events.Walked) -> Script:
        sentry = self.sentries[event.seat][event.token]
        for taken in range(1, event.steps + 1):
            step = self.rules.walk(event.seat, event.start, taken)
            yield from sentry.travel(self._chamber.spot(event.seat, step), 0.11, arc=12)
            yield from sound("parlour/step")

    def _cross(self, sentry: Sentry, to: int) -> Script:
        sentry.mood = "happy"
        yield from sound("line-of-sight/bridge")
        for point in (*self._chamber.crossing(sentry.at), self._chamber.spot(sentry.seat, to)):
            yield from sentry.travel(point, sentry.at.distance(point) / 420, ease=linear)

    def _fight(self, event: events.Fought, after: State) -> Script:
        duel = self.duel or self._face_off(event.seat, event.token, event.enemy)
        yield from duel.roll(event.dice)
        if event.dice[0] == event.dice[1]:
            return
        winner = int(event.dice[1] > event.dice[0])
        yield from duel.shoot(winner)
        self.duel, loser = None, duel.foes[1 - winner]
        home = self._at_rest(after, loser.seat, (event.enemy, event.token)[winner]).at
        yield from together(loser.travel(home, 0.6, arc=90), loser.to(0.6, angle=360))
        yield from sound("parlour/place")

    def _bear_off(self, seat: int, token: int, after: State) -> Script:
        sentry = self.sentries[seat][token]
        sentry.mood = "happy"
        doors = (door.centre for door in self._chamber.exits)
        yield from sentry.travel(min(doors, key=sentry.at.distance), 0.3, arc=26)
        yield from sound("line-of-sight/out")
        sinking = sentry.to(0.5, ease_in, scale=0, angle=360)
        yield from together(sinking, self.effects.burst(sentry.at, MINT, reach=80, sparks=20))
        rest = self._at_rest(after, seat, token)
        sentry.at, sentry.angle, sentry.size = rest.at, 0, rest.size
        yield from together(sentry.to(0.4, overshoot, scale=1), self.effects.ring(rest.at, MINT))

    # Drawing

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        self._chamber.map.draw(canvas)
        canvas.still(self._chamber, lambda: draw_markings(canvas, self._chamber, self.inks))
        for seat, bay in enumerate(self._bays):
            bay.draw(canvas, self._total, active=seat == self.lit_seat)
        pointed = self._offer_sentries(canvas, controls) if controls.moves else None
        if pointed is not None:
            self._draw_trail(canvas, pointed)
        if self.duel:
            self.duel.draw_sight(canvas)
        everyone = (sentry for side in self.sentries for sentry in side)
        for sentry in sorted(everyone, key=lambda each: (each.lift > 0, each.at.y)):
            sentry.show(canvas)
        if pointed is not None:
            self._draw_outcome(canvas, self._stop(pointed))
        if self.duel:
            self.duel.draw_monitor(canvas)
        if isinstance(controls.ask, Chance):
            tray = self._bays[self._view.seat].tray
            controls.spot("dice", tray, controls.throw, keyboard=False, aside=True)

    def _offer_sentries(self, canvas: Canvas, controls: Controls) -> int | None:
        """Light the sentries that can move. Returns the step of the one that is pointed at."""
        seat, pointed = self._view.seat, None
        for step in sorted(set(self._view.tokens[seat]) - {OUT}, reverse=True):
            box, move = self._chamber.space(seat, step).inset(3), spell(step)
            if move in controls.moves:
                self._light(canvas, box)
                goal = self._chamber.space(seat, self._stop(step))
                controls.offer(move, goal, ring=None, keyboard=False)
            if controls.offer(move, box) and move in controls.moves:
                pointed = step
        return pointed

    def _light(self, canvas: Canvas, box: Box) -> None:
        ink = self.inks[self._view.seat]
        canvas.rect(box.inset(-10), radius=18, stroke=ink.light, width=16, alpha=0.7)
        canvas.rect(box.inset(-7), radius=15, stroke=NAVY, width=8)
        canvas.rect(box.inset(-5), radius=13, stroke=ink.main, width=4)

    def _draw_trail(self, canvas: Canvas, step: int) -> None:
        """The spaces on the way, counted."""
        seat = self._view.seat
        for taken in range(1, self._total + 1):
            at = self._chamber.spot(seat, self.rules.walk(seat, step, taken))
            canvas.circle(at, 16, NAVY, stroke=self.inks[seat].light, width=2.5)
            canvas.text(str(taken), at, 15, WHITE, face=Face.BOLD, align="centre")

    def _draw_outcome(self, canvas: Canvas, stop: int) -> None:
        """The sentry where it would stop, and who would see it there."""
        seat = self._view.seat
        ghost = self._sentry(seat, self._chamber.spot(seat, stop))
        enemies = self.rules.seen(self._view.tokens, seat, stop)
        for foe in (self.sentries[1 - seat][enemy] for enemy in enemies):
            canvas.circle(foe.frame.centre, self._size * 0.56, stroke=LASER, width=4)
            ghost.draw_sight(canvas, foe)
            replace(foe, mood="alert").show(canvas)
        out = stop in self.rules.layout.sides[seat].ends
        replace(ghost, alpha=0.8, mood="alert" if enemies else "happy" if out else "calm").show(
            canvas
        )
        fights = ["", "Fight", f"{len(enemies)} fights"][min(len(enemies), 2)]
        label = (f"{fights}, then out" if fights else "Out!") if out else fights or "Stops here"
        at = ghost.at.shifted(dy=40 if ghost.at.y < STAGE.h - 60 else -58)
        draw_label(canvas, label, at, AMBER if enemies else MINT if out else WHITE)

    # Words

    def prompt(self, ask: OpenAsk) -> str:
        if isinstance(ask, Chance):
            return "Roll the dice."
        return f"Choose a sentry to move {self._total} spaces."

    def lesson(self, ask: OpenAsk) -> Lesson:
        if isinstance(ask, Chance):
            return Lesson(
                "roll",
                "Land every sentry exactly on the exit. One leaves its pad only on an even roll.",
            )
        return Lesson(
            "choose",
            "Point at a sentry to see where it would stop. Enemies in one taped lane fight, "
            "and the loser starts again.",
        )

    # Places

    def _stop(self, step: int) -> int:
        seat = self._view.seat
        return self.rules.cross(seat, self.rules.walk(seat, step, self._total))

    def _face_off(self, seat: int, token: int, enemy: int) -> Duel:
        foes = self.sentries[seat][token], self.sentries[1 - seat][enemy]
        return Duel(foes, self.names, self.effects)

    def _sentry(self, seat: int, at: Point) -> Sentry:
        return Sentry(at, seat=seat, ink=self.inks[seat], size=self._size)

    def _at_rest(self, view: State, seat: int, token: int) -> Sentry:
        """Sentries that share a space stand shoulder to shoulder."""
        tokens = view.tokens[seat]
        step = tokens[token]
        if step == OUT:
            at = self._bays[seat].berth(token).shifted(dy=5)
            return replace(self._sentry(seat, at), size=54, mood="happy")
        crowd, place = tokens.count(step), tokens[:token].count(step)
        if step == PAD:
            crowd, place = len(tokens), token
        spread = self._size * (min(0.76, 1.3 / max(crowd - 1, 1)) if step == PAD else 0.8 / crowd)
        offset = (place - (crowd - 1) / 2) * spread
        stagger = 0 if crowd < 3 else (place % 2 - 0.5) * self._size * 0.25
        rise = self._size * 0.12 if step == PAD else 0  # clear of the pad's sign
        return self._sentry(seat, self._chamber.spot(seat, step).shifted(offset, stagger - rise))
