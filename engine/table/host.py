"""Runs a live match: gives each ask to a person, a computer or chance, and saves every entry."""

from collections.abc import Callable

from engine.bots.racers import Racers
from engine.bots.thinker import Question, Thinking
from engine.rules.asks import Chance, Decision, Ending, Race, Timed
from engine.rules.match import Position
from engine.table.controls import OpenAsk
from engine.table.presenter import Presenter
from engine.table.privacy import Privacy

_ENTRIES_A_FRAME = 6


class Host:
    def __init__(
        self,
        presenter: Presenter,
        privacy: Privacy,
        thinker: Thinking,
        save: Callable[[], None],
        refuse: Callable[[str], None],
    ) -> None:
        self.match = presenter.match
        self.presenter = presenter
        self.privacy = privacy
        race = self.match.ask
        self.clock = float(race.now if isinstance(race, Race) else 0)  # in milliseconds
        self._thinker, self._save, self._refuse = thinker, save, refuse
        self._racers: Racers | None = None
        self._asked: tuple[Position, Question] | None = None
        self._queued: list[str] = []
        self._waited = 0.0

    @property
    def curtain(self) -> int | None:
        return None if self.presenter.busy else self.privacy.curtain(self.match.ask)

    @property
    def lingering(self) -> bool:
        return not self.presenter.busy and self.privacy.lingering(self.match.ask)

    @property
    def open_ask(self) -> OpenAsk | None:
        """What a person is being asked right now."""
        ask = self.match.ask
        if self.presenter.busy or self._queued or self.curtain is not None:
            return None
        if isinstance(ask, Ending) or self.privacy.turn_is_over(ask):
            return None
        if isinstance(ask, Race):
            return ask.seen_by(self.privacy.eyes)
        return ask if ask.seat in self.match.setup.humans and not self._forced(ask) else None

    def update(self, seconds: float) -> bool:
        """Let the game run on until it needs a person. Returns whether the picture changed."""
        changed = False
        for _ in range(_ENTRIES_A_FRAME):
            changed |= self.presenter.advance(seconds)
            if self.presenter.busy:
                self._computer_move()  # it can think while the last move is being shown
                break
            if self.privacy.turn_is_over(self.match.ask):
                if self.lingering:
                    break
                self.vacate()
                changed = True
            entry = self._next_entry(seconds)
            changed |= isinstance(self.match.ask, Race) and not self.presenter.table.holds_clock
            if entry is None:
                break
            self._enter(entry)
            changed, seconds = True, 0
        return changed

    # What a person can do

    def objection(self, move: str) -> str:
        return self.match.objection(move)

    def play(self, move: str, *then: str) -> None:
        if not isinstance(self.open_ask, Decision):
            return
        if reason := self.match.objection(move):
            self._refuse(reason)
        else:
            self._queued = list(then)
            self._enter(move)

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

    def skip(self) -> None:
        self.presenter.skip()
        self._waited = self.presenter.table.ponder

    def undo(self) -> bool:
        seated = self.privacy.seated
        if not self.match.undo():
            return False
        self._save()
        self._queued.clear()
        self.presenter.jump(len(self.match.log))
        if isinstance(ask := self.match.ask, Decision) and ask.seat != seated:
            self.vacate()
        return True

    def lift_curtain(self) -> None:
        self.privacy.lift(self.match.ask)
        self.presenter.look(self.privacy.eyes)

    def vacate(self) -> None:
        self.presenter.skip()
        self.privacy.vacate()
        self.presenter.look(self.privacy.eyes)

    def pause(self) -> None:
        """Hide any hand, and write a race's clock to the log so that it resumes exactly."""
        if isinstance(race := self.open_ask, Race) and race.now < int(self.clock) < race.until:
            self._enter(str(Timed(int(self.clock))))
        if self.privacy.needed:
            self.vacate()

    # What happens by itself

    def _forced(self, ask: Decision | Chance) -> bool:
        """Behind a curtain even a forced move is asked for: to skip it would tell the room."""
        secret = isinstance(ask, Decision) and ask.private and self.privacy.needed
        return not secret and self._no_choice(ask)

    def _pause_before(self, ask: Decision | Chance) -> float:
        """A computer that skipped its pause for a private decision would show that it had none."""
        obvious = isinstance(ask, Decision) and not ask.private and self._no_choice(ask)
        return 0 if obvious or self.presenter.instant else self.presenter.table.ponder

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
            self._waited += seconds * self.presenter.pace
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
        self.presenter.keep_time(int(self.clock))
        if self.presenter.table.holds_clock:
            return None
        self.clock = min(self.clock + seconds * 1000, race.until)
        return self._racers.due(match.state, race, int(self.clock))

    def _enter(self, entry: str) -> None:
        match = self.match
        before = match.ask
        match.play(entry)
        self._save()
        self._waited = 0
        if not isinstance(race := match.ask, Race):
            self._racers, self.clock = None, 0
        elif not race.continues(before):
            self.clock = race.now
        if any(map(self.presenter.table.gathers, match.events(self.privacy.eyes))):
            self.vacate()
        self.privacy.note_entry()
        self.presenter.step()
