"""When one of the cast speaks up, and what it says.

`react` is pure, and all that it learns of a match is in a `Glimpse`, which the whole room can see.
So a reaction tells no secret, uses no luck, and is the same after a resume and in a replay.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple
from zlib import crc32

from engine.rules.asks import Ending
from engine.rules.controller import PUBLIC, NumbersTurns, PutsSeatsOut, Standing, sole_leader
from engine.rules.match import Match, Position
from engine.rules.setup import Player
from engine.rules.voices import VOICES, Cue

QUIET_TURNS = 5  # the fewest from one reaction to the next, but for going out and the end
_STEPS_KEPT = 30
_BIG_GAIN, _BIG_SETBACK = 0.85, 0.5  # the share of recent steps that it must match or beat


class Reaction(NamedTuple):
    seat: int
    cue: Cue
    text: str


class Glimpse(NamedTuple):
    """The game at its start, between two turns, or at its end."""

    at: int  # the number of entries so far
    turn: int
    standings: tuple[Standing, ...]
    out: frozenset[int] = frozenset()
    winners: tuple[int, ...] | None = None  # once it is over


class Memory(NamedTuple):
    """What the cast keep in mind from one glimpse to the next."""

    last: Glimpse | None = None
    leader: int | None = None  # the last to have led alone
    steps: tuple[float, ...] = ()  # how far scores have moved, which tells what is big in this game
    said: tuple[Reaction, ...] = ()  # each speaker's last line for each cue, the latest last
    quiet_until: int = 0  # a turn


def speakers(players: Sequence[Player]) -> list[int]:
    return [s for s, each in enumerate(players) if each.portrait in VOICES and not each.person]


def react(
    players: Sequence[Player], memory: Memory, now: Glimpse
) -> tuple[Memory, Reaction | None]:
    leader, moved = sole_leader(now.standings), _moved(memory.last, now)
    after = memory._replace(
        last=now,
        leader=memory.leader if leader is None else leader,
        steps=(*memory.steps, *map(abs, moved.values()))[-_STEPS_KEPT:],
    )
    cast = speakers(players)
    cues = [(seat, cue) for seat, cue in _cues(players, memory, now) if seat in cast]
    if not cues:
        return after, None
    # The names are mixed in so that different tables do not all open with the same line.
    texts = [each.name for each in players] + [each.text for each in now.standings]
    pick = crc32(ascii((now.at, texts)).encode())
    seat, cue = cues[pick % len(cues)]
    older = tuple(each for each in memory.said if (each.seat, each.cue) != (seat, cue))
    lines = VOICES[players[seat].portrait][cue]
    last = next((lines.index(each.text) for each in memory.said if each not in older), None)
    line = pick // len(cues) if last is None else last + 1
    reaction = Reaction(seat, cue, lines[line % len(lines)])
    quiet = QUIET_TURNS + len(memory.said) // 2  # the more that has been said, the less is added
    return after._replace(said=(*older, reaction), quiet_until=now.turn + quiet), reaction


def _moved(last: Glimpse | None, now: Glimpse) -> dict[int, float]:
    """The scores that changed. Setting up does not count, nor a tie-break that nobody is shown."""
    if last is None or not last.turn:
        return {}
    return {
        seat: new.score - old.score
        for seat, (old, new) in enumerate(zip(last.standings, now.standings, strict=True))
        if new.score != old.score and new.text != old.text and seat not in now.out
    }


def _cues(players: Sequence[Player], memory: Memory, now: Glimpse) -> Iterator[tuple[int, Cue]]:
    """Who has cause to speak, people included."""
    seats, last = range(len(players)), memory.last
    if now.winners is not None:
        yield from _closing_cues(players, now.winners)
    elif last is None:
        yield from ((seat, Cue.START) for seat in seats)
    elif gone := [seat for seat in speakers(players) if seat in now.out - last.out]:
        yield from ((seat, Cue.OUT) for seat in gone)
    elif last.turn and now.turn >= memory.quiet_until:
        news = [(seat, cue) for seat, cue in _news(memory, now) if seat not in now.out]
        yield from news
        admired = any(players[seat].human and cue in (Cue.LEAD, Cue.GAIN) for seat, cue in news)
        onlookers = [seat for seat in speakers(players) if seat not in dict(news)]
        if admired and onlookers:  # only one, or praise would drown the rest
            yield onlookers[now.at % len(onlookers)], Cue.PRAISE


def _closing_cues(players: Sequence[Player], winners: Sequence[int]) -> list[tuple[int, Cue]]:
    """A winner has the last word, or a loser if most have won."""
    cast = speakers(players)
    if not winners:
        return [(seat, Cue.DRAW) for seat in cast]
    won = [(seat, Cue.WIN) for seat in cast if seat in winners]
    lost = [(seat, Cue.LOSS) for seat in cast if seat not in winners]
    return (lost or won) if len(winners) * 2 > len(players) else (won or lost)


def _news(memory: Memory, now: Glimpse) -> Iterator[tuple[int, Cue]]:
    leader = sole_leader(now.standings)
    if leader is not None and leader != memory.leader:
        yield leader, Cue.LEAD
        if memory.leader is not None:
            yield memory.leader, Cue.OVERTAKEN
    for seat, step in _moved(memory.last, now).items():
        matched = sum(abs(step) >= other for other in memory.steps)
        if matched >= len(memory.steps) * (_BIG_GAIN if step > 0 else _BIG_SETBACK):
            yield seat, Cue.GAIN if step > 0 else Cue.SETBACK


class Reactions:
    """Those of one match. Each is worked out when it is first wanted, and again after undo."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._known: list[tuple[Position, Memory, Reaction | None]] = []

    def at(self, at: int) -> Reaction | None:
        """What is said once the log has this many entries."""
        positions, players, known = self._match.positions, self._match.setup.players, self._known
        if not speakers(players):
            return None
        del known[len(positions) :]
        while known and known[-1][0] is not positions[len(known) - 1]:
            known.pop()
        for index in range(len(known), at + 1):
            memory, reaction = known[-1][1] if known else Memory(), None
            if now := self._glimpse(index, memory.last):
                memory, reaction = react(players, memory, now)
            known.append((positions[index], memory, reaction))
        return known[at][2]

    def _glimpse(self, at: int, last: Glimpse | None) -> Glimpse | None:
        """None in the middle of a turn, when the standings have not settled."""
        match, rules = self._match, self._match.rules
        state, ask = match.positions[at].state, match.positions[at].ask
        turn = rules.turn_number(state) if isinstance(rules, NumbersTurns) else at
        winners = ask.winners if isinstance(ask, Ending) else None
        if last and turn == last.turn and winners is None:
            return None
        out = rules.seats_out(state) if turn and isinstance(rules, PutsSeatsOut) else ()
        return Glimpse(at, turn, rules.standings(match.view(PUBLIC, at)), frozenset(out), winners)
