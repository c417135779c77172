"""What each way of using the dice is worth to a computer player, in dollars of lead."""

from statistics import fmean

from games.pretentiousness_and_piracy.bots import investing
from games.pretentiousness_and_piracy.rules.controller import Pretentiousness
from games.pretentiousness_and_piracy.rules.layout import Site
from games.pretentiousness_and_piracy.rules.state import State

_VICTORY = 10**7
_CHARM_USED = 0.7  # the chance of reaching the Bennets before the end


def journey(rules: Pretentiousness, view: State, steps: int) -> float:
    """What the mover gains by going so far."""
    seat, mover, size = view.seat, view.mover, len(rules.plots)
    step = (mover.at + steps) % size
    costs = sum(rent for _, rent in rules.rents(view, seat, step))
    costs += rules.loot(view, seat) * (step == view.pirate)
    cash = mover.cash + (rules.salary(view, steps) or 0) - costs
    progress = rules.plots[mover.home].pays * view.gems_at_home(seat) * steps / size
    return progress - costs + _visit(rules, view.with_suitor(seat, at=step, cash=cash))


def raid(rules: Pretentiousness, view: State, steps: int) -> float:
    """What the underdog gains by sending the pirate so far."""
    step, rivals = (view.pirate + steps) % len(rules.plots), len(view.in_play) - 1
    gain = sum(rules.loot(view, seat) for seat in rules.victims(view, step)) * (1 + 1 / rivals)
    if rules.would_burn(view, step):
        harm = fmean(-1 if owner == view.seat else 1 / rivals for owner in set(view.gems[step]))
        gain += harm * rules.plots[step].price
    return gain


def _visit(rules: Pretentiousness, view: State) -> float:
    mover, price = view.mover, rules.layout.heart_price
    plot = rules.plots[mover.at]
    match plot.site:
        case Site.CATHERINE:
            return plot.pays
        case Site.MONEY:
            return plot.pays * view.gems_at_home(view.seat)
        case Site.HEART:
            return (not mover.charmed) * _CHARM_USED * (rules.charm - 1) * rules.affection * price
        case Site.BENNETS if rules.is_neighbour(view, view.seat):
            return rules.hearts_for_visit(view) * price
        case Site.BENNETS:
            gain = rules.hearts_for_visit(view) * price - investing.turn_income(rules, view)
            return gain * (not rules.is_last_round(view))
    has_room = len(view.gems[mover.at]) < plot.room
    if not (has_room and mover.cash >= plot.price and investing.worth_buying(rules, view)):
        return 0
    if rules.vacant(view) == [mover.at] or investing.overdue(rules, view):
        return _VICTORY
    profit = investing.returns(rules, view) - plot.price
    hastens = not view.gems[mover.at] and investing.margin(rules, view) > 0
    return max(profit, price / 2 * hastens)
