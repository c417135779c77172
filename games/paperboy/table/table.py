"""Paperboy on the screen: a street at dawn, with a hand in each corner."""

from collections.abc import Hashable, Iterator
from functools import partial

from engine.draw.canvas import Canvas
from engine.draw.motion import Script, sound
from engine.draw.tags import draw_tag
from engine.geometry import Box, Point
from engine.input.commands import Command, Do, Press
from engine.input.taps import PAUSE
from engine.rules.asks import Decision, Race
from engine.table.controls import Controls, OpenAsk
from engine.table.table import Lesson, Sitting, Table
from engine.ui import theme
from games.paperboy.rules.cards import FACE_DOWN, SET_NAMES, SET_OF, TRUMP, wanted
from games.paperboy.rules.controller import CENTRE, HAND, Paperboy
from games.paperboy.rules.events import Claimed, Event, Swapped
from games.paperboy.rules.moves import CLAIM, PASS, PLAY_TRUMP, READY, Swap
from games.paperboy.rules.spoken import card_words, swap_words
from games.paperboy.rules.state import Phase, View
from games.paperboy.table import board
from games.paperboy.table.animation import Animation
from games.paperboy.table.board import Rider
from games.paperboy.table.cards import RaceEffects, draw_card
from games.paperboy.table.key_editor import KeyEditor, Person, draw_key
from games.paperboy.table.keys import FIFTH, Keyboard
from games.paperboy.table.seats import SeatPanel, draw_guide
from games.paperboy.table.style import (
    CORNERS,
    KEY_ROW,
    SET_COLOURS,
    centre_spot,
    corners_of,
    hand_place,
)
from games.paperboy.table.taps import Taps

_SWAP = Lesson(
    "swap",
    "Collect four different cards with the same corner sign. Tap the key under a centre card to "
    "take it for your card marked Give. The key on the marker moves it. Clicking works too.",
)
_CLAIM = Lesson("claim", "A whole set scores a point, unless a rival answers it with a trump.")
_TRUMP = Lesson("trump", "A trump wrecks a rival’s set. Tap your marker’s key, or click your hand.")
_MEMORY = Lesson(
    "memory", "Your cards stay face down while you swap. Remember where the spare ones lie."
)


