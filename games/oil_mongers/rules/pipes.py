"""The four kinds of pipe, and the ways in which they can be turned."""

from enum import IntEnum

NORTH, EAST, SOUTH, WEST = WAYS = (1, 2, 4, 8)  # in the order of engine.boards.grid.SIDES

Pipe = int
"""A pipe as it lies: the sum of the ways in which it opens."""


class Shape(IntEnum):
    STRAIGHT = 0
    ELBOW = 1
    TEE = 2
    CROSS = 3

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def plural(self) -> str:
        return f"{self.word}{'es' if self is Shape.CROSS else 's'}"

    @property
    def one(self) -> str:
        return f"{'an' if self is Shape.ELBOW else 'a'} {self.word}"


def turned(pipe: Pipe, quarters: int = 1) -> Pipe:
    """The pipe after so many quarter turns clockwise."""
    rolled = pipe << quarters % 4
    return (rolled | rolled >> 4) & 15


def spelled(pipe: Pipe) -> str:
    return "".join(letter for letter, way in zip("NESW", WAYS, strict=True) if pipe & way)


UPRIGHT = (NORTH | SOUTH, NORTH | EAST, NORTH | EAST | SOUTH, NORTH | EAST | SOUTH | WEST)
TURNS = tuple(tuple(dict.fromkeys(turned(pipe, n) for n in range(4))) for pipe in UPRIGHT)
SHAPES = {pipe: shape for shape in Shape for pipe in TURNS[shape]}
PIPES = {spelled(pipe): pipe for pipe in SHAPES}
