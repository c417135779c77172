"""A look at one's hand, by a tap or while a key is held, and the signs that warn the others."""

from engine.draw.canvas import Canvas
from engine.draw.ink import Ink
from engine.geometry import Box
from engine.input.commands import Aim, Click, Command, Press, Release
from engine.rules.asks import Decision
from engine.session.session import Session
from engine.shell.speaker import Speaker
from engine.table.controls import Button
from engine.table.table import Lesson

LESSON = Lesson(
    "look",
    "Hands lie face down. Hold F to look at yours, or tap F to turn it up and down. "
    "A chime tells the others to look away, and another calls them back.",
)

_KEY = "f"
_HELD = 0.4  # seconds after which a press is no tap
_COURTESY = 1.0  # seconds in which a press may still be meant for the hand that has just gone down
_EDGE = 6


class Looking:
    def __init__(self, session: Session, speaker: Speaker) -> None:
        self._session, self._speaker = session, speaker
        self._seat: int | None = None  # whose hand is up, or was last
        self._up = False
        self._since = _COURTESY  # seconds since a hand went up or down
        self._pressed = 0  # the place of the last key to go down, or 0 for a click
        self._raised_by: int | None = None

    def update(self, seconds: float) -> None:
        self._since += seconds

    def follow(self) -> None:
        """Chime if a hand has gone up or down."""
        privacy = self._session.privacy
        if self._up != (privacy.looking is not None):
            self._up, self._since = not self._up, 0
            self._seat = privacy.looking if self._up else self._seat
            self._raised_by = self._pressed if self._up and privacy.hands != "curtain" else None
            self._speaker.play("parlour/look" if self._up else "parlour/look-back")

    def notice(self, command: Command) -> None:
        """A hand that was raised by a long press goes down when that press ends."""
        match command:
            case Press(place=place):
                self._pressed = place
            case Click() | Aim():
                self._pressed = 0
            case Release(place) if place == self._raised_by:
                self._raised_by = None
                if self._since > _HELD:
                    self._session.look_away()

    def buttons(self, *, needed: bool) -> list[Button]:
        """Space never starts on a look. It is `needed` if there is no move to make without one."""
        session = self._session
        if session.privacy.looking is not None:
            done = session.lingering
            return [
                Button("look", "Hide (F)", session.look_away, done, hotkey=_KEY, aside=not done)
            ]
        if session.open_ask and session.privacy.may_look(session.match.ask):
            return [Button("look", "Look (F)", self._look, needed, hotkey=_KEY, aside=True)]
        return []

    def _look(self) -> None:
        asked = getattr(self._session.match.ask, "seat", None)
        if self._since >= _COURTESY or asked == self._seat:
            self._session.look()


def must_look(session: Session) -> bool:
    """Whether a person is asked, and has no move to make while their hand is down."""
    return isinstance(ask := session.open_ask, Decision) and not ask.moves


def should_look(session: Session) -> bool:
    """Whether a person is asked for a move that may rest on their face-down hand."""
    ask = session.open_ask
    return must_look(session) or (ask is not None and session.privacy.unsighted(ask))


def draw_warning(canvas: Canvas, ink: Ink) -> None:
    """A frame round the whole window, in the colour of the person who is looking."""
    box = canvas.box.inset(-1)
    for width, colour in ((_EDGE + 2, ink.light), (_EDGE, ink.main)):
        for x, y in ((box.x, box.y), (box.right - width, box.bottom - width)):
            canvas.rect(Box(x, box.y, width, box.h), colour)
            canvas.rect(Box(box.x, y, box.w, width), colour)
