"""Computer players for Line of Sight. They measure a position in rolls still needed."""

from collections import Counter
from functools import cache, lru_cache
from itertools import product
from math import fsum
from random import Random

from engine.bots.search import prospects
from engine.rules.asks import Decision
from games.line_of_sight.rules.controller import LineOfSight, spell
from games.line_of_sight.rules.state import OUT, PAD, State, Tokens, placed

_CLOSE = 14  # a lead of this many rolls is taken to win three games in four
_SPARE = 0.2  # the worth of a sentry's progress, when nearer ones are enough for the goal


def easy(rules: LineOfSight, view: State, ask: Decision, rng: Random) -> str:
    """Takes the exit when it is offered, and otherwise moves any sentry."""
    total, ends = sum(view.dice), rules.layout.sides[ask.seat].ends
    for step in rules.movable(view.tokens[ask.seat], total):
        if rules.stop(ask.seat, step, total) in ends:
            return spell(step)
    return rng.choice(ask.moves)


def normal(rules: LineOfSight, view: State, ask: Decision, rng: Random) -> str:
    """Weighs each move by its fights and by the rival's best answer to every roll."""
    seat, total = ask.seat, sum(view.dice)

    def danger(step: int) -> float:
        outcomes = _outcomes(rules, view.tokens, seat, step, total)
        return fsum(odds * _best_turn(rules, tokens, 1 - seat) for odds, tokens in outcomes)

    return spell(min(rules.movable(view.tokens[seat], total), key=danger))


def hard(rules: LineOfSight, view: State, ask: Decision, rng: Random) -> str:
    """Follows every roll and fight of the next two turns, and so gambles only when behind.

    The averages are exact. Sampled play-outs are too noisy for moves that differ so little.
    """

    def after_move(tokens: Tokens, seat: int, step: int, total: int, turns: int) -> float:
        outcomes = _outcomes(rules, tokens, seat, step, total)
        return 1 - fsum(odds * before_roll(left, 1 - seat, turns) for odds, left in outcomes)

    @cache
    def before_roll(tokens: Tokens, seat: int, turns: int) -> float:
        """This seat's chance of winning."""
        if rules.has_won(tokens[1 - seat]):
            return 0
        if turns == 0:
            return prospects(_lead(rules, tokens, seat) + 0.5, _CLOSE)
        expected = 0.0
        for total, chance in _odds(rules.dice).items():
            if steps := rules.movable(tokens[seat], total):
                best = max(after_move(tokens, seat, step, total, turns - 1) for step in steps)
            else:
                best = 1 - before_roll(tokens, 1 - seat, turns - 1)
            expected += chance * best
        return expected

    seat, total = ask.seat, sum(view.dice)
    steps = rules.movable(view.tokens[seat], total)
    return spell(max(steps, key=lambda step: after_move(view.tokens, seat, step, total, 2)))


def _best_turn(rules: LineOfSight, tokens: Tokens, seat: int) -> float:
    """The lead that this seat can expect after its next roll."""
    now = _lead(rules, tokens, seat)
    if rules.has_won(tokens[1 - seat]):
        return now
    expected = 0.0
    for total, chance in _odds(rules.dice).items():
        steps = rules.movable(tokens[seat], total)
        leads = (_gain(rules, tokens, seat, step, total) for step in steps)
        expected += chance * max(leads, default=now)
    return expected


def _gain(rules: LineOfSight, tokens: Tokens, seat: int, start: int, total: int) -> float:
    outcomes = _outcomes(rules, tokens, seat, start, total)
    return fsum(odds * _lead(rules, after, seat) for odds, after in outcomes)


def _outcomes(
    rules: LineOfSight, tokens: Tokens, seat: int, start: int, total: int
) -> list[tuple[float, Tokens]]:
    """Each way in which a move and its fights can end, with its probability."""
    token = tokens[seat].index(start)
    stop = rules.stop(seat, start, total)
    odds, outcomes = 1.0, []
    for enemy in rules.seen(tokens, seat, stop):
        odds /= 2
        outcomes.append((odds, placed(tokens, seat, token, PAD)))
        tokens = placed(tokens, 1 - seat, enemy, PAD)
    survivor = OUT if stop in rules.layout.sides[seat].ends else stop
    return [*outcomes, (odds, placed(tokens, seat, token, survivor))]


def _lead(rules: LineOfSight, tokens: Tokens, seat: int) -> float:
    needed = rolls_needed(rules)

    def still_to_do(side: int) -> float:
        rolls = sorted([needed[side][step] for step in tokens[side]])
        return fsum(rolls[: rules.goal]) + _SPARE * sum(rolls[rules.goal :])

    return still_to_do(1 - seat) - still_to_do(seat)


@cache
def _odds(dice: int) -> dict[int, float]:
    """The chance of each total."""
    ways = Counter(map(sum, product(range(1, 7), repeat=dice)))
    return {total: count / 6**dice for total, count in ways.items()}


@lru_cache(maxsize=4)
def rolls_needed(rules: LineOfSight) -> list[dict[int, float]]:
    """For each seat and step, the rolls that a lone sentry needs on average to get out."""
    tables = []
    for seat, side in enumerate(rules.layout.sides):
        needed = dict.fromkeys(range(OUT, len(side.loop) + 1), 0.0)
        for _sweep in range(100):
            for step in range(len(side.loop), OUT, -1):
                rolls = 1.0
                for total, chance in _odds(rules.dice).items():
                    stop = rules.stop(seat, step, total) if rules.movable((step,), total) else step
                    rolls += 0 if stop in side.ends else chance * needed[stop]
                needed[step] = rolls
        tables.append(needed)
    return tables
