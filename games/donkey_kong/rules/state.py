"""A position in Donkey Kong. Nothing in it is secret."""

from msgspec import Struct


class Contest(Struct, frozen=True):
    """The roll for who starts: the seats that are still in it, and their dice so far."""

    seats: tuple[int, ...]
    dice: tuple[int, ...] = ()


class State(Struct, frozen=True):
    climbers: tuple[int, ...]  # the place of each seat
    barrels: tuple[int, ...] = ()  # the place of each, the oldest first
    seat: int = 0
    turns: int = 0
    contest: Contest | None = None
    die: int = 0  # the last that a climber rolled
    choosing: bool = False  # where to stop, with that die
    teetering: tuple[int, ...] = ()  # barrels at the tops of ladders, waiting for their dice
