"""A whole game as text: all that the rules asked, and all that each seat saw.

A line that begins with `>` is an entry of the log. Above it is what was asked, and below it what
followed. A line marked like `[public p2]` was seen by those eyes alone, where `replay`
sees every secret. `shown` is given where it differs from the events themselves. Views and
standings give only what changed, and values count seats from 0.
"""

from pathlib import Path

from msgspec import Struct

from engine.rules.asks import Chance, Decision, Ending, Race
from engine.rules.controller import PUBLIC
from tests.matches import start
from tests.playthroughs.spelling import brief, changes, spell

FOLDER = Path(__file__).parent / "recorded"


class Recording(Struct, frozen=True):
    game: str
    players: int
    options: dict[str, str]  # only those that are set, so that a new option disturbs nothing
    seed: int
    log: list[str]

    @property
    def path(self):
        options = (f"{name}={value}" for name, value in self.options.items())
        return FOLDER / (".".join([self.game, str(self.players), *options]) + ".txt")


def read(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    game, players, options, seed = (line.partition(":")[2].strip() for line in lines[:4])
    chosen = dict(option.split("=") for option in options.split())
    log = [line[2:] for line in lines if line.startswith("> ")]
    return Recording(game, int(players), chosen, int(seed), log)


def recordings():
    return [read(path) for path in sorted(FOLDER.glob("*.txt"))]


def transcript(recording):
    """The lines, made by playing the recorded log through today's rules."""
    match = start(
        recording.game, recording.players, recording.options, seed=recording.seed, saved=True
    )
    seats = range(recording.players)
    watchers = {"public": PUBLIC} | {_seat(s): frozenset({s}) for s in seats}
    watchers["replay"] = frozenset(seats)

    yield f"game: {recording.game}"
    yield f"players: {recording.players}"
    yield " ".join(["options:", *(f"{k}={v}" for k, v in recording.options.items())])
    yield f"seed: {recording.seed}"
    yield f"secrecy: {match.rules.secrecy.name}"
    yield from _seen(match, watchers)
    for number, entry in enumerate(recording.log, 1):
        yield ""
        yield f"{number}. {_asked(match)}"
        yield f"> {entry}"
        match.play(entry)
        for event in match.positions[-1].events:
            yield f"event {_event(event)}" + " reveals" * match.rules.reveals(event)
        yield from _seen(match, watchers)
    yield ""
    yield _asked(match)


def _asked(match):
    match ask := match.ask:
        case Decision():
            return f"{_seat(ask.seat)} decides{' in private' * ask.private}: {brief(ask.moves)}"
        case Chance():
            again = " with repeats" * ask.repeats
            what = f"{ask.verb} {ask.count} of {brief(ask.words)}{again}"
            return f"chance for {_seat(ask.seat)}: {what}; the seed gives {ask.outcome(match.luck)}"
        case Race():
            moves = (f"{_seat(seat)} {brief(moves)}" for seat, moves in enumerate(ask.moves))
            return f"race from {ask.now} to {ask.until}: {' '.join(moves)}"
        case Ending():
            verdict = match.setup.verdict(ask.winners)
            return f"ending: winners {spell(ask.winners)} after {ask.turns} turns. {verdict}"


def _seen(match, watchers):
    """What the last entry showed, with each line given once for all the eyes that share it."""
    at, rules = len(match.log), match.rules
    topics = {"shown": {}, "history": {}, "view": {}, "standings": {}}
    for name, eyes in watchers.items():
        events = match.events(eyes)
        view, before = match.view(eyes), match.view(eyes, at - 1) if at else None
        standings = changes(rules.standings(before) if at else None, rules.standings(view), "seats")
        told = {
            "shown": [] if events == [*match.positions[at].events] else [_events(events)],
            "history": [f"{_seat(r.seat)}: {r.text}" for r in match.remarks(eyes, at)],
            "view": changes(before, view),
            "standings": standings,
        }
        for topic, parts in told.items():
            for nth, part in enumerate(parts):  # the history has an order, and may repeat itself
                key = nth if topic == "history" else 0, part
                topics[topic].setdefault(key, []).append(name)

    for topic, parts in topics.items():
        shared = {}
        for (nth, part), names in parts.items():
            who = "" if len(names) == len(watchers) else f"[{' '.join(names)}] "
            shared.setdefault((nth, who), []).append(part)
        for (_, who), same in sorted(shared.items(), key=lambda item: item[0][0]):
            yield f"{who}{topic} {' '.join(same)}"


def _events(events):
    return " ".join(map(_event, events)) or "nothing"


def _event(event):
    return type(event).__name__ + spell(event)


def _seat(seat):
    return "nobody" if seat is None else f"p{seat + 1}"
