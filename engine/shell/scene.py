"""A screen of the program, and the stack that holds them."""

from pygame import Event

from engine.geometry import Box
from engine.ui.focus import Focus
from engine.ui.widgets import Ui

PAGE = Box(0, 0, 1280, 720)
"""The design units that every window shows. One of another shape shows more around them."""


class Scene:
    """Only the top scene gets time and input. It is drawn after input, and when `update` asks."""

    name = "Library"  # of a scene at the bottom of the stack, for the button that leads back to it
    opaque = True  # if not, the scene below shows through
    guard = 0.0  # seconds for which presses are ignored, so that a stray one does not land here

    def __init__(self) -> None:
        self.focus = Focus()

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether the picture changed."""
        return False

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def handle(self, event: Event) -> bool:
        """See an event before the focus does. Returns whether it was used."""
        return False

    def back(self) -> None:
        """Esc was pressed."""

    def at_stake(self) -> str:
        """Try to save whatever is not saved. Returns what would be lost by closing, or ""."""
        return ""

    def covered(self) -> None:
        """Another scene was put on top."""

    def uncovered(self) -> None:
        """This is the top scene again."""

    def closed(self) -> None:
        """The scene has left the stack."""


class Stack:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def visible(self) -> list[Scene]:
        first = max((i for i, scene in enumerate(self.scenes) if scene.opaque), default=0)
        return self.scenes[first:]

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.top.covered()
        self.scenes.append(scene)

    def pop(self) -> None:
        self.cut_to(len(self.scenes) - 1)

    def replace(self, scene: Scene) -> None:
        self.scenes.pop().closed()
        self.scenes.append(scene)

    def cut_to(self, depth: int) -> None:
        """Close all but the first `depth` scenes. With none left, the program ends."""
        while len(self.scenes) > depth:
            self.scenes.pop().closed()
        if self.scenes:
            self.top.uncovered()


def page_of(ui: Ui) -> Ui:
    """The 1280 by 720 in the middle of the window."""
    return ui.within(Box.around(ui.canvas.box.centre, PAGE.w, PAGE.h))
