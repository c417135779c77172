"""Computer players for Lunar Lander."""

from random import Random

from engine.bots.search import Lookahead, prospects
from engine.rules.asks import Decision
from engine.rules.piles import with_cards, without
from games.lunar_lander.bots import pricing
from games.lunar_lander.bots.pricing import fillers, hand_of, in_reach, market_of, turn_worth
from games.lunar_lander.rules.cards import kind_of
from games.lunar_lander.rules.controller import LunarLander
from games.lunar_lander.rules.state import Phase, State, View


def easy(rules: LunarLander, view: View, ask: Decision, rng: Random) -> str:
    """Fills any gap with any part and launches at once. It trades only to fill a gap."""
    table = view.open
    ship, hand = table.crews[ask.seat].ship, hand_of(view, ask.seat)
    spare = [part for part in hand if ship[kind_of(part)]]
    match table.phase:
        case Phase.OPEN:
            return f"open {rng.choice(hand)}"
        case Phase.BUILD if "launch" in ask.moves:
            return "launch"
        case Phase.BUILD:
            gaps = fillers(ship, hand)
            return f"fit {rng.choice(gaps)}" if gaps else "pass"
        case Phase.CALL:
            return "look" if spare and fillers(ship, (market_of(view).part,)) else "decline"
        case Phase.BID:
            if view.hands[ask.seat].picked:
                return "offer"
            return f"add {rng.choice(spare)}" if spare else "decline"
        case Phase.ANSWER:
            return "accept" if fillers(ship, market_of(view).bid) else "refuse"
        case Phase.SCRAP:
            return "descend"
    return "draw"


def normal(rules: LunarLander, view: View, ask: Decision, rng: Random) -> str:
    """Counts the landing cards, refits or boosts when it pays, and trades only when it is stuck."""
    hand = hand_of(view, ask.seat)
    match view.open.phase:
        case Phase.OPEN:
            return f"open {max(hand, key=rules.fuel.of)}"
        case Phase.SUPPLY:
            move = (
                f"show {max(pricing.baits(rules, view, ask.seat), key=rules.fuel.of, default='')}"
            )
            return move if move in ask.moves else "draw"
        case Phase.CALL:
            return "look" if pricing.best_bid(rules, view, ask.seat) else "decline"
        case Phase.BID:
            return pricing.towards(
                view.hands[ask.seat].picked, pricing.best_bid(rules, view, ask.seat)
            )
        case Phase.ANSWER:
            return "accept" if pricing.acceptable(rules, view, ask.seat) else "refuse"
        case Phase.SCRAP:
            return pricing.best_scrap(rules, view, ask.seat)
    return pricing.best_build(rules, view, ask.seat)


def imagine(rules: LunarLander, view: View, seat: int, rng: Random) -> State:
    """Deal the parts that this seat has not seen to the other hands and the pile."""
    table = view.open
    certain = [
        crew.known if hand.parts is None else hand.parts
        for crew, hand in zip(table.crews, view.hands, strict=True)
    ]
    placed = (
        *certain,
        *(c.ship for c in table.crews),
        table.flight.scrapped if table.flight else (),
    )
    unseen = list(without(rules.deck, (part for parts in placed for part in parts)))
    hands = []
    for parts, hand in zip(certain, view.hands, strict=True):
        guess = [unseen.pop(int(rng.random() * len(unseen))) for _ in range(hand.size - len(parts))]
        hands.append(with_cards(parts, guess))
    return State(table, tuple(unseen), tuple(hands), tuple(hand.picked for hand in view.hands))


def _shortlist(rules: LunarLander, view: View, ask: Decision, rng: Random) -> list[str]:
    """With a whole ship: launch, wait, or make the best refit."""
    if rules.most_boosters:
        booster, _ = pricing.best_booster(rules, view, ask.seat)
        return [normal(rules, view, ask, rng), "launch", f"boost {booster}" if booster else "pass"]
    part, more = pricing.best_refit(rules, view.open.crews[ask.seat].ship, hand_of(view, ask.seat))
    return [normal(rules, view, ask, rng), "launch", f"fit {part}" if more > 0 else "pass"]


def _plain_play(rules: LunarLander, state: State, ask: Decision, rng: Random) -> str:
    if state.open.phase is Phase.SUPPLY:
        return "draw"
    return normal(rules, rules.view(state, frozenset({ask.seat})), ask, rng)


def _lead(rules: LunarLander, state: State, seat: int) -> float:
    turn = turn_worth(rules)
    totals = [crew.score + turn * sum(map(bool, crew.ship)) for crew in state.open.crews]
    return prospects(totals.pop(seat) - max(totals), 250)


_time_the_launch = Lookahead(
    shortlist=_shortlist, policy=_plain_play, imagine=imagine, horizon=60, worth=_lead, steps=6000
)


def hard(rules: LunarLander, view: View, ask: Decision, rng: Random) -> str:
    """Sells less readily, and plays the next turns out before a launch."""
    table = view.open
    if table.phase is Phase.SUPPLY and rules.players == 2:
        return "draw"  # a sale helps the buyer more than the seller, who gives up a turn for it
    # Timing matters when a landing may end the game, or few enough cards are left to foretell it.
    telling = len(table.landings) <= len(rules.landings) // 5
    if "launch" in ask.moves and (telling or any(c.score > in_reach(rules) for c in table.crews)):
        return _time_the_launch(rules, view, ask, rng)
    return normal(rules, view, ask, rng)
