"""Decides what a screen reader is told in each frame. There is one only while a reader listens."""

from collections.abc import Sequence

from engine.access.outline import Outline, sentences
from engine.access.outlining import outline_of
from engine.draw.transcript import Words
from engine.input.commands import Command, Do, Press, Release
from engine.shell.scene import Scene, Stack

_BRIEF = 400  # letters that are read out unasked
_MORE = "F7 reads this screen."


class Announcer:
    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self._scene: Scene | None = None
        self._outline = Outline("", ())
        self._commanded = self._read_all = False

    def notice(self, command: Command) -> None:
        self._commanded |= not isinstance(command, Release)
        self._read_all |= isinstance(command, Press) and command.does is Do.READ_SCREEN

    def follow(
        self, transcript: Sequence[Words] | None, warnings: list[str], remarks: list[str]
    ) -> tuple[Outline | None, tuple[str, ...]]:
        """The outline if it has changed, and the news. There is a transcript if the scene drew."""
        *below, top = self._stack.scenes
        before = self._outline
        if transcript is not None:
            self._outline = top.outline(outline_of(transcript, top.focus, top.name))
        outline = self._outline
        news = [
            *(line for scene in below for line in scene.news()),  # a game's last events
            *self._changes(top, before),
            *warnings,
            *([] if outline.veiled else remarks),
            *top.news(),
        ]
        self._scene, self._commanded, self._read_all = top, False, False
        return None if outline == before else outline, tuple(filter(None, news))

    def _changes(self, top: Scene, before: Outline) -> list[str]:
        """A new scene is announced, and so are the words that a command brings up in one."""
        outline = self._outline
        if self._read_all:
            return [outline.title, *outline.texts]
        if top is not self._scene:
            return [outline.title, *([] if outline.narrated else _brief(outline.texts))]
        if outline.narrated or not self._commanded:
            return []
        known = {before.title, *before.texts}
        return _brief([line for line in (outline.title, *outline.texts) if line not in known])


def _brief(lines: list[str]) -> list[str]:
    """As many of the first lines as make a short announcement."""
    for count in range(len(lines)):
        if len(sentences(lines[: count + 1])) > _BRIEF:
            return [*lines[:count], _MORE]
    return lines
