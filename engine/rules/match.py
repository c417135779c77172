"""One game in progress. The log is the game: undo, replay and history all come from it."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.rules.asks import Ask, Chance, Decision, Ending, Race, Timed
from engine.rules.controller import (
    PUBLIC,
    Eyes,
    NumbersTurns,
    Remark,
    Secrecy,
    Standing,
    highest,
    put,
)
from engine.rules.setup import Setup

Aid = Literal["hints", "undo", "stand-in"]
"""Help that people have had. A stand-in is the computer, in a seat that was handed over."""


class IllegalMove(Exception):
    """The entry does not answer what the rules asked. The message says why."""


class Position(Struct, frozen=True):
    state: Any
    events: tuple[Any, ...]  # those that led here
    ask: Ask


def luck_stream(seed: int) -> Callable[[], float]:
    """One number in [0, 1) for each entry of a log, the same on every machine.

    Whoever answers an ask, chance or a computer player, gets that entry's number and no other.
    """
    return Random(f"parlour {seed}").random


def leaders(standings: Sequence[Standing]) -> tuple[int, ...]:
    """The seats that are ahead, or none if all are level."""
    ahead = highest(standing.score for standing in standings)
    return ahead if len(ahead) < len(standings) else ()


class Match:
    def __init__(self, setup: Setup, log: Iterable[str] = ()) -> None:
        self.setup = setup
        self.rules = setup.make_rules()
        self.log: list[str] = []
        self.aids: set[Aid] = set()
        self.stopped = False  # early, by the players
        self.reseated_at = 0  # the length of the log when a seat last changed hands
        state = self.rules.start()
        self.positions = [Position(state, (), self.rules.ask(state))]  # [n] is after n entries
        self._more_luck = luck_stream(setup.seed)
        self._luck: list[float] = []
        for entry in log:
            self.play(entry)

    @property
    def ask(self) -> Ask:
        return self.positions[-1].ask

    @property
    def state(self) -> Any:
        return self.positions[-1].state

    @property
    def ending(self) -> Ending | None:
        return self.ask if isinstance(self.ask, Ending) else None

    @property
    def standings(self) -> tuple[Standing, ...]:
        """With every secret counted, so not for showing until the game is over."""
        return self.rules.standings(self.view(frozenset(range(len(self.setup.players)))))

    @property
    def turn(self) -> int:
        """As Ending.turns counts, or 0 if the rules do not say."""
        if self.ending:
            return self.ending.turns
        return self.rules.turn_number(self.state) if isinstance(self.rules, NumbersTurns) else 0

    @property
    def untouched(self) -> bool:
        """Whether people are seated, and none of them has done anything yet."""
        seats = (
            Timed.read(entry).seat if isinstance(ask, Race) else getattr(ask, "seat", None)
            for ask, entry in zip((at.ask for at in self.positions), self.log, strict=False)
        )
        people = self.setup.people
        return bool(people) and not self.stopped and people.isdisjoint(seats)

    @property
    def luck(self) -> float:
        """The number that belongs to the next entry."""
        while len(self._luck) <= len(self.log):
            self._luck.append(self._more_luck())
        return self._luck[len(self.log)]

    def play(self, entry: str) -> None:
        """Add an entry to the log, or raise IllegalMove and change nothing."""
        if reason := self.objection(entry):
            raise IllegalMove(reason)
        state, events = self.rules.apply(self.state, entry)
        self.positions.append(Position(state, events, self.rules.ask(state)))
        self.log.append(entry)

    def stop(self) -> None:
        """End the game as it stands. Whoever is ahead wins, and if all are level it is a draw."""
        if not self.ending:
            ending = Ending(leaders(self.standings), self.turn)
            self.positions[-1] = Position(self.state, self.positions[-1].events, ending)
            self.stopped = True

    def reseat(self, seat: int, *, away: bool) -> None:
        """Hand a person's seat to the computer, or give it back to them."""
        setup = self.setup
        assert seat in setup.people
        kinds = setup.game.seat_kinds
        stand_in = "normal" if "normal" in kinds else kinds[-1]
        player = replace(setup.players[seat], kind=stand_in if away else "human", away=away)
        self.setup = replace(setup, players=put(setup.players, seat, player))
        self.reseated_at = len(self.log)
        if away:
            self.aids.add("stand-in")

    def objection(self, entry: str) -> str:
        """Why this entry cannot come next, or "" if it can."""
        match self.ask:
            case Decision(seat, moves):
                if entry in moves:
                    return ""
                return self.rules.objection(self.view(frozenset({seat})), seat, entry)
            case Chance(verb) as chance:
                return "" if chance.allows(entry) else f"The game is waiting for a {verb}."
            case Race() as race:
                return "" if race.allows(entry) else "That cannot be done at this moment."
            case Ending():
                return "The game is over."

    def open_moves(self, seat: int) -> tuple[str, ...]:
        """The moves of a private decision that are legal whatever the seat holds.

        The rules find them from the public view, so they cannot tell what it holds.
        """
        find = getattr(self.rules, "open_moves", None)
        return tuple(find(self.view(PUBLIC), seat)) if find else ()

    def view(self, eyes: Eyes, at: int = -1) -> Any:
        return self.rules.view(self.positions[at].state, eyes)

    def events(self, eyes: Eyes, at: int = -1) -> list[Any]:
        """What these eyes saw happen on the way to a position."""
        shown = (self.rules.shown(event, eyes) for event in self.positions[at].events)
        return [event for event in shown if event is not None]

    def remarks(self, eyes: Eyes, at: int) -> list[Remark]:
        """The lines that one entry adds to the history."""
        told = (self.setup.narrate(event, self.setup.names) for event in self.events(eyes, at))
        return [remark for remark in told if remark]

    def history(self, eyes: Eyes, until: int | None = None) -> list[Remark]:
        last = len(self.log) if until is None else until
        return [remark for at in range(1, last + 1) for remark in self.remarks(eyes, at)]

    def undo_point(self) -> int | None:
        """The length of the log at a person's last real choice, if no roll or reveal came since.

        It is never before a change of seats, where a choice may have been somebody else's.
        """
        for at in () if self.stopped else reversed(range(self.reseated_at, len(self.log))):
            ask = self.positions[at].ask
            revealed = any(map(self.rules.reveals, self.positions[at + 1].events))
            if not isinstance(ask, Decision) or revealed:
                return None
            if ask.seat in self.setup.humans and len(ask.moves) > 1:
                return at
            if ask.private and self.rules.secrecy is not Secrecy.NONE:
                return None  # the answer says something of that seat's hand
        return None

    def undo(self) -> bool:
        at = self.undo_point()
        if at is not None:
            del self.log[at:], self.positions[at + 1 :]
            self.aids.add("undo")
        return at is not None
