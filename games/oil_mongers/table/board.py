"""The field on the screen: the map, and the pipes and wells that stand on it."""

from collections.abc import Sequence

from engine.boards.grid import SIDES, Cell, read_grid
from engine.boards.loading import Plan
from engine.boards.problems import Problems
from engine.draw.board_view import BoardView
from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import Ink, mix
from engine.geometry import Box
from engine.ui import theme
from games.oil_mongers.rules.field import Area, Field, spots
from games.oil_mongers.rules.layout import WORKS
from games.oil_mongers.rules.pipes import Pipe, spelled
from games.oil_mongers.rules.state import Monger, State
from games.oil_mongers.table.shapes import draw_shapes
from games.oil_mongers.table.style import AMBER, OIL, SHARED, Style, pipe_art

ROOM = Box(298, 5, 646, 646)

_FLAGS = ((0.21, 0.22), (0.79, 0.22), (0.21, 0.78), (0.79, 0.78))  # by seat, on a well's cell
_PUFFS = 4
_DRY = 0.72  # dry pipes fade, so that the lines which carry oil stand out


class PlayArea:
    def __init__(self, plan: Plan, field: Field, inks: Sequence[Ink], style: Style) -> None:
        self._map = BoardView(plan, ROOM)
        self._field, self._inks, self._style = field, inks, style
        self._grid = grid = read_grid(plan.board, Problems())
        self.frame, self.size = self._map.frame, self._map.cell
        self.boxes = {cell: self._map.box(grid.box(cell)) for cell in grid.spaces}
        works = [self.boxes[cell] for cell in grid.cells_of("refinery") or grid.cells_of(*WORKS)]
        self._chimney = works[0].union(works[-1]).at(0.5, 0).shifted(dy=-self.size * 0.6)

    def box(self, spot: Area) -> Box:
        return self.boxes[self._field.cell(spot)]

    def draw_ground(self, canvas: Canvas) -> None:
        canvas.shadow(self.frame.shifted(2, 3), radius=4, blur=8)
        self._map.draw(canvas)
        canvas.still((self, "shapes"), lambda: draw_shapes(canvas, self._grid, self.boxes))
        canvas.still((self, "labels"), lambda: self._draw_labels(canvas))

    def draw_sites(self, canvas: Canvas, sites: Area, ink: Ink | None) -> None:
        """The blocks that still want a well, staked out, and lit if somebody is choosing."""

        def paint() -> None:
            for spot in spots(sites if ink else 0):
                canvas.rect(self.box(spot).inset(2), "#ffffff", radius=4, alpha=0.34)
            for block in self._field.blocks:
                if block & sites:
                    self._draw_stakes(canvas, set(self._field.cells(block)))

        canvas.still((self, sites, ink), paint)

    def draw_choices(self, canvas: Canvas, legal: Area, ends: Area, ink: Ink) -> None:
        """Every cell that may be built on, and more boldly those where oil is waiting.

        Ports are outshone by the ends of a line that has begun, or those would be lost among them.
        """
        bold = legal & ends & ~self._field.ports or ends

        def paint() -> None:
            for spot in spots(legal):
                box = self.box(spot).inset(2)
                if spot & bold:
                    canvas.shadow(box, radius=5, blur=4, colour="#ffffff", alpha=0.4)
                    canvas.rect(box.inset(-1), radius=6, stroke=ink.dark, width=4)
                    canvas.rect(box, radius=5, stroke=ink.main, width=2.2)
                elif spot & ends:
                    canvas.rect(box, radius=5, stroke=ink.dark, width=1.5)
                else:
                    canvas.circle(box.centre, self.size * 0.11, ink.dark, alpha=0.6)

        canvas.still((self, legal, ends, ink), paint)

    def draw_pipes(self, canvas: Canvas, view: State) -> None:
        latest = tuple(0 if monger.retired else monger.latest for monger in view.mongers)

        def mark_latest() -> None:
            for area, ink in zip(latest, self._inks, strict=True):
                for spot in spots(area):
                    canvas.rect(self.box(spot), ink.light, radius=5, alpha=0.75)

        canvas.still((self, "latest", latest), mark_latest)
        for seat, monger in enumerate(view.mongers):
            self._draw_network(canvas, seat, monger)

    def draw_pipe(
        self, canvas: Canvas, box: Box, seat: int, pipe: Pipe, *, fed: bool, alpha: float = 1
    ) -> None:
        # A little too large, so that rounding to pixels leaves no crack in a line.
        canvas.art(pipe_art(pipe, fed=fed), box.inset(-0.4), self._inks[seat], alpha=alpha)

    def draw_wells(self, canvas: Canvas, view: State) -> None:
        def paint() -> None:
            for spot in spots(view.wells):
                owners = [seat for seat, each in enumerate(view.mongers) if each.wells & spot]
                self.draw_well(canvas, self.box(spot), tapped=bool(owners))
                for seat in owners:
                    self.draw_flag(canvas, self.box(spot), seat)

        canvas.still((self, view.wells, tuple(each.wells for each in view.mongers)), paint)

    def draw_well(
        self, canvas: Canvas, cell: Box, *, tapped: bool = False, alpha: float = 1
    ) -> None:
        """It keeps to its cell, as its flags do: any neighbour may come to hold a pipe."""
        box = Box.around(cell.centre, self.size * 1.06)
        canvas.art(f"{SHARED}/well{'-tapped' if tapped else ''}", box, alpha=alpha)

    def draw_flag(self, canvas: Canvas, cell: Box, seat: int, scale: float = 1) -> None:
        ink, size, outward = self._inks[seat], self.size * 0.44, 1 if seat % 2 else -1

        def paint(sheet: Canvas) -> None:
            sheet.art(f"{SHARED}/flag", sheet.box, ink)
            white = ink._replace(main="#ffffff", light="#ffffff")
            draw_emblem(sheet, white, sheet.box.at(0.55, 0.45), size * 0.6)

        box = Box.around(cell.at(*_FLAGS[seat]), size)
        canvas.compose(("oil flag", ink), box, paint, scale=(scale * outward, scale))

    def draw_smoke(self, canvas: Canvas, drift: float) -> None:
        size = self.size
        for puff in range(_PUFFS):
            age = (puff + drift % 1) / _PUFFS
            at = self._chimney.shifted(size * 1.3 * age * age, -size * 0.62 * age**0.6)
            box, alpha = Box.around(at, size * 0.8), min(1, 2.2 * (1 - age), 8 * age)
            canvas.art(f"{self._style.art}/smoke", box, scale=0.35 + 0.65 * age, alpha=alpha * 0.9)

    def draw_surge(self, canvas: Canvas, fronts: Sequence[Area], t: float) -> None:
        """A bright wave of oil, `t` of the way through these fronts of pipes."""
        head = t * (len(fronts) + 2)
        for step, front in enumerate(fronts):
            if 0 < (age := head - step) < 3:
                for spot in spots(front):
                    at, strength = self.box(spot).centre, 1 - age / 3
                    canvas.glow(Box.around(at, self.size * 1.3), AMBER, alpha=strength)
                    canvas.circle(at, self.size * 0.11, "#fff3c4", alpha=strength * 2)

    def draw_gusher(self, canvas: Canvas, cell: Box, t: float) -> None:
        size, top = self.size, cell.at(0.5, 0.1)
        for drop in range(26):
            age = t * 1.7 - drop * 0.027
            if 0 < age < 1:
                across, height = (drop * 7 % 11 - 5) / 5, 1.3 + drop * 5 % 7 / 7
                at = top.shifted(across * size * 1.3 * age, -size * height * age * (4 - 4.4 * age))
                box, scale = Box.around(at, size * 0.5), 0.5 + drop % 3 / 4
                canvas.art(f"{SHARED}/drop", box, scale=scale, alpha=5 * (1 - age))

    def draw_cursor(self, canvas: Canvas, cell: Box, *, legal: bool) -> None:
        canvas.rect(cell.inset(-4), radius=8, stroke=OIL, width=4.5, alpha=0.75)
        canvas.rect(
            cell.inset(-3), radius=7, stroke=theme.FOCUS if legal else theme.ALARM, width=2.5
        )

    def _draw_network(self, canvas: Canvas, seat: int, monger: Monger) -> None:
        network = monger.network

        def paint() -> None:
            for spot in spots(network.pipes):
                box, pipe, fed = self.box(spot), network.pipe_at(spot), bool(spot & network.fed)
                self.draw_pipe(canvas, box, seat, pipe, fed=fed, alpha=1 if fed else _DRY)
                if spot & network.intakes:
                    wheel = Box.around(box.at(*_middle_of(pipe)), self.size * 0.46)
                    canvas.art(f"{SHARED}/valve", wheel, self._inks[seat])
                elif not fed or pipe.bit_count() > 2:  # a plain stretch can be followed to one
                    self.draw_stamp(canvas, box, seat, pipe, fed=fed)

        canvas.still((self, seat, network), paint)

    def draw_stamp(self, canvas: Canvas, box: Box, seat: int, pipe: Pipe, *, fed: bool) -> None:
        """The owner's emblem, light on oil and dark on a dry pipe: colour alone will not do."""
        ink = self._inks[seat]
        face = mix(ink.light, "#ffffff", 0.6) if fed else mix(ink.dark, OIL, 0.35)
        stamp = Ink(face, face, OIL if fed else face, ink.emblem)
        draw_emblem(canvas, stamp, box.at(*_middle_of(pipe)), self.size * 0.38)

    def _draw_stakes(self, canvas: Canvas, cells: set[Cell]) -> None:
        for cell in sorted(cells):
            box = self.boxes[cell]
            for step in SIDES:
                if cell.shifted(step) not in cells:
                    at = box.centre.shifted(step[0] * box.w / 2, step[1] * box.h / 2)
                    shape = (2, box.h * 0.6) if step[0] else (box.w * 0.6, 2)
                    canvas.rect(Box.around(at, *shape), self._style.stake)

    def _draw_labels(self, canvas: Canvas) -> None:
        """Letters and numbers along the edges, where the map leaves room for them."""
        grid, size = self._grid, min(13, self.size * 0.6)
        for cell in (
            *(Cell(column, -1) for column in range(grid.columns)),
            *(Cell(-1, row) for row in range(grid.rows)),
        ):
            at = self._map.box(grid.box(cell)).centre
            if cell.row < 0:
                text, at = Cell(cell.column, 0).name[:-1], at.shifted(dy=-self.size * 0.07)
            else:
                text, at = str(cell.row + 1), at.shifted(dx=-self.size * 0.08)
            if self.frame.holds(at):
                colour = self._style.text
                canvas.text(text, at, size, colour, face=Face.BOLD, align="centre", outline=OIL)


def _middle_of(pipe: Pipe) -> tuple[float, float]:
    """Where in its cell a pipe's middle is. An elbow cuts the corner."""
    sides = spelled(pipe).upper()
    cut = 0.075 if len(sides) == 2 else 0
    east, south = ("E" in sides) - ("W" in sides), ("S" in sides) - ("N" in sides)
    return 0.5 + cut * east, 0.5 + cut * south
