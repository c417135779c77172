"""Runs a live match: gives each ask to a person, a computer or chance, and saves every entry."""

from collections.abc import Callable
from typing import Any, Protocol

from engine.bots.racers import Racers
from engine.bots.thinker import Question, Thinking
from engine.rules.asks import Chance, Decision, Ending, Race, Timed
from engine.rules.controller import PUBLIC, Eyes, Hands, PutsSeatsOut
from engine.rules.match import Match, Position
from engine.session.hint import Hint
from engine.session.privacy import Privacy

OpenAsk = Decision | Chance | Race

LOOK_FIRST = "That depends on your hand. Look at it first."


class Viewer(Protocol):
    """Whatever shows the game. It sets the pace, and has no say in who may see what."""

    @property
    def busy(self) -> bool:
        """Whether it is still showing the last entry. Until it has, nobody is asked anything."""

    @property
    def ponder(self) -> float:
        """The seconds for which a computer pauses before it acts."""

    @property
    def holds_clock(self) -> bool: ...

    def follow(self, eyes: Eyes) -> None:
        """The log or the eyes at the screen have changed."""


class Unseen:
    """The viewer of a game that has no screen."""

    busy = holds_clock = False
    ponder = 0.0

    def follow(self, eyes: Eyes) -> None:
        pass


