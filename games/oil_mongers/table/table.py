"""The Oil Mongers on the screen: what a person may do, and what it would lead to."""

from collections.abc import Hashable
from functools import cache, partial

from engine.boards.grid import Cell
from engine.draw.canvas import Canvas
from engine.draw.motion import Script, hold
from engine.input.commands import Command, MiddleClick, RightClick, Wheel
from engine.rules.asks import Chance, Ending
from engine.table.controls import Controls, OpenAsk
from engine.table.table import Lesson, Sitting, Table
from engine.ui import theme
from engine.wording import counted
from games.oil_mongers.rules import events as ev
from games.oil_mongers.rules.controller import OilMongers
from games.oil_mongers.rules.field import Area, spots
from games.oil_mongers.rules.layout import ANY_WAY
from games.oil_mongers.rules.pipes import PIPES, spelled
from games.oil_mongers.rules.spoken import MAY_LAY, CellWords, pipe_words
from games.oil_mongers.rules.state import Phase, State
from games.oil_mongers.table.animation import Animation
from games.oil_mongers.table.board import PlayArea
from games.oil_mongers.table.placement import Placement
from games.oil_mongers.table.seats import PICTURE_FOOT, SeatPanels, level_outlays, verdict
from games.oil_mongers.table.style import AMBER, DAY, NIGHT, Style


