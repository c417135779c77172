"""One game between computer seats, as fast as the rules allow."""

from typing import Any

from engine.bots.racers import Racers
from engine.bots.seats import decide
from engine.rules.asks import Ask, Chance, Decision, Ending
from engine.rules.game import AnyRules
from engine.rules.match import luck_stream
from engine.rules.setup import Setup

MOVE_LIMIT = 20_000

Trail = list[tuple[Any, Ask]]
"""Each state of a game, with what it asked for."""


def play_out(
    setup: Setup, rules: AnyRules, limit: int = MOVE_LIMIT, trail: Trail | None = None
) -> tuple[list[str], Ending | None]:
    """The log, and the ending unless the game was cut off after `limit` entries.

    It is the game that a Match would play from the same setup. Its positions go into `trail`.
    """
    luck = luck_stream(setup.seed)
    racers: Racers | None = None
    log: list[str] = []
    state = rules.start()
    while not isinstance(ask := rules.ask(state), Ending):
        if len(log) == limit:
            return log, None
        if trail is not None:
            trail.append((state, ask))
        number = luck()
        if isinstance(ask, Decision):
            kind = setup.players[ask.seat].kind
            view = None if kind == "random" else rules.view(state, frozenset({ask.seat}))
            racers, entry = None, decide(setup.game, rules, kind, view, ask, number)
        elif isinstance(ask, Chance):
            racers, entry = None, ask.outcome(number)
        else:
            racers = racers or Racers(setup, rules, number)
            due = racers.due(state, ask, ask.until)
            assert due is not None
            entry = due
        log.append(entry)
        state = rules.apply(state, entry)[0]
    if trail is not None:
        trail.append((state, ask))
    return log, ask
