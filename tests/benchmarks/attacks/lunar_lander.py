"""Plain strategies against Lunar Lander: `python -m tests.benchmarks.attacks.lunar_lander`."""

import sys

from games.lunar_lander.bots import levels
from games.lunar_lander.bots.pricing import fillers, hand_of, market_of, towards
from games.lunar_lander.rules.cards import kind_of
from games.lunar_lander.rules.state import Phase
from tests.benchmarks.attacks.duels import report


def launcher(fuel):
    """Fits its best parts, never trades, and adds boosters until it has this fuel or enough."""

    def play(rules, view, ask, rng):
        crew = view.open.crews[ask.seat]
        if "launch" in ask.moves:
            boosts = [move for move in ask.moves if move.startswith("boost")]
            carried = rules.fuel.of(*crew.ship)
            enough = crew.score + rules.fuel.points(carried, 2) >= rules.goal
            if carried >= fuel or enough or not boosts:
                return "launch"
            return max(boosts, key=lambda move: rules.fuel.of(move.split()[1]))
        for aloof in ("draw", "decline"):
            if aloof in ask.moves:
                return aloof
        return levels.normal(rules, view, ask, rng)

    return play


def hawker(gaps, pick):
    """Plays as `hard`, but shows a part on every turn when it is stuck with so few gaps.

    It sells only for a part that fills a gap. `pick` is min or max, for its worst or best bait.
    """

    def play(rules, view, ask, rng):
        ship, hand = view.open.crews[ask.seat].ship, hand_of(view, ask.seat)
        if view.open.phase is Phase.SUPPLY:
            stuck = 0 < ship.count("") <= gaps and not fillers(ship, hand)
            baits = fillers(view.open.crews[1 - ask.seat].ship, hand) or hand
            return f"show {pick(baits, key=rules.fuel.of)}" if stuck else "draw"
        if view.open.phase is Phase.ANSWER:
            return "accept" if fillers(ship, market_of(view).bid) else "refuse"
        return levels.hard(rules, view, ask, rng)

    return play


def lowballer(rules, view, ask, rng):
    """Plays as `hard`, shows its worst part on every turn, and bids it for any better one.

    It sells for two parts, or for one that fills a gap, but only on a turn that it would waste.
    """
    ship, hand = view.open.crews[ask.seat].ship, hand_of(view, ask.seat)
    spare = [part for part in hand if ship[kind_of(part)]]
    worst = min(spare, key=rules.fuel.of, default="")
    match view.open.phase:
        case Phase.SUPPLY:
            return f"show {worst}" if worst else "draw"
        case Phase.ANSWER:
            bid, idle = market_of(view).bid, not all(ship) and not fillers(ship, hand)
            return "accept" if idle and (len(bid) > 1 or fillers(ship, bid)) else "refuse"
        case Phase.CALL:
            better = worst and rules.fuel.of(market_of(view).part) > rules.fuel.of(worst)
            return "look" if better else "decline"
        case Phase.BID:
            return towards(view.hands[ask.seat].picked, (worst,))
    return levels.hard(rules, view, ask, rng)


STRATEGIES = {
    "normal": levels.normal,
    "launch-at-once": launcher(0),
    "boost-to-400": launcher(400),
    "boost-to-480": launcher(480),
    "boost-to-the-full": launcher(1000),
    "hawk-the-worst": hawker(2, min),
    "hawk-the-best": hawker(1, max),
    "lowball": lowballer,
}


def main(arguments=()):
    report(arguments, "lunar-lander", STRATEGIES, 200)


if __name__ == "__main__":
    main(sys.argv[1:])
