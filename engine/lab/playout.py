"""One game between computer seats, as fast as the rules allow."""

from itertools import repeat
from math import floor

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
    luck, ask_of, apply = luck_stream(setup.seed), rules.ask, rules.apply
    racers: Racers | None = None
    log: list[str] = []
    state = rules.start()
    # Random seats and simple throws are answered here, as decide() and outcome() would answer
    # them: in the quickest games, those calls would be much of the work. So would isinstance().
    for _ in repeat(None, limit):
        ask = ask_of(state)
        if type(ask) is Decision:
            racers, kind = None, kinds[ask.seat]
            if kind == "random":
                moves = ask.moves
                entry = moves[floor(luck() * len(moves))]
            else:
                view = rules.view(state, frozenset({ask.seat}))
                entry = decide(setup.game, rules, kind, view, ask, luck())
        elif type(ask) is Chance:
            racers, entries = None, ask.entries
            entry = entries[floor(luck() * len(entries))] if entries else ask.outcome(luck())
        elif type(ask) is Ending:
            return log, ask
        else:
            number = luck()
            racers = racers or Racers(setup, rules, number)
            due = racers.due(state, ask, ask.until)
            assert due is not None
            entry = due
        log.append(entry)
        state = apply(state, entry)[0]
    ask = ask_of(state)
    return log, ask if isinstance(ask, Ending) else None
