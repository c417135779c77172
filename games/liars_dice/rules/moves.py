"""How moves are spelled in the log, and how dice are spoken of."""

from engine.wording import counted

FACES = (1, 2, 3, 4, 5, 6)

LIAR = "liar"
SPOT_ON = "spot on"
DIME = "dime"
PASS = "pass"
CHALLENGE = "challenge"
KEEP = "keep"
PRETEND = "pretend"
ALLOW = "allow"
FAKER = "faker"

_ONE = ("", "one", "two", "three", "four", "five", "six")
_MANY = ("", "ones", "twos", "threes", "fours", "fives", "sixes")


def so_many(quantity: int, face: int) -> str:
    """`1 six`, `3 fours`"""
    return f"{quantity} {_ONE[face] if quantity == 1 else _MANY[face]}"


def plural(face: int) -> str:
    return _MANY[face]


def dice(count: int) -> str:
    return counted(count, "die", "dice")


def lives(count: int) -> str:
    return counted(count, "life", "lives")


def bid(quantity: int, face: int) -> str:
    return f"bid {so_many(quantity, face)}"


def penny(seat: int) -> str:
    return f"penny {seat + 1}"


def turn(old: int, new: int) -> str:
    return f"turn {old} to {new}"
