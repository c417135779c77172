"""Computer players for Line of Sight. Both measure a position in rolls still needed."""

from functools import lru_cache
from random import Random

from engine.rules.asks import Decision
from games.line_of_sight.rules import OUT, PAD, LineOfSight, State, Tokens, placed, spell

_ODDS = {total: (6 - abs(total - 7)) / 36 for total in range(2, 13)}


def easy(rules: LineOfSight, view: State, ask: Decision, rng: Random) -> str:
    """Takes the exit when it is offered, and otherwise moves any sentry."""
    total, ends = sum(view.dice), rules.layout.sides[ask.seat].ends
    for step in rules.movable(view.tokens[ask.seat], total):
        if rules.cross(ask.seat, rules.walk(ask.seat, step, total)) in ends:
            return spell(step)
    return rng.choice(ask.moves)


def normal(rules: LineOfSight, view: State, ask: Decision, rng: Random) -> str:
    """Weighs each move by its fights and by the rival's best answer to every roll."""
    seat, total = ask.seat, sum(view.dice)

    def worth(step: int) -> float:
        outcomes = _outcomes(rules, view.tokens, seat, step, total)
        return -sum(odds * _best_turn(rules, tokens, 1 - seat) for odds, tokens in outcomes)

    return spell(max(rules.movable(view.tokens[seat], total), key=worth))


def _best_turn(rules: LineOfSight, tokens: Tokens, seat: int) -> float:
    """The lead that this seat can expect after its next roll."""
    now = _lead(rules, tokens, seat)
    if max(tokens[1 - seat]) == OUT:
        return now
    expected = 0.0
    for total, chance in _ODDS.items():
        leads = (
            sum(odds * _lead(rules, after, seat) for odds, after in outcomes)
            for step in rules.movable(tokens[seat], total)
            for outcomes in [_outcomes(rules, tokens, seat, step, total)]
        )
        expected += chance * max(leads, default=now)
    return expected


def _outcomes(
    rules: LineOfSight, tokens: Tokens, seat: int, start: int, total: int
) -> list[tuple[float, Tokens]]:
    """Each way in which a move and its fights can end, with its probability."""
    token = tokens[seat].index(start)
    stop = rules.cross(seat, rules.walk(seat, start, total))
    odds, outcomes = 1.0, []
    for enemy in rules.seen(tokens, seat, stop):
        odds /= 2
        outcomes.append((odds, placed(tokens, seat, token, PAD)))
        tokens = placed(tokens, 1 - seat, enemy, PAD)
    survivor = OUT if stop in rules.layout.sides[seat].ends else stop
    return [*outcomes, (odds, placed(tokens, seat, token, survivor))]


def _lead(rules: LineOfSight, tokens: Tokens, seat: int) -> float:
    needed = _rolls_needed(rules)
    return sum(needed[1 - seat][step] for step in tokens[1 - seat]) - sum(
        needed[seat][step] for step in tokens[seat]
    )


@lru_cache(maxsize=4)
def _rolls_needed(rules: LineOfSight) -> list[dict[int, float]]:
    """For each seat and step, the rolls that a lone sentry needs on average to get out."""
    tables = []
    for seat, side in enumerate(rules.layout.sides):
        needed = dict.fromkeys(range(OUT, len(side.loop) + 1), 0.0)
        for _sweep in range(100):
            for step in range(len(side.loop), OUT, -1):
                rolls = 1.0
                for total, chance in _ODDS.items():
                    stop = step
                    if rules.movable((step,), total):
                        stop = rules.cross(seat, rules.walk(seat, step, total))
                    rolls += 0 if stop in side.ends else chance * needed[stop]
                needed[step] = rolls
        tables.append(needed)
    return tables
