"""One game between computer seats, as fast as the rules allow."""

from engine.bots.racers import Racers
from engine.bots.seats import decide
from engine.rules.asks import Chance, Decision, Ending
from engine.rules.game import AnyRules
from engine.rules.match import luck_stream
from engine.rules.setup import Setup

MOVE_LIMIT = 20_000


def play_out(
    setup: Setup, rules: AnyRules, limit: int = MOVE_LIMIT
) -> tuple[list[str], Ending | None]:
    """The log, and the ending unless the game was cut off after `limit` entries.

    It is the game that a Match would play from the same setup, without keeping its positions.
    """
    kinds = [player.kind for player in setup.players]
    eyes = [frozenset({seat}) for seat in range(len(kinds))]
    luck = luck_stream(setup.seed)
    racers: Racers | None = None
    log: list[str] = []
    state = rules.start()
    while True:
        ask = rules.ask(state)
        if isinstance(ask, Ending):
            return log, ask
        if len(log) == limit:
            return log, None
        if isinstance(ask, Decision):
            kind = kinds[ask.seat]
            view = None if kind == "random" else rules.view(state, eyes[ask.seat])
            entry, racers = decide(setup.game, rules, kind, view, ask, luck()), None
        elif isinstance(ask, Chance):
            entry, racers = ask.outcome(luck()), None
        else:
            number = luck()
            racers = racers or Racers(setup, rules, number)
            due = racers.due(state, ask, ask.until)
            assert due is not None
            entry = due
        log.append(entry)
        state = rules.apply(state, entry)[0]
