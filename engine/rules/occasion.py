"""What a game is part of, beyond itself. It changes no rule, only what the result counts for."""

from msgspec import Struct


class Occasion(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """With nothing set, the game is played for its own sake."""

    evening: str = ""  # the id of a game night
    challenge: str = ""  # the name of one of the game's challenges
    day: str = ""  # it is the deal of this day, as 2026-12-25
    practice: bool = False  # it was begun from a replay, and leaves no record
    earlier: int = 0  # the games before it in a run of rematches
    wins: tuple[int, ...] = ()  # how many of those each seat won

    @property
    def words(self) -> tuple[str, ...]:
        return self.evening, self.challenge, self.day
