"""The test chamber on the stage: where its spaces, pads, lanes and bridges are."""

from engine.boards.loading import Plan
from engine.draw.board_view import BoardView
from engine.geometry import Box, Point
from engine.table.table import STAGE
from games.line_of_sight.rules.layout import Layout, pad_of
from games.line_of_sight.rules.state import PAD


class PlayArea:
    def __init__(self, plan: Plan) -> None:
        self.map = view = BoardView(plan, STAGE)
        self.layout: Layout = plan.layout
        self.cell = view.cell
        self.pads = [view.spaces[pad_of(plan.board, seat).index] for seat in (0, 1)]
        self.exits = [view.spaces[space.index] for space in plan.board.spaces_of("end")]
        self.lanes = [[view.spaces[space] for space in lane] for lane in self.layout.lanes]
        self.bridges = [list(map(view.point, link.points)) for link in plan.board.links]

    def space(self, seat: int, step: int) -> Box:
        if step == PAD:
            return self.pads[seat]
        return self.map.spaces[self.layout.sides[seat].loop[step - 1]]

    def spot(self, seat: int, step: int) -> Point:
        """On a wide shared space, each side keeps to the half by which it comes and goes."""
        box = self.space(seat, step)
        if step == PAD or box.w < 1.9 * self.cell:
            return box.centre
        return box.at(0.25 if self.pads[seat].x < self.pads[1 - seat].x else 0.75, 0.5)

    def crossing(self, foot: Point) -> list[Point]:
        """The bends of the bridge that starts here, in the order of walking it."""
        return min(self.bridges, key=lambda way: way[0].distance(foot))[1:-1]

    def users(self, bridge: list[Point]) -> list[int]:
        """The seats whose sentries can cross this bridge."""
        return [
            seat
            for seat, side in enumerate(self.layout.sides)
            if any(self.space(seat, foot).holds(bridge[0]) for foot, _ in side.bridges)
        ]
