"""A coin that spins in the air. Each game draws its own two sides."""

import math
from dataclasses import dataclass

from engine.draw.canvas import Canvas
from engine.draw.motion import Script, hump, linear, sound, tween
from engine.draw.piece import Piece
from engine.geometry import Box


@dataclass
class Coin(Piece):
    heads: bool = True
    width: float = 1  # 0 when it is edge on

    def toss(self, heads: bool, seconds: float = 0.7, *, height: float = 60) -> Script:
        was = self.heads
        half_turns = 6 + (heads != was)

        def step(t: float) -> None:
            facing = math.cos(math.pi * half_turns * t)
            self.heads, self.width = was == (facing > 0), max(0.1, round(abs(facing), 1))
            self.lift = height * hump(t)

        yield from sound("parlour/coin")
        yield from tween(seconds, step, linear)

    def show(self, canvas: Canvas, size: float, heads_art: str, tails_art: str) -> None:
        ground = Box.around(self.at.shifted(size * 0.06, size * 0.14), size * 1.35)
        canvas.glow(ground, "#000000", alpha=0.5 * self.alpha / (1 + self.lift / 30))
        art, scale = heads_art if self.heads else tails_art, (self.scale, self.scale * self.width)
        canvas.art(art, self.box(size), scale=scale, alpha=self.alpha)
