"""A message that floats above every scene for a while."""

from engine.draw.canvas import Canvas
from engine.geometry import Box
from engine.ui import theme

_FADE = 0.2
_LONGEST = 25  # seconds


class Notices:
    def __init__(self) -> None:
        self.text = ""
        self._alarm = False
        self._left = 0.0
        self._warned: set[str] = set()
        self._remarks: list[str] = []  # these two have yet to be taken for a screen reader
        self._warnings: list[str] = []

    def say(self, text: str) -> None:
        """A passing remark. It does not push a warning aside."""
        self._remarks.append(text)
        if not (self._alarm and self.text):
            self.text, self._alarm, self._left = text, False, min(2.5 + len(text) / 30, _LONGEST)

    def announce(self, text: str) -> None:
        """Good news, which takes the place of a warning that an earlier try brought."""
        self._alarm = False
        self.say(text)

    def warn(self, text: str, *, topic: str = "") -> None:
        """Something has gone wrong. Of the warnings on one topic, only the first is shown."""
        if topic not in self._warned:
            self._warnings.append(text)
            self.text, self._alarm, self._left = text, True, min(6 + len(text) / 25, _LONGEST)
        if topic:
            self._warned.add(topic)

    def hush(self) -> None:
        """Drop a remark at once: it may speak of a hand that the next person must not see."""
        self._remarks = []
        if not self._alarm:
            self.text = ""

    def take(self) -> tuple[list[str], list[str]]:
        """The warnings and the remarks that have come since the last call."""
        taken, self._warnings, self._remarks = (self._warnings, self._remarks), [], []
        return taken

    def update(self, seconds: float) -> bool:
        if not self.text:
            return False
        self._left -= seconds
        if self._left <= 0:
            self.text = ""
        return self._left < _FADE

    def draw(self, canvas: Canvas) -> None:
        if not self.text:
            return
        room, canvas = min(760 * canvas.growth, 1180), canvas.enlarged()
        lines = canvas.wrap(self.text, 17, room)[:6]
        width = max(canvas.measure(line, 17) for line in lines) + 46
        height = len(lines) * canvas.leading(17) + 24
        box = Box(canvas.box.centre.x - width / 2, 22, width, height)
        alpha, colour = self._left / _FADE, theme.ALARM if self._alarm else theme.GOLD
        canvas.shadow(box.shifted(dy=4), radius=12, blur=14, alpha=min(alpha, 1) * 0.6)
        canvas.rect(box, theme.NIGHT, radius=12, stroke=colour, width=2, alpha=alpha)
        canvas.paragraph(
            self.text, box.inset(21, 11), 17, theme.CREAM, align="centre", middle=True, alpha=alpha
        )
