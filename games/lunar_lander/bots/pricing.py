"""What parts, turns and trades are worth, in expected points."""

from itertools import combinations

from engine.rules.piles import with_cards, without
from games.lunar_lander.rules.cards import KINDS, Parts, Ship, fuel_of, kind_of, scrap_of
from games.lunar_lander.rules.controller import GOAL, MOST_SCRAP, LunarLander
from games.lunar_lander.rules.state import Market, View

TURN = 48  # points: a usual landing, over the five or so turns that it takes
IN_REACH = GOAL - 350  # above this score, one good landing wins
_PER_FUEL = 2.2  # points that one more unit of fuel adds to a usual landing
_HAVING = 70  # points for not having to wait for a part of some kind
_LATER = 0.55  # a part for the next ship counts this much, since a draw may yet supply it
_SULK_ROUNDS = 4  # how long the table is left in peace after a part found no buyer


def stock_worth(ship: Ship, hand: Parts) -> float:
    """The points in a hand: in full for this ship's gaps, and less for each ship after it."""
    worth = 0.0
    for kind in range(len(KINDS)):
        weight = _LATER if ship[kind] else 1.0
        for fuel in sorted((fuel_of(p) for p in hand if kind_of(p) == kind), reverse=True):
            worth += weight * (_HAVING + (fuel - 50) * _PER_FUEL)
            weight *= _LATER
    return worth


def best_build(rules: LunarLander, view: View, seat: int) -> str:
    crews, hand = view.open.crews, hand_of(view, seat)
    ship = crews[seat].ship
    if gaps := fillers(ship, hand):
        return f"fit {max(gaps, key=fuel_of)}"  # the poorer kinds have longer to be bettered
    refit, more = best_refit(ship, hand)
    if not all(ship):
        return f"fit {refit}" if more > 0 else "pass"
    hurried = any(all(c.ship) and c.score > IN_REACH for s, c in enumerate(crews) if s != seat)
    fuel = fuel_of(*ship)
    gain = prospect(rules, view, seat, fuel + more) - prospect(rules, view, seat, fuel)
    # The better part would have served the next ship, so only some of its gain is new.
    pays = gain - more * _PER_FUEL * _LATER > TURN
    return f"fit {refit}" if more > 0 and pays and not hurried else "launch"


def best_refit(ship: Ship, hand: Parts) -> tuple[str, int]:
    """The part that would add most fuel, and how much."""
    gains = {part: fuel_of(part) - fuel_of(ship[kind_of(part)]) for part in hand}
    return max(gains.items(), key=lambda gain: gain[1], default=("", 0))


def prospect(rules: LunarLander, view: View, seat: int, fuel: int) -> float:
    """The mean score over the landing cards that are left."""
    landings = view.open.landings
    return sum(_prize(view, seat, rules.points(fuel, m)) for m in landings) / len(landings)


def _prize(view: View, seat: int, points: int) -> int:
    """Reaching the goal saves building another ship, and points beyond it are worth nothing."""
    needed = GOAL - view.open.crews[seat].score
    return needed + 5 * TURN if points >= needed else points


def best_scrap(rules: LunarLander, view: View, seat: int) -> str:
    flight, ship, hand = view.open.flight, view.open.crews[seat].ship, hand_of(view, seat)
    assert flight
    fuel = fuel_of(*ship) + scrap_of(*flight.scrapped)

    def worth(burnt: Parts) -> float:
        points = rules.points(fuel + scrap_of(*burnt), flight.multiplier)
        return _prize(view, seat, points) + stock_worth(("",) * len(KINDS), without(hand, burnt))

    best = max(_handfuls(hand, MOST_SCRAP - len(flight.scrapped)), key=worth)
    return f"scrap {best[0]}" if best else "descend"


def baits(view: View, seat: int) -> list[str]:
    """When stuck for its last part, the decent ones in its hand that a rival's ship lacks."""
    table, hand = view.open, hand_of(view, seat)
    crew = table.crews[seat]
    sulking = crew.spurned is not None and (
        table.turns - crew.spurned < _SULK_ROUNDS * len(table.crews)
    )
    if sulking or crew.ship.count("") != 1 or fillers(crew.ship, hand):
        return []
    return [
        part
        for rival, other in enumerate(table.crews)
        if rival != seat and view.hands[rival].size > 1 and other.score < IN_REACH
        for part in fillers(other.ship, hand)
        if fuel_of(part) >= 60 and not any(kind_of(held) == kind_of(part) for held in other.known)
    ]


def best_bid(view: View, seat: int) -> Parts:
    """The cheapest parts that the seller has a use for, if the shown part is worth more."""
    part, hand = market_of(view).part, hand_of(view, seat)
    ship, seller = view.open.crews[seat].ship, view.open.crews[view.open.seat]
    if seller.score > IN_REACH:
        return ()  # it might be the last part of the winning ship
    now = stock_worth(ship, hand)

    def profit(bid: Parts) -> float:
        return stock_worth(ship, with_cards(without(hand, bid), (part,))) - now

    def tempting(bid: Parts) -> bool:
        if all(seller.ship):
            return len(bid) > 1 and fuel_of(*bid) >= fuel_of(part) + 50
        useful = any(kind_of(each) != kind_of(part) for each in fillers(seller.ship, bid))
        return useful and _fair_price(part, bid)

    best = max(filter(tempting, _handfuls(hand, 2)), key=profit, default=())
    return best if best and profit(best) > TURN / 4 else ()


def acceptable(view: View, seat: int) -> bool:
    """A trade costs the draw, and the part that could have been fitted in this turn."""
    market, hand, ship = market_of(view), hand_of(view, seat), view.open.crews[seat].ship
    buyer = view.open.crews[market.bidder]
    if buyer.score > IN_REACH and fillers(buyer.ship, (market.part,)):
        return False
    if not _fair_price(market.part, market.bid):
        return False
    after = with_cards(without(hand, (market.part,)), market.bid)
    gain = stock_worth(ship, after) - stock_worth(ship, hand)
    if all(ship) or fillers(ship, hand):
        return gain > 2 * TURN
    gaps = ship.count("")
    waiting = len(KINDS) / gaps - 1 if gaps else 0  # draws, on average, before one fits
    return gain + (waiting * TURN / 2 if fillers(ship, market.bid) else 0) > TURN


def _fair_price(part: str, bid: Parts) -> bool:
    """At most one rank down. Any more gives the buyer more points than the wait would cost."""
    return fuel_of(*bid) >= fuel_of(part) - 10


def towards(picked: Parts, bid: Parts) -> str:
    if not bid:
        return "decline"
    if stray := without(picked, bid):
        return f"drop {stray[0]}"
    missing = without(bid, picked)
    return f"add {missing[0]}" if missing else "offer"


def _handfuls(hand: Parts, most: int) -> list[Parts]:
    every = (handful for size in range(most + 1) for handful in combinations(hand, size))
    return list(dict.fromkeys(every))


def fillers(ship: Ship, parts: Parts) -> list[str]:
    """Those of the parts that would fill a gap in the ship."""
    return [part for part in parts if not ship[kind_of(part)]]


def hand_of(view: View, seat: int) -> Parts:
    parts = view.hands[seat].parts
    assert parts is not None
    return parts


def market_of(view: View) -> Market:
    assert view.open.market
    return view.open.market
