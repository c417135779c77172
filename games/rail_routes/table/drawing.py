"""Choosing a card to draw, or tickets, which are asked about first because they can cost points."""

from functools import partial

from engine.draw.canvas import Canvas
from engine.geometry import Point
from engine.table.controls import Controls
from engine.ui.widgets import SpotOptions
from engine.wording import counted
from games.rail_routes.rules import moves
from games.rail_routes.rules.controller import RailRoutes
from games.rail_routes.rules.state import Phase, View
from games.rail_routes.table import cards


class Drawing:
    """Made afresh for each position."""

    def __init__(self, rules: RailRoutes) -> None:
        self._rules = rules
        self.wants_tickets = False

    def want_tickets(self, wanted: bool) -> None:
        self.wants_tickets = wanted

    def draw(self, canvas: Canvas, controls: Controls, view: View, *, idle: bool) -> None:
        """It is `idle` while the person is making another choice."""
        places = [
            (cards.in_row(place, view.row), moves.take(place, card), str(place + 1), card)
            for place, card in enumerate(view.row)
            if card
        ]
        places += [(cards.DECK, moves.BLIND, "d", ""), (cards.PILE, moves.TICKETS, "t", "")]
        if idle or not controls.moves or view.phase is Phase.KEEP:
            places = []
        allowed = (moves.TICKETS,) if self.wants_tickets else controls.moves
        lit = tuple(at for at, move, *_ in places if move in allowed)
        dimmed = tuple(at for at, *_ in places if at not in lit)
        canvas.still((view, lit, dimmed), lambda: cards.draw_market(canvas, view, lit, dimmed))
        if self.wants_tickets:
            label = f"Draw {counted(min(self._rules.tickets_drawn, view.pile), 'ticket')}"
            controls.button("Cancel", partial(self.want_tickets, False), key="cancel")
            controls.button(label, moves.TICKETS, primary=True)
        else:
            for place in places:
                self._offer(controls, view, *place)
        cards.draw_counts(canvas, view)  # last, so that the focus ring passes behind them

    def _offer(
        self, controls: Controls, view: View, at: Point, move: str, hotkey: str, card: str
    ) -> None:
        """A draw commits the turn, so Space starts on none while the hand is still down."""
        box, legal = cards.card_box(at).inset(2.5), move in controls.moves
        unseen = view.phase is Phase.ACT and not view.companies[view.seat].open
        options = SpotOptions(hotkey=hotkey, aside=unseen or not legal)
        if move == moves.BLIND:
            turn = view.turns + (view.phase is Phase.ACT)  # it is counted at its first move
            options["default"], options["repeats"] = True, (view.seat, turn)
            controls.offer(move, box, label="Draw from the deck", ring=2, **options)
        elif card:
            controls.offer(move, box, label=f"Take {card}, card {hotkey}", ring=2, **options)
        elif legal:
            ask = partial(self.want_tickets, True)
            controls.spot(move, box, ask, label="Draw tickets", ring=2, **options)
        else:
            controls.offer(move, box, label="Draw tickets", ring=2, **options)
