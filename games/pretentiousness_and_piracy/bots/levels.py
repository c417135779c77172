"""Computer players for Pretentiousness and Piracy. `normal` prices each gem as an investment."""

from random import Random

from engine.bots.search import Lookahead
from engine.rules.asks import Decision
from games.pretentiousness_and_piracy.rules.controller import Pretentiousness, sell
from games.pretentiousness_and_piracy.rules.layout import Site
from games.pretentiousness_and_piracy.rules.state import Phase, State

_MEAN_ROLL = 7
_WARINESS = 2  # it wins more duels than 1 does, and fewer games of four
NEARLY_FULL = 4  # vacant spaces
_PATIENCE = 100  # the rounds that a suitor will wait for a wedding day that never comes


def easy(rules: Pretentiousness, view: State, ask: Decision, rng: Random) -> str:
    """Always stays with the Bennets, builds at home, and elsewhere builds on a whim."""
    if view.phase is Phase.SELL:
        return rng.choice(ask.moves)
    if view.phase is not Phase.BUY:
        return ask.moves[0]
    if _overdue(rules, view):
        return "buy" if _joins_the_rush(rules, view) else "pass"
    step = view.mover.at
    whim = 0.35 if view.gems[step] else 0.7
    return "buy" if step == view.mover.home or rng.random() < whim else "pass"


def normal(rules: Pretentiousness, view: State, ask: Decision, rng: Random) -> str:
    """Buys what will repay its cost, crowds rivals' homes, and fills the county when ahead."""
    if view.phase is Phase.SELL:
        seat = ask.seat
        steps = rules.cheapest(view, seat)
        return sell(min(steps, key=lambda step: _yield(rules, view.without_gem(seat, step), step)))
    if view.phase is Phase.BUY:
        return "buy" if _worth_buying(rules, view) else "pass"
    return ask.moves[0]  # the default suitor; and a heart is worth more than the turn it costs


def _wary(rules: Pretentiousness, view: State, ask: Decision, rng: Random) -> str:
    """As `normal`, but in a duel a gem away from the homes must promise far more than it costs."""
    if view.phase is Phase.BUY and len(view.in_play) == 2 and not _at_a_home(view):
        return "buy" if _worth_buying(rules, view, _WARINESS) else "pass"
    return normal(rules, view, ask, rng)


def _shortlist(rules: Pretentiousness, view: State, ask: Decision, rng: Random) -> list[str]:
    """Only whether to hasten the end is worth playing out. Other gems are lost in the luck."""
    usual, vacant = _wary(rules, view, ask, rng), rules.vacant(view)
    closing = view.phase is Phase.BUY and view.mover.at in vacant and len(vacant) <= NEARLY_FULL
    return [usual, *ask.moves] if closing and not _overdue(rules, view) else [usual]


hard = Lookahead(shortlist=_shortlist, policy=normal, steps=10_000, caution=2)


def margin(rules: Pretentiousness, view: State) -> int:
    """The dollars by which the mover leads the best of his rivals."""
    rivals = (rules.fortune(view, rival) for rival in view.in_play if rival != view.seat)
    return rules.fortune(view, view.seat) - max(rivals)


def saving_for_home(rules: Pretentiousness, view: State) -> bool:
    mover, home = view.mover, rules.plots[view.mover.home]
    if _at_a_home(view):
        return False
    short = mover.cash - rules.plots[mover.at].price < home.price
    return short and len(view.gems[mover.home]) < home.room


def _at_a_home(view: State) -> bool:
    return any(suitor.home == view.mover.at for suitor in view.suitors)


def _worth_buying(rules: Pretentiousness, view: State, wariness: float = 1) -> bool:
    step, vacant, lead = view.mover.at, rules.vacant(view), margin(rules, view)
    plot = rules.plots[step]
    if vacant == [step] and lead > plot.price - plot.value:
        return True
    if _overdue(rules, view):
        return _joins_the_rush(rules, view)
    if vacant == [step] or saving_for_home(rules, view):
        return False
    cost_of_filling = sum(rules.plots[s].price - rules.plots[s].value for s in vacant)
    if step in vacant and lead > 1.25 * wariness * cost_of_filling:
        return True
    hazard = 0 if rules.is_safe(view, step) else _hazard(rules, view, step)
    income, earnings, survival = _yield(rules, view, step), 0.0, 1.0
    for _ in range(_rounds_left(rules, view, len(vacant))):
        earnings += survival * income
        survival *= 1 - hazard
    return earnings + survival * plot.value > plot.price * wariness


def _yield(rules: Pretentiousness, view: State, step: int) -> float:
    """The dollars of lead that one more gem here brings the mover in each round."""
    plot, size, rivals = rules.plots[step], len(rules.plots), len(view.in_play) - 1
    gain = plot.rent * (rivals + 1) / size  # the rival who pays it falls behind by as much
    for seat in view.in_play:
        if view.suitors[seat].home == step:
            denied = 0.9 / rivals  # the owner might not have filled the place himself
            gain += _home_income(rules, step) * (1 if seat == view.seat else denied)
    if plot.prime and not rules.is_neighbour(view, view.seat):
        gain += _turn_income(rules, view) * _count(rules, Site.BENNETS) / size
    return gain


def _home_income(rules: Pretentiousness, home: int) -> float:
    """What one gem at home brings its suitor in a turn."""
    bonuses = sum(plot.pays for plot in rules.plots if plot.site is Site.MONEY)
    return (rules.plots[home].pays * _MEAN_ROLL + bonuses) / len(rules.plots)


def _turn_income(rules: Pretentiousness, view: State) -> float:
    gifts = sum(plot.pays for plot in rules.plots if plot.site is Site.CATHERINE)
    hearts = 1.5 * rules.layout.heart_price * _count(rules, Site.BENNETS)
    home = _home_income(rules, view.mover.home) * view.gems_at_home(view.seat)
    return home + (gifts + hearts) / len(rules.plots)


def _count(rules: Pretentiousness, site: Site) -> int:
    return sum(plot.site is site for plot in rules.plots)


def _rounds_left(rules: Pretentiousness, view: State, vacant: int) -> int:
    """Until the wedding, or until a leader can have landed on each vacant space."""
    rounds = sum(2 * len(rules.plots) // n for n in range(1, vacant + 1))
    return min(rounds, rules.wedding_day - view.round) if rules.wedding_day else rounds


def _hazard(rules: Pretentiousness, view: State, step: int) -> float:
    """The chance in each round that the pirate destroys a new gem here."""
    return 1 / (len(rules.plots) * rules.pirate_every * (len(view.gems[step]) + 1))


def _overdue(rules: Pretentiousness, view: State) -> bool:
    return not rules.wedding_day and view.round > _PATIENCE


def _joins_the_rush(rules: Pretentiousness, view: State) -> bool:
    """With no wedding day, somebody must end the game: all save up, and then build together.

    A busy pirate burns gems faster than income can buy them, so building little by little
    would never fill the county.
    """
    step = view.mover.at
    if step == view.mover.home:
        return True
    saving = view.round // _PATIENCE % 2 == 0
    return not saving and len(view.gems[step]) < 2
