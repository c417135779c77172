"""What the table says about a space, an offer and the end. Every sum comes from the map."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.wording import counted, listed
from games.pretentiousness_and_piracy.rules.controller import Pretentiousness
from games.pretentiousness_and_piracy.rules.events import TITLES, dollars
from games.pretentiousness_and_piracy.rules.layout import Plot, Site
from games.pretentiousness_and_piracy.rules.state import State

USUAL_NAMES = {  # for spaces that the designer has not named
    Site.HOME: "Home",
    Site.LOT: "Lot",
    Site.BENNETS: "The Bennets",
    Site.CATHERINE: "Lady Catherine",
    Site.MONEY: "The Bank",
    Site.HEART: "The Ball",
}


class Caption(NamedTuple):
    title: str
    text: str


def tag(plot: Plot, gems: int) -> str:
    """The few words beside a space's name."""
    match plot.site:
        case Site.BENNETS:
            return "+1 heart"
        case Site.CATHERINE:
            return f"+{dollars(plot.pays)}"
        case Site.MONEY:
            return "×2 money"
        case Site.HEART:
            return "×2 heart"
    return "Full" if gems >= plot.room else dollars(plot.price)


def describe(rules: Pretentiousness, view: State, step: int) -> str:
    """What stopping here would mean for the player whose turn it is."""
    plot = rules.plots[step]
    match plot.site:
        case Site.BENNETS:
            text = "Stay and miss a turn to win a heart. A gem on a prime lot wins it at once."
        case Site.CATHERINE:
            text = f"Her ladyship condescends to give each caller {dollars(plot.pays)}."
        case Site.MONEY:
            text = f"Pays {dollars(plot.pays)} for each of your gems at home."
        case Site.HEART:
            text = "Your next affection from the Bennets counts double."
        case _:
            text = f"A gem costs {dollars(plot.price)}, and sells for {dollars(plot.value)}."
            if rent := sum(rent for _, rent in rules.rents(view, view.seat, step)):
                text += f" You would pay {dollars(rent)} in rent."
            if plot.prime:
                text += " A prime lot: its owners woo without missing a turn."
            elif view.mover.home == step:
                text += f" Each of yours pays {dollars(plot.pays)} as you pass."
    if step == view.pirate:
        text += f" The pirate would take {dollars(rules.layout.loot)}."
    return text


def offer(rules: Pretentiousness, view: State, names: Sequence[str]) -> str:
    """What the gem on offer would do."""
    seat, step = view.seat, view.mover.at
    plot = rules.plots[step]
    if rules.vacant(view) == [step]:
        winners = rules.winners(view.with_gem(seat, step).with_cash(seat, -plot.price))
        who = listed(names[winner] for winner in winners)
        return f"This is the last vacant space. A gem here ends the game, and {who} would win."
    rent, value = dollars(plot.rent), dollars(plot.value)
    if step == view.mover.home:
        use = f"pay {dollars(plot.pays)} on every lap, and {rent} in rent"
    elif plot.prime and not rules.is_neighbour(view, seat):
        use = "win you hearts at the Bennets without missing a turn"
    elif any(suitor.home == step and not suitor.out for suitor in view.suitors):
        use = f"earn {rent} in rent, and crowd your rival's home"
    else:
        use = f"earn {rent} from each rival who stops here"
    return f"A gem would {use}. It sells for {value}."


def verdict(rules: Pretentiousness, view: State, names: Sequence[str]) -> Caption:
    winners = rules.winners(view)
    if not winners:
        return Caption("Jane remains unmarried", "The pirate has ruined every suitor.")
    who = listed(names[seat] for seat in winners)
    if len(winners) > 1:
        return Caption("Jane cannot choose", f"{who} are equal to the last dollar.")
    hearts = counted(rules.fortune(view, winners[0]) // rules.layout.heart_price, "heart")
    reason = "is the last suitor left" if len(view.in_play) == 1 else f"wins her with {hearts}"
    suitor = rules.plots[view.suitors[winners[0]].home].suitor
    return Caption(f"Jane accepts {TITLES[suitor]}", f"{who} {reason}.")
