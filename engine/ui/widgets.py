"""Controls. Each is drawn and made choosable in one call, every frame."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import Literal, TypedDict, TypeVar, Unpack

from pygame import Rect

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.ink import ink_of, mix
from engine.geometry import Box, Point
from engine.input.commands import (
    Pixel,
)
from engine.ui import theme
from engine.ui.focus import Focus, Spot

ValueT = TypeVar("ValueT")
Action = Callable[[], object]
Emphasis = Literal["plain", "primary", "quiet"]


class SpotOptions(TypedDict, total=False):
    """How a spot behaves. See Spot."""

    refusal: str
    default: bool
    aside: bool
    chosen: bool | None
    keyboard: bool
    hurries: bool
    repeats: Hashable
    hotkey: str | int | None
    adjust: Callable[[int], object] | None


class Ui:
    def __init__(self, canvas: Canvas, focus: Focus) -> None:
        self.canvas = canvas
        self.focus = focus

    def within(self, box: Box) -> Ui:
        return Ui(self.canvas.within(box), self.focus)

    def still(self, key: Hashable, draw: Callable[[], None]) -> None:
        """As Canvas.still, for a drawing that has spots in it. They are repeated too."""
        focus = self.focus

        def draw_and_note() -> None:
            first = len(focus.spots)
            draw()
            focus.still_spots[draw.__qualname__] = focus.spots[first:]
            del focus.spots[first:]

        self.canvas.still((key, focus, focus.key), draw_and_note)
        focus.spots += focus.still_spots[draw.__qualname__]

    def spot(
        self,
        key: Hashable,
        box: Box,
        action: Action,
        *,
        label: str = "",
        move: str | None = None,
        ring: float | None = 10,
        hit: Callable[[Point], bool] | None = None,
        **options: Unpack[SpotOptions],
    ) -> bool:
        """Make a box choosable, and return whether it is pointed at.

        `ring` is the corner radius of the focus ring. With None, draw a clear mark of your own.
        """
        canvas, area = self.canvas, Rect(self.canvas.pixels(box))

        def hit_pixel(pixel: Pixel) -> bool:
            dx, dy = (pixel[0] - area.x) / canvas.scale, (pixel[1] - area.y) / canvas.scale
            return hit is None or hit(Point(box.x + dx, box.y + dy))

        self.focus.spots.append(
            Spot(key, area, action, label, move=move, hit=hit_pixel if hit else None, **options)
        )
        canvas.transcribe("", box, "spot")
        pointed = self.focus.key == key
        if pointed and ring is not None:
            self.ring(box, ring)
        return pointed

    def ring(self, box: Box, radius: float) -> None:
        """Light on dark, so that it shows on any board."""
        self.canvas.rect(box.inset(-6), radius=radius + 6, stroke=theme.NIGHT, width=5, alpha=0.6)
        self.canvas.rect(box.inset(-5), radius=radius + 5, stroke=theme.FOCUS, width=2.5)

    def button(
        self,
        label: str,
        box: Box,
        action: Action,
        *,
        look: Emphasis = "plain",
        icon: str | None = None,
        key: Hashable = None,
        words: str = "",
        move: str | None = None,
        size: float = 17,
        **options: Unpack[SpotOptions],
    ) -> bool:
        """`words` say what a button does that has only an icon."""
        canvas, key = self.canvas, label or icon if key is None else key
        pointed = self.spot(key, box, action, label=words or label, move=move, **options)
        refused = bool(options.get("refusal"))
        fill, text = theme.RAISED, theme.MUTED if refused else theme.CREAM
        if refused:
            fill = theme.PANEL
        elif look == "primary":
            fill, text = theme.GOLD, theme.NIGHT
        if pointed and not refused:
            fill = mix(fill, "#ffffff", 0.08)
        if look != "quiet" or pointed:
            edge = mix(fill, "#ffffff", 0.35 if fill != theme.PANEL and look == "primary" else 0.14)
            canvas.rect(box, fill, radius=10, stroke=edge, shade=0.1)
        glyph = size * 1.15 if icon else 0
        gap = glyph + 7 if icon and label else glyph
        room = box.w - 14 - gap
        grown = canvas.fitted(label, size, room - 10, box.h - 2, Face.BOLD)
        width = min(canvas.measure(label, grown, Face.BOLD), room) if label else 0
        left = box.centre.x - (width + gap) / 2
        if icon:
            self.icon(icon, Point(left + glyph / 2, box.centre.y), glyph, text)
        if label:
            at = Point(left + gap, box.centre.y)
            canvas.settled().text(label, at, grown, text, face=Face.BOLD, room=room + 1)
        return pointed

    def icon(self, name: str, at: Point, size: float, colour: str = theme.CREAM) -> None:
        self.canvas.art(f"parlour/icons/{name}", Box.around(at, size), ink_of(colour))

    def chooser(
        self,
        key: Hashable,
        box: Box,
        values: Sequence[ValueT],
        value: ValueT,
        choose: Callable[[ValueT], object],
        label: Callable[[ValueT], str] = str,
        *,
        name: str = "",
        edit: Action | None = None,
    ) -> bool:
        """One of several values. Left and right, or a click on either end, step through them.

        Choosing the value itself takes the next one or, if it can be anything, calls `edit`.
        """

        def step(by: int) -> None:
            index = values.index(value) + by if value in values else 0
            choose(values[index % len(values)])

        words = f"{name}: {label(value)}" if name else label(value)
        pointed = self.spot(key, box, edit or (lambda: step(1)), label=words, adjust=step)
        back = Box(box.x, box.y, box.h, box.h)
        self.spot(key, back, lambda: step(-1), label=words, ring=None, keyboard=False)
        self.canvas.rect(box, theme.RAISED, radius=10, stroke=theme.EDGE)
        if edit:
            on, well = back.shifted(box.w - box.h), box.inset(32, 5)
            self.spot(key, on, lambda: step(1), label=words, ring=None, keyboard=False)
            self.canvas.rect(well, theme.NIGHT, radius=7)
            if self.canvas.enlarged().measure(label(value), 16, Face.BOLD) < well.w - 44:
                self.icon("pencil", Point(well.right - 12, well.centre.y), 12, theme.MUTED)
        arrows = theme.GOLD if pointed else theme.MUTED
        if len(values) > 1:
            self.icon("left", Point(box.x + 16, box.centre.y), 15, arrows)
            self.icon("right", Point(box.right - 16, box.centre.y), 15, arrows)
        middle = box.inset(36, 5) if edit else box.inset(27, 1)
        self.canvas.line_in(label(value), middle, 16, theme.CREAM, Face.BOLD, "centre")
        return pointed

    def pager(self, box: Box, page: int, pages: int, turn: Callable[[int], object]) -> None:
        """Nothing, if there is only one page."""
        if pages > 1:
            self.chooser(
                "page", box, range(pages), page, turn, lambda n: f"Page {n + 1} of {pages}"
            )

    def panel(self, box: Box, fill: str = theme.PANEL, *, radius: float = 18) -> None:
        self.canvas.shadow(box.shifted(dy=6), radius=radius, blur=22, alpha=0.55)
        self.canvas.rect(box, fill, radius=radius, stroke=mix(fill, theme.GOLD, 0.3), width=1.5)

    def heading(self, text: str, at: Point, room: float) -> None:
        """A small label over a group of things, with a rule running off to its right."""
        canvas = self.canvas.reading(text, Box(at.x, at.y - 6, room, 12), "heading")
        width = canvas.text(text.upper(), at, 12, theme.GOLD, face=Face.BOLD, room=room)
        self.canvas.rect(Box(at.x + width + 10, at.y, room - width - 10, 1), theme.EDGE)
