"""The reason that a hint gives for a move."""

from random import Random

from engine.rules.asks import Decision
from engine.wording import counted
from games.pretentiousness_and_piracy.bots import investing, levels
from games.pretentiousness_and_piracy.rules.controller import Pretentiousness
from games.pretentiousness_and_piracy.rules.events import dollars
from games.pretentiousness_and_piracy.rules.layout import Site
from games.pretentiousness_and_piracy.rules.state import Phase, State


def explain(rules: Pretentiousness, view: State, ask: Decision, move: str) -> str:
    match view.phase:
        case Phase.CHOOSE:
            return "Take this suitor. They differ only in where they live."
        case Phase.STEER:
            return _why_go(rules, view, int(move.removeprefix("go ")))
        case Phase.HELM:
            return _why_sail(rules, view, int(move.removeprefix("go ")))
        case Phase.SELL:
            if move == levels.normal(rules, view, ask, Random(0)):
                return "Sell the gem on this space: of your cheapest, it earns the least."
            return "Sell the gem on this space: it is among your cheapest."
        case Phase.BUY:
            return _why_buy(rules, view) if move == "buy" else _why_pass(rules, view)
    if move == "leave":
        return "Leave: you win no heart, but keep your next turn."
    if rules.is_last_round(view):
        return "Stay or leave, as you please: the wedding comes before your next turn."
    hearts = rules.hearts_for_visit(view)
    worth = dollars(hearts * rules.layout.heart_price)
    return f"Stay: you miss one turn for {counted(hearts, 'heart')}, as good as {worth}."


def _why_go(rules: Pretentiousness, view: State, steps: int) -> str:
    step = (view.mover.at + steps) % len(rules.plots)
    plot, names = rules.plots[step], rules.names
    match plot.site:
        case Site.BENNETS:
            why = f"a visit to {names.of(Site.BENNETS, step)} wins affection"
        case Site.CATHERINE | Site.MONEY:
            why = "there is money to be had there"
        case Site.HEART if not view.mover.charmed:
            why = f"{names.of(Site.HEART, step)} makes your next visit to "
            why += f"{names.of(Site.BENNETS)} count for more"
        case _ if len(view.gems[step]) < plot.room and view.mover.cash >= plot.price:
            why = "you can afford a gem there"
        case _:
            why = "the other ways promise no more"
    return f"Go {steps}: {why}."


def _why_sail(rules: Pretentiousness, view: State, steps: int) -> str:
    step = (view.pirate + steps) % len(rules.plots)
    if haul := sum(rules.loot(view, seat) for seat in rules.victims(view, step)):
        return f"Send the pirate {steps}: he takes {dollars(haul)} for you."
    if rules.would_burn(view, step) and view.seat not in view.gems[step]:
        return f"Send the pirate {steps}: he burns a rival's gem."
    return f"Send the pirate {steps}: he does you least harm there."


def _why_buy(rules: Pretentiousness, view: State) -> str:
    step, vacant = view.mover.at, rules.vacant(view)
    plot = rules.plots[step]
    if vacant == [step]:
        winners = rules.winners(rules.built(view))
        if rules.plays_on(view):
            return f"Buy: it makes this round the last{', and you lead' * (view.seat in winners)}."
        return f"Buy: it ends the game{', and you win' * (view.seat in winners)}."
    if prize := rules.prize(view, step):
        return f"Buy: a new estate wins {counted(prize, 'heart')} at once."
    if step == view.mover.home:
        return f"Buy: a gem at home pays {dollars(plot.pays)} on every lap."
    if any(view.suitors[seat].home == step for seat in view.in_play):
        return "Buy: it earns rent, and leaves your rival one place fewer to draw a salary from."
    if plot.prime and not rules.is_neighbour(view, view.seat):
        return "Buy: with a gem on a prime lot, you win hearts without missing a turn."
    if step in vacant and investing.margin(rules, view) > 0:
        return "Buy: you are ahead, and every vacant space filled brings the end nearer."
    return f"Buy: each rival who stops here will pay you {dollars(plot.rent)}."


def _why_pass(rules: Pretentiousness, view: State) -> str:
    step, vacant = view.mover.at, rules.vacant(view)
    loss = investing.outlay(rules, view, step)
    if (
        step in vacant
        and len(vacant) <= levels.NEARLY_FULL
        and investing.margin(rules, view) <= loss
    ):
        return "Pass: a gem here hastens the end, and would not leave you ahead."
    if investing.saving_for_home(rules, view):
        return "Pass: keep your cash for a gem at home, which pays far better."
    if rules.prize(view, step):
        return "Pass: even with Jane's admiration, a gem here may not repay its price."
    return f"Pass: a gem sells for {dollars(loss)} less than it costs, and may not earn that back."
