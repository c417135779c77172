from engine.rules.match import IllegalMove, Match
from engine.rules.piles import without
from games.rail_routes.rules.cards import KINDS
from games.rail_routes.rules.events import Drew, Offered
from games.rail_routes.rules.network import POINTS
from games.rail_routes.rules.state import Phase


def check(rules, state):
    companies, routes = state.companies, rules.layout.routes
    held = [card for company in companies for card in company.hand]
    assert sorted([*state.deck, *state.discards, *filter(None, state.row), *held]) == list(
        rules.deck
    )
    assert state.deck or not state.discards

    kept = [ticket for company in companies for ticket in company.tickets]
    returned = [ticket for ticket, _ in state.under]
    every_ticket = list(range(len(rules.layout.tickets)))
    assert sorted([*state.pile, *returned, *state.offer, *kept]) == every_ticket

    for seat, company in enumerate(companies):
        lengths = [r.length for r, by in zip(routes, state.owners, strict=True) if by == seat]
        assert 0 <= company.cars == rules.cars - sum(lengths)
        assert company.points == sum(POINTS[length] for length in lengths)
        assert not without(company.known, company.hand)
    for route, twin in rules.network.twins.items():
        if None not in (state.owners[route], state.owners[twin]):
            assert rules.both_halves
            assert state.owners[route] != state.owners[twin]


def twin(match, seat, rng):
    """A rival holds a ticket that was never drawn, or drew another card from the deck."""
    if match.state.phase is Phase.OVER:
        return None
    swaps = [_other_ticket, _other_card]
    rng.shuffle(swaps)
    for swap in swaps:
        for log in swap(match, seat, rng):
            try:
                Match(match.setup, log)
            except IllegalMove:
                continue
            return log
    return None


def _other_ticket(match, seat, rng):
    words, state = match.rules.spelling.tickets, match.state
    offers = [e for p in match.positions for e in p.events if isinstance(e, Offered)]
    seen = {ticket for offer in offers if offer.seat == seat for ticket in offer.tickets}
    secret = sorted({ticket for offer in offers for ticket in offer.tickets} - seen)
    if secret and state.pile:
        old, new = words[rng.choice(secret)], words[rng.choice(state.pile)]
        log = []
        for entry in match.log:
            verb, *rest = entry.split(" ")
            if verb in ("offer", "keep"):
                rest = [new if word == old else word for word in rest]
            log.append(
                " ".join((verb, *(sorted(rest, key=words.index) if verb == "keep" else rest)))
            )
        yield log


def _other_card(match, seat, rng):
    for at in reversed(range(len(match.log))):
        if any(isinstance(e, Drew) and e.seat != seat for e in match.positions[at + 1].events):
            rest, _, card = match.log[at].rpartition(" ")
            other = rng.choice([kind for kind in KINDS if kind != card])
            yield [*match.log[:at], f"{rest} {other}", *match.log[at + 1 :]]
