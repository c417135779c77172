"""How each event is acted out, and how the table looks once it is over."""

import math
from collections.abc import Sequence
from functools import partial

from engine.draw import motion
from engine.draw.dice import Die, throw
from engine.draw.effects import Effects
from engine.draw.motion import Script, hold, sound, together, tween, wait
from engine.draw.piece import Piece
from engine.geometry import Point
from engine.table.table import Sitting
from games.liars_dice.rules import events, moves
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.events import HIDDEN, Bid, Event, Hand, Inspection, Showdown
from games.liars_dice.rules.state import Phase, View, belies_a_change
from games.liars_dice.table import captions, style
from games.liars_dice.table.board import PlayArea
from games.liars_dice.table.hand_panel import HandPanel
from games.liars_dice.table.memory import Memory
from games.liars_dice.table.pieces import MarkedDie
from games.liars_dice.table.seats import RAISED, TILT, Mood, SeatPanel

_CHANGED = "Changed!"
_TIME_TO_READ = 0.9
_TIME_TO_WATCH = 2.0  # a showdown among computers, once every person is out


class Animation:
    def __init__(
        self,
        sitting: Sitting[BiddingGame],
        area: PlayArea,
        panels: Sequence[SeatPanel],
        effects: Effects,
        memory: Memory,
    ) -> None:
        self._memory = memory
        self._sitting, self._rules, self._names = sitting, sitting.rules, sitting.names
        self._area, self._panels, self._effects = area, panels, effects

    def rest(self, view: View) -> None:
        self.hand_panel = HandPanel(self._sitting, view)
        verdict = None if view.hands else view.verdict
        centre = verdict.centre if isinstance(verdict, Showdown) else view.centre
        if isinstance(verdict, Inspection):
            centre = self._memory.centre(view)
        self._area.reset(view.bids, centre)
        self._area.notice = captions.notice(self._rules, view, self._names)
        self._area.round = captions.round_title(self._rules, view) if view.round else ""
        for seat in range(len(self._panels)):
            self._seat(view, seat)
        for bid in view.bids:
            self._panels[bid.seat].says = bid
        if verdict:
            self._show_verdict(verdict)
            self._expose_bluffs(verdict, view)
        for seat, panel in enumerate(self._panels):
            if not view.dice[seat]:
                panel.mood, panel.says = Mood.ASLEEP, ""
            elif view.phase is Phase.OVER:
                panel.mood = Mood.GLAD if view.dice[seat] == max(view.dice) else Mood.AGHAST
            elif seat in view.blind:
                panel.mood = Mood.BLIND

    def _seat(self, view: View, seat: int) -> None:
        panel = self._panels[seat]
        panel.reset()
        panel.count, panel.lives = view.dice[seat], view.lives[seat] if view.lives else None
        panel.penny, panel.dime = seat in view.pennies, seat in view.dimes
        panel.wild = self._rules.wild_last_die and panel.count == 1
        panel.active = seat == view.seat and view.phase not in (Phase.OPENER, Phase.OVER)
        panel.mood = Mood.KEEN if panel.active else Mood.SLY
        panel.changed = seat in view.announced
        if self._lies_open(view, seat):
            panel.uncover(view.hands[seat], wild=panel.wild)
        panel.cup.alpha = float(bool(panel.count))

    def _lies_open(self, view: View, seat: int) -> bool:
        if not (view.hands and view.dice[seat]):
            return False
        replay = len(self._sitting.eyes) == len(self._panels)
        return replay or seat in view.bared or self._rules.is_wild(view.hands[seat])

    def _show_verdict(self, verdict: Showdown | Inspection) -> None:
        self._call(verdict)
        self._panels[verdict.caller].says = captions.cry(self._rules, verdict)
        if isinstance(verdict, Inspection):
            self._panels[verdict.seat].uncover(verdict.hand, wild=False)
        else:
            for panel, hand in zip(self._panels, verdict.hands, strict=True):
                panel.uncover(hand, wild=self._rules.is_wild(hand))
        for die in self._evidence(verdict):
            die.lit = True
        self._judge(verdict)

    # Events

    def act(self, event: Event, after: View) -> Script:
        match event:
            case events.Opens(seat):
                yield from self._draw_lots(seat)
            case events.Rolled():
                yield from self._roll(event, after)
            case events.Bid(seat):
                self._area.bids += (event,)
                yield from sound("liars-dice/bid")
                ripple = self._effects.ring(self._area.bid_spot, self._panels[seat].ink.light)
                yield from together(_say(self._panels[seat], event), ripple)
            case Showdown() | Inspection():
                yield from self._lift_cups(event)
                self._expose_bluffs(event, after)
                self.hand_panel = HandPanel(self._sitting, after)
                yield from self._linger(after)
            case events.Lost():
                yield from self._lose(event, after)
            case events.Gave(seat, to):
                yield from self._give(self._panels[seat], self._panels[to])
            case events.Out(seat):
                panel = self._panels[seat]
                panel.mood, panel.says = Mood.ASLEEP, ""
                yield from sound("liars-dice/out")
                banner = self._effects.banner(f"{panel.name} is out", seconds=1.3)
                yield from together(panel.cup.to(0.4, alpha=0), banner)
            case events.Blinded():
                yield from self._blind(event)
            case events.Bared(seat, penny, hand):
                self._panels[penny].penny = False
                yield from self._toss("penny", self._panels[penny], self._panels[seat].mat.centre)
                yield from sound("liars-dice/lift")
                yield from _lift_cup(self._panels[seat], hand, wild=False)
            case events.Kept(seat) | events.Allowed(seat):
                yield from sound("parlour/step")
                word = "Keep" if isinstance(event, events.Kept) else "Fine"
                yield from _say(self._panels[seat], word)
                yield from wait(0.15)
            case events.Announced(seat, old, new):
                yield from self._change(seat, old, new)

    def _change(self, seat: int, old: int, new: int) -> Script:
        """The cup is tipped, as if to turn a die under it. Only its owner sees one turn."""
        panel, seen = self._panels[seat], new != HIDDEN and seat == self.hand_panel.owner
        own = self.hand_panel.dice if seen else []
        turning = [die.tumble(new, 0.5) for die in own if die.face == old][:1]
        tipping = panel.cup.to(0.5, motion.hump, angle=panel.cup.angle - 20, lift=9)
        yield from sound("liars-dice/change")
        yield from together(*turning, _say(panel, _CHANGED), tipping)
        panel.changed = True
        yield from wait(0.3)

    def _draw_lots(self, opener: int) -> Script:
        """The lamplight goes round the table, and stops."""
        players = len(self._panels)
        for step in range(-7, 1):
            for seat, panel in enumerate(self._panels):
                panel.active = seat == (opener + step) % players
            yield from sound("parlour/step")
            yield from wait(0.17 + 0.015 * step)

    def _roll(self, event: events.Rolled, after: View) -> Script:
        self._area.bids, self._area.found = (), None
        self._area.notice = captions.notice(self._rules, after, self._names)
        self._area.round = captions.round_title(self._rules, after)
        for seat, panel in enumerate(self._panels):
            panel.says, panel.bluffed = "", False
            if panel.count and seat not in event.blind:
                panel.mood = Mood.SLY
        yield from together(*map(_scoop, self._panels))
        yield from sound("liars-dice/rattle")
        playing = [panel for panel in self._panels if panel.count]
        yield from together(*map(_rattle, playing), stagger=0.015)
        yield from sound("liars-dice/slam")
        self.hand_panel = HandPanel(self._sitting, after)
        lifts = (
            _lift_cup(panel, after.hands[seat], wild=panel.wild)
            for seat, panel in enumerate(self._panels)
            if self._lies_open(after, seat)
        )
        self.hand_panel.lay(event.hands[self.hand_panel.owner])
        own = (die.tumble(die.face, 0.5) for die in self.hand_panel.dice if die.face != HIDDEN)
        yield from together(*own, self._roll_centre(event.centre), *lifts)

    def _roll_centre(self, centre: Hand) -> Script:
        area = self._area
        if HIDDEN in centre:
            area.lid.lift = 40
            yield from area.lid.to(0.3, alpha=1, lift=0)
            area.lay(centre)
        elif centre:
            area.lay(centre)
            yield from throw(area.dice, sorted(centre))

    def _uncover_centre(self, centre: Hand) -> Script:
        self._area.lay(centre)
        yield from self._area.lid.to(0.4, alpha=0, lift=50)

    def _lift_cups(self, verdict: Showdown | Inspection) -> Script:
        """The call, the cups, and the dice that decide it, one by one."""
        self._call(verdict)
        yield from sound("liars-dice/call")
        yield from _say(self._panels[verdict.caller], captions.cry(self._rules, verdict))
        yield from wait(0.35)
        yield from sound("liars-dice/lift")
        if isinstance(verdict, Inspection):
            yield from _lift_cup(self._panels[verdict.seat], verdict.hand, wild=False)
        else:
            hands = zip(self._panels, verdict.hands, strict=True)
            lifts = (
                _lift_cup(p, hand, wild=self._rules.is_wild(hand)) for p, hand in hands if hand
            )
            yield from together(self._uncover_centre(verdict.centre), *lifts, stagger=0.04)
            self._area.found = 0
        yield from wait(0.2)
        evidence = self._evidence(verdict)
        for number, die in enumerate(evidence, 1):
            die.lit = True
            self._area.found = number if isinstance(verdict, Showdown) else None
            yield from sound(f"liars-dice/count-{min(number, 5)}")
            yield from die.travel(die.at, min(0.3, 1.5 / len(evidence)), arc=12)
        self._judge(verdict)
        if isinstance(verdict, Showdown):
            yield from self._effects.ring(self._area.count_spot, self._area.finding[1])

    def _linger(self, after: View) -> Script:
        """A verdict stays until a person goes on. If one is asked next, their answer does that."""
        people = [seat for seat, player in enumerate(self._sitting.players) if player.human]
        if after.seat in people or after.phase is Phase.OVER:  # the finale holds the last one
            return wait(_TIME_TO_READ)
        playing = any(self._panels[seat].count for seat in people)
        return hold() if playing else wait(_TIME_TO_WATCH)

    def _lose(self, loss: events.Lost, after: View) -> Script:
        panel = self._panels[loss.seat]
        panel.count -= loss.dice
        panel.lives = after.lives[loss.seat] if after.lives else None
        token = Die(panel.plate.centre, face=3)
        as_life = partial(token.draw, art="liars-dice/life", w=38)
        self._effects.flights.add(token, partial(token.show, size=34) if loss.dice else as_life)
        price = moves.dice(loss.dice) if loss.dice else moves.lives(loss.lives)
        yield from sound("parlour/loss")
        yield from together(
            token.travel(token.at.shifted(-90 * panel.inward, 110), 0.8, arc=70),
            token.to(0.8, motion.ease_in, alpha=0, angle=180 * loss.dice),
            self._effects.rise(f"−{price}", panel.plate.at(0.5, -0.2), style.BAD),
        )

    def _give(self, loser: SeatPanel, winner: SeatPanel) -> Script:
        loser.count -= 1
        die = Die(loser.plate.centre, face=3)
        flight = die.travel(winner.plate.centre, 0.7, arc=110, angle=360)
        yield from sound("parlour/loss")
        yield from self._effects.flights.carry(die, partial(die.show, size=34), flight)
        winner.count += 1
        yield from sound("parlour/gain")
        yield from self._effects.rise("+1 die", winner.plate.at(0.5, -0.2), style.GOOD)

    def _blind(self, event: events.Blinded) -> Script:
        panel = self._panels[event.seat]
        if event.dime is not None:
            self._panels[event.dime].dime = False
            yield from self._toss("dime", self._panels[event.dime], panel.plate.at(0.5, -1.8))
        panel.mood = Mood.BLIND
        yield from sound("liars-dice/blind")
        yield from self._effects.rise("Blind next round", panel.plate.at(0.5, -0.2), style.CREAM)

    def _toss(self, coin: str, spender: SeatPanel, to: Point) -> Script:
        piece = Piece(spender.plate.centre)
        paint = partial(piece.draw, art=f"liars-dice/{coin}", w=38)
        yield from sound("parlour/coin")
        flight = piece.travel(to, 0.68, arc=100, angle=720)
        yield from self._effects.flights.carry(piece, paint, flight)

    # A verdict, whether at rest or being acted out

    def _call(self, verdict: Showdown | Inspection) -> None:
        """Only the two who are at odds still speak."""
        for seat, panel in enumerate(self._panels):
            panel.changed = False
            if seat != _accused(verdict):
                panel.says = ""
        if isinstance(verdict, Inspection):
            self._panels[verdict.seat].says, self._area.bids = _CHANGED, ()
            self._area.notice = captions.doubted(verdict, self._names)

    def _expose_bluffs(self, verdict: Showdown | Inspection, after: View) -> None:
        """Only where the dice on the table prove it, since no view says who pretended."""
        if isinstance(verdict, Showdown):
            for seat in self._memory.changers(after):
                self._panels[seat].bluffed = belies_a_change(verdict.hands[seat])

    def _evidence(self, verdict: Showdown | Inspection) -> list[MarkedDie]:
        """The dice that match the bid, or that give a pretended change away."""
        if isinstance(verdict, Showdown):
            return [die for die in self._open_dice() if die.matches(verdict.bid.face)]
        dice = self._panels[verdict.seat].dice
        return [die for die in dice if verdict.hand.count(die.face) > 1]

    def _judge(self, verdict: Showdown | Inspection) -> None:
        right = verdict.winner == verdict.caller
        losers = [self._panels[_accused(verdict) if right else verdict.caller]]
        if isinstance(verdict, Inspection):
            self._area.notice = captions.inspected(verdict, self._names)
        else:
            spot_on = verdict.call == moves.SPOT_ON
            colour = style.GOOD if right == spot_on else style.BAD
            self._area.found = verdict.count
            self._area.finding = captions.finding(verdict), colour
            for die in self._open_dice():
                die.shaded = not die.lit
            if right and spot_on:
                losers = [panel for panel in self._panels if panel.count]
        for panel in losers:
            panel.mood = Mood.AGHAST
        self._panels[verdict.winner].mood = Mood.GLAD

    def _open_dice(self) -> list[MarkedDie]:
        return self._area.dice + [die for panel in self._panels for die in panel.dice]


