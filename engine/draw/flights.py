"""Things on their way from one place to another, drawn above the table until they land."""

from collections.abc import Callable

from engine.draw.canvas import Canvas
from engine.draw.motion import Script, together
from engine.draw.piece import Piece

Paint = Callable[[Canvas], None]


class Flights:
    """Pieces are told apart by identity, since two cards in the air may look exactly alike."""

    def __init__(self) -> None:
        self._aloft: dict[int, tuple[Piece, Paint]] = {}

    def __len__(self) -> int:
        return len(self._aloft)

    def __contains__(self, piece: Piece) -> bool:
        return id(piece) in self._aloft

    def add(self, piece: Piece, paint: Paint) -> None:
        """Draw the piece with `paint` until the flights are cleared."""
        self._aloft[id(piece)] = piece, paint

    def carry(self, piece: Piece, paint: Paint, *scripts: Script) -> Script:
        """Draw the piece with `paint` for as long as these scripts play, side by side."""
        self.add(piece, paint)
        yield from together(*scripts)
        self._aloft.pop(id(piece), None)

    def clear(self) -> None:
        self._aloft.clear()

    def draw(self, canvas: Canvas) -> None:
        for _, paint in self._aloft.values():
            paint(canvas)
