"""What the people's taps and clicks do: markers, grabs, and answers to a claim."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.draw.motion import Script, sound, together, wait
from engine.rules.asks import Decision, Race
from engine.table.controls import Controls
from games.paperboy.rules.cards import FACE_DOWN, Hand, spare_place, whole_set
from games.paperboy.rules.controller import HAND, Paperboy
from games.paperboy.rules.events import Swapped
from games.paperboy.rules.moves import CLAIM, PASS, PLAY_TRUMP, READY, Swap
from games.paperboy.rules.state import Phase, View
from games.paperboy.table.animation import LANDING_MS, Animation
from games.paperboy.table.keys import FIFTH


class _Landing(NamedTuple):
    seat: int
    until: int  # on the race's clock


class Taps:
    def __init__(self, rules: Paperboy, animation: Animation, people: Sequence[int]) -> None:
        self._rules, self._animation = rules, animation
        self.markers = dict.fromkeys(people, 0)
        self.keeping = dict.fromkeys(people, False)  # a whole set, which no stray tap may break
        self.down: dict[int, int] = {}  # the key that each person has just tapped
        self.feedback: list[Script] = []  # waiting to be played on top of the race
        self.touched = True  # whether anybody has joined in since the clock last started
        self.early: set[int] = set()  # those who have tapped in another's turn
        self._marked: dict[int, tuple[int, Hand]] = {}
        self._landings: dict[int, _Landing] = {}

    def follow(self, view: View) -> None:
        """A marker finds the least useful card in each new round and each new hand.

        Over a hidden hand it stays put, since the whole room sees where it goes.
        """
        for seat in self.markers:
            hand = view.hands[seat]
            if self._marked.get(seat) != (view.round, hand) and hand and FACE_DOWN not in hand:
                self.markers[seat] = spare_place(hand)
                self.keeping[seat] = self._rules.timed and whole_set(hand) is not None
            self._marked[seat] = view.round, hand
        if view.phase is not Phase.SWAP:
            self._landings.clear()
        self.down.clear()
        self.early.clear()

    def note(self, swap: Swapped, clock: int) -> None:
        self._landings[swap.spot] = _Landing(swap.seat, clock + LANDING_MS)

    def tap(self, seat: int, key: int, controls: Controls, *, held: bool) -> None:
        """While the clock is `held`, people can try their keys out."""
        ask, phase = controls.ask, self._animation.view.phase
        self.touched = True
        if isinstance(ask, Race):
            self.feedback.append(self._blink(seat, key))
            if key == FIFTH and phase is Phase.ANSWER:
                self.trump(seat, controls)
            elif key == FIFTH:
                self.mark(seat, self.markers[seat] + 1)
            elif not held:
                self.grab(seat, key, controls)
        elif isinstance(ask, Decision):
            self._tap_in_turn(seat, key, ask, controls)

    def mark(self, seat: int, place: int) -> None:
        self.markers[seat], self.keeping[seat] = place % HAND, False
        self.touched = True

    def marker(self, seat: int) -> int:
        """Outside the swapping, a hand with no trump has its marker on the first card, if any."""
        swapping = self._animation.view.phase in (Phase.COUNTDOWN, Phase.SWAP)
        return self.markers[seat] if swapping else 0

    def swap(self, seat: int, spot: int) -> str:
        return str(Swap(self._animation.view.centre[spot], spot, self.markers[seat]))

    def grab(self, seat: int, spot: int, controls: Controls) -> None:
        view = self._animation.view
        phase, landing = view.phase, self._landings.get(spot)
        self.touched = True
        if phase is Phase.COUNTDOWN:
            self._miss(seat, "Wait for go!")
        elif phase is not Phase.SWAP:
            return
        elif self.keeping[seat]:
            self._miss(seat, "You have a set!")
        elif landing and controls.clock < landing.until:
            # The tap was meant for the card that has just gone, not the one that replaces it.
            if landing.seat != seat:
                self._miss(seat, "Too slow!")
        elif view.centre[spot] == view.hands[seat][self.markers[seat]]:
            self._miss(seat, "Same card!")
        elif not controls.grab(seat, self.swap(seat, spot)):
            self._miss(seat, "Too slow!")

    def trump(self, seat: int, controls: Controls) -> None:
        view = self._animation.view
        if seat != view.seat and not controls.grab(seat, PLAY_TRUMP):
            self._miss(seat, self._rules.objection(view, seat, PLAY_TRUMP))

    def _tap_in_turn(self, seat: int, key: int, ask: Decision, controls: Controls) -> None:
        swapping = self._animation.view.phase is Phase.SWAP and READY not in ask.moves
        if swapping and key == FIFTH:
            self.mark(seat, self.markers[seat] + 1)
        elif seat != ask.seat:
            self.early.add(seat)
        elif swapping:
            controls.play(self.swap(seat, key))
        elif key == FIFTH:
            controls.play(next(m for m in (CLAIM, PLAY_TRUMP, READY, PASS) if m in ask.moves))

    def _miss(self, seat: int, words: str) -> None:
        said = self._animation.say(seat, words, marker=self.marker(seat))
        self.feedback.append(together(sound("paperboy/miss"), said))

    def _blink(self, seat: int, key: int) -> Script:
        self.down[seat] = key
        yield from wait(0.14)
        if self.down.get(seat) == key:
            del self.down[seat]