class Session:
    def __init__(
        self, match: Match, thinker: Thinking, save: Callable[[], None], hands: Hands = "face-down"
    ) -> None:
        self.match = match
        self.viewer: Viewer = Unseen()
        self.privacy = Privacy(match, hands)
        self.gathers: Callable[[Any], bool] | None = match.setup.game.workings.gathers
        self.hint: Hint | None = None
        race = match.ask
        self.clock = float(race.now if isinstance(race, Race) else 0)  # in milliseconds
        self.save, self._thinker = save, thinker
        self._racers: Racers | None = None
        self._asked: tuple[Position, Question] | None = None
        self._queued: list[str] = []
        self._waited = 0.0

    @property
    def curtain(self) -> int | None:
        return None if self.viewer.busy else self.privacy.curtain(self.match.ask)

    @property
    def lingering(self) -> bool:
        return not self.viewer.busy and self.privacy.lingering(self.match.ask)

    @property
    def open_ask(self) -> OpenAsk | None:
        """What a person is being asked right now. It may have no moves until they look."""
        ask = self.match.ask
        if self.viewer.busy or self._queued or self.curtain is not None:
            return None
        if isinstance(ask, Ending) or self.privacy.turn_is_over(ask):
            return None
        if isinstance(ask, Race):
            return ask.seen_by(self.privacy.eyes)
        if ask.seat not in self.match.setup.humans or self._forced(ask):
            return None
        if isinstance(ask, Decision) and self.privacy.unsighted(ask):
            return Decision(ask.seat, self.match.open_moves(ask.seat), private=True)
        return ask

    def unattended(self, at: int = -1) -> bool:
        """Whether the game goes on from a position with every person out of it or away."""
        match, position = self.match, self.match.positions[at]
        rules, ask, humans = match.rules, position.ask, match.setup.humans
        out = rules.seats_out(position.state) if humans and isinstance(rules, PutsSeatsOut) else ()
        asked = isinstance(ask, Decision | Chance) and ask.seat in humans
        return humans <= set(out) and not asked and not isinstance(ask, Ending)

    def advance(self, seconds: float) -> bool:
        """Let time pass, and take the next step that needs no person. Returns whether one came."""
        if self.viewer.busy:
            self._computer_move()  # it can think while the last move is being shown
            return False
        if self.privacy.turn_is_over(self.match.ask):
            if self.lingering:
                return False
            self.look_away()
            return True
        if (entry := self._next_entry(seconds)) is not None:
            self._enter(entry)
        return entry is not None

    # What a person can do

    def objection(self, move: str) -> str:
        """While a hand lies face down, the answer does not depend on it."""
        ask = self.match.ask
        if isinstance(ask, Decision) and self.privacy.unsighted(ask):
            return (
                "" if move in self.match.open_moves(ask.seat) else self._open_objection(ask, move)
            )
        return self.match.objection(move)

    def play(self, move: str, *then: str) -> str:
        """Returns why the move cannot be made, or "". Any more answer their next decisions."""
        if not isinstance(self.open_ask, Decision):
            return ""
        if not (reason := self.objection(move)):
            self._queued = list(then)
            self._enter(move)
        return reason

    def throw(self) -> None:
        if isinstance(ask := self.open_ask, Chance):
            self._enter(ask.outcome(self.match.luck))

    def grab(self, seat: int, move: str) -> bool:
        race = self.match.ask
        if not (isinstance(race, Race) and self.open_ask and seat in self.match.setup.humans):
            return False
        if due := self._race_on(race, 0):  # a computer's hand was there first
            self._enter(due)
            return self.grab(seat, move)
        entry = str(Timed(max(int(self.clock), race.now), seat, move))
        if in_time := race.allows(entry):
            self._enter(entry)
        return in_time

    def hurry(self) -> None:
        """The computer need not pause before this move."""
        self._waited = self.viewer.ponder

    def undo(self) -> bool:
        if not self.match.undo():
            return False
        self.save()
        self._queued, self.hint = [], None
        if isinstance(ask := self.match.ask, Decision) and ask.seat != self.privacy.looking:
            self.privacy.look_away()
        self.viewer.follow(self.privacy.eyes)
        return True

    def ask_hint(self) -> str:
        """Returns why there can be no hint, or "". Advice is as secret as the hand behind it."""
        if not isinstance(ask := self.match.ask, Decision) or not self.open_ask:
            return "A hint needs a choice to think about, and there is none just now."
        if self.privacy.may_look(ask) and self.privacy.hands != "curtain":
            return "A hint may tell what you hold. Look at your hand first."
        self.privacy.look(ask)
        self.hint = Hint(self.match, ask)
        if "hints" not in self.match.aids:
            self.match.aids.add("hints")
            self.save()
        return ""

    def reseat(self, seat: int, *, away: bool) -> None:
        """Hand a person's seat to the computer, or give it back."""
        self.pause()
        self.match.reseat(seat, away=away)
        self._racers = self._asked = None
        self._queued, self._waited = [], 0
        self.save()
        self.look_away()

    def stop(self) -> None:
        """End the game with the standings as they are."""
        self.pause()
        self.match.stop()
        self._queued = []
        self.save()

    def hinted_move(self) -> str | None:
        """The move, at the one moment at which the answer to a hint comes."""
        hint = self.hint
        return hint.move if hint and self.open_ask and hint.arrives(self._thinker) else None

    def look(self) -> None:
        """The person who is asked turns their hand face up, or lifts the curtain."""
        if self.open_ask or self.curtain is not None:
            self.privacy.look(self.match.ask)
            self.viewer.follow(self.privacy.eyes)

    def look_away(self) -> None:
        if self.privacy.needed:
            self.hint = None
        self.privacy.look_away()
        self.viewer.follow(self.privacy.eyes)

    def keep_secrets(self, hands: Hands) -> None:
        self.privacy.hands = hands
        self.look_away()

    def pause(self) -> None:
        """Hide any hand, and write a race's clock to the log so that it resumes exactly."""
        self.hint = None
        if isinstance(race := self.open_ask, Race) and race.now < int(self.clock) < race.until:
            self._enter(str(Timed(int(self.clock))))
        self.look_away()

    def _open_objection(self, ask: Decision, move: str) -> str:
        find = getattr(self.match.rules, "open_objection", None)
        return (find and find(self.match.view(PUBLIC), ask.seat, move)) or LOOK_FIRST

    # What happens by itself

    def _forced(self, ask: Decision | Chance) -> bool:
        """Where hands are secret even a forced move is asked for, or the room would know."""
        secret = isinstance(ask, Decision) and ask.private and self.privacy.needed
        return not secret and self._no_choice(ask)

    def _pause_before(self, ask: Decision | Chance) -> float:
        """A computer that skipped its pause for a private decision would show that it had none."""
        obvious = isinstance(ask, Decision) and not ask.private and self._no_choice(ask)
        return 0 if obvious else self.viewer.ponder

    @staticmethod
    def _no_choice(ask: Decision | Chance) -> bool:
        return isinstance(ask, Decision) and len(ask.moves) == 1

    def _next_entry(self, seconds: float) -> str | None:
        match, ask = self.match, self.match.ask
        if isinstance(ask, Race):
            return self._race_on(ask, seconds)
        if self._queued:
            queued = self._queued.pop(0)
            if isinstance(ask, Decision) and ask.seat in match.setup.humans and queued in ask.moves:
                return queued
            self._queued.clear()
        if isinstance(ask, Ending) or self.open_ask or self.curtain is not None:
            return None
        if ask.seat is not None and ask.seat not in match.setup.humans:
            self._waited += seconds
            move = self._computer_move()
            if self._waited < self._pause_before(ask):
                return None
            if isinstance(ask, Decision):
                return move
        return ask.outcome(match.luck) if isinstance(ask, Chance) else ask.moves[0]

    def _computer_move(self) -> str | None:
        match, ask = self.match, self.match.ask
        if not isinstance(ask, Decision) or ask.seat in match.setup.humans:
            return None
        if not self._asked or self._asked[0] is not match.positions[-1]:
            kind, view = match.setup.players[ask.seat].kind, match.view(frozenset({ask.seat}))
            self._asked = match.positions[-1], Question(kind, view, ask, match.luck)
        return self._thinker.answer(self._asked[1])

    def _race_on(self, race: Race, seconds: float) -> str | None:
        match = self.match
        if self._racers is None:
            self._racers = Racers.join(match)
        if self.viewer.holds_clock:
            return None
        self.clock = min(self.clock + seconds * 1000, race.until)
        return self._racers.due(match.state, race, int(self.clock))

    def _enter(self, entry: str) -> None:
        match, privacy = self.match, self.privacy
        before = match.ask
        match.play(entry)
        self.save()
        self._waited, self.hint = 0, None
        if not isinstance(race := match.ask, Race):
            self._racers, self.clock = None, 0
        elif not race.continues(before):
            self.clock = race.now
        if self.gathers and any(map(self.gathers, match.events(privacy.eyes))):
            privacy.look_away()
        privacy.note_entry()
        done = privacy.turn_is_over(match.ask) and not privacy.lingering(match.ask)
        if done and privacy.hands == "face-down":
            privacy.look_away()  # so that everybody may watch the move
        self.viewer.follow(privacy.eyes)
