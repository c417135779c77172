"""Each player's panel: the ship, its fuel, the score, and what is known of the hand."""

from collections.abc import Sequence

from engine.draw.canvas import Canvas
from engine.draw.emblems import draw_emblem
from engine.draw.fonts import Face
from engine.draw.ink import Ink, ink_of
from engine.draw.motion import ease_out
from engine.draw.piece import Piece
from engine.draw.tags import draw_tag
from engine.geometry import Box, Point
from engine.table.table import STAGE
from games.lunar_lander.rules.cards import KINDS, Parts, Ship, boosters_of, kind_of, rank_of
from games.lunar_lander.rules.controller import LunarLander
from games.lunar_lander.table import style
from games.lunar_lander.table.style import DIM, GREEN, ICE, WHITE

_TOP_DOWN = (2, 0, 1, 3)  # the kinds as they sit on a ship
_MOST_SPELT = 8  # with more parts than this, a bay has no room for commas between their ranks


class SeatPanel:
    def __init__(self, rules: LunarLander, box: Box, name: str, ink: Ink) -> None:
        self._rules, self.box, self._name, self._ink = rules, box, name, ink
        wide = box.w > 300
        self.zoom = 0.78 if wide else 0.65
        self._list = Box(box.right - (136 if wide else 104), box.y + 54, 122 if wide else 94, 140)
        self.berth = Point((box.x + self._list.x) / 2, box.y + 127)
        self.hatch = Point(box.x + 22, box.bottom - 23)  # where cards come and go

    def draw(self, canvas: Canvas, ship: Ship, fuel: int, score: int, active: bool) -> None:
        box, ink = self.box, self._ink
        style.plate(canvas, box, ink.main, 1 if active else 0.4)
        draw_emblem(canvas, ink, Point(box.x + 23, box.y + 22), 19)
        at = Point(box.x + 39, box.y + 22)
        digits = f"{score:04}"
        room = box.w - 58 - 18 * len(digits)
        canvas.text(self._name, at, 17, ink.light, face=Face.BOLD, room=room)
        style.figures(canvas, digits, Point(box.right - 12, at.y), 19, ink.main, "right")
        self._draw_progress(canvas, score)
        if all(ship):
            canvas.glow(Box.around(self.berth, 200 * self.zoom), GREEN, alpha=0.13)
        style.draw_ship(canvas, ship, self.berth, self.zoom)
        self._draw_list(canvas, ship, fuel)

    def next_mount(self, ship: Ship) -> Point:
        return style.mount(self.berth, len(boosters_of(ship)), self.zoom)

    def draw_preview(self, canvas: Canvas, ship: Ship, part: str) -> None:
        if self._rules.is_sealed(ship):
            style.draw_booster(canvas, part, Piece(self.next_mount(ship), alpha=0.6), self.zoom)
            return
        at = style.socket(self.berth, kind_of(part), self.zoom)
        halo = Box.around(at, 170 * self.zoom, 90 * self.zoom)
        canvas.glow(halo, style.colour_of(part), alpha=0.25)
        style.draw_part(canvas, part, Piece(at, alpha=0.42), self.zoom)

    def draw_weld(self, at: Point, part: str, canvas: Canvas, t: float) -> None:
        ink = ink_of(style.colour_of(part))
        for way in range(15, 360, 30):
            ray = Box.around(at.polar(30 + (34 + way % 60 / 2) * ease_out(t), way), 30, 10)
            canvas.art("lunar-lander/ray", ray, ink, angle=way, alpha=1 - t * t)

    def draw_call(self, words: str, colour: str, canvas: Canvas, t: float) -> None:
        """A word over the radio, such as "Pass"."""
        at, alpha = self.berth.shifted(dy=-12 * ease_out(t)), 5 * (1 - t)
        draw_tag(canvas, words, at, colour, size=20, alpha=alpha)

    def draw_hand(self, canvas: Canvas, size: int, parts: Parts, whole: bool) -> None:
        """`parts` are those that may be named: the `whole` hand, or what the table has seen."""
        canvas.art("lunar-lander/card-back", Box.around(self.hatch, 22, 29))
        style.figures(canvas, str(size), self.hatch.shifted(15), 13, ICE, "left")
        listing = " · ".join(
            f"{name.capitalize()} {', '.join(ranks)}".replace(" ", "\N{NO-BREAK SPACE}")
            for kind, name in enumerate(KINDS)
            if (ranks := [rank_of(p).upper() for p in parts if kind_of(p) == kind])
        )
        if len(parts) > _MOST_SPELT:
            listing = listing.replace(",\N{NO-BREAK SPACE}", "")
        words = listing if whole else f"in hand. Seen: {listing}"
        left = self.hatch.x + (34 if size < 10 else 46)
        room = Box(left, self.hatch.y - 18, self.box.right - left - 10, 36)
        canvas.paragraph(words if parts else "in hand", room, 13, DIM, middle=True)

    def _draw_progress(self, canvas: Canvas, score: int) -> None:
        track = Box(self.box.x + 14, self.box.y + 41, self.box.w - 28, 2)
        canvas.rect(track, "#26335c")
        for quarter in range(5):
            canvas.rect(Box.around(track.at(quarter / 4, 0.5), 1.5, 7), "#46588f")
        if score:
            done = track._replace(w=track.w * min(1, score / self._rules.goal))
            canvas.shadow(done, blur=5, colour=self._ink.main, alpha=0.9)
            canvas.rect(done, self._ink.light)
            canvas.circle(done.at(1, 0.5), 3, WHITE)

    def _draw_list(self, canvas: Canvas, ship: Ship, fuel: int) -> None:
        box = self._list
        for row, kind in enumerate(_TOP_DOWN):
            part, y = ship[kind], box.y + 11 + 21 * row
            colour = style.colour_of(part) if part else DIM
            canvas.text(KINDS[kind].capitalize(), Point(box.x, y), 13, colour)
            rank = rank_of(part).upper() if part else "–"
            canvas.text(rank, Point(box.right - 8, y), 15, colour, face=Face.BOLD, align="centre")
        colour, y = GREEN if all(ship) else ICE, box.y + 106
        word = "READY" if all(ship) else "FUEL"
        canvas.text(word, Point(box.x, y), 13, colour, face=Face.BOLD, room=46)
        height = 16 if fuel < 1000 else 13
        style.figures(canvas, str(fuel), Point(box.right, y), height, colour, "right")
        style.gauge(
            canvas, Box(box.x, y + 15, box.w, 13), fuel / style.full_tank(self._rules), colour
        )


def lay_out_panels(
    rules: LunarLander, names: Sequence[str], inks: Sequence[Ink]
) -> list[SeatPanel]:
    count = len(names)
    gap = {2: 150, 3: 16}.get(count, 10)
    row = Box.around(Point(STAGE.centre.x, 130), min(STAGE.w - 18, 370 * count + gap), 242)
    return [
        SeatPanel(rules, *each) for each in zip(row.columns(count, gap), names, inks, strict=True)
    ]
