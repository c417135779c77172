"""Reads a save or a map and draws its preview. It may take any time, so a worker calls it."""

from pathlib import Path
from pkgutil import resolve_name

import pygame
from msgspec.structs import replace
from pygame import Surface

from engine.boards.loading import Draft, Plan, dependencies, load_plan
from engine.boards.scenery import Cutout
from engine.draw.board_view import BoardView
from engine.draw.canvas import Canvas
from engine.draw.map_check import examine
from engine.draw.painter import painted
from engine.draw.scenery_images import MapImages
from engine.draw.sprites import Sprites
from engine.errors import UserError
from engine.geometry import Box
from engine.previews.preview import Preview, Request, Size, stamps, unsafe
from engine.rules.game import Catalogue, Game
from engine.rules.match import Match
from engine.rules.setup import arrange, seat_players
from engine.storage.saves import open_match
from engine.table.snapshot import thumbnail
from engine.ui import theme

_CLOSE, _SLANT = 1.4, 7  # times the width of the cover, and degrees
_ASIDE = 0.58  # where the middle of the table lies, so that what is beside the board is cut off


def make_preview(catalogue: Catalogue, request: Request) -> Preview:
    """Whatever is raised on the way becomes the preview's problem."""
    subject, size = request
    path = subject.path
    try:
        # Files are stamped before they are read, so that a change meanwhile is noticed next time.
        sources = stamps([path])
        if subject.kind == "save":
            preview = _pictured(thumbnail(open_match(path, catalogue), size))
        else:
            sources = stamps(dependencies(path)) | sources
            if subject.kind == "map":
                preview = _of_map(catalogue, path, size)
            elif subject.kind == "cover":
                preview = _pictured(_cover(catalogue[subject.game], path, size))
            else:
                preview = _of_opening(catalogue[subject.game], path, size)
    except UserError as error:
        return Preview(problem=str(error).splitlines()[0].replace(str(path), path.name))
    except Exception as error:
        return unsafe(subject, f"Parlour met an error that it did not expect, {error!r:.120}")
    return replace(preview, sources=sources)


def _of_map(catalogue: Catalogue, path: Path, size: Size) -> Preview:
    reading = examine(path, catalogue.surveys)
    if reading.found is None:
        return Preview(errors=reading.errors)
    board, plan = reading.found.board, reading.plan
    game = catalogue[board.game]
    if plan and game.boxes_boards:  # its table draws the spaces, so its map may have no paint
        preview = _pictured(_opening(game, plan, size))
    else:
        preview = _pictured(_bare_board(game, reading.found, size))
    return replace(preview, title=board.title, game=board.game, errors=reading.errors)


def _of_opening(game: Game, path: Path, size: Size) -> Preview:
    assert game.workings.survey
    plan = load_plan(path, {game.id: game.workings.survey})
    return replace(_pictured(_opening(game, plan, size)), title=plan.board.title, game=game.id)


def _opening(game: Game, plan: Plan, size: Size) -> Surface:
    """As a game on it begins, since the map alone has no ladders, routes or pieces."""
    try:
        setup = arrange(game, seat_players(["human"] * game.players[0]), board=plan)
        return thumbnail(Match(setup), size)
    except UserError:  # the board does not suit the default options
        return _bare_board(game, plan, size)


def _cover(game: Game, path: Path, size: Size) -> Surface:
    """The map's own picture, or else a close look at its board, which lies at a slant."""
    assert game.workings.survey
    plan = load_plan(path, {game.id: game.workings.survey})
    cover = Surface(size, 0, 32)
    cover.fill(theme.PAPER)
    if image := plan.board.cover:
        part = Box(0, 0, image.width, image.height).fit(*size)
        cover.blit(MapImages(plan.bundle).cut(Cutout(image, part), size))
    else:
        large = round(size[0] * _CLOSE), round(size[0] * _CLOSE * 0.75)
        setup = arrange(game, seat_players(["human"] * game.players[0]), board=plan)
        picture = pygame.transform.rotozoom(thumbnail(Match(setup), large), _SLANT, 1)
        cover.blit(picture, picture.get_rect(center=(size[0] * _ASIDE, size[1] / 2)))
    return cover


def _bare_board(game: Game, plan: Plan | Draft, size: Size) -> Surface:
    canvas = Canvas(Sprites(), size, 1)
    canvas.backdrop(resolve_name(game.table).backdrop)
    BoardView(plan, canvas.box).draw(canvas)
    return painted(size, canvas.marks)


def _pictured(picture: Surface) -> Preview:
    return Preview(size=picture.size, pixels=pygame.image.tobytes(picture, "RGB"))
