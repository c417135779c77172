"""Line of Sight on the screen."""

from functools import partial

from engine.draw.canvas import Canvas
from engine.draw.dice import Die, throw
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.motion import Script, ease_in, linear, overshoot, sound, together, wait
from engine.draw.piece import Piece
from engine.geometry import Box, Point
from engine.rules.asks import Chance
from engine.table.controls import Controls, OpenAsk
from engine.table.table import STAGE, Lesson, Sitting, Table
from games.line_of_sight import events
from games.line_of_sight.chamber import AMBER, Chamber
from games.line_of_sight.layout import SIDES
from games.line_of_sight.rules import OUT, PAD, LineOfSight, State, spell

_EXIT = "#4df0b0"
_BAYS = (Box(10, 330, 130, 300), Box(STAGE.w - 140, 26, 130, 300))


class LineOfSightTable(Table[LineOfSight, State, events.Event]):
    backdrop = "line-of-sight/backdrop"

    def __init__(self, sitting: Sitting[LineOfSight]) -> None:
        super().__init__(sitting)
        assert sitting.plan
        self._chamber = Chamber(sitting.plan, self.inks)
        self._size = self._chamber.cell * 1.16
        self._dice = [[Die(bay.at(x, 0.25), face=1) for x in (0.28, 0.72)] for bay in _BAYS]

    def show(self, view: State) -> None:
        self._view = view
        self._sentries = [
            [self._at_rest(view, seat, token) for token in range(len(tokens))]
            for seat, tokens in enumerate(view.tokens)
        ]
        self._total = sum(view.dice)
        for seat, dice in enumerate(self._dice):
            for index, die in enumerate(dice):
                die.angle = die.lift = 0
                die.face = view.dice[index] if view.dice and seat == view.seat else die.face
        self._duel: list[Die] = []
        self._foes: tuple[Piece, Piece] | None = None
        if view.fight:
            self._foes = self._pair(view.seat, view.fight.token, view.fight.enemy)

    # Animation

    def animate(self, event: events.Event, after: State) -> Script:
        seat = event.seat
        match event:
            case events.Rolled(dice=dice):
                yield from throw(self._dice[seat], dice)
                self._total = sum(dice)
                yield from wait(0.15)
            case events.Stuck():
                yield from sound("parlour/refuse")
                pad = self._chamber.space(seat, PAD)
                yield from self.effects.rise(f"{self._total} is odd", pad.at(0.5, 0.1), AMBER)
            case events.Walked():
                yield from self._walk(event)
            case events.Crossed(token=token, to=to):
                yield from self._cross(seat, self._sentries[seat][token], to)
            case events.Sighted(token=token, enemy=enemy):
                self._foes = mover, foe = self._pair(seat, token, enemy)
                yield from sound("line-of-sight/lock-on")
                rings = (self.effects.ring(sentry.at, AMBER) for sentry in (mover, foe))
                yield from together(mover.pulse(), foe.pulse(), *rings)
            case events.Fought():
                yield from self._fight(event, after)
            case events.BoreOff(token=token):
                yield from self._bear_off(seat, token, after)

    def _walk(self, event: events.Walked) -> Script:
        sentry = self._sentries[event.seat][event.token]
        for taken in range(1, event.steps + 1):
            step = self.rules.walk(event.seat, event.start, taken)
            yield from sentry.travel(self._chamber.lane_centre(event.seat, step), 0.13, arc=10)
            yield from sound("parlour/step")

    def _cross(self, seat: int, sentry: Piece, to: int) -> Script:
        yield from sound("line-of-sight/bridge")
        bends = self._chamber.crossing(Box.around(sentry.at, 1))
        for point in (*bends, self._chamber.lane_centre(seat, to)):
            yield from sentry.travel(point, sentry.at.distance(point) / 420, ease=linear)

    def _fight(self, event: events.Fought, after: State) -> Script:
        seats = event.seat, 1 - event.seat
        sentries = self._pair(event.seat, event.token, event.enemy)
        middle = sentries[0].at.towards(sentries[1].at, 0.5)
        middle = Point(middle.x, min(max(middle.y - 62, 0) or middle.y + 70, STAGE.h - 50))
        sides = (-30, 30) if sentries[0].at.x <= sentries[1].at.x else (30, -30)
        self._duel = [
            Die(middle.shifted(dx), colour=self.inks[seat].light)
            for seat, dx in zip(seats, sides, strict=True)
        ]
        yield from throw(self._duel, event.dice)
        if event.dice[0] == event.dice[1]:
            yield from self.effects.rise("A tie", middle.shifted(dy=-22), AMBER)
            return
        won = int(event.dice[1] > event.dice[0])
        yield from self._duel[won].pulse(0.45, 0.3)
        winner, loser = sentries[won], sentries[1 - won]
        self._foes = None
        yield from sound("line-of-sight/zap")
        shot = partial(self._draw_shot, winner.at, loser.at, self.inks[seats[won]].main)
        yield from together(self.effects.play(0.3, shot), self.effects.burst(loser.at, AMBER))
        self._duel = []
        home = self._at_rest(after, seats[1 - won], (event.enemy, event.token)[won]).at
        yield from together(loser.travel(home, 0.7, arc=90), loser.to(0.7, angle=360))
        yield from sound("parlour/place")

    def _bear_off(self, seat: int, token: int, after: State) -> Script:
        sentry = self._sentries[seat][token]
        ends = (self._chamber.space(seat, end).centre for end in self.rules.layout.sides[seat].ends)
        yield from sentry.travel(min(ends, key=sentry.at.distance), 0.2)
        yield from sound("line-of-sight/out")
        sinking = sentry.to(0.5, ease_in, scale=0, angle=360)
        yield from together(sinking, self.effects.burst(sentry.at, _EXIT, reach=80, sparks=20))
        rest = self._at_rest(after, seat, token)
        sentry.at, sentry.angle = rest.at, 0
        yield from together(
            sentry.to(0.4, overshoot, scale=rest.scale), self.effects.ring(rest.at, _EXIT)
        )

    # Drawing

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        self._chamber.draw(canvas)
        for seat in (0, 1):
            self._draw_bay(canvas, seat)
        pointed = self._offer_sentries(canvas, controls) if controls.moves else None
        if self._foes:
            self._draw_sight(canvas, self._foes[0].at, self._foes[1].at)
        standing = [(s, seat) for seat, sentries in enumerate(self._sentries) for s in sentries]
        for sentry, seat in sorted(standing, key=lambda pair: (pair[0].lift > 0, pair[0].at.y)):
            self._draw_sentry(canvas, seat, sentry)
        if pointed is not None:
            self._draw_preview(canvas, pointed)
        if self._duel:
            middle = self._duel[0].at.towards(self._duel[1].at, 0.5)
            canvas.rect(Box.around(middle, 128, 68), "#101820", radius=16, stroke=AMBER, alpha=0.92)
        for die in self._duel:
            die.show(canvas, 44)
        if isinstance(controls.ask, Chance):
            tray = Box.around(_BAYS[self._view.seat].at(0.5, 0.25), 112, 60)
            controls.spot("dice", tray, controls.throw, keyboard=False, aside=True)

    def _draw_bay(self, canvas: Canvas, seat: int) -> None:
        """A player's station at the side: their dice, and the sentries that are out."""
        bay, ink, active = _BAYS[seat], self.inks[seat], seat == self._view.seat

        def paint() -> None:
            canvas.shadow(bay.shifted(3, 5), radius=14, blur=10)
            canvas.rect(bay, "#e9f0f4" if seat == 0 else "#7d8997", radius=14, shade=0.25)
            screen = bay.inset(5)
            canvas.rect(screen, "#101820", radius=10, stroke=ink.main if active else None, width=2)
            draw_emblem(canvas, ink, Point(bay.x + 24, bay.y + 27), 20)
            at = Point(bay.x + 39, bay.y + 27)
            canvas.text(self.names[seat], at, 15, ink.light, face=Face.BOLD, room=80)
            canvas.rect(Box(bay.x + 14, bay.y + 146, bay.w - 28, 1), "#35475a")
            canvas.text(
                "OUT", Point(bay.centre.x, bay.y + 162), 12, _EXIT, face=Face.BOLD, align="centre"
            )
            for slot in range(len(self._sentries[seat])):
                canvas.circle(self._berth(seat, slot), 24, "#182531", stroke="#2c6b58", width=1.5)

        canvas.still((self, seat, active), paint)
        for die in self._dice[seat]:
            die.alpha = 1 if active else 0.35
            die.show(canvas, 42)
        if active and self._total:
            at = Point(bay.centre.x, bay.y + 122)
            canvas.text(str(self._total), at, 26, "#ffffff", face=Face.BOLD, align="centre")

    def _offer_sentries(self, canvas: Canvas, controls: Controls) -> int | None:
        """Light the sentries that can move. Returns the step of the one that is pointed at."""
        seat, pointed = self._view.seat, None
        for step in sorted(set(self._view.tokens[seat]) - {OUT}, reverse=True):
            box, move = self._chamber.space(seat, step).inset(3), spell(step)
            if move in controls.moves:
                ink = self.inks[seat]
                canvas.rect(box.inset(-3), radius=13, stroke=ink.main, width=9, alpha=0.4)
                canvas.rect(box, radius=10, stroke=ink.main, width=3.5)
                goal = self._chamber.space(seat, self._stop(step))
                controls.offer(move, goal, ring=None, keyboard=False)
            if controls.offer(move, box) and move in controls.moves:
                pointed = step
        return pointed

    def _draw_preview(self, canvas: Canvas, step: int) -> None:
        """Where the sentry would stop, and who would see it there."""
        seat, ink, stop = self._view.seat, self.inks[self._view.seat], self._stop(step)
        for taken in range(1, self._total + 1):
            at = self._chamber.lane_centre(seat, self.rules.walk(seat, step, taken))
            canvas.circle(at, 7, ink.main, stroke="#ffffff", width=2)
        at, enemies = (
            self._chamber.lane_centre(seat, stop),
            self.rules.seen(self._view.tokens, seat, stop),
        )
        for enemy in enemies:
            foe = self._sentries[1 - seat][enemy].at
            self._draw_sight(canvas, at, foe)
            canvas.circle(foe.shifted(dy=-8), self._size * 0.6, stroke=AMBER, width=3)
        canvas.rect(self._chamber.space(seat, stop).inset(2), radius=8, stroke=ink.main, width=4)
        self._draw_sentry(canvas, seat, Piece(at, alpha=0.7))
        fights = ["", "Fight", f"{len(enemies)} fights"][min(len(enemies), 2)]
        out = stop in self.rules.layout.sides[seat].ends
        if label := (f"{fights}, then out" if fights else "Out!") if out else fights:
            size = Box.around(
                at.shifted(dy=34 if at.y < 560 else -58), canvas.measure(label, 14) + 24, 24
            )
            canvas.rect(size, _EXIT if out else AMBER, radius=12, stroke="#101820", width=1.5)
            canvas.text(label, size.centre, 14, "#101820", face=Face.BOLD, align="centre")

    def _draw_sentry(self, canvas: Canvas, seat: int, sentry: Piece) -> None:
        size = self._size
        ground = Box.around(sentry.at.shifted(3, size * 0.27), size * 1.05, size * 0.42)
        canvas.glow(ground, "#000000", alpha=0.6 * sentry.alpha * sentry.scale)
        canvas.art(
            f"line-of-sight/sentry-{SIDES[seat]}",
            sentry.box(size).shifted(dy=-size * 0.14 * sentry.scale),
            self.inks[seat],
            angle=sentry.angle,
            scale=sentry.scale,
            alpha=sentry.alpha,
        )

    def _draw_sight(self, canvas: Canvas, start: Point, end: Point) -> None:
        eyes = [point.shifted(dy=-self._size * 0.24) for point in (start, end)]
        canvas.line(eyes, "#ff3b30", 9, alpha=0.3)
        canvas.line(eyes, "#ff3b30", 3)

    def _draw_shot(self, start: Point, end: Point, colour: str, canvas: Canvas, t: float) -> None:
        eyes = [point.shifted(dy=-self._size * 0.24) for point in (start, end)]
        canvas.line(eyes, colour, 16, alpha=1 - t)
        canvas.line(eyes, "#ffffff", 5, alpha=2 - 2 * t)

    # Words

    def prompt(self, ask: OpenAsk) -> str:
        if isinstance(ask, Chance):
            return "Roll the dice."
        return f"Choose a sentry to move {self._total} spaces."

    def lesson(self, ask: OpenAsk) -> Lesson:
        if isinstance(ask, Chance):
            return Lesson(
                "roll",
                "Get every sentry out by the green exit. One leaves its pad only on an even roll.",
            )
        return Lesson(
            "choose",
            "Point at a sentry to see where it would stop. Enemies in one amber lane fight, "
            "and the loser starts again.",
        )

    # Places

    def _stop(self, step: int) -> int:
        seat = self._view.seat
        return self.rules.cross(seat, self.rules.walk(seat, step, self._total))

    def _pair(self, seat: int, token: int, enemy: int) -> tuple[Piece, Piece]:
        return self._sentries[seat][token], self._sentries[1 - seat][enemy]

    def _berth(self, seat: int, slot: int) -> Point:
        bay, count = _BAYS[seat], len(self._view.tokens[seat])
        across = 0.5 if slot == count - 1 and count % 2 else 0.29 + 0.42 * (slot % 2)
        return Point(
            bay.x + bay.w * across, bay.y + (232 if count <= 2 else 204 + 56 * (slot // 2))
        )

    def _at_rest(self, view: State, seat: int, token: int) -> Piece:
        """Sentries that share a space stand shoulder to shoulder."""
        tokens = view.tokens[seat]
        step = tokens[token]
        if step == OUT:
            return Piece(self._berth(seat, token), scale=0.7)
        crowd, place = tokens.count(step), tokens[:token].count(step)
        if step == PAD:
            crowd, place = len(tokens), token
        spread = self._size * (min(0.8, 1.5 / max(crowd - 1, 1)) if step == PAD else 0.8 / crowd)
        offset = (place - (crowd - 1) / 2) * spread
        stagger = 0 if crowd < 3 else (place % 2 - 0.5) * self._size * 0.25
        return Piece(self._chamber.lane_centre(seat, step).shifted(offset, stagger))
