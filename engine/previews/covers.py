"""The picture on a game's box: Parlour's own art, or one that a worker makes from its map."""

from functools import partial

import pygame
from pygame import Surface

from engine.draw.canvas import Canvas
from engine.geometry import Box
from engine.previews.gallery import Gallery
from engine.previews.preview import Preview, Request, Size, Subject
from engine.rules.game import Game
from engine.ui import theme

_SIZE = 640, 400  # one for every screen, so that a map is read once


class Covers:
    """Every scene draws from the same one, which the scenes' runner updates."""

    def __init__(self, gallery: Gallery) -> None:
        self.gallery = gallery

    def draw(self, canvas: Canvas, game: Game, box: Box) -> None:
        """A designer's game is blank while its map is awaited, since other art would pass for its
        own. It has that of its rules if the map is broken or gone.
        """
        preview = None
        if game.invented and game.board:
            preview = self.gallery.fetch(Request(Subject("cover", game.board, game.id), _SIZE))
            if preview is None:
                canvas.rect(box, theme.RAISED)
                return
        if preview and preview.pixels:
            canvas.raster(("cover", hash(preview.pixels)), box, partial(_cropped, preview))
        else:
            canvas.backdrop(game.cover, box)


def _cropped(preview: Preview, size: Size) -> Surface:
    whole = pygame.image.frombytes(preview.pixels, preview.size, "RGB")
    part = whole.subsurface(pygame.Rect((0, 0), size).fit(whole.get_rect()))
    surface = Surface(size, 0, 32)
    surface.blit(pygame.transform.smoothscale(part, size))
    return surface
