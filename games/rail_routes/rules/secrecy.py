"""What each pair of eyes may see: hands and tickets are secret until the game is over."""

from msgspec.structs import replace

from engine.rules.controller import Eyes
from games.rail_routes.rules.events import Completed, Drew, Event, Kept, Offered
from games.rail_routes.rules.state import Company, Phase, Seen, State, View


def view_of(state: State, eyes: Eyes) -> View:
    over = state.phase is Phase.OVER
    return View(
        companies=tuple(_seen(c, over or seat in eyes) for seat, c in enumerate(state.companies)),
        owners=state.owners,
        deck=len(state.deck),
        row=state.row,
        pile=len(state.pile) + len(state.under),
        under=tuple(ticket if seat in eyes else None for ticket, seat in state.under),
        discards=state.discards,
        offer=state.offer if state.seat in eyes else (None,) * len(state.offer),
        phase=state.phase,
        seat=state.seat,
        turns=state.turns,
        draws=state.draws,
        last_turns=state.last_turns,
        accounts=state.accounts,
    )


def shown_to(event: Event, eyes: Eyes) -> Event | None:
    match event:
        case Drew(seat, cards) if seat not in eyes:
            return Drew(seat, (None,) * len(cards))
        case Offered(seat, tickets) | Kept(seat, tickets) if seat not in eyes:
            return replace(event, tickets=(None,) * len(tickets))
        case Completed(seat) if seat not in eyes:
            return None
    return event


def _seen(company: Company, visible: bool) -> Seen:
    hand, tickets = company.hand, company.tickets
    return Seen(
        cars=company.cars,
        points=company.points,
        card_count=len(hand),
        ticket_count=len(tickets),
        known=company.known,
        open=visible,
        hand=hand if visible else (),
        tickets=tickets if visible else (),
    )
