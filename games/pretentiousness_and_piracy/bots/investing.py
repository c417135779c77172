"""What a gem is worth to a computer player, priced as an investment."""

from games.pretentiousness_and_piracy.rules.controller import Pretentiousness
from games.pretentiousness_and_piracy.rules.layout import Site
from games.pretentiousness_and_piracy.rules.state import State

_MEAN_DIE = 3.5
_PATIENCE = 100  # the rounds that a suitor will wait for a wedding day that never comes


def margin(rules: Pretentiousness, view: State) -> int:
    """The dollars by which the mover leads the best of his rivals."""
    rivals = (rules.fortune(view, rival) for rival in view.in_play if rival != view.seat)
    return rules.fortune(view, view.seat) - max(rivals)


def saving_for_home(rules: Pretentiousness, view: State) -> bool:
    mover, home = view.mover, rules.plots[view.mover.home]
    if at_a_home(view):
        return False
    short = mover.cash - rules.plots[mover.at].price < home.price
    return short and len(view.gems[mover.home]) < home.room


def at_a_home(view: State) -> bool:
    return any(suitor.home == view.mover.at for suitor in view.suitors)


def outlay(rules: Pretentiousness, view: State, step: int) -> int:
    """The fortune that is lost at once by buying a gem there."""
    plot = rules.plots[step]
    return plot.price - plot.value - rules.prize(view, step) * rules.layout.heart_price


def worth_buying(rules: Pretentiousness, view: State, wariness: float = 1) -> bool:
    step, vacant, lead = view.mover.at, rules.vacant(view), margin(rules, view)
    if vacant == [step] and lead > outlay(rules, view, step):
        return True
    if overdue(rules, view):
        return joins_the_rush(rules, view)
    if vacant == [step] or (saving_for_home(rules, view) and not rules.prize(view, step)):
        return False
    cost_of_filling = sum(outlay(rules, view, each) for each in vacant)
    if step in vacant and lead > 1.25 * wariness * cost_of_filling:
        return True
    return returns(rules, view) > rules.plots[step].price * wariness


def returns(rules: Pretentiousness, view: State) -> float:
    """All that a gem where the mover stands is likely to bring him before the end."""
    step, vacant = view.mover.at, rules.vacant(view)
    at_risk = rules.would_burn(view.with_gem(view.seat, step), step)
    hazard = _hazard(rules, view, step) if at_risk else 0
    each_round, earnings, survival = income(rules, view, step), 0.0, 1.0
    for _ in range(_rounds_left(rules, view, len(vacant))):
        earnings += survival * each_round
        survival *= 1 - hazard
    prize = rules.prize(view, step) * rules.layout.heart_price
    return earnings + survival * rules.plots[step].value + prize


def income(rules: Pretentiousness, view: State, step: int) -> float:
    """The dollars of lead that one more gem here brings the mover in each round."""
    plot, size, rivals = rules.plots[step], len(rules.plots), len(view.in_play) - 1
    gain = plot.rent * (rivals + 1) / size  # the rival who pays it falls behind by as much
    for seat in view.in_play:
        if view.suitors[seat].home == step:
            denied = 0.9 / rivals  # the owner might not have filled the place himself
            gain += _home_income(rules, step) * (1 if seat == view.seat else denied)
    if plot.prime and not rules.is_neighbour(view, view.seat):
        gain += turn_income(rules, view) * _count(rules, Site.BENNETS) / size
    return gain


def _home_income(rules: Pretentiousness, home: int) -> float:
    """What one gem at home brings its suitor in a turn."""
    bonuses = sum(plot.pays for plot in rules.plots if plot.site is Site.MONEY)
    return (rules.plots[home].pays * _MEAN_DIE * rules.dice + bonuses) / len(rules.plots)


def turn_income(rules: Pretentiousness, view: State) -> float:
    gifts = sum(plot.pays for plot in rules.plots if plot.site is Site.CATHERINE)
    hearts = 1.5 * rules.affection * rules.layout.heart_price * _count(rules, Site.BENNETS)
    home = _home_income(rules, view.mover.home) * view.gems_at_home(view.seat)
    return home + (gifts + hearts) / len(rules.plots)


def _count(rules: Pretentiousness, site: Site) -> int:
    return sum(plot.site is site for plot in rules.plots)


def _rounds_left(rules: Pretentiousness, view: State, vacant: int) -> int:
    """Until the wedding, or until a leader can have landed on each vacant space."""
    wait = len(rules.plots) // 2 if rules.steering else 2 * len(rules.plots)
    rounds = sum(wait // n for n in range(1, vacant + 1))
    return min(rounds, rules.wedding_day - view.round) if rules.wedding_day else rounds


def _hazard(rules: Pretentiousness, view: State, step: int) -> float:
    """The chance in each round that the pirate destroys a new gem here."""
    return 1 / (len(rules.plots) * rules.pirate_every * (len(view.gems[step]) + 1))


def overdue(rules: Pretentiousness, view: State) -> bool:
    return not rules.wedding_day and view.round > _PATIENCE


def joins_the_rush(rules: Pretentiousness, view: State) -> bool:
    """With no wedding day, somebody must end the game: all save up, and then build together.

    A busy pirate burns gems faster than income can buy them, so building little by little
    would never fill the county.
    """
    step = view.mover.at
    if step == view.mover.home:
        return True
    saving = view.round // _PATIENCE % 2 == 0
    return not saving and len(view.gems[step]) < 2