def _accused(verdict: Showdown | Inspection) -> int:
    return verdict.bid.seat if isinstance(verdict, Showdown) else verdict.seat


# One seat's cup and speech


def _lift_cup(panel: SeatPanel, hand: Hand, *, wild: bool) -> Script:
    lifted = bool(panel.dice)
    panel.lay(hand, wild)
    if lifted:
        return
    angle = TILT * panel.inward
    rising = [panel.cup.travel(panel.aloft, 0.4, arc=22, angle=angle, scale=RAISED)]
    for die in panel.dice:
        rising += [die.travel(die.at, 0.4), die.to(0.3, scale=1)]
        die.at, die.scale = panel.mat.centre, 0.4
    yield from together(*rising)


def _scoop(panel: SeatPanel) -> Script:
    """Bring the cup down over the dice."""
    home = panel.mat.centre
    gathering = (die.travel(home, 0.25, scale=0.3) for die in panel.dice)
    yield from together(*gathering, panel.cup.travel(home, 0.25, angle=0, scale=1))
    panel.dice = []


def _rattle(panel: SeatPanel) -> Script:
    def shake(t: float) -> None:
        panel.cup.angle = 6 * round(2 * math.sin(t * 8 * math.pi)) * panel.inward
        panel.cup.lift = 22 * min(1, t * 5) + 4 * math.sin(t * 16 * math.pi)

    yield from tween(0.55, shake, motion.linear)
    yield from panel.cup.to(0.09, motion.ease_in, lift=0, angle=0)


def _say(panel: SeatPanel, speech: Bid | str) -> Script:
    panel.says, panel.bubble.scale = speech, 0.3
    rap = panel.cup.travel(panel.cup.at, 0.25, arc=9)
    yield from together(panel.bubble.to(0.25, motion.overshoot, scale=1), rap)
