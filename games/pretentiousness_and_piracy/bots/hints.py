"""The reason that a hint gives for a move."""

from random import Random

from engine.rules.asks import Decision
from engine.wording import counted
from games.pretentiousness_and_piracy.bots import levels
from games.pretentiousness_and_piracy.rules.controller import Pretentiousness
from games.pretentiousness_and_piracy.rules.events import dollars
from games.pretentiousness_and_piracy.rules.state import Phase, State


def explain(rules: Pretentiousness, view: State, ask: Decision, move: str) -> str:
    match view.phase:
        case Phase.CHOOSE:
            return "Take this suitor. They differ only in where they live."
        case Phase.SELL:
            if move == levels.normal(rules, view, ask, Random(0)):
                return "Sell the gem on this space: of your cheapest, it earns the least."
            return "Sell the gem on this space: it is among your cheapest."
        case Phase.BUY:
            return _why_buy(rules, view) if move == "buy" else _why_pass(rules, view)
    if move == "leave":
        return "Leave: you win no heart, but keep your next turn."
    if view.round == rules.wedding_day:
        return "Stay or leave, as you please: the wedding comes before your next turn."
    hearts = 1 + view.mover.charmed
    worth = dollars(hearts * rules.layout.heart_price)
    return f"Stay: you miss one turn for {counted(hearts, 'heart')}, as good as {worth}."


def _why_buy(rules: Pretentiousness, view: State) -> str:
    step, vacant = view.mover.at, rules.vacant(view)
    plot = rules.plots[step]
    if vacant == [step]:
        winners = rules.winners(view.with_gem(view.seat, step).with_cash(view.seat, -plot.price))
        return f"Buy: it ends the game{', and you win' * (view.seat in winners)}."
    if step == view.mover.home:
        return f"Buy: a gem at home pays {dollars(plot.pays)} on every lap."
    if any(view.suitors[seat].home == step for seat in view.in_play):
        return "Buy: it earns rent, and leaves your rival one place fewer to draw a salary from."
    if plot.prime and not rules.is_neighbour(view, view.seat):
        return "Buy: with a gem on a prime lot, you win hearts without missing a turn."
    if step in vacant and levels.margin(rules, view) > 0:
        return "Buy: you are ahead, and every vacant space filled brings the end nearer."
    return f"Buy: each rival who stops here will pay you {dollars(plot.rent)}."


def _why_pass(rules: Pretentiousness, view: State) -> str:
    step, vacant = view.mover.at, rules.vacant(view)
    loss = rules.plots[step].price - rules.plots[step].value
    if step in vacant and len(vacant) <= levels.NEARLY_FULL and levels.margin(rules, view) <= loss:
        return "Pass: a gem here hastens the end, and would not leave you ahead."
    if levels.saving_for_home(rules, view):
        return "Pass: keep your cash for a gem at home, which pays far better."
    return f"Pass: a gem sells for {dollars(loss)} less than it costs, and may not earn that back."
