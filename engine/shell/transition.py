"""From one scene to the next: the old picture dims while the new one is made, then fades away."""

from pygame import Surface

from engine.draw.motion import smooth

_FADE = 0.22
_DIM_AFTER = 0.08  # a scene that is ready sooner than this is not waited for visibly
_DIM_UNTIL = 0.7


class Transition:
    def __init__(self, screen: Surface) -> None:
        self._old = screen.copy()
        self.new = Surface(screen.size, 0, screen)  # painted instead of the screen meanwhile
        self._waited = self._faded = 0.0

    def dim(self, screen: Surface, seconds: float) -> bool:
        """Returns whether the screen changed."""
        self._waited += seconds
        if not _DIM_AFTER < self._waited < _DIM_UNTIL:
            return False
        self.new.set_alpha(round(255 * seconds))  # it is still black
        self._old.blit(self.new)
        self.new.set_alpha(None)
        screen.blit(self._old)
        return True

    def fade(self, screen: Surface, seconds: float) -> bool:
        """Returns whether there is more to come."""
        self._faded += seconds
        screen.blit(self.new)
        if self._faded < _FADE:
            self._old.set_alpha(int(254 * smooth(1 - self._faded / _FADE)))
            screen.blit(self._old)
        return self._faded < _FADE
