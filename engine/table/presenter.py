"""Shows a match through one pair of eyes. It is the only way from a match to a table."""

from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name
from typing import Any

from engine.draw.ink import INKS
from engine.draw.motion import Hold, Performance, Script
from engine.rules.asks import Ask, Chance, Decision, Ending, Race
from engine.rules.controller import PUBLIC, Eyes, Secrecy
from engine.rules.match import Match
from engine.rules.reactions import Reactions
from engine.storage.settings import Settings
from engine.table.speech import Speech
from engine.table.table import Sitting, Table

_PACE = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "instant": 1e6}
_HOLD = 2.0  # seconds


class Presenter:
    """`at` is the position on show. It trails the match while an entry is being acted out."""

    def __init__(
        self,
        match: Match,
        eyes: Eyes,
        at: int,
        settings: Settings,
        play: Callable[[str], None],
        *,
        live: bool = False,
    ) -> None:
        self.match = match
        self.at = at
        self._settings, self._play = settings, play
        self.waits = False  # at a script's `hold`, for `go_on`. If not, it pauses there briefly
        self._live = live  # people are playing, and this is no replay or picture
        self._held = 0.0
        self._performance: Performance | None = None
        self._overlays: list[Performance] = []
        self._notes: dict[Eyes, dict[str, Any]] = {}
        self._reactions, self.speech = Reactions(match), Speech(settings)
        self._seat(eyes)
        if live and not at:
            self._react(0)

    @property
    def pace(self) -> float:
        return _PACE[self._settings.speed]

    @property
    def instant(self) -> bool:
        return self._settings.speed == "instant"

    @property
    def busy(self) -> bool:
        return self._performance is not None

    @property
    def holding(self) -> bool:
        return self.waits and self._performance is not None and self._performance.holding

    @property
    def ponder(self) -> float:
        return 0 if self.instant else self.table.ponder / self.pace

    @property
    def holds_clock(self) -> bool:
        return self.table.holds_clock

    @property
    def ask(self) -> Ask:
        return self.match.positions[self.at].ask

    @property
    def actor(self) -> int | None:
        """Whose go it is: the seat being asked, or else the last one that was.

        It does not pass on while a hand is up, or the next person would be invited to look.
        """
        for at in range(self.at, -1, -1):
            ask = self.match.positions[at].ask
            if not isinstance(ask, Decision | Chance):
                return None
            if ask.seat is None and self.table.throws_for is not None:
                return self.table.throws_for
            if ask.seat is not None:
                looking = self.table.sitting.looking
                return ask.seat if looking is None else looking
        return None

    def gathers(self, event: Any) -> bool:
        gathers = self.match.setup.game.workings.gathers or self.table.gathers
        return gathers(event)

    def follow(self, eyes: Eyes) -> None:
        """Keep up with a live match, which has gained an entry, lost some, or changed eyes."""
        entries, begun = len(self.match.log), self.at + self.busy
        if entries < begun:
            self.jump(entries)
        elif entries > begun or eyes != self.eyes:
            self.skip()
        self.look(eyes)
        if entries > begun:
            self.step()

    def look(self, eyes: Eyes) -> None:
        if eyes != self.eyes:
            self._seat(eyes)

    def jump(self, at: int) -> None:
        self.speech.hush()
        self._recall(at)

    def step(self) -> None:
        """Begin to act out the next entry."""
        at = self.at + 1
        if isinstance(race := self.match.positions[at].ask, Race) and race.continues(self.ask):
            self._overlay(at)
        else:
            self._rest(self.at)
            self._told = len(self.remarks)
            self._performance = self._perform(self._act_out(at))

    def keep_time(self, clock: int) -> None:
        self._overlays += map(self._perform, self.table.keep_time(clock))

    def skip(self) -> None:
        """The script still runs, unseen, since a table may keep what no view holds: old dice."""
        if self._performance:
            self._performance.finish()
            self.remarks[self._told :] = self.match.remarks(self.eyes, self.at + 1)
            self._rest(self.at + 1)

    def hurry(self) -> None:
        """Skip, but not past something that everybody should see."""
        performance, events = self._performance, partial(self.match.events, self.eyes, self.at + 1)
        if performance and self.waits and any(map(self.gathers, events())):
            performance.hurry()
        if not self.holding:
            self.skip()

    def go_on(self) -> None:
        if self._performance:
            self._performance.holding, self._held = False, 0

    def advance(self, seconds: float) -> bool:
        """Returns whether anything moved."""
        spoke = self.speech.advance(seconds)
        if self.holding:
            return spoke
        performance, moving = self._performance, bool(self._performance or self._overlays)
        seconds *= self.pace
        self._overlays = [each for each in self._overlays if each.advance(seconds) is None]
        if performance and performance.holding:
            self._held += seconds
            if self._held > _HOLD:
                self.go_on()
        if performance and self.instant:
            self.hurry()
        elif performance and performance.advance(seconds) is not None:
            self.skip()
        return moving or spoke

    def _seat(self, eyes: Eyes) -> None:
        """A new table for new eyes, so that nothing of the last person's can linger."""
        setup = self.match.setup
        hidden = self.match.rules.secrecy is Secrecy.OWN and self._settings.hands != "open"
        alone = self._live and hidden and len(eyes) == 1 and eyes < setup.people
        sitting = Sitting(
            game_id=setup.game.id,
            rules=self.match.rules,
            terms=setup.terms,
            players=setup.players,
            names=setup.names,
            inks=tuple(INKS[player.colour] for player in setup.players),
            plan=setup.plan,
            eyes=eyes,
            preferences=self._settings.preferences.setdefault(setup.game.id, {}),
            notes=self._notes.setdefault(eyes, {}),
            public_notes=self._notes.setdefault(PUBLIC, {}),
            looking=min(eyes) if alone else None,
        )
        self.eyes = eyes
        self.table: Table[Any, Any, Any] = resolve_name(setup.game.table)(sitting)
        self._recall(self.at)

    def _recall(self, at: int) -> None:
        self.remarks = self.match.history(self.eyes, at)
        self._rest(at)

    def _rest(self, at: int) -> None:
        self._performance, self._overlays = None, []
        self.table.effects.clear()
        self._show(at)

    def _show(self, at: int) -> None:
        self.at, view = at, self.match.view(self.eyes, at)
        self.standings = self.match.rules.standings(view)
        self.table.show(view)

    def _act_out(self, at: int) -> Script:
        setup, after = self.match.setup, self.match.view(self.eyes, at)
        for event in self.match.events(self.eyes, at):
            remark = setup.narrate(event, setup.names)
            for beat in self.table.animate(event, after):
                if remark and isinstance(beat, Hold):
                    self.remarks.append(remark)
                    remark = None
                yield beat
            if remark:
                self.remarks.append(remark)  # only now, so that it does not spoil the dice
        self._react(at)
        if isinstance(self.match.positions[at].ask, Ending) and not self.match.stopped:
            self.standings = self.match.rules.standings(after)
            yield from self.table.finale(after)

    def _react(self, at: int) -> None:
        if self._settings.reactions and (reaction := self._reactions.at(at)):
            self.speech.say(reaction)

    def _overlay(self, at: int) -> None:
        """In a race the table shows the truth at once, and animations play on top of it."""
        self._show(at)
        self.remarks += self.match.remarks(self.eyes, at)
        after = self.match.view(self.eyes, at)
        for event in self.match.events(self.eyes, at):
            self._overlays.append(self._perform(self.table.animate(event, after)))

    def _perform(self, script: Script) -> Performance:
        return Performance(script, self._play, self._settings.reduced_motion)
