"""Where the sentries and dice are at this instant, and how each event moves them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from engine.draw.arranging import Crowd, crowd_of
from engine.draw.dice import throw
from engine.draw.effects import Effects
from engine.draw.motion import Script, ease_in, hump, linear, overshoot, sound, together, wait
from engine.geometry import Point
from engine.table.table import Sitting
from games.line_of_sight.rules import events
from games.line_of_sight.rules.controller import LineOfSight
from games.line_of_sight.rules.state import OUT, PAD, State
from games.line_of_sight.table.board import PlayArea
from games.line_of_sight.table.fight import FightView
from games.line_of_sight.table.pieces import Sentry
from games.line_of_sight.table.seats import SeatPanel
from games.line_of_sight.table.style import MINT


class Animation:
    def __init__(
        self,
        sitting: Sitting[LineOfSight],
        area: PlayArea,
        panels: Sequence[SeatPanel],
        effects: Effects,
    ) -> None:
        self._sitting, self._area, self._panels, self._effects = sitting, area, panels, effects
        self._size = area.cell * 1.32
        self.refused: dict[int, int] = {}  # the odd total that last kept a seat from entering
        self._rolled_on: dict[int, int] = {}  # the turn on which each seat's dice were thrown

    def rest(self, view: State) -> None:
        rules, fight = self._sitting.rules, view.fight
        self.total = 0 if fight else sum(view.dice)
        self.sentries = [
            [self._at_rest(view, seat, token) for token in range(len(tokens))]
            for seat, tokens in enumerate(view.tokens)
        ]
        won = rules.has_won(view.tokens[1 - view.seat])
        self.lit_seat = 1 - view.seat if won else rules.thrower(view)
        if view.dice and not fight:
            self._rolled_on[view.seat] = view.turns
        for seat, panel in enumerate(self._panels):
            recent = self._rolled_on.get(seat) in (view.turns, view.turns - 1)  # not after a seek
            if not recent:
                self.refused.pop(seat, None)
            for index, die in enumerate(panel.dice):
                die.angle, die.lift, die.face = 0, 0, die.face if recent else 0
                if seat == view.seat and not (fight or won):
                    die.face = view.dice[index] if view.dice else 0
        self.fight = self._face_off(view.seat, fight.token, fight.enemy) if fight else None
        if self.fight and view.dice:
            self.fight.await_answer(view.dice[0])

    def act(self, event: events.Event, after: State) -> Script:
        seat = event.seat
        match event:
            case events.Rolled(dice=dice):
                self._rolled_on[seat] = after.turns
                self.refused.pop(seat, None)
                yield from throw(self._panels[seat].dice, dice)
                self.total = sum(dice)
                yield from wait(0.15)
            case events.Stuck():
                yield from self._stay_home(seat)
            case events.Walked():
                yield from self._walk(event)
            case events.Crossed(token=token, to=to):
                yield from self._cross(self.sentries[seat][token], to)
            case events.Sighted(token=token, enemy=enemy):
                self.fight = self._face_off(seat, token, enemy)
                yield from sound("line-of-sight/lock-on")
                alarms = (self._effects.play(0.55, foe.draw_alarm) for foe in self.fight.foes)
                yield from together(*alarms)
            case events.Fired(die=face):
                assert self.fight
                yield from throw(self.fight.dice[:1], [face])
            case events.Fought():
                yield from self._settle_fight(event, after)
            case events.BoreOff(token=token):
                yield from self._bear_off(seat, token, after)

    def _stay_home(self, seat: int) -> Script:
        self.refused[seat] = self.total
        yield from sound("parlour/refuse")
        yield from wait(0.85)

    def _walk(self, event: events.Walked) -> Script:
        sentry = self.sentries[event.seat][event.token]
        for taken in range(1, event.steps + 1):
            step = self._sitting.rules.walk(event.seat, event.start, taken)
            yield from sentry.travel(self._area.spot(event.seat, step), 0.11, arc=12)
            yield from sound("parlour/step")

    def _cross(self, sentry: Sentry, to: int) -> Script:
        sentry.mood = "happy"
        yield from sound("line-of-sight/bridge")
        for point in (*self._area.crossing(sentry.at), self._area.spot(sentry.seat, to)):
            yield from sentry.travel(point, sentry.at.distance(point) / 420, ease=linear)

    def _settle_fight(self, event: events.Fought, after: State) -> Script:
        fight = self.fight or self._face_off(event.seat, event.token, event.enemy)
        thrown = int(self._sitting.rules.by_hand)  # the mover's die is already down
        yield from throw(fight.dice[thrown:], event.dice[thrown:])
        if event.dice[0] == event.dice[1]:
            fight.caption = "A TIE: ROLL AGAIN"
            yield from together(*(die.pulse(0.6, 0.15) for die in fight.dice))
            return
        winner = int(event.dice[1] > event.dice[0])
        yield from self._shoot(fight, winner)
        self.fight, loser = None, fight.foes[1 - winner]
        home = self._at_rest(after, loser.seat, (event.enemy, event.token)[winner]).at
        yield from loser.travel(home, 0.6, arc=90, angle=360)
        yield from sound("parlour/place")

    def _shoot(self, fight: FightView, winner: int) -> Script:
        loser, play = 1 - winner, self._effects.play
        fight.caption = f"{fight.dice[winner].face} BEATS {fight.dice[loser].face}"
        fight.dice[loser].alpha, fight.aiming = 0.55, False
        yield from fight.dice[winner].to(0.2, scale=1.2)
        yield from sound("line-of-sight/zap")
        pairs = fight.foes, fight.close_ups
        yield from together(
            *(play(0.4, partial(pair[winner].draw_volley, pair[loser].eye)) for pair in pairs)
        )
        fight.set_mood(winner, "happy")
        fight.set_mood(loser, "dizzy")
        on_the_left = fight.close_ups[loser].at.x < fight.monitor.centre.x
        yield from together(
            *(play(0.35, pair[loser].draw_blast) for pair in pairs),
            fight.close_ups[loser].to(0.2, angle=-15 if on_the_left else 15),
            fight.close_ups[winner].to(0.35, hump, lift=10),
        )
        yield from wait(0.15)

    def _bear_off(self, seat: int, token: int, after: State) -> Script:
        sentry = self.sentries[seat][token]
        sentry.mood = "happy"
        doors = (door.centre for door in self._area.exits)
        yield from sentry.travel(min(doors, key=sentry.at.distance), 0.3, arc=26)
        yield from sound("line-of-sight/out")
        sinking = sentry.to(0.5, ease_in, scale=0, angle=360)
        yield from together(sinking, self._effects.burst(sentry.at, MINT, reach=80, sparks=20))
        rest = self._in_berth(seat, after.tokens[seat].count(OUT) - 1)
        sentry.at, sentry.angle, sentry.size = rest.at, 0, rest.size
        yield from together(sentry.to(0.4, overshoot, scale=1), self._effects.ring(rest.at, MINT))

    # Places

    def _face_off(self, seat: int, token: int, enemy: int) -> FightView:
        foes = self.sentries[seat][token], self.sentries[1 - seat][enemy]
        return FightView(foes, self._sitting.names)

    def sentry_at(self, seat: int, at: Point) -> Sentry:
        return Sentry(at, seat=seat, ink=self._sitting.inks[seat], size=self._size)

    def _in_berth(self, seat: int, slot: int) -> Sentry:
        panel = self._panels[seat]
        sentry = self.sentry_at(seat, panel.berth(slot).shifted(dy=5))
        return replace(sentry, size=panel.berth_size + 8, mood="happy")

    def _at_rest(self, view: State, seat: int, token: int) -> Sentry:
        """Sentries that share a space stand shoulder to shoulder."""
        tokens = view.tokens[seat]
        step = tokens[token]
        if step == OUT:
            return self._in_berth(seat, tokens[:token].count(OUT))
        crowd = Crowd(len(tokens), token) if step == PAD else crowd_of(tokens, token)
        gap = min(0.76, 1.05 / max(crowd.size - 1, 1)) if step == PAD else 0.8 / crowd.size
        offset = crowd.offset * self._size * gap
        stagger = 0 if crowd.size < 3 else (crowd.rank % 2 - 0.5) * self._size * 0.25
        rise = self._size * 0.12 if step == PAD else 0  # clear of the pad's sign
        return self.sentry_at(seat, self._area.spot(seat, step).shifted(offset, stagger - rise))
