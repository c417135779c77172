"""How each of Paperboy's events is acted out."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.draw import motion
from engine.draw.canvas import Canvas
from engine.draw.motion import Script, change, in_turn, sound, together, wait
from engine.draw.tags import draw_tag
from engine.geometry import Box, Point
from engine.rules.controller import put
from engine.table.table import Sitting
from engine.ui import theme
from games.paperboy.rules import events
from games.paperboy.rules.cards import FACE_DOWN, TRUMP
from games.paperboy.rules.controller import Paperboy
from games.paperboy.rules.state import Phase, View
from games.paperboy.table import style
from games.paperboy.table.board import Rider
from games.paperboy.table.cards import Pose, RaceEffects

LANDING_MS = 400  # how long a card that is put down is in the air

_KERB = 0.1  # how far beyond the ends of his ride the paperboy comes and goes
_ON_DECK = Pose(FACE_DOWN, style.DECK, style.HELD[0])
_MIDDLE = style.centre_spot(0).union(style.centre_spot(3)).centre


class Animation:
    """`view` is what the stage shows. A script moves it on, and flies the cards that catch up."""

    view: View

    def __init__(
        self, sitting: Sitting[Paperboy], air: RaceEffects, corners: Sequence[int]
    ) -> None:
        self._rules, self._inks = sitting.rules, sitting.inks
        self._air, self._corners = air, corners
        self.rider: Rider | None = None  # while a script moves him, and not the clock
        self.flag = self._flag_was = 1.0  # how far along the street the round ends

    def rest(self, view: View) -> None:
        self.view, self.rider = view, None
        self._flag_was, self.flag = self.flag, self._flag_in(view)

    def act(self, event: events.Event, after: View) -> Script:
        match event:
            case events.Drew():
                return self._draw(event, after)
            case events.Laid():
                return self._lay(event, after)
            case events.Went():
                return sound("paperboy/go")  # it takes no time, because the race has begun
            case events.Swapped():
                return self._spend_go(self._swap(event, after))
            case events.Passed(seat):
                return self._spend_go(together(sound("parlour/step"), self.say(seat, "Pass", 0.55)))
            case events.Trashed():
                return self._clear(event, after)
            case events.Declined():
                return wait(0)
            case events.Claimed():
                return self._show(event, after)
            case events.Scored():
                return self._score(event, after)
            case events.Trumped():
                return self._trump(event, after)

    def say(self, seat: int, words: str, seconds: float = 0.9, marker: int = 0) -> Script:
        def paint(canvas: Canvas, t: float) -> None:
            self.draw_words(canvas, seat, words, marker, alpha=4 * (1 - t))

        return self._air.play(seconds, paint)

    def draw_words(
        self, canvas: Canvas, seat: int, words: str, marker: int, alpha: float = 1
    ) -> None:
        """A few words under a seat's hand, in the half that its marker leaves free."""
        card = style.hand_place(self._corners[seat], 2 if marker < 2 else 0)
        at, colour = card.at(1, 1).shifted(3, 14), self._inks[seat].light
        draw_tag(canvas, words, at, colour, lit=True, size=16, room=164, alpha=alpha)

    def _flag_in(self, view: View) -> float:
        return self._rules.closes(view) / self._rules.round_ms if self._rules.timed else 1

    def _held(self, seat: int, place: int, card: str) -> Pose:
        return Pose.in_box(card, style.hand_place(self._corners[seat], place))

    def _draw(self, event: events.Drew, after: View) -> Script:
        seat, first = event.seat, len(self.view.hands[event.seat])
        self.view = replace(self.view, hands=after.hands, deck=after.deck)
        ends = [self._held(seat, place, card) for place, card in enumerate(event.cards, first)]
        return self._deal(seat, first, ends)

    def _lay(self, event: events.Laid, after: View) -> Script:
        self.view, self.rider = after, Rider(-_KERB, alpha=0)
        rides_up = change(self.rider, 0.55, motion.ease_out, share=0, alpha=1)
        flag = change(self, 0.55, flag=self._flag_in(after))
        return together(self._deal(None, 0, _in_centre(event.cards)), rides_up, flag)

    def _clear(self, event: events.Trashed, after: View) -> Script:
        self.view = replace(self.view, centre=(), phase=after.phase)
        self.rider = self.rider or Rider(self.flag)
        rides_off = change(self.rider, 0.55, motion.linear, share=self.rider.share + _KERB, alpha=0)
        return together(self._throw_away(_in_centre(event.cards)), rides_off)

    def _spend_go(self, act: Script) -> Script:
        """With no clock, the paperboy moves on a little with each go."""
        if self._rules.timed:
            return act
        goes = self._rules.goes * self._rules.players
        self.rider = Rider(self.view.goes / goes)
        return together(act, change(self.rider, 0.4, share=(self.view.goes + 1) / goes))

    def _deal(self, seat: int | None, first: int, ends: Sequence[Pose]) -> Script:
        """Cards from the deck to a seat's hand, or with None to the centre."""
        flights = [
            self._air.fly(_ON_DECK, end, 0.32, lands=(seat, first + n), delay=0.07 * n, arc=16)
            for n, end in enumerate(ends)
        ]
        flicks = together(*(sound("parlour/deal") for _ in ends), stagger=0.07)
        return together(*reversed(flights), flicks)

    def _swap(self, event: events.Swapped, after: View) -> Script:
        seat, spot, place, air = event.seat, event.spot, event.place, self._air
        kept = after.hands[seat][place]
        self.view = replace(
            self.view, hands=after.hands, centre=put(self.view.centre, spot, event.given)
        )
        box, held = style.centre_spot(spot), self._held(seat, place, kept)
        given = held._replace(card=FACE_DOWN if kept == FACE_DOWN else event.given)
        down = Pose.in_box(event.given, box)

        if self._rules.timed:
            self.flag = self._flag_was  # `rest` has just put it where it is going

        def flash(canvas: Canvas, t: float) -> None:
            colour = self._inks[seat].main
            canvas.rect(box.inset(-5), radius=14, stroke=colour, width=5, alpha=2 * (1 - t))

        return together(
            sound("paperboy/snatch"),
            air.play(0.7, flash),
            change(self, 0.3, motion.ease_out, flag=self._flag_in(after)),
            air.fly(given, down, LANDING_MS / 1000, lands=(None, spot), arc=-20),
            air.fly(Pose.in_box(event.taken, box), held, 0.34, lands=(seat, place), arc=20),
        )

    def _throw_away(self, poses: Sequence[Pose]) -> Script:
        mouth = style.TRASH.shifted(-4, -34)
        flights = [
            self._air.fly(pose, Pose(pose.card, mouth, 16, 150), 0.4, delay=0.06 * late, arc=70)
            for late, pose in enumerate(reversed(poses))
        ]
        return together(*reversed(flights), in_turn(wait(0.4), sound("paperboy/lid")))

    def _show(self, event: events.Claimed, after: View) -> Script:
        seat, before = event.seat, self.view.hands[event.seat]
        self.view = replace(self.view, hands=after.hands, shown=event.cards, phase=Phase.ANSWER)
        flights = [
            self._air.fly(
                self._held(seat, spot, before[spot]), end, 0.4, lands=(None, spot), delay=spot / 14
            )
            for spot, end in enumerate(_in_centre(event.cards))
        ]
        admired = wait(0 if after.shown else 1.2)  # nobody can trump it, so no race will show it
        return together(sound("paperboy/show"), *flights, admired)

    def _score(self, event: events.Scored, after: View) -> Script:
        poses, air = _in_centre(self.view.shown), self._air
        goal, colour = style.score_spot(self._corners[event.seat]), style.SET_COLOURS[event.set]
        self.view = replace(self.view, shown=(), phase=after.phase)
        yield from together(
            *(
                air.fly(pose, Pose(pose.card, goal, 22, -118), 0.42, delay=spot / 20, arc=40)
                for spot, pose in enumerate(poses)
            )
        )
        self.view = replace(self.view, won=after.won)
        yield from sound("paperboy/delivered")
        yield from together(air.burst(goal, colour, reach=70), air.ring(goal, colour, reach=56))

    def _trump(self, event: events.Trumped, after: View) -> Script:
        seat, air, before = event.seat, self._air, self.view.hands[event.seat]
        poses, struck = _in_centre(self.view.shown), Pose(TRUMP, _MIDDLE, 124, -8)
        self.view = replace(self.view, hands=after.hands, phase=after.phase)
        closing_up = [
            air.fly(
                self._held(seat, place + 1, card),
                self._held(seat, place, card),
                0.25,
                lands=(seat, place),
            )
            for place, card in enumerate(before[event.place + 1 :], event.place)
        ]
        thrown = air.fly(self._held(seat, event.place, before[event.place]), struck, 0.32, arc=30)
        yield from together(sound("paperboy/snatch"), *closing_up, thrown)

        self.view = replace(self.view, shown=())
        blown = [_blown_aside(pose) for pose in poses]
        yield from together(
            sound("paperboy/boom"),
            air.play(0.9, _blast),
            *(air.fly(pose, end, 0.9, arc=24) for pose, end in zip(poses, blown, strict=True)),
            air.fly(struck, struck, 0.9),
            air.rise("Trumped!", _MIDDLE.shifted(dy=180), theme.GOLD, size=48),
        )
        yield from self._throw_away([*blown, struck])


def _in_centre(cards: Sequence[str]) -> list[Pose]:
    return [Pose.in_box(card, style.centre_spot(spot)) for spot, card in enumerate(cards)]


def _blown_aside(pose: Pose) -> Pose:
    side = pose.at.x - _MIDDLE.x
    at = Point(pose.at.x + (130 if side > 0 else -130) - side / 4, pose.at.y + abs(side) / 8)
    return Pose(pose.card, at, 92, side / 7)


def _blast(canvas: Canvas, t: float) -> None:
    scale = round(0.4 + 0.6 * motion.overshoot(min(1, t * 4)), 1)
    alpha = motion.ease_out(min(1, 3 * (1 - t)))
    canvas.art("paperboy/blast", Box.around(_MIDDLE, 380), scale=scale, alpha=alpha)
