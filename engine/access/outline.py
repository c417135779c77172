"""A scene as a screen reader knows it. Nothing here changes, so it can cross between threads."""

from collections.abc import Collection, Hashable, Sequence
from typing import Literal, NamedTuple, Protocol

from engine.draw.painter import Area
from engine.input.commands import Aim

NOWHERE: Area = (0, 0, 0, 0)


class Text(NamedTuple):
    words: str
    heading: bool = False
    area: Area = NOWHERE


class Control(NamedTuple):
    key: Hashable  # its spot's
    name: str
    role: Literal["button", "chooser", "field"] = "button"
    value: str = ""  # of a chooser, or the text in a field
    chosen: bool | None = None  # None if it is not a thing that stays chosen
    refusal: str = ""  # why it is unavailable
    detail: str = ""  # what else is written on it
    area: Area = NOWHERE

    @property
    def words(self) -> str:
        """Its name and state, much as a screen reader would put them."""
        state = "chosen" * bool(self.chosen), self.refusal and f"unavailable: {self.refusal}"
        return ", ".join(filter(None, (self.name, self.value, *state)))


class Outline(NamedTuple):
    title: str
    parts: tuple[Text | Control, ...]  # in reading order
    focus: Hashable = None
    narrated: bool = False  # the scene tells its own news, so a change of its text is none
    veiled: bool = False  # a hand is up that must not be overheard, so refusals are not read

    @property
    def texts(self) -> list[str]:
        return [part.words for part in self.parts if isinstance(part, Text)]

    @property
    def controls(self) -> list[Control]:
        return [part for part in self.parts if isinstance(part, Control)]

    def without(self, keys: Collection[Hashable]) -> "Outline":
        kept = (part for part in self.parts if isinstance(part, Text) or part.key not in keys)
        return self._replace(parts=tuple(kept))


class Reader(Protocol):
    """A screen reader, as the window's thread sees it."""

    @property
    def listening(self) -> bool: ...

    def commands(self) -> list[Aim]:
        """What it has asked for since the last call."""

    def tell(self, outline: Outline | None, news: Sequence[str]) -> None:
        """The outline is None if it is as it was."""

    def follow_window(self, *, focused: bool) -> None: ...


def sentences(lines: Sequence[str]) -> str:
    """The lines as one announcement, with a stop after each."""
    return " ".join(line if line[-1] in ".!?…:" else f"{line}." for line in lines if line)
