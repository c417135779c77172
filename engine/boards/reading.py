"""The steps from a map's files to its Board and Scenery, before any game has looked at them."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from engine.boards.bitmaps import DAMAGED
from engine.boards.board import Board
from engine.boards.decoration import place_decoration, shown_images
from engine.boards.errors import ReadingStopped, Unreadable
from engine.boards.extent import extent_of
from engine.boards.label import title_of
from engine.boards.places import WHOLE_MAP
from engine.boards.problems import Problems
from engine.boards.scenery import Scenery
from engine.boards.tiled.attributes import folded, properties_of, quoted
from engine.boards.tiled.files import Files
from engine.boards.tiled.images import check_pixels, inflates_to_size
from engine.boards.tiled.plain import make_plain
from engine.boards.tiled.through_pytmx import read_drawing
from engine.boards.typed_things import make_board
from engine.boards.vocabulary import Vocabulary
from engine.errors import suggest
from engine.geometry import Point


class Found(Struct, frozen=True):
    """`faults` are those of the board, whose things `forgiven` finds afresh with more tolerance."""

    board: Board
    faults: Problems
    scenery: Scenery
    forgiven: Callable[[Board, Problems], Board]


def read_map(files: Files, vocabularies: Mapping[str, Vocabulary], problems: Problems) -> Found:
    """`problems` gets those of the files and the pictures."""
    try:
        root = files.document(files.main, "map")
    except Unreadable as error:
        raise ReadingStopped(f"the map cannot be read: {error}") from error
    properties = properties_of(root)
    drawing = read_drawing(root, make_plain(root, files, problems))
    check_pixels(shown_images(drawing), files.contents)
    extent = extent_of(drawing)
    problems.found = [  # so far they are in Tiled's pixels
        replace(p, place=replace(p.place, at=p.place.at and extent.place(p.place.at, Point(0, 0))))
        for p in problems.found
    ]
    game = _game(folded(properties.get("game", "")), list(vocabularies))
    title = title_of(properties.get("title", ""), files.main)

    make = partial(make_board, game, title, drawing, extent, vocabularies[game])

    def forgiven(board: Board, faults: Problems) -> Board:
        meant = make(faults, forgiving=True)
        kinds = "spaces", "tracks", "links", "zones", "markers"
        return replace(board, **{kind: getattr(meant, kind) for kind in kinds})

    board = replace(make(faults := Problems()), properties=properties)
    scenery = place_decoration(drawing, extent)
    _check_images(files, scenery, problems)  # last, so that a map past a limit does not wait
    return Found(board, faults, scenery, forgiven)


def _check_images(files: Files, scenery: Scenery, problems: Problems) -> None:
    for image in scenery.images:
        name = files.shown(image.file)
        if not inflates_to_size(files.contents[image.file]):
            problems.error(WHOLE_MAP, f'the image "{name}" cannot be read: {DAMAGED}')
        for link, reason in files.broken_links.get(image.file, {}).items():
            problems.warn(
                WHOLE_MAP, f'the image "{name}" links {quoted(link)}, which is not drawn: {reason}'
            )


def _game(named: str, known: list[str]) -> str:
    if named in known:
        return named
    if not named:
        raise ReadingStopped(
            'the map does not name its game. In Map > Map Properties, add a property "game" '
            f"with the value {'of one of: ' if len(known) > 1 else ''}{', '.join(known)}."
        )
    if len(known) == 1:
        raise ReadingStopped(
            f"this map is for {quoted(named)}, not {quoted(known[0])}. "
            'Choose another map, or change its "game" property.'
        )
    raise ReadingStopped(
        f'the map\'s "game" property is {quoted(named)}, which is no game with a board. '
        f"{suggest(named, known)}"
    )
