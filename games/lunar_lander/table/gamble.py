"""A whole ship's choice, set out over the pads: launch now, or risk a booster."""

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.geometry import Box
from games.lunar_lander.rules.controller import LunarLander
from games.lunar_lander.table.booster import risky_rolls
from games.lunar_lander.table.style import AMBER, GREEN, ICE, WHITE, plate

_LAUNCH, _BOOST = Box(198, 280, 620, 68).columns(2, 44)


def draw_gamble(
    canvas: Canvas, rules: LunarLander, fuel: int, landings: tuple[int, ...], boost: int
) -> None:
    """`boost` is the fuel of the part that is pointed at. With 0, any part is allowed for."""
    gains = [boost] if boost else rules.fuel.by_rank.values()

    def worth(extra: int) -> int:
        return round(rules.fuel.mean_points(fuel + extra, landings))

    low, high = worth(min(gains)), worth(max(gains))
    boosted = f"{low}" if low == high else f"{low} to {high}"
    risk = f"if it holds. It blows up on {risky_rolls(rules)}."
    for box, colour, heading, points, terms in (
        (_LAUNCH, GREEN, "LAUNCH NOW", f"{worth(0)}", "on a pad drawn at random"),
        (_BOOST, AMBER, "RISK A BOOSTER", boosted, risk),
    ):
        plate(canvas, box, colour)
        lines = (heading, colour), (f"{points} points on average", WHITE)
        for row, (words, ink) in enumerate(lines):
            at = box.at(0.5, 0.22 + 0.29 * row)
            canvas.text(words, at, 16, ink, face=Face.BOLD, align="centre", room=box.w - 16)
        canvas.text(terms, box.at(0.5, 0.79), 14, ICE, align="centre", room=box.w - 16)
    canvas.text("or", _LAUNCH.centre.towards(_BOOST.centre, 0.5), 17, WHITE, align="centre")
