"""One frame of the program: input in, picture out. It needs no window, so tests drive it too."""

from collections.abc import Callable, Iterable

from pygame import Event, Rect, Surface

from engine.draw.picture_cache import PictureCache
from engine.draw.sprites import Sprites
from engine.shell.director import Director
from engine.shell.house import House
from engine.shell.projector import Projector
from engine.shell.scene_thread import SceneThread

_RESIZE_REST = 0.15  # art is slow to rasterise, so a new size must last this long first


class Shell:
    """With `threaded`, the scenes run on their own thread. Without, each frame waits for them."""

    def __init__(
        self,
        house: House,
        screen: Surface,
        cache: PictureCache | None = None,
        *,
        threaded: bool = False,
        begin: Callable[[House], None] | None = None,
    ) -> None:
        self.house = house
        self.sprites = Sprites(cache)
        self.projector = Projector(screen)
        self.running = True
        self._director = Director(house, self.sprites, screen.size, tidy=threaded, begin=begin)
        self._thread = SceneThread(self._director) if threaded else None
        self._size = screen.size
        self._resizing_for = 0.0

    @property
    def screen(self) -> Surface:
        return self.projector.screen

    @property
    def busy(self) -> bool:
        """Whether the screen has yet to catch up. Meanwhile no other thread may touch a scene."""
        return self._resizing_for > 0 or bool(self._thread and self._thread.busy)

    def use(self, screen: Surface) -> None:
        """Show the picture on this surface from now on, which may hold anything."""
        if self._thread and screen.size != self._size:
            self._resizing_for = _RESIZE_REST
        self._size = screen.size
        self.projector.use(screen)

    def frame(self, events: Iterable[Event], seconds: float) -> list[Rect]:
        """Returns the areas of the screen that changed."""
        director, thread, speaker = self._director, self._thread, self.house.speaker
        self._resizing_for -= seconds
        if self._resizing_for <= 0:
            director.size = self._size
        shots = thread.advance(events, seconds) if thread else [director.step(events, seconds)]
        if not shots:
            speaker.sound(speaker.take())  # a click is heard before what it opens is ready
            if director.fading:
                return self.projector.dim(seconds)
        for shot in shots:
            speaker.sound(shot.sounds)
            self.running = not shot.last
        return self.projector.show(shots, seconds)

    def finish(self, patience: float | None = None) -> None:
        """Wait for the scenes to finish the step that they are in."""
        if self._thread:
            self._thread.finish(patience)

    def close(self, patience: float = 30) -> bool:
        """Returns False if the scenes are stuck, and so could not be closed."""
        if self._thread and not self._thread.close(patience):
            return False
        self.house.stack.cut_to(0)
        return True