class PaperboyTable(Table[Paperboy, View, Event]):
    backdrop = "paperboy/backdrop"
    ponder = 0  # a computer that paused over a claim or a trump would show that it has one

    def __init__(self, sitting: Sitting[Paperboy]) -> None:
        super().__init__(sitting)
        self.effects = self._air = RaceEffects(lambda: self.holds_clock and self._racing)
        self.keyboard = Keyboard(sitting.preferences)
        self.corners = corners_of(sitting.players)
        people = (seat for seat, player in enumerate(sitting.players) if player.human)
        self._people = sorted(people, key=self.corners.__getitem__)
        self._animation = Animation(sitting, self._air, self.corners)
        self.taps = Taps(self.rules, self._animation, self._people)
        self._editor: KeyEditor | None = None
        self._beat: int | None = None
        self._chased = False
        self._round = 0
        self._idle = False  # the last round went by without a tap or a click
        self._tapped_at: int | None = None  # the last of a run of presses that began with Ready
        self._hurry_ms = board.last_stretch(self.rules)
        # People need a moment to find their keys: at first, after a look and after a pause.
        self.holds_clock = bool(self._people)

    @property
    def view(self) -> View:
        return self._animation.view

    @property
    def _racing(self) -> bool:
        return self.rules.timed and self.view.phase is Phase.SWAP

    def show(self, view: View) -> None:
        if view.phase is Phase.COUNTDOWN and view.round != self._round:
            self._begin_round(view.round)
        self._animation.rest(view)
        self.taps.follow(view)
        self._tapped_at = None

    def _begin_round(self, number: int) -> None:
        """Rounds must not run away from people who have not yet joined in."""
        self._idle = bool(self._people) and not self.taps.touched
        self.holds_clock |= self._idle
        self._round, self.taps.touched = number, False

    def animate(self, event: Event, after: View) -> Script:
        if isinstance(event, Claimed) and event.seat in self._people:
            self.taps.touched = True
        if isinstance(event, Swapped):
            self.taps.note(event, after.clock)
        return self._animation.act(event, after)

    def keep_time(self, clock: int) -> Iterator[Script]:
        """Answer the taps, and tick: each second, and twice a second in the last stretch."""
        while self.taps.feedback:
            yield self.taps.feedback.pop(0)
        beat, phase = clock // 500, self.view.phase
        if self.holds_clock or beat == self._beat:
            return
        self._beat, left = beat, self.rules.closes(self.view) - beat * 500
        barked, self._chased = self._chased, phase is Phase.SWAP and left <= self._hurry_ms
        if self._chased:
            yield sound("paperboy/hurry" if barked else "paperboy/bark")
        elif beat % 2 == 0:
            yield sound("paperboy/count" if phase is Phase.COUNTDOWN else "paperboy/tick")

    def pause(self) -> None:
        self.holds_clock, self._tapped_at = bool(self._people), None
        self._air.caught = self.rules.timed

    def obey(self, command: Command, controls: Controls) -> bool:
        if not isinstance(command, Press):
            return False
        if self._editor:
            return self._editor.obey(command)
        if command.does is Do.ACT and self._follows_ready(controls.clock):
            return True
        if _unseen(controls):
            return False  # the key that shows a set must not pass one by
        if found := self._owner(command):
            self.taps.tap(*found, controls, held=self.holds_clock)
        return found is not None

    def cuts_in(self, command: Command) -> bool:
        """A rival may trump a set that is still being laid down."""
        found = self._owner(command) if isinstance(command, Press) else None
        if found is None or self.view.phase is not Phase.ANSWER:
            return False
        return found[0] != self.view.seat and found[1] == FIFTH

    def _owner(self, press: Press) -> tuple[int, int] | None:
        """The person who has this key, and which of their five it is."""
        found = self.keyboard.find(press)
        return next(
            ((s, found[1]) for s in self._people if found and self.corners[s] == found[0]), None
        )

    def prompt(self, ask: OpenAsk) -> str:
        if self._editor:
            listening = self._editor.listening
            return "Press the new key, or Esc." if listening else "Choose a key to change."
        if not self._people:
            return "The computer players have the street to themselves."
        if isinstance(ask, Race) and self.holds_clock:
            if self._idle and self.view.phase is Phase.COUNTDOWN:
                return "No keys were tapped, so the dealer waits. Try yours!"
            answering = self.view.phase is Phase.ANSWER
            return "Everyone, look: a set is shown." if answering else "Find your keys: try them!"
        if isinstance(ask, Decision):
            return _prompt_in_turn(self.view, ask, self.rules.goes)
        if self.view.phase is Phase.COUNTDOWN:
            return "Pick out a card, and wait for go…"
        if self.view.phase is Phase.SWAP:
            more = " Each swap moves the flag on." if self.rules.quiet_ms else ""
            return f"Grab! Tap the key under a card, or click it.{more}"
        return "Any trumps? It is now or never."

    def lesson(self, ask: OpenAsk) -> Lesson | None:
        phase = self.view.phase
        if not self._people or not isinstance(ask, Race | Decision):
            return None
        if self._idle and phase is Phase.COUNTDOWN:
            return _SWAP._replace(topic="swap-again")
        if isinstance(ask, Race):
            return _SWAP if phase is not Phase.ANSWER else _TRUMP if any(ask.moves) else None
        if READY in ask.moves:
            return _MEMORY
        return _SWAP if phase is Phase.SWAP else _CLAIM if CLAIM in ask.moves else None

    def suggest(self, move: str) -> Hashable:
        if (swap := Swap.read(move)) is None:
            return None
        self.taps.mark(self.view.seat, swap.place)
        return "centre", swap.spot

    # The picture

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        view, ask = self.view, controls.ask
        waiting = isinstance(ask, Race) and self.holds_clock
        hidden = (controls.paused and self.rules.timed) or (waiting and view.phase is Phase.SWAP)

        piles = view.deck, view.round, view.trash.count(TRUMP), self.rules.trumps
        canvas.still(piles, partial(board.draw_piles, canvas, *piles))
        if len(self.corners) < len(CORNERS):
            canvas.still("guide", partial(draw_guide, canvas, len(self.corners)))
        for seat in range(len(self.corners)):
            panel = self._panel(seat, ask)
            canvas.still(panel, partial(panel.draw, canvas))
        if isinstance(ask, Decision):
            for seat in self.taps.early:
                words = f"Wait for {self.names[ask.seat]}"
                self._animation.draw_words(canvas, seat, words, self.taps.marker(seat))
        self._draw_centre(canvas, hidden)
        self._draw_road(canvas.clipped(canvas.box), controls.clock, waiting)

        if self._editor and ask:
            self._editor.draw(canvas, controls)
            controls.button("Reset keys", self.keyboard.reset, key="reset")
            controls.button("Done", self._close_editor, key="done", primary=True)
        elif isinstance(ask, Race) and self._people:
            self._offer_race(controls, ask)
        elif isinstance(ask, Decision) and ask.seat in self._people:
            self._offer_turn(controls, ask)

    def _panel(self, seat: int, ask: OpenAsk | None) -> SeatPanel:
        view, corner, person = self.view, self.corners[seat], seat in self._people
        marker, tab = self._marker(seat, ask) if person else (None, "")
        in_turn = view.phase is Phase.SWAP and not self.rules.timed and seat == view.seat
        return SeatPanel(
            player=self.sitting.players[seat],
            ink=self.inks[seat],
            corner=corner,
            hand=view.hands[seat],
            awaited=frozenset(p for p in range(HAND) if (seat, p) in self._air.awaited),
            sets=len(view.won[seat]),
            marker=marker,
            tab=tab,
            keys=self.keyboard.names(corner) if person else (),
            down=self.taps.down.get(seat),
            mouse=self.rules.timed and len(self._people) > 1 and seat == self._mouse,
            asked=in_turn or (isinstance(ask, Decision) and ask.seat == seat),
        )

    def _marker(self, seat: int, ask: OpenAsk | None) -> tuple[int | None, str]:
        """Where a person's fifth key is drawn, and what it would do now."""
        view, hand = self.view, self.view.hands[seat]
        if view.phase in (Phase.COUNTDOWN, Phase.SWAP):
            return (None, "") if self.taps.keeping[seat] else (self.taps.markers[seat], "Give")
        if isinstance(ask, Decision) and ask.seat == seat and CLAIM in ask.moves:
            return 0, "Show"
        if view.phase is Phase.ANSWER and TRUMP in hand:
            return hand.index(TRUMP), "Trump"
        if view.phase is Phase.ANSWER and FACE_DOWN in hand and self.rules.timed:
            return 0, "Trump?"
        return None, ""

    def _draw_centre(self, canvas: Canvas, hidden: bool) -> None:
        view = self.view
        cards = (FACE_DOWN,) * len(view.centre) if hidden else view.centre
        lying = {
            spot: card
            for spot, card in enumerate(cards or view.shown)
            if (None, spot) not in self._air.awaited
        }
        takers = [s for s in self._people if view.centre and (self.rules.timed or s == view.seat)]
        keys = [(s, self.keyboard.names(self.corners[s]), self.taps.down.get(s)) for s in takers]

        def paint() -> None:
            for spot in range(CENTRE):
                box = centre_spot(spot)
                if spot in lying:
                    draw_card(canvas, lying[spot], box)
                else:
                    canvas.rect(box, theme.NIGHT, radius=10, stroke="#ffffff", width=2, alpha=0.22)
                row = Box.around(Point(box.centre.x, KEY_ROW), 31 * len(keys) - 3, 28)
                for (seat, names, down), cap in zip(keys, row.columns(len(keys), 3), strict=True):
                    draw_key(canvas, names[spot], cap, self.inks[seat], down=down == spot)

        canvas.still(("centre", tuple(lying.items()), tuple(keys), self.inks), paint)

    def _draw_road(self, canvas: Canvas, clock: int, waiting: bool) -> None:
        view, length, closes = self.view, self.rules.round_ms, self.rules.closes(self.view)
        ride = partial(board.draw_ride, canvas, flag=self._animation.flag, hurry_ms=self._hurry_ms)
        if view.phase is Phase.ANSWER and view.shown:
            number = SET_OF[view.shown[0]]
            words = f"{self.names[view.seat]} shows the {SET_NAMES[number]} set!"
            left = 1 - clock / self.rules.answer_ms if self.rules.timed else None
            board.draw_notice(canvas, words, SET_COLOURS[number], left)
        elif self._animation.rider:
            ride(self._animation.rider)
        elif view.phase is Phase.COUNTDOWN:
            ride(Rider(0))
            if clock < 0 and not waiting:
                board.draw_countdown(canvas, clock)
        elif view.phase is Phase.SWAP and self.rules.timed:
            ride(Rider(clock / length), left_ms=closes - clock)
            if clock < 1000 and not waiting:
                board.draw_countdown(canvas, clock)
        elif view.phase is Phase.SWAP:
            ride(Rider(view.goes / (self.rules.goes * len(self.corners))))
        else:
            ride(Rider(0, alpha=0))

    # What can be chosen

    @property
    def _mouse(self) -> int:
        """Whose the mouse is. It is kept with the keys, to outlast this table."""
        kept = self.sitting.preferences.get("mouse")
        return next((s for s in self._people if str(self.corners[s]) == kept), self._people[0])

    def _offer_race(self, controls: Controls, ask: Race) -> None:
        """The arrows stop at none of the cards: in a race, the keyboard has the five keys."""
        offer = partial(controls.spot, keyboard=False, aside=True)
        for seat in self._people:
            for place in range(len(self.view.hands[seat])):
                box, label = hand_place(self.corners[seat], place), self._hand_label(seat, place)
                act = partial(self._click_hand, seat, place, controls)
                offer(("hand", seat, place), box, act, label=label, ring=7)
        if self.holds_clock:
            controls.button("Change keys", self._open_editor, key="keys")
            controls.button(
                "Ready", partial(self._release_clock, controls.clock), key="release", primary=True
            )
            return
        for spot, card in enumerate(self.view.centre):
            grab = partial(self.taps.grab, self._mouse, spot, controls)
            label = f"Take {card_words(card)}, centre {spot + 1}"
            offer(("centre", spot), centre_spot(spot), grab, label=label)
        if ask.moves[self._mouse] == (PLAY_TRUMP,):
            trump = partial(self.taps.trump, self._mouse, controls)
            controls.button(
                f"Trump it, {self.names[self._mouse]}!", trump, key="trump", primary=True
            )

    def _offer_turn(self, controls: Controls, ask: Decision) -> None:
        if _unseen(controls):
            self._offer_unseen(controls, ask)
        elif READY in ask.moves:
            controls.button("Ready", READY, primary=True)
        elif self.view.phase is Phase.SWAP:
            self._offer_swaps(controls, ask.seat)
        elif self.view.phase is Phase.CLAIM:
            whole = CLAIM in ask.moves
            controls.button("Keep it" if whole else "Done", PASS, primary=not whole)
            controls.button("Show the set", CLAIM, primary=whole)
        else:
            armed = PLAY_TRUMP in ask.moves
            controls.button("Let it stand", PASS, primary=not armed)
            controls.button("Trump it", PLAY_TRUMP, primary=armed)

    def _offer_unseen(self, controls: Controls, ask: Decision) -> None:
        first, last = (hand_place(self.corners[ask.seat], place) for place in (0, HAND - 1))
        controls.spot(
            "look",
            first.union(last),
            controls.look,
            label="Look at your hand",
            aside=True,
            keyboard=False,
        )
        if READY in ask.moves:
            controls.button("Play blind", READY)
        else:
            controls.button("Let it stand" if self.view.shown else "No set", PASS, primary=True)

    def _offer_swaps(self, controls: Controls, seat: int) -> None:
        hand, marker = self.view.hands[seat], self.taps.markers[seat]
        useful = () if FACE_DOWN in hand else wanted(hand)
        for place in range(len(hand)):
            box, mark = hand_place(self.corners[seat], place), partial(self.taps.mark, seat, place)
            label = f"Give card {place + 1}, {card_words(hand[place])}"
            controls.spot(
                ("hand", seat, place), box, mark, label=label, ring=7, chosen=place == marker
            )
        for spot, card in enumerate(self.view.centre):
            box, move = centre_spot(spot), self.taps.swap(seat, spot)
            label = f"{swap_words(hand, marker, card)}, centre {spot + 1}"
            controls.offer(move, box, label=label, key=("centre", spot), default=card in useful)
            if card in useful:
                draw_tag(controls.ui.canvas, "Fits", box.at(0.5, 0), theme.GOLD, lit=True)
        controls.button("Change keys", self._open_editor, key="keys")
        controls.button("Pass", PASS, primary=True)

    def _hand_label(self, seat: int, place: int) -> str:
        return f"{self.names[seat]}’s card {place + 1}, {card_words(self.view.hands[seat][place])}"

    def _click_hand(self, seat: int, place: int, controls: Controls) -> None:
        if self.view.phase is Phase.ANSWER:
            self.taps.trump(seat, controls)
        else:
            self.sitting.preferences["mouse"] = str(self.corners[seat])
            self.taps.mark(seat, place)

    def _release_clock(self, clock: int) -> None:
        self.holds_clock, self._tapped_at = False, clock
        if self.view.phase is Phase.COUNTDOWN or not clock:
            self.taps.touched = False  # the keys were only being tried

    def _follows_ready(self, clock: int) -> bool:
        """The trump's button takes Ready's place, so one press too many would spend a trump."""
        hasty = self._tapped_at is not None and clock - self._tapped_at < PAUSE * 1000
        self._tapped_at = clock if hasty else None
        return hasty

    def _open_editor(self) -> None:
        people = [Person(self.names[s], self.inks[s], self.corners[s]) for s in self._people]
        self._editor = KeyEditor(self.keyboard, people)

    def _close_editor(self) -> None:
        self._editor = None


def _unseen(controls: Controls) -> bool:
    """Whether a person is asked about a hand that lies face down."""
    return isinstance(controls.ask, Decision) and controls.ask.private and controls.may_look


def _prompt_in_turn(view: View, ask: Decision, goes: int) -> str:
    unseen = FACE_DOWN in view.hands[ask.seat]
    if READY in ask.moves:
        return f"{'Look at' if unseen else 'Learn'} your cards: you will play them from memory."
    if view.phase is Phase.SWAP:
        go = view.goes // len(view.hands) + 1
        return f"Take a card for your marked one, or pass. Go {go} of {goes}."
    if unseen:
        return f"Look at your hand if you may {'trump it' if view.shown else 'have a set'}."
    if CLAIM in ask.moves:
        return f"You hold the whole {SET_NAMES[SET_OF[view.hands[ask.seat][0]]]} set."
    if view.phase is Phase.CLAIM:
        return "No set this time. Learn your cards for the next round."
    return "Trump the set, or let it stand." if PLAY_TRUMP in ask.moves else "You hold no trump."
