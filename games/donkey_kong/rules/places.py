"""The places on a building site, and the ways between them."""

from games.donkey_kong.rules.layout import Ladder, Layout

START = 0
_RUNG_LETTERS = "abcd"

Path = tuple[int, ...]
"""The places that a climber or a barrel steps on, without the one that it left."""


class Site:
    """A place is START, a space's number, the princess's place after those, and then the rungs."""

    def __init__(self, layout: Layout, rungs: int) -> None:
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
            self._add_rungs(ladder, _RUNG_LETTERS[:rungs])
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

    def way_down(self, place: int, steps: int, *, by_ladder: bool = False) -> Path:
        """A barrel's move. One that comes back on the last space stops there."""
        to = (self.down_ladder if by_ladder else self.downhill)[place]
        return (to,) if steps == 1 or to == self.last else (to, *self.way_down(to, steps - 1))

    def ladder_of(self, rung: int) -> Ladder:
        return next(ladder for ladder, rungs in self.rungs.items() if rung in rungs)

    def foot_behind(self, place: int) -> int:
        """The foot of the ladder that a climber is on, or whose top it last passed, or START."""
        if self.is_rung(place):
            return self.ladder_of(place).foot
        passed = [(top, foot) for foot, top in self.ladder_tops.items() if top <= place]
        return max(passed)[1] if passed else START

    def _onward(self, place: int) -> list[int]:
        ladder = [self.up_ladder[place]] if place in self.up_ladder else []
        return ladder if self.is_rung(place) else [*ladder, place + 1]

    def _add_rungs(self, ladder: Ladder, letters: str) -> None:
        rungs = self.rungs[ladder] = tuple(range(len(self.names), len(self.names) + len(letters)))
        self.names += [f"{ladder.foot}{letter}" for letter in letters]
        self.up_ladder.update(zip((ladder.foot, *rungs), (*rungs, ladder.top), strict=True))
        self.down_ladder.update(zip((*rungs, ladder.top), (ladder.foot, *rungs), strict=True))
        self.downhill.update((rung, self.down_ladder[rung]) for rung in rungs)

    def _order_from_the_top(self) -> list[int]:
        """Every place but the princess's, each after all those that it leads to."""
        rungs = {ladder.foot: rungs for ladder, rungs in self.rungs.items()}
        upward = [place for at in range(self.princess) for place in (at, *rungs.get(at, ()))]
        return upward[::-1]
