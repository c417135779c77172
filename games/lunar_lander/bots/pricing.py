"""What parts, turns and trades are worth, in expected points."""

from itertools import combinations

from engine.rules.piles import with_cards, without
from games.lunar_lander.rules.cards import KINDS, NO_SHIP, Parts, Ship, kind_of, scrap_of
from games.lunar_lander.rules.controller import LunarLander
from games.lunar_lander.rules.state import Market, View

# These points are for ships of _USUAL_FUEL, and grow with the fuel that parts carry.
_USUAL_FUEL = 260
_TURN = 48  # a usual landing, over the five or so turns that it takes
_GOOD_LANDING = 350
_HAVING = 70  # for not having to wait for a part of some kind

_PER_FUEL = 2.2  # points that one more unit of fuel adds to a usual landing
_LATER = 0.55  # a part for the next ship counts this much, since a draw may yet supply it
_SULK_ROUNDS = 4  # how long the table is left in peace after a part found no buyer


def turn_worth(rules: LunarLander) -> float:
    return _scaled(rules, _TURN)


def in_reach(rules: LunarLander) -> float:
    """Above this score, one good landing wins."""
    return rules.goal - _scaled(rules, _GOOD_LANDING)


def _scaled(rules: LunarLander, points: int) -> float:
    return points * rules.fuel.usual / _USUAL_FUEL


def _poorest(rules: LunarLander) -> int:
    return min(rules.fuel.by_rank.values())


def _rank_step(rules: LunarLander) -> float:
    """The fuel between one rank and the next."""
    fuels = rules.fuel.by_rank.values()
    return (max(fuels) - min(fuels)) / (len(fuels) - 1)


def stock_worth(rules: LunarLander, ship: Ship, hand: Parts) -> float:
    """The points in a hand: in full for this ship's gaps, and less for each ship after it."""
    worth, having, poorest = 0.0, _scaled(rules, _HAVING), _poorest(rules)
    for kind in range(len(KINDS)):
        weight = _LATER if ship[kind] else 1.0
        for fuel in sorted((rules.fuel.of(p) for p in hand if kind_of(p) == kind), reverse=True):
            worth += weight * (having + (fuel - poorest) * _PER_FUEL)
            weight *= _LATER
    return worth


def best_build(rules: LunarLander, view: View, seat: int) -> str:
    crews, hand = view.open.crews, hand_of(view, seat)
    ship = crews[seat].ship
    if rules.is_sealed(ship):
        return _boost_or_launch(rules, view, seat)
    if gaps := fillers(ship, hand):
        return f"fit {max(gaps, key=rules.fuel.of)}"  # the poorer kinds have longer to be bettered
    refit, more = best_refit(rules, ship, hand)
    if not all(ship):
        return f"fit {refit}" if more > 0 else "pass"
    hurried = any(
        all(c.ship) and c.score > in_reach(rules) for s, c in enumerate(crews) if s != seat
    )
    fuel = rules.fuel.of(*ship)
    gain = prospect(rules, view, seat, fuel + more) - prospect(rules, view, seat, fuel)
    # The better part would have served the next ship, so only some of its gain is new.
    pays = gain - more * _PER_FUEL * _LATER > turn_worth(rules)
    return f"fit {refit}" if more > 0 and pays and not hurried else "launch"


def _boost_or_launch(rules: LunarLander, view: View, seat: int) -> str:
    part, gain = best_booster(rules, view, seat)
    rivals = (rival for rival in range(rules.players) if rival != seat)
    hurried = any(_winning_chance(rules, view, rival) > 0.5 for rival in rivals)
    last_chance = hurried and _winning_chance(rules, view, seat) > 0
    return f"boost {part}" if gain > turn_worth(rules) and not last_chance else "launch"


def best_booster(rules: LunarLander, view: View, seat: int) -> tuple[str, float]:
    """The part to strap on, and the points that it adds after the risk and its own worth."""
    ship, hand = view.open.crews[seat].ship, hand_of(view, seat)
    fuel, risk = rules.fuel.of(*ship), rules.risk / 6
    now = prospect(rules, view, seat, fuel) + stock_worth(rules, NO_SHIP, hand) * _LATER

    def gain(part: str) -> float:
        more = fuel + rules.fuel.of(part)
        flight = (1 - risk) * prospect(rules, view, seat, more) + risk * rules.fuel.salvage(more)
        return flight + stock_worth(rules, NO_SHIP, without(hand, (part,))) * _LATER - now

    gains = {part: gain(part) for part in dict.fromkeys(hand) if rules.takes_booster(ship)}
    return max(gains.items(), key=lambda each: each[1], default=("", 0))


