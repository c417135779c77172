"""A screen of the program, and the stack that holds them."""

from collections.abc import Hashable

from engine.access.outline import Outline
from engine.input.commands import (
    Command,
    Pixel,
)
from engine.ui.focus import Focus
from engine.ui.widgets import Ui


class Scene:
    """Only the top scene gets time and input. It is drawn after input, and when `update` asks."""

    name = "Library"  # of a scene at the bottom of the stack, for the button that leads back to it
    takes_files = False  # it has its own use for a file that is dropped on the window
    opaque = True  # if not, the scene below shows through

    def __init__(self) -> None:
        self.focus = Focus()

    @property
    def situation(self) -> Hashable:
        """It differs whenever the scene asks something new, so that stray taps do not answer."""
        return None

    def situation_changed(self) -> None:
        """It has, or the scene has come to the top."""

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether the picture changed."""
        return False

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def outline(self, drawn: Outline) -> Outline:
        """What a screen reader is given. It is what was drawn, unless the scene knows better."""
        return drawn

    def news(self) -> list[str]:
        """What a screen reader should now announce. While one listens, every frame asks."""
        return []

    def obey(self, command: Command) -> bool:
        """See a command before the focus does. Returns whether it was used."""
        return False

    def drags(self, pixel: Pixel) -> bool:
        """Whether a press here may begin a Drag. It is a click only once the button is let go."""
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
