"""What the table says about a space, an offer and the end. Every sum comes from the map."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.wording import counted, listed
from games.pretentiousness_and_piracy.rules.controller import Pretentiousness
from games.pretentiousness_and_piracy.rules.events import TITLES, dollars
from games.pretentiousness_and_piracy.rules.layout import Plot, Site
from games.pretentiousness_and_piracy.rules.state import Phase, State
from games.pretentiousness_and_piracy.rules.ways import own_risk, too_dear


class Caption(NamedTuple):
    title: str
    text: str


def tag(rules: Pretentiousness, plot: Plot, gems: int) -> str:
    """The few words beside a space's name."""
    match plot.site:
        case Site.BENNETS:
            return f"+{counted(rules.affection, 'heart')}"
        case Site.CATHERINE:
            return f"+{dollars(plot.pays)}"
        case Site.MONEY:
            return f"{dollars(plot.pays)} a gem"
        case Site.HEART:
            return f"×{rules.charm} hearts"
    return "Full" if gems >= plot.room else dollars(plot.price)


def describe(rules: Pretentiousness, view: State, step: int) -> str:
    """What stopping here would mean for the player whose turn it is."""
    plot = rules.plots[step]
    match plot.site:
        case Site.BENNETS:
            hearts = counted(rules.hearts_for_visit(view), "heart")
            text = f"Stay and miss a turn to win {hearts}. Owners of a prime lot miss no turn."
        case Site.CATHERINE:
            text = f"Each caller is given {dollars(plot.pays)}, with great condescension."
        case Site.MONEY:
            text = f"Pays {dollars(plot.pays)} for each of your gems at home: "
            text += f"{dollars(plot.pays * view.gems_at_home(view.seat))} in all."
        case Site.HEART:
            text = f"Your next visit to {rules.names.of(Site.BENNETS)} wins "
            text += f"{rules.charm} times the hearts."
        case _:
            text = f"A gem costs {dollars(plot.price)}, and sells for {dollars(plot.value)}."
            if too_dear(rules, view, step):
                text = f"You cannot afford a gem here: it costs {dollars(plot.price)}."
            elif len(view.gems[step]) >= plot.room:
                text = "There is no room for another gem."
            elif prize := rules.prize(view, step):
                text += f" The first one here wins {counted(prize, 'heart')}."
            if rent := sum(rent for _, rent in rules.rents(view, view.seat, step)):
                text += f" You would pay {dollars(rent)} in rent."
            if plot.prime:
                text += " Its owners woo without missing a turn."
            elif view.mover.home == step:
                text += f" Each of yours pays {dollars(plot.pays)} as you pass."
    if step == view.pirate:
        text += f" The pirate would take up to {dollars(rules.layout.loot)}."
    return text


def describe_raid(rules: Pretentiousness, view: State, step: int, names: Sequence[str]) -> str:
    """What the pirate would do here for the player who steers him."""
    deeds = [
        f"take {dollars(loot)} from {names[seat]} for you"
        for seat in rules.victims(view, step)
        if (loot := rules.loot(view, seat))
    ]
    if rules.would_burn(view, step):
        owners = sorted(set(view.gems[step]))
        whose = ("yours" if seat == view.seat else f"{names[seat]}’s" for seat in owners)
        deeds.append(f"burn a gem of {listed(whose, 'or')}")
    if not deeds and view.gems[step]:
        deeds = ["rob nobody", f"spare {_spared(rules, view, step)}"]
    return f"The pirate would {listed(deeds) or 'find nothing to take or burn'}."


def idle_raid(rules: Pretentiousness, view: State, step: int, place: str) -> str:
    """Why the pirate does nothing where he is about to land, or no words if he is busy there."""
    if rules.victims(view, step) or rules.would_burn(view, step):
        return ""
    found = "nothing to take or burn"
    if view.gems[step]:
        found = f"nobody to rob, and spares {_spared(rules, view, step)}"
    return f"The pirate lands at {place}. He finds {found}."


def _spared(rules: Pretentiousness, view: State, step: int) -> str:
    return "the home" if rules.is_safe(view, step) else "its only gem"


def signpost(rules: Pretentiousness, view: State, step: int, steps: int) -> str:
    """The few words on a space to which the dice lead."""
    if view.phase is Phase.STEER:
        return f"Go {steps}" + ": too dear" * too_dear(rules, view, step)
    if own_risk(rules, view, step):
        return f"Sail {steps}: your gem!"
    haul = sum(rules.loot(view, seat) for seat in rules.victims(view, step))
    deed = f"rob {dollars(haul)}" if haul else "burn" if rules.would_burn(view, step) else ""
    return f"Sail {steps}" + f": {deed}" * bool(deed)


def offer(rules: Pretentiousness, view: State, names: Sequence[str]) -> str:
    """What the gem on offer would do."""
    seat, step = view.seat, view.mover.at
    plot = rules.plots[step]
    if rules.vacant(view) == [step]:
        winners = rules.winners(rules.built(view))
        who = listed(names[winner] for winner in winners)
        if rules.plays_on(view):
            return f"A gem here fills the county, and makes this round the last. {who} would lead."
        return f"This is the last vacant space. A gem here ends the game, and {who} would win."
    rent, value = dollars(plot.rent), dollars(plot.value)
    if step == view.mover.home:
        use = f"pay {dollars(plot.pays)} on every lap, and {rent} in rent"
    elif plot.prime and not rules.is_neighbour(view, seat):
        use = f"win you hearts at {rules.names.of(Site.BENNETS)} without missing a turn"
    elif any(suitor.home == step and not suitor.out for suitor in view.suitors):
        use = f"earn {rent} in rent, and crowd your rival's home"
    else:
        use = f"earn {rent} from each rival who stops here"
    if prize := rules.prize(view, step):
        use = f"win {counted(prize, 'heart')} at once, and {use}"
    return f"A gem would {use}. It sells for {value}."


def verdict(rules: Pretentiousness, view: State, names: Sequence[str]) -> Caption:
    winners = rules.winners(view)
    if not winners:
        return Caption("Jane remains unmarried", "The pirate has ruined every suitor.")
    who = listed(names[seat] for seat in winners)
    if len(winners) > 1:
        return Caption("Jane cannot choose", f"{who} are equal to the last dollar.")
    hearts = counted(rules.points(view, winners[0]), "heart")
    reason = "is the last suitor left" if len(view.in_play) == 1 else f"wins her with {hearts}"
    if sum(rules.points(view, seat) == rules.points(view, winners[0]) for seat in view.in_play) > 1:
        reason += ", and the most cash left"
    suitor = rules.plots[view.suitors[winners[0]].home].suitor
    return Caption(f"Jane accepts {TITLES[suitor]}", f"{who} {reason}.")
