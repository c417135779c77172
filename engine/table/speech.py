"""The speech bubble in which one of the cast reacts. There is only ever one."""

from typing import NamedTuple

from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.motion import overshoot
from engine.draw.portraits import draw_portrait
from engine.geometry import Box, Point
from engine.rules.reactions import Reaction
from engine.rules.setup import Player
from engine.rules.voices import Cue
from engine.storage.settings import Settings
from engine.ui import theme

BUBBLE = Box(0, 0, 236, 48)  # with the speaker's face
_STAYS, _READ_IN, _FADE = 4.0, 1.5, 0.2  # seconds, at any speed of animation
_LAST_WORDS = (Cue.WIN, Cue.LOSS, Cue.DRAW)


class Bubble(NamedTuple):
    reaction: Reaction
    come: float  # from 0 to 1 as it appears
    left: float  # from 1 to 0 as it fades


class Speech:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._said: Reaction | None = None
        self._age = _STAYS

    @property
    def bubble(self) -> Bubble | None:
        if self._said is None or self._age >= _STAYS or not self._settings.reactions:
            return None
        if self._settings.reduced_motion:
            return Bubble(self._said, 1, 1)
        return Bubble(self._said, min(self._age / _FADE, 1), min((_STAYS - self._age) / _FADE, 1))

    def say(self, reaction: Reaction) -> None:
        """A line is dropped if the last has not had time to be read, or was the same."""
        if reaction != self._said and (self._age >= _READ_IN or reaction.cue in _LAST_WORDS):
            self._said, self._age = reaction, 0

    def hush(self) -> None:
        self._age = _STAYS

    def advance(self, seconds: float) -> bool:
        """Returns whether the picture changed."""
        before = self.bubble
        self._age += seconds
        return self.bubble != before


def draw_bubble(canvas: Canvas, bubble: Bubble, speaker: Player, box: Box) -> None:
    text = bubble.reaction.text

    def draw(sheet: Canvas) -> None:
        sheet.text_scale = canvas.text_scale
        middle, room = box.h / 2, box.w - box.h - 28
        draw_portrait(sheet, speaker, Point(middle, middle), box.h - 2)
        lines = sheet.wrap(text, 15, room, Face.BOLD)
        width = max(sheet.measure(line, 15, Face.BOLD) for line in lines)
        paper = Box(box.h + 8, 2, min(width + 2, room) + 20, box.h - 4)
        tip = Point(paper.x - 8, middle + 3)
        sheet.polygon([tip, tip.shifted(10, -10), tip.shifted(10, 4)], theme.PAPER)
        sheet.rect(paper, theme.PAPER, radius=13)
        sheet.paragraph(text, paper.inset(10, 1), 15, theme.PAPER_TEXT, face=Face.BOLD, middle=True)

    key = "bubble", speaker, text, canvas.text_scale
    scale = 0.8 + 0.2 * overshoot(bubble.come)
    canvas.compose(key, box, draw, scale=scale, alpha=bubble.come * bubble.left)
