"""Tic-Tac-Foot's table: a grid in chalk, with a player's corner on either side."""

from functools import reduce

from engine.boards.grid import Cell, read_grid
from engine.boards.loading import Plan
from engine.boards.problems import Problems
from engine.draw.board_view import BoardView
from engine.draw.canvas import Canvas
from engine.draw.coin import Coin
from engine.draw.fonts import Face
from engine.draw.motion import Script, linear, sound, together, tween, wait
from engine.geometry import Box, Point
from engine.rules.asks import Chance, Decision
from engine.table.controls import Controls, OpenAsk
from engine.table.table import STAGE, Lesson, Sitting, Table
from games.tic_tac_foot.rules.controller import TicTacFoot, spell
from games.tic_tac_foot.rules.events import MARKS, Blocked, Event, Flipped, Lined, Marked, O, X
from games.tic_tac_foot.rules.state import State
from games.tic_tac_foot.table import pieces, seats

_COIN = 112
_CORNER_ROOM = seats.WIDTH + 50
_SLATE, _CELL, _FRAME = "#1f3d38", "#2f574d", "#b47c40"


class TicTacFootTable(Table[TicTacFoot, State, Event]):
    backdrop = "tic-tac-foot/backdrop"

    def __init__(self, sitting: Sitting[TicTacFoot]) -> None:
        super().__init__(sitting)
        assert sitting.plan
        self._board, self._boxes, self._inset = _lay_out(sitting.plan)
        self._grid = reduce(Box.union, self._boxes.values())
        margin = 18 if self._inset else 36
        left = Box(margin, STAGE.centre.y - seats.HEIGHT / 2 - 45, seats.WIDTH, seats.HEIGHT)
        self._corners = (left, left._replace(x=STAGE.right - margin - seats.WIDTH))
        self._coin = Coin(STAGE.centre)
        self._last = self._grid.centre  # the keyboard starts near the last mark

    def show(self, view: State) -> None:
        self._view = view
        self._seat = view.seat  # who is up at the board
        self._call = view.coin
        self._strokes: tuple[Marked, int, float] | None = None  # the stroke in hand, and its share
        self._strike = 1.0  # how much of the winning line is struck through
        heads = self._coin.heads if view.coin is None else view.coin == O
        self._coin = Coin(seats.coin_spot(self._corners[view.seat]), heads=heads)

    def animate(self, event: Event, after: State) -> Script:
        match event:
            case Flipped(seat, mark):
                yield from self._coin.toss(mark == O, 0.75, height=70)
                self._call = mark
                yield from sound("tic-tac-foot/lucky" if mark == seat else "tic-tac-foot/unlucky")
                yield from self._coin.pulse(0.2, 0.12)
            case Marked():
                yield from self._write(event)
                self._view, self._strokes, self._call, self._strike = after, None, None, 0
                if after.winners is None:
                    yield from self._pass_coin(after.seat)
            case Lined(mark=mark):
                yield from sound("tic-tac-foot/strike")
                yield from tween(0.6, lambda t: setattr(self, "_strike", t))
                yield from sound("tic-tac-foot/bell")
                cells = (cell for line in self._whole_lines() for cell in self._cells_of(line))
                light = self.inks[mark].light
                puffs = (self.effects.burst(self._boxes[cell].centre, light) for cell in cells)
                yield from together(*puffs, stagger=0.07)
            case Blocked():
                yield from sound("tic-tac-foot/duster")
                yield from self.effects.banner("Every line is blocked", seconds=1.5)

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        canvas.still(self, lambda: self._draw_slate(canvas))
        self._board.draw(canvas)
        still = (self, self._view, self._seat)
        canvas.still(still, lambda: self._draw_position(canvas))
        if self._view.winners is None:
            self._draw_coin(canvas, controls)
        if isinstance(controls.ask, Decision):
            self._offer_cells(canvas, controls)
        if self._strokes:
            self._draw_strokes(canvas, *self._strokes)
        for line in self._whole_lines() if self._strike else ():
            start, end = self._ends(line, 0.4)
            # Uncovering one line is far cheaper than rasterising a longer one for each frame.
            struck = Box.around(start, 24).union(Box.around(start.towards(end, self._strike), 24))
            pieces.draw_line(canvas.clipped(struck), start, end, pieces.YELLOW, 9)

    def prompt(self, ask: OpenAsk) -> str:
        mark = self._view.coin
        if mark is None:
            return "Flip the coin: heads is O, and tails is X."
        if mark == self._seat:
            return f"Draw your {MARKS[mark]} on any empty cell."
        return f"You must draw {self.names[mark]}’s {MARKS[mark]}. Put it where it does least harm."

    def lesson(self, ask: OpenAsk) -> Lesson:
        if self._view.coin is None:
            return Lesson(
                "flip",
                f"You win with {self.rules.length} of your mark in a row, whoever draws them. But "
                "the coin picks the mark that you draw. Press Space or click it.",
            )
        if self._view.coin == self._seat:
            return Lesson(
                "own",
                "Point at a cell. Dashes show the lines that the mark would help, and a smear "
                "shows any that it would spoil.",
            )
        return Lesson(
            "rival",
            "This mark counts for your rival. Look for a cell that helps few of their lines and "
            "spoils few of yours.",
        )

    # Animation

    def _write(self, marked: Marked) -> Script:
        self._last = self._boxes[marked.cell].centre
        yield from sound(f"tic-tac-foot/chalk-{MARKS[marked.mark].lower()}")
        yield from tween(0.2, lambda t: setattr(self, "_strokes", (marked, 0, t)), linear)
        yield from wait(0.07 if marked.mark == X else 0)
        yield from tween(0.2, lambda t: setattr(self, "_strokes", (marked, 1, t)), linear)

    def _pass_coin(self, seat: int) -> Script:
        yield from self._coin.to(0.14, scale=0.2, alpha=0)
        self._seat, self._coin.at = seat, seats.coin_spot(self._corners[seat])
        yield from self._coin.to(0.14, scale=1, alpha=1)

    # The picture

    def _draw_slate(self, canvas: Canvas) -> None:
        """Under the map, so that chalk shows even where the map is bare or has been shrunk."""
        if self._inset:
            canvas.rect(STAGE, _SLATE, stroke=_FRAME, width=12)
        for box in self._boxes.values():
            canvas.rect(box, _CELL, stroke=pieces.WHITE)

    def _draw_position(self, canvas: Canvas) -> None:
        view = self._view
        self._draw_labels(canvas)
        for mark, corner in enumerate(self._corners):
            ink, lines = self.inks[mark], self.rules.open_lines(view, mark)
            up = mark == self._seat if view.winners is None else mark in view.winners
            seats.draw_owner(canvas, corner, mark, self.names[mark], ink, up=up)
            counts = [(line & view.marks[mark]).bit_count() for line in lines]
            seats.draw_prospects(canvas, corner, mark, ink, counts, self.rules.length)
            useful = reduce(int.__or__, lines, 0)
            for cells, alpha in ((useful, 1), (~useful, 0.58)):
                for cell in self._cells_of(view.marks[mark] & cells):
                    pieces.draw_mark(canvas, mark, self._boxes[cell], ink, alpha=alpha)
            if view.winners is None:
                self._draw_stars(canvas, mark)
            elif mark in view.winners:
                canvas.art("tic-tac-foot/trophy", Box.around(seats.coin_spot(corner), 150))

    def _draw_labels(self, canvas: Canvas) -> None:
        labels: dict[str, Point] = {}
        for cell, box in self._boxes.items():
            row = str(cell.row + 1)
            labels[cell.name.removesuffix(row)] = Point(box.centre.x, self._grid.y - 14)
            labels[row] = Point(self._grid.x - 14, box.centre.y)
        size = min(15, self._board.cell * 0.4)
        for text, at in labels.items():
            canvas.text(text, at, size, pieces.WHITE, align="centre", alpha=0.75)

    def _draw_stars(self, canvas: Canvas, mark: int) -> None:
        """A star on each cell that would finish a line: X's on the left, and O's on the right."""
        for cell in self._cells_of(self._finishing(mark)):
            box = self._boxes[cell]
            star = Box.around(box.at(0.76 if mark == O else 0.24, 0.24), box.w * 0.46)
            canvas.art("tic-tac-foot/star", star, self.inks[mark])
            at, size = star.at(0.5, 0.54), star.w * 0.42
            canvas.text(MARKS[mark], at, size, _SLATE, face=Face.BOLD, align="centre")

    def _draw_coin(self, canvas: Canvas, controls: Controls) -> None:
        corner, call = self._corners[self._seat], self._call
        self._coin.show(canvas, _COIN, "tic-tac-foot/coin-heads", "tic-tac-foot/coin-tails")
        if call is not None:
            rival = None if call == self._seat else self.names[call]
            seats.draw_call(canvas, corner, call, self.inks[call], rival)
        elif isinstance(controls.ask, Chance):
            box = self._coin.box(_COIN)
            controls.spot("coin", box, controls.throw, aside=True, keyboard=False, ring=_COIN / 2)
            at = box.at(0.5, 1).shifted(dy=32)
            canvas.text("Flip me!", at, 23, pieces.YELLOW, face=Face.ITALIC, align="centre")

    def _draw_strokes(self, canvas: Canvas, marked: Marked, stroke: int, share: float) -> None:
        box, ink = self._boxes[marked.cell], self.inks[marked.mark]
        if stroke:
            pieces.draw_stroke(canvas, marked.mark, box, ink, 0, 1)
        tip = pieces.draw_stroke(canvas, marked.mark, box, ink, stroke, share)
        pieces.draw_stick(canvas, tip, box.w * 0.6, ink)

    # Choosing a cell

    def _offer_cells(self, canvas: Canvas, controls: Controls) -> None:
        mark, legal = self._view.coin, set(controls.moves)
        assert mark is not None
        empty = [cell for cell in self._boxes if spell(cell) in legal]
        nearest = min(empty, key=lambda cell: self._boxes[cell].centre.distance(self._last))
        for cell, box in self._boxes.items():
            move, free = spell(cell), spell(cell) in legal
            if free and controls.pointed == move:
                self._preview(canvas, cell, mark)
            elif free:
                canvas.circle(box.centre, box.w * 0.04, self.inks[mark].light, alpha=0.6)
            controls.offer(move, box.inset(box.w * 0.07), default=cell == nearest, ring=4)

    def _preview(self, canvas: Canvas, cell: Cell, mark: int) -> None:
        """The mark, faintly, with the lines that it would help, and those that it would spoil."""
        box, ink, bit = self._boxes[cell], self.inks[mark], self.rules.squares[spell(cell)].bit
        for line in self.rules.squares[spell(cell)].lines:
            ends = self._ends(line, 0.3)
            if not line & self._view.marks[1 - mark]:
                canvas.line(ends, ink.light, 2.5, dash=7, alpha=0.55)
            elif not line & self._view.marks[mark]:
                canvas.line(ends, self.inks[1 - mark].light, 5, alpha=0.35)
        canvas.rect(box.inset(3), _SLATE, radius=6, alpha=0.6)
        pieces.draw_mark(canvas, mark, box.inset(box.w * 0.08), ink, alpha=0.65)
        pieces.draw_stick(canvas, box.at(0.72, 0.8), box.w * 0.5, ink)
        if self._finishing(mark) & bit:
            words = "Wins!" if mark == self._seat else f"{self.names[mark]} would win!"
            at = box.at(0.5, 1).shifted(dy=14)
            canvas.text(
                words, at, 20, pieces.YELLOW, face=Face.TITLE, align="centre", outline=_SLATE
            )

    # Lines

    def _cells_of(self, bits: int) -> list[Cell]:
        return [cell for index, cell in enumerate(self.rules.cells) if bits >> index & 1]

    def _whole_lines(self) -> list[int]:
        view = self._view
        marks = [view.marks[mark] for mark in view.winners or ()]
        return [line for drawn in marks for line in self.rules.lines if drawn & line == line]

    def _finishing(self, mark: int) -> int:
        """The cells on which this mark would complete a line."""
        gaps = (line & ~self._view.marks[mark] for line in self.rules.open_lines(self._view, mark))
        return reduce(int.__or__, (gap for gap in gaps if gap.bit_count() == 1), 0)

    def _ends(self, line: int, overrun: float) -> tuple[Point, Point]:
        """The ends of a stroke through a line, which runs on by that share of a cell."""
        first, *_, last = (self._boxes[cell].centre for cell in self._cells_of(line))
        beyond = overrun / (self.rules.length - 1)
        return first.towards(last, -beyond), first.towards(last, 1 + beyond)


def _lay_out(plan: Plan) -> tuple[BoardView, dict[Cell, Box], bool]:
    """The map on the stage, its cells, and whether it was shrunk to make room for the corners."""
    grid = read_grid(plan.board, Problems())
    middle = STAGE.inset(_CORNER_ROOM, 0)
    board = BoardView(plan, STAGE)
    whole = reduce(Box.union, board.spaces)
    inset = whole.x < middle.x or whole.right > middle.right
    if inset:
        board = BoardView(plan, middle.inset(0, 40))
    return board, {cell: board.box(grid.box(cell)) for cell in grid.spaces}, inset
