"""The places on a building site, and the ways between them."""

from games.donkey_kong.rules.layout import Ladder, Layout

START = 0
RUNGS = "ab"

Path = tuple[int, ...]
"""The places that a climber steps on, without the one that it left."""


class Site:
    """A place is START, a space's number, the princess's place after those, and then the rungs."""

    def __init__(self, layout: Layout) -> None:
        self.last = layout.length
        self.princess = self.last + 1
        self.names = ["start", *map(str, range(1, self.princess)), "princess"]
        self.rungs: dict[Ladder, Path] = {}
        self.ladder_tops = {ladder.foot: ladder.top for ladder in layout.ladders}
        self.up_ladder: dict[int, int] = {}  # one step, from a foot or a rung
        self.down_ladder: dict[int, int] = {}  # one step, from a top or a rung
        # Where a barrel rolls if it takes no new ladder. From space 1 it returns to the last.
        self.downhill = {space: space - 1 or self.last for space in range(1, self.princess)}
        for ladder in layout.ladders:
            self._add_rungs(ladder)
        self.from_the_top = self._order_from_the_top()
        self.steps_left = {self.princess: 0}  # at the fewest, for one who may climb any ladder
        for place in self.from_the_top:
            self.steps_left[place] = 1 + min(self.steps_left[to] for to in self._onward(place))

    def is_rung(self, place: int) -> bool:
        return place > self.princess

    def along_girders(self, place: int, steps: int) -> Path:
        return tuple(range(place + 1, min(place + steps, self.princess) + 1))

    def ways(self, place: int, steps: int) -> list[Path]:
        """Every way to spend these steps, where each ladder may be climbed or passed."""
        if steps == 0 or place == self.princess:
            return [()]
        return [(to, *rest) for to in self._onward(place) for rest in self.ways(to, steps - 1)]

    def _onward(self, place: int) -> list[int]:
        ladder = [self.up_ladder[place]] if place in self.up_ladder else []
        return ladder if self.is_rung(place) else [*ladder, place + 1]

    def _add_rungs(self, ladder: Ladder) -> None:
        rungs = self.rungs[ladder] = tuple(range(len(self.names), len(self.names) + len(RUNGS)))
        self.names += [f"{ladder.foot}{rung}" for rung in RUNGS]
        self.up_ladder.update(zip((ladder.foot, *rungs), (*rungs, ladder.top), strict=True))
        self.down_ladder.update(zip((*rungs, ladder.top), (ladder.foot, *rungs), strict=True))
        self.downhill.update((rung, self.down_ladder[rung]) for rung in rungs)

    def _order_from_the_top(self) -> list[int]:
        """Every place but the princess's, each after all those that it leads to."""
        rungs = {ladder.foot: rungs for ladder, rungs in self.rungs.items()}
        upward = [place for at in range(self.princess) for place in (at, *rungs.get(at, ()))]
        return upward[::-1]
