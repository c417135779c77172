"""The test of a new booster: a die is thrown, and the ship stands or blows up."""

from functools import partial

from engine.draw.canvas import Canvas
from engine.draw.dice import Die, throw
from engine.draw.effects import Effects
from engine.draw.fonts import Face
from engine.draw.motion import Script, ease_in, sound, together, wait
from engine.draw.piece import Piece
from engine.geometry import Point
from games.lunar_lander.rules.cards import KINDS, Ship, kind_of
from games.lunar_lander.rules.controller import LunarLander
from games.lunar_lander.rules.events import Tested
from games.lunar_lander.table import style
from games.lunar_lander.table.seats import SeatPanel
from games.lunar_lander.table.style import AMBER, BLACK, GREEN, HOT, ICE, READOUT

_GROUND = 345


def risky_rolls(rules: LunarLander) -> str:
    return "a 1" if rules.risk == 1 else f"{rules.risk} or less"


class BoosterTest:
    def __init__(
        self, rules: LunarLander, tested: Tested, panel: SeatPanel, effects: Effects
    ) -> None:
        self._rules, self._tested, self._panel, self._effects = rules, tested, panel, effects
        self._die = Die(READOUT.at(0.14, 0.5), colour=ICE, pips=BLACK)
        self._wreck: list[tuple[str, Piece]] = []
        self._thrown = False

    def roll(self) -> Script:
        yield from wait(0.3)
        yield from throw([self._die], [self._tested.roll])
        self._thrown = True
        self._die.colour = GREEN if self._tested.held else HOT
        yield from sound("lunar-lander/ready" if self._tested.held else "lunar-lander/alarm")
        yield from wait(0.8 if self._tested.held else 0.4)

    def blow_up(self, ship: Ship) -> Script:
        blast = partial(style.draw_blast, self._panel.berth, 360)
        yield from sound("lunar-lander/crash")
        yield from together(self._effects.play(0.8, blast), *map(self._fall, ship[: len(KINDS)]))

    def _fall(self, part: str) -> Script:
        kind, panel = kind_of(part), self._panel
        piece, thrown = Piece(style.socket(panel.berth, kind, panel.zoom)), (34, 84, -30, -6)[kind]
        self._wreck.append((part, piece))
        ground = Point(panel.berth.x + thrown, _GROUND + 10 * kind)
        yield from together(
            piece.travel(ground, 0.9, arc=70, ease=ease_in),
            piece.to(0.9, angle=thrown * 4, scale=0.7, alpha=0.75),
        )

    def draw(self, canvas: Canvas) -> None:
        for part, piece in self._wreck:
            style.draw_part(canvas, part, piece, self._panel.zoom)
        tested, top, foot = self._tested, READOUT.at(0.58, 0.3), READOUT.at(0.58, 0.7)
        colour = self._die.colour if self._thrown else AMBER
        style.plate(canvas, READOUT, colour)
        self._die.show(canvas, 76)
        verdict = "THE BOOSTER HOLDS" if tested.held else "THE SHIP BLOWS UP"
        heading = verdict if self._thrown else "WILL IT HOLD?"
        canvas.text(heading, top, 28, colour, face=Face.BOLD, align="centre")
        if not self._thrown:
            warning = f"The ship blows up on {risky_rolls(self._rules)}."
            canvas.text(warning, foot, 19, ICE, align="centre")
        elif tested.held:
            canvas.text("FUEL", foot.shifted(-22), 19, ICE, align="right")
            style.figures(canvas, str(tested.fuel), foot.shifted(-8), 28, ICE, "left")
        else:
            working = f"{tested.fuel} ÷ {self._rules.fuel.crash_divisor} = {tested.points}"
            style.figures(canvas, working, foot, 28, ICE)
