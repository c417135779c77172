"""The top of the first page: the picture and the words from the game's box."""

from functools import partial

import pygame
from pygame import Surface

from engine.boards.loading import Plan
from engine.boards.scenery import Cutout
from engine.draw.canvas import Canvas
from engine.draw.fonts import Face
from engine.draw.scenery_images import MapImages
from engine.draw.sprites import Size
from engine.geometry import Box
from engine.paths import ART
from engine.printing.kit import Paint, PrintedBoard
from engine.printing.pictures import MM_IN_AN_INCH, rendered
from engine.printing.press import ACCENT, MUTED, Press
from engine.printing.typesetting import SIZE, Block
from engine.rules.setup import Setup

_COVERS = range(111, 40, -6)  # the heights that the picture may have
_COVER_SHAPE = 480, 300
_WORDS = 35  # the height of what is under it


def title_of(setup: Setup) -> str:
    """A board with a blurb is a game in its own right."""
    return setup.plan.board.title if setup.plan and setup.plan.board.blurb else setup.game.title


def titles(setup: Setup, board: PrintedBoard | None) -> list[Block]:
    """With a smaller and smaller picture, for a page that has more to list."""
    plan, game = setup.plan, setup.game
    cover: Paint
    if plan and plan.board.cover:
        cover = partial(_paint_own_cover, plan)
    elif board and game.invented:
        cover = partial(_paint_board, board)
    elif (ART / game.id / "cover.svg").exists():
        cover = partial(Canvas.backdrop, name=game.cover)
    else:
        return [Block(_WORDS, partial(_draw_title, setup, None))]
    return [Block(height + _WORDS, partial(_draw_title, setup, cover)) for height in _COVERS]


def _draw_title(setup: Setup, cover: Paint | None, press: Press, box: Box) -> None:
    game, plan, plate = setup.game, setup.plan, box._replace(h=box.h - _WORDS)
    if cover:
        press.drawing(cover, _COVER_SHAPE, plate)
    centred, foot = partial(press.text, share=0.5, room=box.w), plate.at(0.5, 1)
    centred(title_of(setup), foot.shifted(dy=13), 30, ACCENT, face=Face.TITLE)
    centred((plan and plan.board.blurb) or game.blurb, foot.shifted(dy=20.5), 12, face=Face.ITALIC)
    fewest, most = game.players[0], len(setup.players)
    facts = [f"For {most if fewest == most else f'{fewest} to {most}'} players"]
    if plan and plan.board.title != title_of(setup):
        facts.append(f"Board: {plan.board.title}")
    centred("  ·  ".join(facts), foot.shifted(dy=26.5), SIZE, MUTED)


def _paint_board(board: PrintedBoard, canvas: Canvas) -> None:
    def picture(size: Size) -> Surface:
        whole = rendered(board.draw, board.frame, size[0], MM_IN_AN_INCH)  # a pixel a millimetre
        return pygame.transform.smoothscale(whole, size)

    canvas.raster(board.draw, canvas.box.fit(board.frame.w, board.frame.h), picture)


def _paint_own_cover(plan: Plan, canvas: Canvas) -> None:
    image = plan.board.cover
    assert image
    whole = Cutout(image, Box(0, 0, image.width, image.height))
    box = canvas.box.fit(image.width, image.height)
    canvas.raster(image, box, partial(MapImages(plan.bundle).cut, whole))
