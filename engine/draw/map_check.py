"""One look at a map on disk: all that could be read of it, and all that is wrong with it."""

import os
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from engine.boards.loading import Draft, Plan, Survey, is_archive, load_plan
from engine.boards.problems import BadMap, Problem


class Reading(Struct, frozen=True):
    found: Plan | Draft | None
    problems: tuple[Problem, ...]  # errors first

    @property
    def errors(self) -> int:
        return sum(problem.severity == "error" for problem in self.problems)

    @property
    def plan(self) -> Plan | None:
        """The map, if it can be played."""
        return self.found if isinstance(self.found, Plan) and not self.errors else None


def examine(path: Path, surveys: Mapping[str, Survey]) -> Reading:
    found: Plan | Draft | None
    try:
        found = load_plan(path, surveys)
        problems = list(found.warnings)
    except BadMap as error:
        found, problems = error.draft, list(error.problems)
    if found:
        from engine.boards.advice import outside_files, undrawn_parts  # with the reader
        from engine.boards.overhang import overhanging_picture
        from engine.boards.project_defaults import unread_defaults

        problems += [*_image_faults(found), *undrawn_parts(found)]
        problems += [] if is_archive(path) else outside_files(path, found)
        problems += overhanging_picture(found.board, found.scenery)
        problems += unread_defaults(path, found.board, surveys[found.board.game].vocabulary)
    return Reading(found, tuple(sorted(problems, key=lambda problem: problem.severity)))


def _image_faults(found: Plan | Draft) -> list[Problem]:
    """An SVG in pygame's subset is known to be sound. Any other is worth the wait for pygame."""
    from engine.boards.svg.tidying import tidy_svg

    files = found.bundle.files
    if all(image.view and tidy_svg(image, files).in_subset for image in found.scenery.images):
        return []
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from engine.draw.scenery import undecodable_images

    return undecodable_images(found)
