"""The way in to engine.boards: a map file becomes a Plan, or a list of problems.

The reader itself is imported when a map is first loaded, so that the program starts without it.
"""

import gc
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from engine.boards.board import Board
from engine.boards.bundle import Bundle as Bundle
from engine.boards.draft import Draft as Draft
from engine.boards.errors import ReadingStopped
from engine.boards.places import WHOLE_MAP
from engine.boards.problems import BadMap, Problem, Problems, merged
from engine.boards.scenery import Scenery
from engine.boards.vocabulary import Kind, Vocabulary


class Survey(Struct, frozen=True):
    """How one game reads a board.

    `read` reports each mistake to Problems and returns the game's layout, or None if it cannot.
    The layout is a frozen record of the facts that decide play and nothing else, because it is
    all that the rules get and its hash is the map's fingerprint.

    `as_played` turns the tracks and links that may be drawn either way round so that they run as
    play does. It must cope with a board that has errors.
    """

    vocabulary: Vocabulary
    read: Callable[[Board, Problems], Any]
    properties: tuple[str, ...] = ()
    """Those of the map's own that `read` needs, which a save carries. `cards` names a CSV file."""
    as_played: Callable[[Board], Board] | None = None


class Plan(Struct, frozen=True):
    """A map that can be played."""

    board: Board
    layout: Any
    fingerprint: str
    bundle: Bundle
    warnings: tuple[Problem, ...]
    scenery: Scenery


def load_plan(source: Path | Bundle, surveys: Mapping[str, Survey]) -> Plan:
    """Read a map, or a zip of one, for whichever of these games it names. Raises BadMap."""
    file = source.main if isinstance(source, Bundle) else str(source)
    try:
        with _collector_paused():
            return _read_plan(source, file, surveys)
    except BadMap:
        raise
    except Exception as error:  # one map must never take a list of them down
        message = (
            f"the map cannot be read, because of a fault in Parlour ({error!r:.200}). "
            "Undo your last change to it, and please report the fault."
        )
        raise BadMap(file, [Problem("error", WHOLE_MAP, message)]) from error


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Searching a large map's records for garbage would take a third of the time, and find none."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()


def _read_plan(source: Path | Bundle, file: str, surveys: Mapping[str, Survey]) -> Plan:
    from engine.boards.attachments import with_attachments
    from engine.boards.fingerprint import fingerprint
    from engine.boards.reading import read_map
    from engine.boards.tiled.files import Files

    files, problems = Files(_unzipped(source)), Problems()
    vocabularies = {game: survey.vocabulary for game, survey in surveys.items()}
    try:
        found = read_map(files, vocabularies, problems)
    except ReadingStopped as stop:
        problems.error(stop.place, str(stop))
        del files  # or the traceback would keep all that was read, for the collector to search
        stop.__traceback__ = None
        raise BadMap(file, problems.found) from None
    survey, faults = surveys[found.board.game], found.faults
    board = with_attachments(found.board, survey.properties, files, problems)
    files.take_spares()  # last, so that they take no room from what is needed
    layout = _surveyed(survey, board, faults)
    if faults.fatal:
        try:
            meant = found.forgiven(board, fewer := Problems())
        except ReadingStopped as stop:
            faults.error(stop.place, str(stop))
        else:
            if meant != board:
                layout, board, faults = _surveyed(survey, meant, fewer), meant, fewer
    problems.found += faults.found
    if layout is None and not problems.fatal:
        problems.error(WHOLE_MAP, "the game cannot be played on this map.")
    board = survey.as_played(board) if survey.as_played else board
    told = merged(problems.found, (w.type for w in survey.vocabulary if w.kind is Kind.SPACE))
    if problems.fatal:
        raise BadMap(file, told, Draft(board, found.scenery, files.bundle))
    digest = fingerprint(board.game, layout)
    return Plan(board, layout, digest, files.bundle, tuple(told), found.scenery)


def is_archive(path: Path) -> bool:
    """Whether it is a zip, by its name or by its content."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return path.suffix.casefold() == ".zip" or file.read(4) == b"PK\x03\x04"
    return False


def _unzipped(source: Path | Bundle) -> Path | Bundle:
    if isinstance(source, Bundle) or not is_archive(source):
        return source
    from engine.boards.archive import read_archive

    try:
        return read_archive(source)
    except ReadingStopped as stop:
        raise BadMap(str(source), [Problem("error", WHOLE_MAP, str(stop))]) from None


def _surveyed(survey: Survey, board: Board, problems: Problems) -> Any:
    """Without one of its tilesets, say, a map has a hundred faults and only one cause."""
    return None if problems.incomplete else survey.read(board, problems)


def dependencies(path: Path) -> list[Path]:
    """The map and each file that it asks for, even one that is missing: the paths to watch."""
    from engine.boards.attachments import ask_for_attachments
    from engine.boards.tiled.attributes import properties_of
    from engine.boards.tiled.files import Files
    from engine.boards.tiled.plain import make_plain

    files = Files(path)
    with suppress(Exception):  # load_plan reports it
        root = files.document(files.main, "map")
        ask_for_attachments(properties_of(root), files)
        make_plain(root, files, Problems())
        files.take_spares()
    return files.paths
