"""What a game declares so that it can be printed: its board, its pieces, and what to bring."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from statistics import median
from typing import NamedTuple

from engine.boards.loading import Plan
from engine.draw.board_view import BoardView
from engine.draw.canvas import Canvas
from engine.draw.cards import Deck
from engine.draw.ink import INKS, Ink
from engine.geometry import Box
from engine.rules.setup import Setup
from engine.table.table import STAGE
from engine.wording import counted

Paint = Callable[[Canvas], None]
"""It fills the canvas, which is white and the size of one piece."""

_PLAIN_SPACE = 25  # millimetres: room for a coin or a pawn from another game
_PLAIN_WIDEST = 760


class Design(NamedTuple):
    """Pieces that are all alike."""

    name: str
    copies: int
    paint: Paint


class Pieces(NamedTuple):
    """Pieces of one kind and size, such as a deck or everybody's pawns."""

    name: str  # as a heading: "Train cards"
    size: tuple[float, float]  # in design units
    designs: Sequence[Design]
    width: float | None = None  # in millimetres. With None, they are to the scale of the board
    back: Paint | None = None
    stands: bool = False  # it is folded, and stands on a foot as wide as itself
    note: str = ""  # for the list of pieces: "45 for each player"

    @property
    def total(self) -> int:
        return sum(design.copies for design in self.designs)


class PrintedBoard(NamedTuple):
    frame: Box  # the part of the stage to print
    draw: Paint  # on a canvas that is the stage
    scale: float  # the fewest millimetres to a design unit. It grows to fill its sheets


class Note(NamedTuple):
    """A section for the rules, on what the screen would have seen to. The lines are plain text."""

    title: str
    lines: Sequence[str]


class Kit(NamedTuple):
    board: PrintedBoard | None = None
    pieces: Sequence[Pieces] = ()
    bring: Sequence[str] = ()  # "2 dice"
    notes: Sequence[Note] = ()
    screen_options: Sequence[str] = ()  # they mean nothing on paper, which has their defaults


def kit_of(setup: Setup) -> Kit:
    """What `kit` in the game's table/printed.py declares, or else the map alone."""
    module = setup.game.table.partition(":")[0]
    package, _, _ = module.rpartition(".")
    if package.endswith(".table") and find_spec(f"{package}.printed"):
        module = f"{package}.printed"
    if declare := getattr(import_module(module), "kit", None):
        kit: Kit = declare(setup)
        return kit._replace(pieces=[_without_gaps(each) for each in kit.pieces if each.total])
    return Kit(_plain_board(setup.plan) if setup.plan else None)


def cards(
    name: str, deck: Deck, faces: Iterable[str], width: float, *, back: str | None = None
) -> Pieces:
    """A card for each of `faces`, which may repeat. `back` is the face that serves as theirs."""
    pile = list(faces)
    designs = [
        Design(face, pile.count(face), partial(_paint_card, deck, face))
        for face in dict.fromkeys(pile)
    ]
    return Pieces(name, (deck.width, deck.height), designs, width, partial(_paint_card, deck, back))


def picture(art: str, ink: Ink | None = None) -> Paint:
    """A piece that is one picture."""
    return lambda canvas: canvas.art(art, canvas.box.inset(canvas.box.w / 25), ink)


def inks_of(setup: Setup) -> list[Ink]:
    return [INKS[player.colour] for player in setup.players]


def dice(count: int) -> str:
    return counted(count, "die", "dice")


def _paint_card(deck: Deck, face: str | None, canvas: Canvas) -> None:
    deck.paint(canvas, face)


def _without_gaps(pieces: Pieces) -> Pieces:
    return pieces._replace(designs=[design for design in pieces.designs if design.copies])


def _plain_board(plan: Plan) -> PrintedBoard:
    view = BoardView(plan, STAGE)

    def draw(canvas: Canvas) -> None:
        for space in view.spaces:  # which show wherever the map has no paint
            canvas.rect(space, stroke="#555555")
        view.draw(canvas)

    space = median([min(box.w, box.h) for box in view.spaces] or [view.cell]) or view.cell
    widest = _PLAIN_WIDEST / max(view.frame.w, view.frame.h)
    return PrintedBoard(view.frame, draw, min(_PLAIN_SPACE / space, widest))
