"""Tic-Tac-Foot's table: a grid in chalk, with a player's corner on either side."""

from collections.abc import Hashable
from functools import reduce

from engine.boards.grid import Cell
from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.motion import Script
from engine.geometry import Box
from engine.rules.asks import Chance, Decision
from engine.table.controls import Controls, OpenAsk
from engine.table.table import Lesson, Sitting, Table
from games.tic_tac_foot.rules.controller import TicTacFoot, spell
from games.tic_tac_foot.rules.events import MARKS, Event, Marked, O
from games.tic_tac_foot.rules.spoken import cell_words
from games.tic_tac_foot.rules.state import State
from games.tic_tac_foot.table import pieces, seats
from games.tic_tac_foot.table.animation import Animation
from games.tic_tac_foot.table.board import PlayArea
from games.tic_tac_foot.table.style import SLATE, YELLOW

_COIN = 112


class TicTacFootTable(Table[TicTacFoot, State, Event]):
    backdrop = "tic-tac-foot/backdrop"

    def __init__(self, sitting: Sitting[TicTacFoot]) -> None:
        super().__init__(sitting)
        assert sitting.plan
        self._area = PlayArea(sitting.plan, self.rules)
        self._boxes = self._area.boxes
        self._animation = Animation(self._area, self.inks, self.effects)

    @property
    def _view(self) -> State:
        return self._animation.view

    def show(self, view: State) -> None:
        self._animation.rest(view)
        self.throws_for = view.seat
        self._browsing = False  # until somebody points, a faint mark would pass for advice

    def point_at(self, key: Hashable) -> None:
        if key in self._view.moves and key != spell(self._nearest()):
            self._browsing = True

    def suggest(self, move: str) -> Hashable:
        self._browsing = True
        return None

    def animate(self, event: Event, after: State) -> Script:
        return self._animation.act(event, after)

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        animation, view = self._animation, self._view
        self._area.draw(canvas)
        canvas.still((self, view, animation.seat), lambda: self._draw_position(canvas))
        if view.winners is None:
            self._draw_coin(canvas, controls)
        if isinstance(controls.ask, Decision):
            self._offer_cells(canvas, controls)
        if animation.strokes:
            self._draw_strokes(canvas, *animation.strokes)
        for line in self._area.whole_lines(view) if animation.strike else ():
            start, end = self._area.ends(line, 0.4)
            # Uncovering one line is far cheaper than rasterising a longer one for each frame.
            tip = start.towards(end, animation.strike)
            struck = Box.around(start, 24).union(Box.around(tip, 24))
            pieces.draw_line(canvas.clipped(struck), start, end, YELLOW, 9)

    def prompt(self, ask: OpenAsk) -> str:
        mark = self._view.coin
        if mark is None:
            return "Flip the coin: heads is O, and tails is X."
        if mark == self._animation.seat:
            return f"Draw your {MARKS[mark]} on any empty cell."
        return f"You must draw {self.names[mark]}’s {MARKS[mark]}. Put it where it does least harm."

    def lesson(self, ask: OpenAsk) -> Lesson:
        aim = f"You win with {self.rules.length} of your mark in a row, whoever draws them."
        if self._view.coin is None or (self.rules.flips_itself and self._view.turns < 2):
            how = " Press Space or click it." * (self._view.coin is None)
            return Lesson("flip", f"{aim} But the coin picks the mark that you draw.{how}")
        if self._view.coin == self._animation.seat:
            return Lesson(
                "own",
                "Point at a cell. Dashes show the lines that the mark would help, and the bar "
                "counts those that it would block.",
            )
        return Lesson(
            "rival",
            "This mark counts for your rival. Look for a cell that helps few of their lines and "
            "blocks few of yours.",
        )

    # The picture

    def _draw_position(self, canvas: Canvas) -> None:
        view = self._view
        self._area.draw_labels(canvas)
        for mark, corner in enumerate(self._area.corners):
            ink, lines = self.inks[mark], self.rules.open_lines(view, mark)
            up = mark == self._animation.seat if view.winners is None else mark in view.winners
            seats.draw_owner(canvas, corner, mark, self.names[mark], ink, up=up)
            counts = [(line & view.marks[mark]).bit_count() for line in lines]
            seats.draw_prospects(canvas, corner, mark, ink, counts, self.rules.length)
            for cell in self._area.cells_of(view.marks[mark]):
                pieces.draw_mark(canvas, mark, self._boxes[cell], ink)
            if view.winners is None:
                self._draw_stars(canvas, mark)
            elif mark in view.winners:
                canvas.art("tic-tac-foot/trophy", Box.around(seats.coin_spot(corner), 150))

    def _draw_stars(self, canvas: Canvas, mark: int) -> None:
        """A star on each cell that would finish a line: X's on the left, and O's on the right."""
        for cell in self._area.cells_of(self._finishing(mark)):
            box = self._boxes[cell]
            star = Box.around(box.at(0.76 if mark == O else 0.24, 0.24), box.w * 0.46)
            canvas.art("tic-tac-foot/star", star, self.inks[mark])
            at, size = star.at(0.5, 0.54), star.w * 0.42
            canvas.text(MARKS[mark], at, size, SLATE, face=Face.BOLD, align="centre")

    def _draw_coin(self, canvas: Canvas, controls: Controls) -> None:
        coin, seat, call = self._animation.coin, self._animation.seat, self._animation.call
        coin.show(canvas, _COIN, "tic-tac-foot/coin-heads", "tic-tac-foot/coin-tails")
        if call is not None:
            rival = None if call == seat else self.names[call]
            seats.draw_call(canvas, self._area.corners[seat], call, self.inks[call], rival)
        elif isinstance(controls.ask, Chance):
            box = coin.box(_COIN)
            controls.offer_throw("coin", box, "Flip the coin", ring=_COIN / 2)
            at = box.at(0.5, 1).shifted(dy=32)
            canvas.text("Flip me!", at, 23, YELLOW, face=Face.ITALIC, align="centre")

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
        nearest = self._nearest()
        for cell, box in self._boxes.items():
            move, free = spell(cell), spell(cell) in legal
            if free and controls.pointed == move and (self._browsing or cell != nearest):
                self._preview(canvas, cell, mark)
                controls.caption = self._consequences(cell, mark)
            elif free:
                canvas.circle(box.centre, box.w * 0.04, self.inks[mark].light, alpha=0.6)
            inner = box.inset(box.w * 0.07)
            label = cell_words(self.rules, self._view, self.names, move)
            controls.offer(move, inner, label=label, default=cell == nearest, ring=4)

    def _nearest(self) -> Cell:
        """The empty cell on which the keyboard starts."""
        empty = (self.rules.squares[move].cell for move in self._view.moves)
        return min(empty, key=lambda cell: self._boxes[cell].centre.distance(self._animation.last))

    def _preview(self, canvas: Canvas, cell: Cell, mark: int) -> None:
        """The mark, faintly, with the lines that it would help."""
        box, ink, bit = self._boxes[cell], self.inks[mark], self.rules.squares[spell(cell)].bit
        for line in self.rules.squares[spell(cell)].lines:
            if not line & self._view.marks[1 - mark]:
                canvas.line(self._area.ends(line, 0.3), ink.light, 2.5, dash=7, alpha=0.55)
        canvas.rect(box.inset(3), SLATE, radius=6, alpha=0.6)
        pieces.draw_mark(canvas, mark, box.inset(box.w * 0.08), ink, alpha=0.65)
        pieces.draw_stick(canvas, box.at(0.72, 0.8), box.w * 0.5, ink)
        if self._finishing(mark) & bit:
            words = "Wins!" if mark == self._animation.seat else f"{self.names[mark]} would win!"
            at = box.at(0.5, 1).shifted(dy=14)
            canvas.text(words, at, 20, YELLOW, face=Face.TITLE, align="centre", outline=SLATE)

    def _consequences(self, cell: Cell, mark: int) -> str:
        lines, marks = self.rules.squares[spell(cell)].lines, self._view.marks
        helped = sum(not line & marks[1 - mark] for line in lines) or "none"
        blocked = sum(not line & marks[mark] for line in lines) or "none"
        rival = f"{self.names[1 - self._view.seat]}’s"
        owner, other = ("your", rival) if mark == self._view.seat else (rival, "yours")
        return (
            f"An {MARKS[mark]} on {cell.name} helps {helped} of {owner} lines, "
            f"and blocks {blocked} of {other}."
        )

    def _finishing(self, mark: int) -> int:
        """The cells on which this mark would complete a line."""
        gaps = (line & ~self._view.marks[mark] for line in self.rules.open_lines(self._view, mark))
        return reduce(int.__or__, (gap for gap in gaps if gap.bit_count() == 1), 0)
