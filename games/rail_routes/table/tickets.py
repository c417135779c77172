"""One player's tickets at the table: looking at them, pinning them, and choosing among new ones."""

from functools import partial
from typing import Any

from engine.draw.canvas import Canvas
from engine.draw.ink import mix
from engine.geometry import Box, Point
from engine.table.controls import BarKey, Controls
from engine.wording import counted
from games.rail_routes.rules.controller import RailRoutes
from games.rail_routes.rules.spoken import offer_words, ticket_words
from games.rail_routes.rules.state import View
from games.rail_routes.rules.stubs import Progress, Stub, stubs_of
from games.rail_routes.table import sidebar
from games.rail_routes.table.sidebar import TICKET_HEIGHT
from games.rail_routes.table.style import ART, GOLD, INK, PANEL

_OFFER_HEADING, _OFFER_PITCH = 26, 49


def describe(stub: Stub) -> str:
    journey = " – ".join(stub.cities)
    if stub.progress is Progress.DONE:
        return f"{journey} is complete, and adds {stub.value}."
    if not stub.way:
        return f"{journey} is cut off, and would cost {stub.value}."
    short = ", which is more than are left" if stub.progress is Progress.LOST else ""
    return f"{journey}: the best way takes {counted(stub.cars, 'more car')}{short}."


class TicketPanel:
    def __init__(self, rules: RailRoutes, notes: dict[str, Any]) -> None:
        """What a person has ticked or pinned lives in the notes, so that it outlasts a look."""
        self._rules = rules
        self._marks: dict[int, tuple[set[int], set[int]]] = notes.setdefault("tickets", {})
        self.held: list[Stub] = []
        self.offered: list[Stub] = []
        self.chosen: set[int] = set()  # of those offered
        self._pinned: set[int] = set()  # of those held

    def show(self, view: View, seat: int) -> None:
        held = stubs_of(self._rules, view, seat, view.companies[seat].tickets)
        self.held = sorted(held, key=lambda stub: stub.progress is not Progress.OPEN)
        self.offered = stubs_of(self._rules, view, seat, view.offer)
        stubs = held + self.offered
        self._offers = [offer_words(self._rules, view, stub, stubs) for stub in self.offered]
        self.chosen, self._pinned = self._marks.setdefault(seat, (set(), set()))
        self.chosen &= {stub.ticket for stub in self.offered}
        self._pinned &= {stub.ticket for stub in held if stub.progress is Progress.OPEN}

    @property
    def marked(self) -> list[Stub]:
        """The tickets whose ways stay on the map."""
        return [s for s in self.held + self.offered if s.ticket in self.chosen | self._pinned]

    @property
    def height(self) -> float:
        """The room that it takes when no ticket overlaps another."""
        return 2 * _OFFER_HEADING + _OFFER_PITCH * (len(self.held) + len(self.offered))

    def propose(self, kept: tuple[int, ...]) -> BarKey:
        """Choose these of the offered tickets. Returns the key of the button that keeps them."""
        self.chosen.clear()
        self.chosen.update(kept)
        return BarKey("keep")

    def pointed(self, controls: Controls) -> Stub | None:
        key = controls.ui.focus.key
        return next((s for s in self.held + self.offered if key == ("ticket", s.ticket)), None)

    def draw(self, canvas: Canvas, controls: Controls, room: Box, heading: str) -> None:
        if self.offered:
            room = self._draw_offer(canvas, controls, room)
        if not self.held:
            return
        boxes = sidebar.stack(sidebar.draw_heading(canvas, heading, room), len(self.held))

        def paint() -> None:
            for stub, box in zip(self.held, boxes, strict=True):
                sidebar.draw_ticket(canvas, box, stub)
                if stub.ticket in self._pinned:
                    canvas.art(f"{ART}/destination", Box.around(box.at(0.01, 0.5), 18))

        canvas.still((tuple(self.held), room, frozenset(self._pinned)), paint)
        # These are spots even while others play, since that is when one plans.
        for stub, box in zip(self.held, boxes, strict=True):
            pin = partial(self._pinned.symmetric_difference_update, {stub.ticket})
            key, label = ("ticket", stub.ticket), f"Ticket {ticket_words(stub)}"
            if controls.ui.spot(key, box, pin, label=label, aside=True, ring=None):
                whole = box._replace(h=TICKET_HEIGHT)
                if whole != box:
                    sidebar.draw_ticket(canvas, whole, stub)
                controls.ui.ring(whole.inset(2), 2)

    def _draw_offer(self, canvas: Canvas, controls: Controls, room: Box) -> Box:
        """Returns the room that is left."""
        panel = Box(
            room.x - 4, room.y, room.w + 8, _OFFER_HEADING + _OFFER_PITCH * len(self.offered)
        )
        canvas.rect(panel, mix(PANEL, GOLD, 0.16), radius=8, stroke=GOLD, width=1.5)
        inner = sidebar.draw_heading(canvas, "Which will you keep?", room.inset(4, 3), GOLD)
        for index, stub in enumerate(self.offered):
            box = Box(room.x, inner.y + 3 + _OFFER_PITCH * index, room.w, TICKET_HEIGHT)
            sidebar.draw_ticket(canvas, box, stub, indent=21)
            mark = Point(box.x + 22, box.centre.y)
            if ticked := stub.ticket in self.chosen or len(self.offered) == 1:
                canvas.art(f"{ART}/tick", Box.around(mark, 22))
            else:
                canvas.circle(mark, 9.5, "#ffffff", stroke=INK, width=1.5)
            choose = partial(self.chosen.symmetric_difference_update, {stub.ticket})
            controls.spot(
                ("ticket", stub.ticket),
                box.inset(2),
                choose,
                label=self._offers[index],
                chosen=ticked,
                ring=2,
                default=index == 0,
                hotkey=str(index + 1),
            )
        kept = self.chosen if len(self.offered) > 1 else {self.offered[0].ticket}
        move = self._rules.spelling.keep(kept)
        label = f"Keep {counted(len(kept), 'ticket')}" if kept else "Keep tickets"
        controls.button(label, move, key="keep", primary=True, hotkey="k")
        return Box(room.x, panel.bottom + 4, room.w, room.bottom - panel.bottom - 4)