def _winning_chance(rules: LunarLander, view: View, seat: int) -> float:
    """If this seat's ship were launched as it is."""
    crew, landings = view.open.crews[seat], view.open.landings
    scores = (rules.fuel.points(rules.fuel.of(*crew.ship), card) for card in landings)
    return all(crew.ship) * sum(crew.score + each >= rules.goal for each in scores) / len(landings)


def best_refit(rules: LunarLander, ship: Ship, hand: Parts) -> tuple[str, int]:
    """The part that would add most fuel, and how much."""
    gains = {part: rules.fuel.of(part) - rules.fuel.of(ship[kind_of(part)]) for part in hand}
    return max(gains.items(), key=lambda gain: gain[1], default=("", 0))


def prospect(rules: LunarLander, view: View, seat: int, fuel: int) -> float:
    """The mean score over the landing cards that are left."""
    landings = view.open.landings
    return sum(_prize(rules, view, seat, rules.fuel.points(fuel, m)) for m in landings) / len(
        landings
    )


def _prize(rules: LunarLander, view: View, seat: int, points: int) -> float:
    """Reaching the goal saves building another ship, and points beyond it are worth nothing."""
    needed = rules.goal - view.open.crews[seat].score
    return needed + 5 * turn_worth(rules) if points >= needed else points


def best_scrap(rules: LunarLander, view: View, seat: int) -> str:
    flight, ship, hand = view.open.flight, view.open.crews[seat].ship, hand_of(view, seat)
    assert flight
    fuel = rules.fuel.of(*ship) + scrap_of(*flight.scrapped)

    def worth(burnt: Parts) -> float:
        points = rules.fuel.points(fuel + scrap_of(*burnt), flight.multiplier)
        return _prize(rules, view, seat, points) + stock_worth(rules, NO_SHIP, without(hand, burnt))

    best = max(_handfuls(hand, rules.most_scrap - len(flight.scrapped)), key=worth)
    return f"scrap {best[0]}" if best else "descend"


def baits(rules: LunarLander, view: View, seat: int) -> list[str]:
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
        if rival != seat and view.hands[rival].size > 1 and other.score < in_reach(rules)
        for part in fillers(other.ship, hand)
        if rules.fuel.of(part) >= _poorest(rules) + _rank_step(rules)
        and not any(kind_of(held) == kind_of(part) for held in other.known)
    ]


def best_bid(rules: LunarLander, view: View, seat: int) -> Parts:
    """The cheapest parts that the seller has a use for, if the shown part is worth more."""
    part, hand = market_of(view).part, hand_of(view, seat)
    ship, seller = view.open.crews[seat].ship, view.open.crews[view.open.seat]
    if seller.score > in_reach(rules):
        return ()  # it might be the last part of the winning ship
    now = stock_worth(rules, ship, hand)

    def profit(bid: Parts) -> float:
        return stock_worth(rules, ship, with_cards(without(hand, bid), (part,))) - now

    def tempting(bid: Parts) -> bool:
        if all(seller.ship):
            return len(bid) > 1 and rules.fuel.of(*bid) >= rules.fuel.of(part) + _poorest(rules)
        useful = any(kind_of(each) != kind_of(part) for each in fillers(seller.ship, bid))
        return useful and _fair_price(rules, part, bid)

    best = max(filter(tempting, _handfuls(hand, 2)), key=profit, default=())
    return best if best and profit(best) > turn_worth(rules) / 4 else ()


def acceptable(rules: LunarLander, view: View, seat: int) -> bool:
    """A trade costs the draw, and the part that could have been fitted in this turn."""
    market, hand, ship = market_of(view), hand_of(view, seat), view.open.crews[seat].ship
    buyer = view.open.crews[market.bidder]
    if buyer.score > in_reach(rules) and fillers(buyer.ship, (market.part,)):
        return False
    if not _fair_price(rules, market.part, market.bid):
        return False
    after = with_cards(without(hand, (market.part,)), market.bid)
    gain = stock_worth(rules, ship, after) - stock_worth(rules, ship, hand)
    if all(ship) or fillers(ship, hand):
        return gain > 2 * turn_worth(rules)
    gaps = ship.count("")
    waiting = len(KINDS) / gaps - 1 if gaps else 0  # draws, on average, before one fits
    return gain + (
        waiting * turn_worth(rules) / 2 if fillers(ship, market.bid) else 0
    ) > turn_worth(rules)


def _fair_price(rules: LunarLander, part: str, bid: Parts) -> bool:
    """At most one rank down. Any more gives the buyer more points than the wait would cost."""
    return rules.fuel.of(*bid) >= rules.fuel.of(part) - _rank_step(rules)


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
