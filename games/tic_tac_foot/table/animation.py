"""What the blackboard shows at this instant, and how each event changes it."""

from collections.abc import Sequence

from engine.draw.coin import Coin
from engine.draw.effects import Effects
from engine.draw.ink import Ink
from engine.draw.motion import Script, change, linear, sound, together, tween, wait
from engine.table.table import STAGE
from games.tic_tac_foot.rules.events import MARKS, Blocked, Event, Flipped, Lined, Marked, O, X
from games.tic_tac_foot.rules.state import State
from games.tic_tac_foot.table import seats
from games.tic_tac_foot.table.board import PlayArea


class Animation:
    def __init__(self, area: PlayArea, inks: Sequence[Ink], effects: Effects) -> None:
        self._area, self._inks, self._effects = area, inks, effects
        self.coin = Coin(STAGE.centre)
        self.last = area.grid.centre  # the keyboard starts near the last mark

    def rest(self, view: State) -> None:
        self.view = view
        self.seat = view.seat  # who is up at the board
        self.call = view.coin
        self.strokes: tuple[Marked, int, float] | None = None  # the stroke in hand, and its share
        self.strike = 1.0  # how much of the winning line is struck through
        heads = self.coin.heads if view.coin is None else view.coin == O
        self.coin = Coin(seats.coin_spot(self._area.corners[view.seat]), heads=heads)

    def act(self, event: Event, after: State) -> Script:
        match event:
            case Flipped(seat, mark):
                yield from self.coin.toss(mark == O, 0.75, height=70)
                self.call = mark
                yield from sound("tic-tac-foot/lucky" if mark == seat else "tic-tac-foot/unlucky")
                yield from self.coin.pulse(0.2, 0.12)
            case Marked():
                yield from self._write(event)
                self.view, self.strokes, self.call, self.strike = after, None, None, 0
                if after.winners is None:
                    yield from self._pass_coin(after.seat)
            case Lined(mark=mark):
                yield from sound("tic-tac-foot/strike")
                yield from change(self, 0.6, strike=1)
                yield from sound("tic-tac-foot/bell")
                area, light = self._area, self._inks[mark].light
                cells = (cell for line in area.whole_lines(after) for cell in area.cells_of(line))
                puffs = (self._effects.burst(area.boxes[cell].centre, light) for cell in cells)
                yield from together(*puffs, stagger=0.07)
            case Blocked():
                yield from sound("tic-tac-foot/duster")
                yield from self._effects.banner("Every line is blocked", seconds=1.5)

    def _write(self, marked: Marked) -> Script:
        self.last = self._area.boxes[marked.cell].centre
        yield from sound(f"tic-tac-foot/chalk-{MARKS[marked.mark].lower()}")
        yield from tween(0.2, lambda t: setattr(self, "strokes", (marked, 0, t)), linear)
        yield from wait(0.07 if marked.mark == X else 0)
        yield from tween(0.2, lambda t: setattr(self, "strokes", (marked, 1, t)), linear)

    def _pass_coin(self, seat: int) -> Script:
        yield from self.coin.to(0.14, scale=0.2, alpha=0)
        self.seat, self.coin.at = seat, seats.coin_spot(self._area.corners[seat])
        yield from self.coin.to(0.14, scale=1, alpha=1)
