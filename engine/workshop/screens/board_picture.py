"""The workshop's picture: a board, what the rules see on it, and pins where its problems are."""

from collections.abc import Sequence

from engine.boards.board import Board, Marker, Thing
from engine.boards.framing import framed
from engine.boards.insight import Entry, Insight
from engine.boards.loading import Draft, Plan
from engine.boards.problems import Problem
from engine.boards.vocabulary import Vocabulary
from engine.draw.board_view import BoardView
from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.geometry import Box, Point
from engine.ui import theme
from engine.workshop.overlay import Overlay, shape_of
from engine.workshop.strips import draw_strips

_MOST_PINS = 99
_FAULTY = "#ff5a4d"


class BoardPicture:
    """`saved` is what could be read of the last save. Its faulty things are drawn over `shown`."""

    def __init__(
        self,
        shown: Plan | Draft,
        saved: Plan | Draft | None,
        problems: Sequence[Problem],
        words: Vocabulary,
        insight: Insight,
        room: Box,
    ) -> None:
        self.shown, self.words, self.insight = shown, words, insight
        self._view = view = BoardView(shown, room)
        self._room, self.frame = room, view.frame
        self._problems = problems[:_MOST_PINS]
        self._overlay = Overlay(view, words, room.inset(-4))
        self.things = self._overlay.things
        self._saved = self._overlay
        if saved and saved is not shown and saved.board.game == shown.board.game:
            # At the scale of the board beneath, in case the map was resized.
            beneath = view.box(framed(saved).board.bounds)
            self._saved = Overlay(BoardView(saved, beneath), words, room.inset(-4))
        self._faulty = _faulty(self._saved.things, self._problems)

    def thing_at(self, point: Point, hidden: frozenset[str]) -> Thing | None:
        return self._overlay.thing_at(point, self._visible(hidden))

    def draw(
        self, canvas: Canvas, hidden: frozenset[str], singled: Sequence[Thing], *, alone: bool
    ) -> None:
        """With `alone`, all but the singled things are dimmed."""
        frame, inside = self.frame, canvas.clipped(self._room.inset(-8))
        canvas.shadow(frame.shifted(dy=4), blur=16, alpha=0.6)
        canvas.rect(frame, theme.PANEL)
        self._view.draw(canvas)

        def draw_rules() -> None:
            if visible := self._visible(hidden):
                canvas.rect(frame, theme.NIGHT, alpha=0.3)
            places = {thing.place for thing in visible}
            strips = [strip for strip in self.insight.strips if strip.place in places]
            played = {strip.place for strip in strips}
            others = [thing for thing in visible if thing.place not in played]
            self._overlay.draw(inside, [t for t in others if not isinstance(t, Marker)])
            draw_strips(inside, self._view, self._room, strips)
            self._overlay.draw(inside, [t for t in others if isinstance(t, Marker)])
            self._saved.draw(inside, self._faulty, _FAULTY)

        canvas.still((self, hidden), draw_rules)
        canvas.rect(frame, theme.NIGHT, alpha=0.55 * alone)
        key = self, *map(id, singled)
        canvas.still(key, lambda: self._overlay.draw(inside, singled, theme.FOCUS))

    def draw_entry(self, canvas: Canvas, entry: Entry) -> None:
        path = [self._room.nearest(self._view.point(point)) for point in entry.course]
        canvas.line(path, theme.NIGHT, 8, alpha=0.8)
        canvas.line(path, theme.FOCUS, 4)
        for end in (path[0], path[-1]):
            canvas.circle(end, 9, theme.FOCUS, stroke=theme.NIGHT, width=2)

    def pins(self) -> list[tuple[int, Point]]:
        """The tip of the pin for each problem that has a place, kept on the stage and apart."""
        pins: list[tuple[int, Point]] = []
        room = self._room.inset(12, 20)
        for index, problem in enumerate(self._problems):
            if problem.place.at:
                at = room.nearest(self._view.point(problem.place.at))
                twins = sum(at.distance(other) < 14 for _, other in pins)
                pins.append((index, at.shifted(15 * twins)))
        return pins

    def _visible(self, hidden: frozenset[str]) -> list[Thing]:
        return [thing for thing in self.things if thing.type not in hidden]


def has_new_work(saved: Board, problems: Sequence[Problem], good: Board) -> bool:
    """Whether the last good board would hide something sound that was drawn since."""
    things = saved.things
    shown = {shape_of(thing) for thing in (*good.things, *_faulty(things, problems))}
    return any(shape_of(thing) not in shown for thing in things)


def _faulty(things: Sequence[Thing], problems: Sequence[Problem]) -> list[Thing]:
    # A gap is pinned where it is, and not where its track starts.
    places = (at for p in problems if p.severity == "error" for at in (p.place, *p.repeats))
    wrong = {(place.layer, place.item) for place in places}
    return [thing for thing in things if (thing.place.layer, thing.place.item) in wrong]


def draw_badge(canvas: Canvas, at: Point, index: int, problem: Problem) -> None:
    """A problem's number: round for an error, and square for a warning."""
    error = problem.severity == "error"
    fill, radius = (theme.ALARM, 14) if error else (theme.GOLD, 5)
    canvas.rect(Box.around(at, 27), fill, radius=radius, stroke=theme.NIGHT, width=2)
    canvas.text(str(index + 1), at, 14, theme.NIGHT, face=Face.BOLD, align="centre", room=21)


def draw_pin(canvas: Canvas, tip: Point, index: int, problem: Problem, *, lit: bool) -> None:
    colour = theme.ALARM if problem.severity == "error" else theme.GOLD
    if lit:
        canvas.glow(Box.around(tip.shifted(dy=-10), 130), colour, alpha=0.8)
        canvas.circle(tip.shifted(dy=-10), 36, stroke=theme.FOCUS, width=2.5)
    point = [tip, tip.shifted(-9, -15), tip.shifted(9, -15)]
    canvas.polygon(point, colour, stroke=theme.NIGHT, width=2)
    draw_badge(canvas, tip.shifted(dy=-23), index, problem)
