"""Puts pictures on the screen: as they are, fading in, or stretched while the window is resized."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from engine.draw.motion import smooth
from engine.draw.painter import Mark, Painter
from engine.shell.scene_runner import Output

_FADE = 0.22
_DIM_AFTER = 0.08  # a scene that is ready sooner than this is not waited for visibly
_DIM_UNTIL = 0.7


class Display:
    """Marks are painted on a sheet of their own size, which outlives a window's surface."""

    def __init__(self, screen: Surface) -> None:
        self.screen = screen
        self.marks: Sequence[Mark] = ()
        self._painter: Painter | None = None
        self._spoilt = True  # the screen does not hold the sheet
        self._waited = 0.0
        self._faded = _FADE

    @property
    def blank(self) -> bool:
        return self._painter is None

    def use(self, screen: Surface) -> None:
        self.screen, self._spoilt, self._faded = screen, True, _FADE

    def dim(self, seconds: float) -> list[Rect]:
        """Darken the old picture a little more, while the new one is made."""
        self._waited += seconds
        if self._spoilt or not _DIM_AFTER < self._waited < _DIM_UNTIL:
            return self.show((), seconds)
        self.screen.fill([round(255 * (1 - seconds))] * 3, special_flags=pygame.BLEND_RGB_MULT)
        return [self.screen.get_rect()]

    def show(self, outputs: Sequence[Output], seconds: float) -> list[Rect]:
        """The last of these pictures. Returns the areas of the screen that changed."""
        before = self.marks
        for output in outputs:
            if output.marks is not None:
                self.marks = output.marks
                if output.sheet:
                    self._painter, self._spoilt = Painter(output.sheet, output.marks), True
                    self._waited, self._faded = 0, 0 if output.fades else _FADE
        if self._painter is None:
            return []
        areas = [] if self.marks is before else self._painter.paint(self.marks)
        sheet, screen = self._painter.sheet, self.screen
        if sheet.size != screen.size:
            if not (areas or self._spoilt):
                return []
            _stretch(sheet, screen)
        elif self._faded < _FADE:
            self._fade(sheet, seconds)
        elif self._spoilt:
            screen.blit(sheet)
        else:
            for area in areas:
                screen.blit(sheet, area, area)
            return areas
        self._spoilt = False
        return [screen.get_rect()]

    def _fade(self, sheet: Surface, seconds: float) -> None:
        """Each frame covers a share of what is left of the old picture, so none of it is kept."""
        was, self._faded = self._faded, min(self._faded + seconds, _FADE)
        left = smooth(1 - self._faded / _FADE) / (smooth(1 - was / _FADE) or 1)
        alpha = round(255 * (1 - left))
        sheet.set_alpha(alpha if alpha < 255 else None)  # at 255 it would blend, and very slowly
        self.screen.blit(sheet)
        sheet.set_alpha(None)


def _stretch(sheet: Surface, screen: Surface) -> None:
    if (sheet.get_bitsize(), sheet.get_masks()) == (screen.get_bitsize(), screen.get_masks()):
        pygame.transform.scale(sheet, screen.size, screen)
    else:
        screen.blit(pygame.transform.scale(sheet, screen.size))
