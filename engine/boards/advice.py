"""Warnings that only a map's designer needs, which are too slow to seek whenever it is played."""

import os
from collections import defaultdict
from pathlib import Path

from engine.boards.carrying import carried, needed
from engine.boards.errors import ReadingStopped
from engine.boards.loading import Draft, Plan
from engine.boards.places import WHOLE_MAP
from engine.boards.problems import Problem
from engine.boards.pruning import images_in
from engine.boards.svg.tidying import tidy_svg
from engine.boards.tiled.files import Files

_NAMED = 3  # more files than this in one folder are counted and not named


def outside_files(path: Path, found: Plan | Draft) -> list[Problem]:
    """One warning for all the files beyond the map's folder, by their paths or through links."""
    files = Files(path)
    try:
        held = {image.file for image in images_in(needed(files, found.board))}
    except ReadingStopped:  # it has been saved again since it was read
        return []
    files.take_spares()
    folder = Path(os.path.realpath(path.parent))
    outside = {
        key: real
        for key in files.bundle.files
        if key != files.main and not (real := files.real_path(key)).is_relative_to(folder)
    }
    if not outside:
        return []
    if isinstance(found, Plan):  # one that cannot be written afresh takes its tilesets along
        held |= carried(found).files.keys() - {image.file for image in files.images}
    copied = [real for key, real in outside.items() if key in held]
    others = [real for real in outside.values() if real not in copied]
    sentences = ["the map uses files outside its folder."]
    if copied:
        sentences.append(f"Every saved game will hold a copy of {_listed(copied)}.")
    if others:
        sentences.append(f"Saved games will not hold {_listed(others)}.")
    sentences.append("Move what the map needs into its folder, and take the rest out of the map.")
    return [Problem("warning", WHOLE_MAP, " ".join(sentences))]


def undrawn_parts(found: Plan | Draft) -> list[Problem]:
    return [
        Problem("warning", WHOLE_MAP, f'the image "{image.file}" has {loss}.')
        for image in found.scenery.images
        if image.view
        for loss in tidy_svg(image, found.bundle.files).losses
    ]


def _listed(paths: list[Path]) -> str:
    folders: dict[Path, list[Path]] = defaultdict(list)
    for path in dict.fromkeys(paths):
        folders[path.parent].append(path)
    names = []
    for folder, inside in folders.items():
        many = len(inside) > _NAMED
        names += [f'{len(inside)} files in "{folder}"'] if many else [f'"{p}"' for p in inside]
    return ", ".join(names).encode(errors="replace").decode()
