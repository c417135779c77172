"""What can happen in the Oil Mongers, and how the history tells it."""

from collections.abc import Sequence

from msgspec import Struct

from engine.boards.grid import Cell
from engine.rules.controller import Remark
from engine.wording import counted
from games.oil_mongers.rules.field import Area
from games.oil_mongers.rules.pipes import SHAPES, Pipe, Shape

ORDINALS = ("first", "second", "third", "fourth")  # of a player's lines


class Sunk(Struct, frozen=True):
    seat: int | None  # None when the wells are scattered
    cell: Cell


class Drew(Struct, frozen=True):
    seat: int
    shapes: tuple[Shape, ...]


class Flipped(Struct, frozen=True):
    seat: int
    heads: bool


class Forfeited(Struct, frozen=True):
    """The coin named a colour on which the seat has no legal cell."""

    seat: int
    heads: bool


class Laid(Struct, frozen=True):
    seat: int
    cell: Cell
    pipe: Pipe
    line: int  # which of the seat's lines it starts, or 0
    filled: Area  # the pipes that oil reaches because of it


class Tapped(Struct, frozen=True):
    seat: int
    cell: Cell


class Monopolised(Struct, frozen=True):
    seat: int


class Decided(Struct, frozen=True):
    """No rival can catch this seat any more."""

    seat: int


class CountedDown(Struct, frozen=True):
    """A round begins, of the few that follow the first retirement."""

    rounds: int  # with this one


class Discarded(Struct, frozen=True):
    seat: int
    shapes: tuple[Shape, ...]


class Retired(Struct, frozen=True):
    seat: int
    out_of_pipes: bool


Event = (
    Sunk
    | Drew
    | Flipped
    | Forfeited
    | Laid
    | Tapped
    | Monopolised
    | Decided
    | CountedDown
    | Discarded
    | Retired
)


def colour_of(heads: bool) -> str:
    return "grey" if heads else "white"


def rounds_left(rounds: int) -> str:
    return "Last round" if rounds == 1 else f"{rounds} rounds left"


def narrate(event: Event, names: Sequence[str]) -> Remark | None:
    """Draws and flips go untold: there are hundreds, and they would bury the news."""
    if isinstance(event, CountedDown):
        return Remark(None, rounds_left(event.rounds))
    if event.seat is None:
        assert isinstance(event, Sunk)
        return Remark(None, f"Oil is found at {event.cell.name}")
    match event:
        case Sunk(cell=cell):
            deed = f"sinks a well at {cell.name}"
        case Forfeited(heads=heads):
            deed = f"has no {colour_of(heads)} cell to build on"
        case Laid(cell=cell, pipe=pipe, line=0):
            deed = f"lays {SHAPES[pipe].one} at {cell.name}"
        case Laid(cell=cell, line=line):
            deed = f"starts {'a' if line == 1 else f'a {ORDINALS[line - 1]}'} line at {cell.name}"
        case Tapped(cell=cell):
            deed = f"taps the well at {cell.name}"
        case Monopolised():
            deed = "has every well, so this round is the last"
        case Decided():
            deed = "cannot be caught, so the game is over"
        case Discarded(shapes=shapes):
            deed = f"has no room, and discards {counted(len(shapes), 'pipe')}"
        case Retired(out_of_pipes=out):
            deed = f"retires, {'out of pipes' if out else 'with no well in reach'}"
        case _:
            return None
    return Remark(event.seat, f"{names[event.seat]} {deed}")
