"""Decides what a screen reader is told in each frame. There is one only while a reader listens."""

from collections.abc import Hashable, Sequence

from engine.access.outline import Control, Outline, sentences
from engine.access.outlining import outline_of
from engine.access.signs import in_words, outline_in_words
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
        self._situation: Hashable = None
        self._commanded = self._read_all = self._hotkey = False

    def notice(self, command: Command) -> None:
        self._commanded |= not isinstance(command, Release)
        self._hotkey |= isinstance(command, Press) and bool(command.shortcut)
        self._read_all |= isinstance(command, Press) and command.does is Do.READ_SCREEN

    def follow(
        self, transcript: Sequence[Words] | None, warnings: list[str], remarks: list[str]
    ) -> tuple[Outline | None, tuple[str, ...]]:
        """The outline if it has changed, and the news. There is a transcript if the scene drew."""
        *below, top = self._stack.scenes
        before = self._outline
        if transcript is not None:
            drawn = outline_of(transcript, top.focus, top.name)
            self._outline = outline_in_words(top.outline(drawn))
        outline = self._outline
        stayed = top is self._scene and top.situation == self._situation
        news = [
            *(line for scene in below for line in scene.news()),  # a game's last events
            *self._changes(top, before),
            *warnings,
            *(_switched(before, outline) if self._hotkey and stayed else []),
            *([] if outline.veiled else _unheard(remarks, before, outline)),
            *top.news(),
        ]
        self._scene, self._situation = top, top.situation
        self._commanded = self._read_all = self._hotkey = False
        return None if outline == before else outline, tuple(map(in_words, filter(None, news)))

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


def _switched(before: Outline, now: Outline) -> list[str]:
    """What a key has changed away from the focus, which is all that a reader follows by itself."""
    was = {each.key: (each.chosen, each.value) for each in before.controls}
    changed = [
        c for c in now.controls if was.get(c.key, (c.chosen, c.value)) != (c.chosen, c.value)
    ]
    told = [each for each in changed if each.chosen] or changed  # one is chosen in another's place
    return [_state(each) for each in told if each.key != now.focus]


def _state(control: Control) -> str:
    return control.words + ", not chosen" * (control.chosen is False)


def _unheard(remarks: list[str], before: Outline, now: Outline) -> list[str]:
    """A reader reads a control on which the focus lands, and with it any reason for a refusal."""
    landed = (each for each in now.controls if each.key == now.focus != before.focus)
    read = " ".join(f"{each.refusal} {each.detail}" for each in landed)
    return [remark for remark in remarks if in_words(remark) not in read]


def _brief(lines: list[str]) -> list[str]:
    """As many of the first lines as make a short announcement."""
    for count in range(len(lines)):
        if len(sentences(lines[: count + 1])) > _BRIEF:
            return [*lines[:count], _MORE]
    return lines
