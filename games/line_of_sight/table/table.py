"""Line of Sight on the screen."""

from dataclasses import replace
from functools import cache, partial

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.motion import Script
from engine.draw.tags import draw_tag
from engine.geometry import Box, Point
from engine.rules.asks import Chance
from engine.table.controls import Controls, OpenAsk
from engine.table.table import STAGE, Lesson, Sitting, Table
from engine.wording import counted
from games.line_of_sight.rules import events
from games.line_of_sight.rules.controller import LineOfSight, spell
from games.line_of_sight.rules.spoken import sentry_words
from games.line_of_sight.rules.state import OUT, PAD, State
from games.line_of_sight.table.animation import Animation
from games.line_of_sight.table.board import PlayArea
from games.line_of_sight.table.markings import draw_markings
from games.line_of_sight.table.seats import SeatPanel
from games.line_of_sight.table.style import AMBER, LASER, MINT, NAVY, WHITE


class LineOfSightTable(Table[LineOfSight, State, events.Event]):
    backdrop = "line-of-sight/backdrop"
    ponder = 0.3

    def __init__(self, sitting: Sitting[LineOfSight]) -> None:
        super().__init__(sitting)
        assert sitting.plan
        self._area = PlayArea(sitting.plan)
        goal, dice = self.rules.goal, self.rules.dice
        self._panels = [
            SeatPanel(seat, self.names[seat], self.inks[seat], goal, dice) for seat in (0, 1)
        ]
        self.animation = Animation(sitting, self._area, self._panels, self.effects)

    def show(self, view: State) -> None:
        self._view = view
        self._label = cache(partial(sentry_words, self.rules, view))
        self.animation.rest(view)

    def animate(self, event: events.Event, after: State) -> Script:
        return self.animation.act(event, after)

    # Drawing

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        self._area.map.draw(canvas)
        canvas.still(self._area, lambda: draw_markings(canvas, self._area, self.inks))
        for seat, panel in enumerate(self._panels):
            panel.draw(canvas, self.animation.total, active=seat == self.animation.lit_seat)
        pointed = self._offer_sentries(canvas, controls) if controls.moves else None
        if pointed is not None:
            self._draw_trail(canvas, pointed)
        if self.animation.fight:
            self.animation.fight.draw_sight(canvas)
        everyone = (sentry for side in self.animation.sentries for sentry in side)
        for sentry in sorted(everyone, key=lambda each: (each.lift > 0, each.at.y)):
            sentry.show(canvas)
        for seat, total in self.animation.refused.items():
            self._draw_refusal(canvas, seat, total)
        if pointed is not None:
            self._draw_outcome(canvas, pointed)
        if fight := self.animation.fight:
            fight.draw_monitor(canvas, self.animation.lit_seat if controls.ask else None)
            controls.offer_throw("dice", fight.monitor, "Roll your die", ring=20)
        else:
            controls.offer_throw("dice", self._panels[self._view.seat].tray, "Roll the dice")

    def _draw_refusal(self, canvas: Canvas, seat: int, total: int) -> None:
        pad = self._area.space(seat, PAD)
        at = (
            pad.at(0.5, 1).shifted(dy=16) if pad.y < STAGE.h / 2 else pad.at(0.5, 0).shifted(dy=-22)
        )
        draw_tag(canvas, f"Needs an even total, not {total}", at, size=13)

    def _offer_sentries(self, canvas: Canvas, controls: Controls) -> int | None:
        """Light the sentries that can move. Returns the step of the one that is pointed at."""
        seat, pointed = self._view.seat, None
        for step in sorted(set(self._view.tokens[seat]) - {OUT}, reverse=True):
            box, move = self._area.space(seat, step).inset(3), spell(step)
            label = self._label(step)
            if move in controls.moves:
                self._light(canvas, box)
                goal = self._area.space(seat, self._stop(step))
                controls.offer(move, goal, label=label, ring=None, keyboard=False)
            if controls.offer(move, box, label=label) and move in controls.moves:
                pointed = step
        return pointed

    def _light(self, canvas: Canvas, box: Box) -> None:
        ink = self.inks[self._view.seat]
        canvas.rect(box.inset(-10), radius=18, stroke=ink.light, width=16, alpha=0.7)
        canvas.rect(box.inset(-7), radius=15, stroke=NAVY, width=8)
        canvas.rect(box.inset(-5), radius=13, stroke=ink.main, width=4)

    def _trail(self, step: int) -> list[Point]:
        seat, steps = self._view.seat, range(1, self.animation.total + 1)
        return [self._area.spot(seat, self.rules.walk(seat, step, taken)) for taken in steps]

    def _draw_trail(self, canvas: Canvas, step: int) -> None:
        """The spaces on the way, counted."""
        seat = self._view.seat
        for taken, at in enumerate(self._trail(step), 1):
            canvas.circle(at, 16, NAVY, stroke=self.inks[seat].light, width=2.5)
            canvas.text(str(taken), at, 15, WHITE, face=Face.BOLD, align="centre")

    def _draw_outcome(self, canvas: Canvas, step: int) -> None:
        """The sentry where it would stop, and who would see it there."""
        seat, stop = self._view.seat, self._stop(step)
        ghost = self.animation.sentry_at(seat, self._area.spot(seat, stop))
        enemies = self.rules.seen(self._view.tokens, seat, stop)
        for foe in (self.animation.sentries[1 - seat][enemy] for enemy in enemies):
            canvas.circle(foe.frame.centre, foe.size * 0.56, stroke=LASER, width=4)
            ghost.draw_sight(canvas, foe)
            replace(foe, mood="alert").show(canvas)
        out = stop in self.rules.layout.sides[seat].ends
        ghost.alpha, ghost.mood = 0.8, "alert" if enemies else "happy" if out else "calm"
        ghost.show(canvas)
        fights = ["", "Fight", f"{len(enemies)} fights"][min(len(enemies), 2)]
        label = (f"{fights}, then out" if fights else "Out!") if out else fights or "Stops here"
        others = [sentry.frame.centre for side in self.animation.sentries for sentry in side]
        width = canvas.measure(label, 14, Face.BOLD) + 20
        at = _beside(ghost.frame, width, [*self._trail(step), *others])
        draw_tag(canvas, label, at, AMBER if enemies else MINT if out else WHITE, lit=True)

    def _stop(self, step: int) -> int:
        seat = self._view.seat
        return self.rules.stop(seat, step, self.animation.total)

    # Words

    def prompt(self, ask: OpenAsk) -> str:
        view = self._view
        if view.fight and not view.dice:
            return "Open fire! Roll your die."
        if view.fight:
            return "Roll a 6 to tie." if 6 in view.dice else f"Fire back! Beat a {view.dice[0]}."
        if isinstance(ask, Chance):
            return "Roll the die." if self.rules.dice == 1 else "Roll the dice."
        return f"Choose a sentry to move {counted(self.animation.total, 'space')}."

    def lesson(self, ask: OpenAsk) -> Lesson:
        if self._view.fight:
            return Lesson("fight", "You each roll a die. The lower one’s sentry starts again.")
        if isinstance(ask, Chance):
            goal = counted(self.rules.goal, "sentry", "sentries")
            return Lesson(
                "roll",
                f"Land {goal} exactly on the exit. They enter only on an even total. "
                "Stop at the foot of your bridge for a short cut.",
            )
        return Lesson(
            "choose",
            "Point at a sentry to see where it would stop. Enemies in one taped lane fight, "
            "and the loser starts again.",
        )


def _beside(sentry: Box, width: float, taken: list[Point]) -> Point:
    """The first place round a sentry where a tag of this width hides least."""
    across, down = (sentry.w * 0.8 + width) / 2, sentry.h / 2 + 12
    shifts = (0, down), (0, -down), (across, 0), (-across, 0)
    boxes = (Box.around(sentry.centre.shifted(*shift), width, 24) for shift in shifts)
    fitting = (box for box in boxes if STAGE.inset(width / 2, 12).holds(box.centre))
    return min(fitting, key=lambda box: sum(map(box.inset(-22).holds, taken))).centre