class OilTable(Table[OilMongers, State, ev.Event]):
    style: Style
    wide = True
    note_edge = PICTURE_FOOT
    ponder = 0.15  # a turn is up to seven entries
    takes_wheel = True

    def __init__(self, sitting: Sitting[OilMongers]) -> None:
        super().__init__(sitting)
        assert sitting.plan
        self._field = field = self.rules.field
        self._area = PlayArea(sitting.plan, field, self.inks, self.style)
        self._panels = SeatPanels(self.rules, self.names, self.inks, self.style)
        self._animation = Animation(sitting, self._area, self._panels, self.effects)
        self.aim: Placement | None = None
        self._taken: tuple[State, int] | None = None  # when a person laid a pipe, and its slot

    def show(self, view: State) -> None:
        self._view = view
        self._animation.rest(view)
        laying = view.phase is Phase.LAY and self.rules.legal_cells(view) and view.mover.hand
        self.aim = Placement(self.rules, view) if laying else None
        self._label = cache(CellWords(self.rules, view, self.names, view.seat).of)

    def animate(self, event: ev.Event, after: State) -> Script:
        slot = self._taken[1] if self._taken and self._taken[0] is self._view else None
        return self._animation.act(event, after, slot)

    def finale(self, view: State) -> Script:
        """The results do not say how a tie was settled, so the table waits until that is read."""
        if len(level_outlays(view)) > 1 and isinstance(ending := self.rules.ask(view), Ending):
            self.show(view)
            self._animation.caption = verdict(view, ending.winners)
            yield from hold()

    def suggest(self, move: str) -> Cell | None:
        _, name, *openings = move.split(" ")
        if self.aim:
            self.aim.hold(PIPES[openings[0]])
        return Cell.named(name)

    def point_at(self, key: Hashable) -> None:
        """The ghost stays in sight while the rack or the bar is being used to change it."""
        if (aim := self.aim) and isinstance(key, Cell):
            aim.point_at(key)
        elif aim and aim.cell not in aim.allowed:
            aim.point_at(aim.allowed[0])

    def obey(self, command: Command, controls: Controls) -> bool:
        if self.aim is None:
            return False
        match command:
            case Wheel(down) if down:
                self.aim.turn(1 if down > 0 else -1)
            case RightClick():
                self.aim.turn()
            case MiddleClick():
                self.aim.pick(self.aim.slot + 1)
            case _:
                return False
        return True

    # Drawing

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        view, area = self._animation.view, self._area
        aim, ink = self.aim if controls.moves else None, self.inks[view.seat]
        controls.caption = self._animation.caption
        area.draw_ground(canvas)
        if view.sites:
            area.draw_sites(canvas, view.sites, ink if controls.moves else None)
        if aim:
            area.draw_choices(canvas, self.rules.legal_cells(view), self._ends(), ink)
        drift = self._animation.drift
        canvas.still((area, "smoke", drift), partial(area.draw_smoke, canvas, drift))
        area.draw_pipes(canvas, view)
        area.draw_wells(canvas, view)
        if aim:
            self._offer_pipes(canvas, controls, aim)
        elif controls.moves:
            self._offer_wells(canvas, controls)
        self._draw_panels(canvas, view, aim)
        if aim:
            self._draw_forecast(canvas, aim)
            self._offer_rack(controls, aim)
        elif isinstance(controls.ask, Chance):
            stage = area.frame.union(self._panels.rack).union(self._panels.vista)
            controls.offer_throw("throw", stage, self.prompt(controls.ask), ring=None)

    def _draw_panels(self, canvas: Canvas, view: State, aim: Placement | None) -> None:
        panels, art = self._panels, self.style.art
        panels.draw(canvas, view)
        if view.phase is Phase.SINK:
            panels.draw_wells_to_sink(canvas, sum(bool(b & view.sites) for b in self._field.blocks))
        elif view.phase is Phase.OVER and isinstance(ending := self.rules.ask(view), Ending):
            panels.draw_verdict(canvas, view, ending.winners)
        else:
            chosen = (aim.slot, aim.pipe) if aim else None
            panels.draw_hand(canvas, view, self._animation.pieces, chosen)
        if self.rules.tyrannical:
            self._animation.coin.show(canvas, 80, f"{art}/heads", f"{art}/tails")
            if view.heads is not None:
                panels.draw_decree(canvas, view.heads)

    def _offer_wells(self, canvas: Canvas, controls: Controls) -> None:
        sites = self._view.sites
        block = self._field.cells(next(b for b in self._field.blocks if b & sites) & sites)
        middle = block[len(block) // 2]
        for cell, box in self._area.boxes.items():
            move, label = f"well {cell.name}", self._label(cell)
            if controls.offer(move, box, label=label, key=cell, ring=None, default=cell == middle):
                legal = bool(self._field.spot(cell) & sites)
                self._area.draw_well(canvas, box, alpha=0.85 if legal else 0.35)
                self._area.draw_cursor(canvas, box, legal=legal)

    def _offer_pipes(self, canvas: Canvas, controls: Controls, aim: Placement) -> None:
        """Tab goes through spots in order, so those that matter most are offered first."""
        boxes, allowed = self._area.boxes, dict.fromkeys(aim.allowed)
        for cell in allowed | boxes:
            lay, label = partial(self._lay, controls, aim, cell), self._label(cell)
            if cell == aim.cell and cell in allowed:
                label = self._describe(aim)
            first, aside = cell == aim.allowed[0], cell not in allowed
            controls.spot(
                cell, boxes[cell], lay, label=label, ring=None, default=first, aside=aside
            )
        self._draw_ghost(canvas, aim, pointed=controls.pointed == aim.cell)

    def _offer_rack(self, controls: Controls, aim: Placement) -> None:
        for slot, box in enumerate(self._panels.slots[: len(self._view.mover.hand)]):
            pick, digit = partial(self._pick, aim, slot), str(slot + 1)
            label = f"Pipe {digit}, {self._view.mover.hand[slot].name.lower()}"
            key, chosen = ("slot", slot), slot == aim.slot
            if controls.spot(key, box, pick, label=label, aside=True, hotkey=digit, chosen=chosen):
                controls.caption = f"{self._describe(aim)}."
        if controls.points_at_button("next") or controls.points_at_button("turn"):
            controls.caption = f"{self._describe(aim)}."
        controls.button("Next pipe (E)", lambda: aim.pick(aim.slot + 1), key="next", hotkey="e")
        controls.button("Turn (R)", aim.turn, key="turn", hotkey="r")

    def _draw_ghost(self, canvas: Canvas, aim: Placement, *, pointed: bool) -> None:
        spot, pipe = self._field.spot(aim.cell), aim.pipe
        view, area, box = self._view, self._area, self._area.box(spot)
        outcome = aim.outcome(spot, pipe)
        for lit in spots(outcome.filled | outcome.wells):
            canvas.glow(area.box(lit).inset(-box.w * 0.4), AMBER, alpha=0.8)
        if spot & view.empty:
            alpha = 0.92 if outcome.legal else 0.45
            area.draw_pipe(canvas, box, view.seat, pipe, fed=bool(outcome.filled), alpha=alpha)
        if pointed:
            area.draw_cursor(canvas, box, legal=outcome.legal)

    def _draw_forecast(self, canvas: Canvas, aim: Placement) -> None:
        outcome = aim.outcome(self._field.spot(aim.cell), aim.pipe)
        if outcome.legal:
            colour = theme.ALARM if outcome.last_end else AMBER if outcome.filled else theme.CREAM
            self._panels.draw_forecast(canvas, self._forecast(aim), colour)

    # Input

    def _ends(self) -> Area:
        return self._field.open_ends(self._view.mover.network)

    def _lay(self, controls: Controls, aim: Placement, cell: Cell) -> None:
        self._taken = self._view, aim.slot
        controls.play(f"lay {cell.name} {spelled(aim.point_at(cell))}")

    def _pick(self, aim: Placement, slot: int) -> None:
        """Choosing the pipe that is already chosen turns it."""
        if slot == aim.slot:
            aim.turn()
        else:
            aim.pick(slot)

    # Words

    def _describe(self, aim: Placement) -> str:
        """The cell that is aimed at, with the pipe as it would lie there."""
        name, _, ground = self._label(aim.cell).replace(f", {MAY_LAY}", "").partition(", ")
        return f"{name}, {pipe_words(aim.pipe)}, {self._forecast(aim).lower()}, {ground}"

    def _forecast(self, aim: Placement) -> str:
        spot, network = self._field.spot(aim.cell), self._view.mover.network
        outcome = aim.outcome(spot, aim.pipe)
        if not outcome.legal:
            return "Does not fit"
        if outcome.wells:
            text = "Taps the well" if outcome.wells.bit_count() == 1 else "Taps the wells"
        elif outcome.new_line:
            text = f"Starts your {ev.ORDINALS[network.intakes.bit_count()]} line"
        elif self._field.port_ways.get(spot) == ANY_WAY and not network.pipes:
            text = "Oil flows any way round here"
        else:
            text = "Oil flows" if outcome.filled else "Stays dry"
        return f"{text}, and leaves no open end" if outcome.last_end else text

    def tie_break(self) -> str:
        outlays = level_outlays(self._view)
        return "Fewer pipes broke the tie." if len(set(outlays)) > 1 else ""

    def prompt(self, ask: OpenAsk) -> str:
        view = self._view
        if view.phase is Phase.DRAW and view.placements < self.rules.placements:
            pipes = counted(view.placements, "pipe")
            return f"Draw. You start early, so your first turn is short: {pipes} to lay."
        if isinstance(ask, Chance):
            return "Flip the coin." if ask.verb == "flip" else "Draw your pipes."
        if view.phase is Phase.SINK:
            return "Place a well in one of the marked blocks."
        colour = "" if view.heads is None else f"{ev.colour_of(view.heads)} "
        if not view.mover.network.pipes:
            return f"Start your line on a {colour}port, beside the refinery."
        return f"Lay a pipe on a marked {colour}cell."

    def lesson(self, ask: OpenAsk) -> Lesson:
        view = self._view
        if view.phase is Phase.SINK:
            topic, text = "wells", "Everybody races for the same wells. Whoever taps the most wins."
        elif view.phase is Phase.DRAW:
            topic, text = "draw", "Press Space, or click anywhere on the field, to draw."
        elif view.phase is Phase.FLIP:
            topic, text = "flip", "The coin rules every pipe: heads a grey cell, tails a white one."
        elif not view.mover.network.pipes:
            topic = "port"
            text = "Open your first pipe towards the refinery. R or a right click turns it."
            if ANY_WAY in self._field.port_ways.values():
                text = (
                    "R turns your pipe. Open it towards the refinery, "
                    "though a corner port feeds it any way round."
                )
            if self.rules.tyrannical:
                text = f"The coin picks the cell: heads grey, tails white. {text}"
        elif view.turns <= len(view.mongers):
            topic = "ends"
            text = "Oil waits at the bold squares. Keep some open: only tees and crosses add more."
        elif self.rules.tyrannical and self.rules.must_join:
            topic = "colours"
            text = "Keep open ends on both colours, and the coin can never cost you a pipe."
        elif self.rules.tyrannical:
            topic = "ahead"
            text = (
                "If the coin forbids your open ends, lay ahead at a corner and fill the gap later."
            )
        else:
            topic = "walls"
            text = "Pipes are walls. One that lies across a rival's open end plugs it for good."
        return Lesson(topic, text)


class SupremeTable(OilTable):
    style, backdrop = DAY, f"{DAY.art}/backdrop"


class TyrannicalTable(OilTable):
    style, backdrop = NIGHT, f"{NIGHT.art}/backdrop"
    note_edge = PICTURE_FOOT._replace(x=PICTURE_FOOT.x + 120, w=PICTURE_FOOT.w - 120)  # by the coin
