"""One frame of the program: input in, picture out. It needs no window, so tests drive it too."""

from collections.abc import Callable, Iterable

from pygame import Event, Rect, Surface

from engine.access.outline import Reader
from engine.draw.painter import Area
from engine.draw.picture_cache import PictureCache
from engine.draw.sprites import Sprites
from engine.input.key_bindings import Translator
from engine.input.taps import Seen
from engine.shell.app import App
from engine.shell.display import Display
from engine.shell.scene_runner import SceneRunner
from engine.shell.scene_thread import SceneThread

_RESIZE_REST = 0.15  # art is slow to rasterise, so a new size must last this long first


class Shell:
    """With `threaded`, the scenes run on their own thread. Without, each frame waits for them."""

    def __init__(
        self,
        app: App,
        screen: Surface,
        cache: PictureCache | None = None,
        *,
        threaded: bool = False,
        begin: Callable[[App], None] | None = None,
    ) -> None:
        self.app = app
        self.sprites = Sprites(cache)
        self.display = Display(screen)
        self.running = True
        self.runner = SceneRunner(app, self.sprites, screen.size, tidy=threaded, begin=begin)
        self.seen = Seen(0, 0, 0)
        self.reader: Reader | None = None
        self.field: Area | None = None  # where text is being typed, in pixels
        self._translator = Translator()
        self._thread = SceneThread(self.runner) if threaded else None
        self._size = screen.size
        self._resizing_for = 0.0

    @property
    def screen(self) -> Surface:
        return self.display.screen

    @property
    def busy(self) -> bool:
        """Whether the screen has yet to catch up. Meanwhile no other thread may touch a scene."""
        return self._resizing_for > 0 or bool(self._thread and self._thread.busy)

    def use(self, screen: Surface) -> None:
        """Show the picture on this surface from now on, which may hold anything."""
        if self._thread and screen.size != self._size:
            self._resizing_for = _RESIZE_REST
        self._size = screen.size
        self.display.use(screen)

    def frame(self, events: Iterable[Event], seconds: float) -> list[Rect]:
        """Returns the areas of the screen that changed."""
        runner, thread, speaker = self.runner, self._thread, self.app.speaker
        self._resizing_for -= seconds
        if self._resizing_for <= 0:
            runner.size = self._size
        now = self.seen.now + seconds
        self.seen = Seen(now, self.seen.situation, self.seen.since)
        commands = [(each, self.seen) for each in map(self._translator.command, events) if each]
        if reader := self.reader:
            runner.listened_to = reader.listening
            commands += [(each, self.seen) for each in reader.commands()]
        made = thread.advance(commands, seconds) if thread else [runner.step(commands, seconds)]
        if not made:
            speaker.sound(speaker.take())  # a click is heard before what it opens is ready
            if runner.fading:
                return self.display.dim(seconds)
        for output in made:
            speaker.sound(output.sounds)
            if reader and (output.outline or output.news):
                reader.tell(output.outline, output.news)
            self.running, self.field = not output.last, output.field
            if output.situation != self.seen.situation:
                self.seen = Seen(now, output.situation, now)
        return self.display.show(made, seconds)

    def finish(self, patience: float | None = None) -> None:
        """Wait for the scenes to finish the step that they are in."""
        if self._thread:
            self._thread.finish(patience)

    def close(self, patience: float = 30) -> bool:
        """Returns False if the scenes are stuck, and so could not be closed."""
        if self._thread and not self._thread.close(patience):
            return False
        self.app.stack.cut_to(0)
        return True
