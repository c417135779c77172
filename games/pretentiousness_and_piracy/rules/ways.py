"""What a way of using the dice would cost whoever steers. What it might gain is for them to see."""

from games.pretentiousness_and_piracy.rules.controller import Pretentiousness, distances
from games.pretentiousness_and_piracy.rules.state import Phase, State


def safest(rules: Pretentiousness, view: State) -> int:
    """The longest of the ways that cost least, so that a careless press does no needless harm."""
    at_helm = view.phase is Phase.HELM
    origin, cost = (view.pirate, own_risk) if at_helm else (view.mover.at, _dues)
    ways = reversed(distances(view.dice))
    return min(ways, key=lambda steps: cost(rules, view, (origin + steps) % len(rules.plots)))


def own_risk(rules: Pretentiousness, view: State, step: int) -> float:
    """What the pirate would burn there of his steerer's own, on average and in dollars."""
    owners = set(view.gems[step])
    if view.seat in owners and rules.would_burn(view, step):
        return rules.plots[step].price / len(owners)
    return 0


def too_dear(rules: Pretentiousness, view: State, step: int) -> bool:
    """Whether there is room for a gem that the mover could not pay for on getting there."""
    plot, size, cash = rules.plots[step], len(rules.plots), view.mover.cash
    if step != view.mover.at or view.phase is Phase.STEER:
        cash += rules.salary(view, (step - view.mover.at) % size or size) or 0
        cash -= _dues(rules, view.with_suitor(view.seat, cash=cash), step)
    return len(view.gems[step]) < plot.room and cash < plot.price


def _dues(rules: Pretentiousness, view: State, step: int) -> int:
    rent = sum(rent for _, rent in rules.rents(view, view.seat, step))
    return rent + rules.loot(view, view.seat) * (step == view.pirate)
