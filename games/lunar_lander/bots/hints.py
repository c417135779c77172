"""The words of a hint in Lunar Lander."""

from engine.rules.asks import Decision
from games.lunar_lander.bots import pricing
from games.lunar_lander.rules.cards import kind_of, name_of, scrap_of
from games.lunar_lander.rules.controller import LunarLander
from games.lunar_lander.rules.state import View

_PLAIN = {
    "keep": "Start with nothing, and keep every part for later.",
    "draw": "Draw. A trade would cost this turn, and none looks worth it.",
    "look": "Make an offer: this part is worth more than one that you can spare.",
    "decline": "Make no offer: what the seller wants is not worth giving for this part.",
    "offer": "Offer these: the seller has a use for them, and you gain by it.",
    "refuse": "Refuse: the offer does not make up for the part and the turn that it costs.",
    "descend": "Descend: the parts in hand are worth more than the fuel that they would give.",
}


def explain(rules: LunarLander, view: View, ask: Decision, move: str) -> str:
    verb, _, part = move.partition(" ")
    ship, landings = view.open.crews[ask.seat].ship, view.open.landings
    match verb:
        case "open":
            return f"Start with {name_of(part)}: it carries {rules.fuel.of(part)} fuel."
        case "show":
            return f"Show {name_of(part)}: a rival may give the part that you lack for it."
        case "add":
            return f"Add {name_of(part)}: you can spare it, and the seller may want it."
        case "drop":
            return f"Take {name_of(part)} back: the offer is better for you without it."
        case "accept" if pricing.fillers(ship, pricing.market_of(view).bid):
            return "Accept: it fills a gap in your ship, and saves waiting for the draw."
        case "accept":
            return "Accept: these parts are worth more than yours and the turn together."
        case "fit" if fitted := ship[kind_of(part)]:
            change = rules.fuel.of(part) - rules.fuel.of(fitted)
            return f"Swap in {name_of(part)}: the fuel changes by {change:+}."
        case "fit":
            return f"Fit {name_of(part)}: it fills a gap and adds {rules.fuel.of(part)} fuel."
        case "boost":
            mean = int(rules.fuel.mean_points(rules.fuel.of(*ship, part), landings))
            gain = f"the ship would score {mean} on average"
            return f"Strap on {name_of(part)}: {gain}, which is worth a risk of {rules.risk} in 6."
        case "launch":
            safe = sum(rules.fuel.lands(rules.fuel.of(*ship), card) for card in landings)
            mean = int(rules.fuel.mean_points(rules.fuel.of(*ship), landings))
            odds = f"{safe} of the {len(landings)} cards left"
            return f"Launch: the ship lands on {odds}, and scores {mean} on average."
        case "pass" if all(ship):
            return "Pass: with these landing cards left, it pays to let a rival launch first."
        case "pass":
            return "Pass, and wait for a part that the ship needs."
        case "scrap":
            flight = view.open.flight
            assert flight
            fuel = rules.fuel.of(*ship) + scrap_of(*flight.scrapped, part)
            points = rules.fuel.points(fuel, flight.multiplier)
            return f"Scrap {name_of(part)}: that makes {fuel} fuel, which scores {points}."
    return _PLAIN[verb]
