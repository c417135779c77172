"""Which routes were claimed since a player's last turn. A view has no past, so notes keep it."""

from engine.table.table import Sitting
from games.rail_routes.rules.controller import RailRoutes
from games.rail_routes.rules.network import Owners
from games.rail_routes.rules.state import Phase, View

_BOARDS = "boards"  # for each number of finished turns, the owners at that moment


def note_board(sitting: Sitting[RailRoutes], view: View) -> None:
    if view.phase is Phase.ACT:
        sitting.notes.setdefault(_BOARDS, {})[view.turns] = view.owners


def recent_claims(sitting: Sitting[RailRoutes], view: View) -> tuple[int, ...]:
    """Those that rivals have made since the last turn of the seat whose turn it is."""
    # A person's own table sees no turn but theirs, and only if they look.
    boards: dict[int, Owners] = {
        **sitting.notes.get(_BOARDS, {}),
        **sitting.public_notes.get(_BOARDS, {}),
    }
    finished = view.turns - (view.phase is not Phase.ACT)
    last_round = range(finished - len(view.companies) + 1, finished)
    before = next((boards[turn] for turn in last_round if turn in boards), view.owners)
    return tuple(
        route
        for route, owner in enumerate(view.owners)
        if owner is not None and before[route] is None and not view.accounts
    )
