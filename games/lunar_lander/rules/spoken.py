"""Lunar Lander in words, for a screen reader."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.wording import counted, listed
from games.lunar_lander.rules.cards import (
    KIND_NAMES,
    Parts,
    Ship,
    boosters_of,
    in_words,
    name_of,
    scrap_of,
)
from games.lunar_lander.rules.controller import LunarLander
from games.lunar_lander.rules.state import Phase, View


def position(
    rules: LunarLander, view: View, names: Sequence[str], seat: int | None
) -> Iterator[str]:
    table = view.open
    if market := table.market:
        offer = f" {names[market.bidder]} offers {_parts(market.bid)}." if market.bid else ""
        yield f"{names[table.seat]} has {name_of(market.part)} up for trade.{offer}"
    for other in sorted(range(len(names)), key=lambda other: other != seat):
        crew = table.crews[other]
        fitted = f" Fitted: {in_words(filter(None, crew.ship))}." if any(crew.ship) else ""
        seen = f", among them {_parts(crew.known)}" if crew.known else ""
        held = f"{counted(view.hands[other].size, 'part')} in hand{seen}"
        yield f"{_ship(rules, crew.ship, names[other])}{fitted} {held}."
    pads = (
        f"times {pad} costs {cost}, {table.landings.count(pad)} left"
        for pad, cost in rules.fuel.costs.items()
    )
    yield f"Landing cards: {'; '.join(pads)}."
    ranks = (f"{rank.upper()} {fuel}" for rank, fuel in rules.fuel.by_rank.items())
    yield f"Fuel by rank: {', '.join(ranks)}."
    yield f"{counted(view.pile, 'part')} in the pile. First to {rules.goal} points wins."


def hand(rules: LunarLander, view: View, names: Sequence[str], seat: int) -> Iterator[str]:
    held = view.hands[seat]
    yield f"You hold {_parts(held.parts) if held.parts else 'no parts'}."
    if held.picked:
        yield f"You have picked {_parts(held.picked)}."


def glance(rules: LunarLander, view: View, names: Sequence[str], seat: int | None) -> Iterator[str]:
    table = view.open
    if seat is None or table.phase is Phase.OPEN:
        return
    ship = table.crews[seat].ship
    yield _ship(rules, ship, names[seat])
    if table.market and seat != table.seat:
        yield _ship(rules, table.crews[table.seat].ship, names[table.seat])
    elif table.flight:
        fuel = rules.fuel.of(*ship) + scrap_of(*table.flight.scrapped)
        yield f"On {fuel} fuel, the descent {outcome(rules, fuel, table.flight.multiplier)}."
    elif table.phase is Phase.BUILD and all(ship):
        yield _forecast(rules, rules.fuel.of(*ship), table.landings)


def outcome(rules: LunarLander, fuel: int, pad: int) -> str:
    """`scores 240`, `crashes for 30`"""
    verb = "scores" if rules.fuel.lands(fuel, pad) else "crashes for"
    return f"{verb} {rules.fuel.points(fuel, pad)}"


def _forecast(rules: LunarLander, fuel: int, landings: tuple[int, ...]) -> str:
    pads = ", ".join(f"times {pad} {outcome(rules, fuel, pad)}" for pad in sorted(set(landings)))
    return f"A launch averages {round(rules.fuel.mean_points(fuel, landings))} points: {pads}."


def _ship(rules: LunarLander, ship: Ship, name: str) -> str:
    if not any(ship):
        return f"{name}’s ship has no parts."
    gaps = [kind for kind, part in zip(KIND_NAMES, ship, strict=False) if not part]
    state = f"needs {listed(gaps)}" if gaps else "is ready"
    boosters = f" and {counted(len(boosters_of(ship)), 'booster')}" if boosters_of(ship) else ""
    return f"{name}’s ship {state}, with {rules.fuel.of(*ship)} fuel{boosters}."


def _parts(parts: Parts) -> str:
    copies = Counter(parts).items()
    return listed(name_of(part) if n == 1 else f"{n} of {name_of(part)}" for part, n in copies)
