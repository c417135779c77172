"""The table of both games: a tavern by lamplight, with the players round its far side."""

from collections.abc import Hashable

import pygame

from engine.draw.canvas import Canvas
from engine.draw.dice import Die
from engine.draw.motion import Script, ease_in, sound, together, wait
from engine.draw.piece import Piece
from engine.geometry import Box, Point
from engine.table.controls import Controls, OpenAsk
from engine.table.table import Lesson, Sitting, Table
from games.liars_dice.rules import classic, events, moves
from games.liars_dice.rules.controller import BiddingGame
from games.liars_dice.rules.events import CRIES, HIDDEN, Event, Inspection, Showdown
from games.liars_dice.rules.state import Phase, View
from games.liars_dice.table import prompts, style
from games.liars_dice.table.board import Middle
from games.liars_dice.table.controls import Rail
from games.liars_dice.table.seats import TABLE, Mood, Patron
from games.liars_dice.table.style import TavernDie

_CHANGED = "Changed!"
_TIME_TO_READ = 0.9  # a computer player would otherwise roll the verdict away at once
_DIGITS = {getattr(pygame, f"K_{pad}{digit}"): digit for pad in ("", "KP") for digit in range(10)}


class TavernTable(Table[BiddingGame, View, Event]):
    def __init__(self, sitting: Sitting[BiddingGame]) -> None:
        super().__init__(sitting)
        self.backdrop = f"{sitting.game_id}/backdrop"
        self._patrons = [Patron(sitting, seat) for seat in range(len(sitting.players))]
        self._middle = Middle(sitting)

    def show(self, view: View) -> None:
        self._view = view
        self._rail = Rail(self.sitting, view)
        self._aiming = False  # a penny is in hand, and a cup must be chosen
        self._flying: list[tuple[Piece, str]] = []
        verdict = None if view.hands else view.verdict
        centre = verdict.centre if isinstance(verdict, Showdown) else view.centre
        self._middle.reset(view.bids, centre)
        self._middle.notice = prompts.notice(self.rules, view, self.names)
        for seat in range(len(self._patrons)):
            self._seat(view, seat)
        for bid in view.bids:
            self._patrons[bid.seat].says = bid
        if verdict:
            self._show_verdict(verdict)
        for seat, patron in enumerate(self._patrons):
            if not view.dice[seat]:
                patron.mood, patron.says = Mood.ASLEEP, ""
            elif view.phase is Phase.OVER:
                patron.mood = Mood.GLAD if view.dice[seat] == max(view.dice) else Mood.AGHAST
            elif seat in view.blind:
                patron.mood = Mood.BLIND

    def _seat(self, view: View, seat: int) -> None:
        patron = self._patrons[seat]
        patron.reset()
        patron.count, patron.lives = view.dice[seat], view.lives[seat] if view.lives else None
        patron.penny, patron.dime = seat in view.pennies, seat in view.dimes
        patron.wild = self.rules.wild_last_die and patron.count == 1
        patron.active = seat == view.seat and view.phase not in (Phase.OPENER, Phase.OVER)
        patron.mood = Mood.KEEN if patron.active else Mood.SLY
        patron.says = _CHANGED if seat in view.announced and not view.bids else ""
        if self._lies_open(view, seat):
            patron.uncover(view.hands[seat], wild=patron.wild)
        patron.cup.alpha = float(bool(patron.count))

    def _lies_open(self, view: View, seat: int) -> bool:
        if not (view.hands and view.dice[seat]):
            return False
        replay = len(self.sitting.eyes) == len(self._patrons)
        return replay or seat in view.bared or self.rules.is_wild(view.hands[seat])

    def _show_verdict(self, verdict: Showdown | Inspection) -> None:
        self._call(verdict)
        self._patrons[verdict.caller].says = self._cry(verdict)
        if isinstance(verdict, Inspection):
            self._patrons[verdict.seat].uncover(verdict.hand, wild=False)
        else:
            for patron, hand in zip(self._patrons, verdict.hands, strict=True):
                patron.uncover(hand, wild=self.rules.is_wild(hand))
        for die in self._evidence(verdict):
            die.lit = True
        self._judge(verdict)

    # Animation

    def animate(self, event: Event, after: View) -> Script:
        match event:
            case events.Opens(seat):
                yield from self._draw_lots(seat)
            case events.Rolled():
                yield from self._roll(event, after)
            case events.Bid(seat):
                self._middle.bids += (event,)
                yield from sound("liars-dice/bid")
                ripple = self.effects.ring(self._middle.bid_spot, self.inks[seat].light)
                yield from together(self._patrons[seat].say(event), ripple)
            case Showdown() | Inspection():
                yield from self._lift_cups(event)
            case events.Lost():
                yield from self._lose(event, after)
            case events.Gave(seat, to):
                yield from self._give(self._patrons[seat], self._patrons[to])
            case events.Out(seat):
                patron = self._patrons[seat]
                patron.mood, patron.says = Mood.ASLEEP, ""
                yield from sound("liars-dice/out")
                banner = self.effects.banner(f"{patron.name} is out", seconds=1.3)
                yield from together(patron.cup.to(0.4, alpha=0), banner)
            case events.Blinded():
                yield from self._blind(event)
            case events.Bared(seat, penny, hand):
                self._patrons[penny].penny = False
                yield from self._toss("penny", self._patrons[penny], self._patrons[seat].mat.centre)
                yield from sound("liars-dice/lift")
                yield from self._patrons[seat].lift_cup(hand, wild=False)
            case events.Kept(seat) | events.Allowed(seat):
                yield from sound("parlour/step")
                yield from self._patrons[seat].say(
                    "Keep" if isinstance(event, events.Kept) else "Fine"
                )
                yield from wait(0.15)
            case events.Announced(seat, old, new):
                yield from sound("liars-dice/change")
                patron, seen = self._patrons[seat], new != HIDDEN and seat == self._rail.owner
                turning = self._rail.turn(old, new) if seen else wait(0)
                yield from together(turning, patron.say(_CHANGED), patron.fiddle())

    def _draw_lots(self, opener: int) -> Script:
        """The lamplight goes round the table, and stops."""
        players = len(self._patrons)
        for step in range(-7, 1):
            for seat, patron in enumerate(self._patrons):
                patron.active = seat == (opener + step) % players
            yield from sound("parlour/step")
            yield from wait(0.17 + 0.015 * step)

    def _roll(self, event: events.Rolled, after: View) -> Script:
        self._middle.bids, self._middle.found = (), None
        self._middle.notice = prompts.notice(self.rules, after, self.names)
        for seat, patron in enumerate(self._patrons):
            patron.says = ""
            if patron.count and seat not in event.blind:
                patron.mood = Mood.SLY
        yield from together(*(patron.scoop() for patron in self._patrons))
        yield from sound("liars-dice/rattle")
        playing = [patron for patron in self._patrons if patron.count]
        yield from together(*(patron.rattle(0.55) for patron in playing), stagger=0.015)
        yield from sound("liars-dice/slam")
        self._rail = Rail(self.sitting, after)
        lifts = (
            patron.lift_cup(after.hands[seat], wild=patron.wild)
            for seat, patron in enumerate(self._patrons)
            if self._lies_open(after, seat)
        )
        own = self._rail.roll(event.hands[self._rail.owner])
        yield from together(own, self._middle.roll(event.centre), *lifts)

    def _lift_cups(self, verdict: Showdown | Inspection) -> Script:
        """The call, the cups, and the dice that decide it, one by one."""
        self._call(verdict)
        yield from sound("liars-dice/call")
        yield from self._patrons[verdict.caller].say(self._cry(verdict))
        yield from wait(0.35)
        yield from sound("liars-dice/lift")
        if isinstance(verdict, Inspection):
            yield from self._patrons[verdict.seat].lift_cup(verdict.hand, wild=False)
        else:
            hands = zip(self._patrons, verdict.hands, strict=True)
            lifts = (p.lift_cup(hand, wild=self.rules.is_wild(hand)) for p, hand in hands if hand)
            yield from together(self._middle.uncover(verdict.centre), *lifts, stagger=0.04)
            self._middle.found = 0
        yield from wait(0.2)
        evidence = self._evidence(verdict)
        for number, die in enumerate(evidence, 1):
            die.lit = True
            self._middle.found = number if isinstance(verdict, Showdown) else None
            yield from sound(f"liars-dice/count-{min(number, 5)}")
            yield from die.travel(die.at, min(0.3, 1.5 / len(evidence)), arc=12)
        self._judge(verdict)
        if isinstance(verdict, Showdown):
            ripple = self.effects.ring(self._middle.count_spot, self._middle.finding[1])
            yield from together(ripple, wait(_TIME_TO_READ))
        else:
            yield from wait(_TIME_TO_READ)

    def _lose(self, loss: events.Lost, after: View) -> Script:
        patron = self._patrons[loss.seat]
        patron.count -= loss.dice
        patron.lives = after.lives[loss.seat] if after.lives else None
        token = Die(patron.plate.centre, face=3) if loss.dice else Piece(patron.plate.centre)
        self._flying = [(token, "life")]
        price = moves.dice(loss.dice) if loss.dice else moves.lives(loss.lives)
        yield from sound("parlour/loss")
        yield from together(
            token.travel(token.at.shifted(-90 * patron.inward, 110), 0.8, arc=70),
            token.to(0.8, ease_in, alpha=0, angle=180 * loss.dice),
            self.effects.rise(f"−{price}", patron.plate.at(0.5, -0.2), style.BAD),
        )

    def _give(self, loser: Patron, winner: Patron) -> Script:
        loser.count -= 1
        die = Die(loser.plate.centre, face=3)
        self._flying = [(die, "")]
        yield from sound("parlour/loss")
        yield from together(die.travel(winner.plate.centre, 0.7, arc=110), die.to(0.7, angle=360))
        self._flying, winner.count = [], winner.count + 1
        yield from sound("parlour/gain")
        yield from self.effects.rise("+1 die", winner.plate.at(0.5, -0.2), style.GOOD)

    def _blind(self, event: events.Blinded) -> Script:
        patron = self._patrons[event.seat]
        if event.dime is not None:
            self._patrons[event.dime].dime = False
            yield from self._toss("dime", self._patrons[event.dime], patron.plate.at(0.5, -1.8))
        patron.mood = Mood.BLIND
        yield from sound("liars-dice/blind")
        yield from self.effects.rise("Blind next round", patron.plate.at(0.5, -0.2), style.CREAM)

    def _toss(self, coin: str, spender: Patron, to: Point) -> Script:
        piece = Piece(spender.plate.centre)
        self._flying = [(piece, coin)]
        yield from sound("parlour/coin")
        yield from together(piece.travel(to, 0.68, arc=100), piece.to(0.68, angle=720))
        self._flying = []

    # A verdict, whether at rest or being acted out

    def _call(self, verdict: Showdown | Inspection) -> None:
        """Only the two who are at odds still speak."""
        for seat, patron in enumerate(self._patrons):
            if seat != _accused(verdict):
                patron.says = ""

    @staticmethod
    def _cry(verdict: Showdown | Inspection) -> str:
        return CRIES[verdict.call if isinstance(verdict, Showdown) else moves.CHALLENGE]

    def _evidence(self, verdict: Showdown | Inspection) -> list[TavernDie]:
        """The dice that match the bid, or that give a pretended change away."""
        if isinstance(verdict, Showdown):
            return [die for die in self._open_dice() if die.matches(verdict.bid.face)]
        dice = self._patrons[verdict.seat].dice
        return [die for die in dice if verdict.hand.count(die.face) > 1]

    def _judge(self, verdict: Showdown | Inspection) -> None:
        right = verdict.winner == verdict.caller
        losers = [self._patrons[_accused(verdict) if right else verdict.caller]]
        if isinstance(verdict, Inspection):
            self._middle.notice = prompts.inspected(verdict, self.names)
        else:
            spot_on = verdict.call == moves.SPOT_ON
            colour = style.GOOD if right == spot_on else style.BAD
            self._middle.found = verdict.count
            self._middle.finding = prompts.finding(verdict), colour
            for die in self._open_dice():
                die.shaded = not die.lit
            if right and spot_on:
                losers = [patron for patron in self._patrons if patron.count]
        for patron in losers:
            patron.mood = Mood.AGHAST
        self._patrons[verdict.winner].mood = Mood.GLAD

    def _open_dice(self) -> list[TavernDie]:
        return self._middle.dice + [die for patron in self._patrons for die in patron.dice]

    # Drawing and input

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        room = self, *(patron.bearing for patron in self._patrons)
        canvas.still(room, lambda: self._draw_room(canvas))
        face = self._rail.draw(canvas, controls)
        if controls.moves and self._view.hands:
            for die in self._open_dice():
                die.lit = bool(face and die.matches(face))
        self._middle.draw(canvas)
        for patron in self._patrons:
            patron.draw_place(canvas)
        for patron in self._patrons:
            patron.draw_speech(canvas)
        for piece, art in self._flying:
            if isinstance(piece, Die):
                piece.show(canvas, 34)
            else:
                piece.draw(canvas, f"liars-dice/{art}", 38)
        self._offer_penny(canvas, controls)

    def _draw_room(self, canvas: Canvas) -> None:
        for patron in sorted(self._patrons, key=lambda patron: (patron.active, patron.plate.y)):
            patron.draw_figure(canvas)
        canvas.art(f"{self.sitting.game_id}/table", TABLE)
        canvas.art("liars-dice/candle", Box(22, 372, 102, 110))
        canvas.art("liars-dice/tankard", Box(906, 412, 72, 69))
        for patron in self._patrons:
            patron.draw_plate(canvas)

    def _offer_penny(self, canvas: Canvas, controls: Controls) -> None:
        view = self._view
        if not controls.moves or view.phase is not Phase.BID or view.seat not in view.pennies:
            return
        rivals = {
            moves.penny(s): p for s, p in enumerate(self._patrons) if p.count and not p.active
        }
        leaders = [move for move in rivals if move in controls.moves]
        if len(leaders) == 1 and not self._aiming:
            label = f"Penny: lift {rivals[leaders[0]].name}’s cup"
            controls.button(label, leaders[0], hotkey=pygame.K_p)
            return

        def aim() -> None:
            self._aiming = not self._aiming
            controls.ui.focus.point_at(leaders[0] if self._aiming else None)

        label = "Keep the penny" if self._aiming else "Spend the penny"
        refusal = "" if leaders else "The leader’s cup is already lifted."
        controls.button(label, aim, refusal=refusal, hotkey=pygame.K_p)
        if self._aiming:
            for move, patron in rivals.items():
                box = Box.around(patron.mat.centre, 84)
                controls.offer(move, box)
                if move in leaders:
                    canvas.art("liars-dice/penny", Box.around(box.at(0.84, 0.16), 32))

    def handle(self, event: pygame.Event, controls: Controls) -> bool:
        if event.type != pygame.KEYDOWN or self._view.phase is not Phase.BID:
            return False
        if event.key in _DIGITS:
            self._rail.picker.type_digit(_DIGITS[event.key], controls)
        elif event.key == pygame.K_BACKSPACE:
            self._rail.picker.back(controls)
        else:
            return False
        return True

    def suggest(self, move: str) -> Hashable:
        leaders = len(classic.leaders(self._view, self._view.seat))
        self._aiming = move.startswith("penny") and leaders > 1
        return move if self._aiming else self._rail.suggest(move)

    def gathers(self, event: Event) -> bool:
        return isinstance(event, Showdown | Inspection)

    def prompt(self, ask: OpenAsk) -> str:
        return "Choose a leader’s cup." if self._aiming else prompts.prompt(self.rules, self._view)

    def lesson(self, ask: OpenAsk) -> Lesson:
        return prompts.lesson(self.rules, self._view)


def _accused(verdict: Showdown | Inspection) -> int:
    return verdict.bid.seat if isinstance(verdict, Showdown) else verdict.seat
