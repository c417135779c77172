"""A map's files: packed for a save, copied for a designer, and listed to be watched."""

import pickle
import shutil
import subprocess
import sys

import pytest

from engine.boards.bundle import Bundle, write_bundle
from engine.boards.loading import dependencies
from engine.errors import BadFile
from engine.paths import ROOT
from tests.boards import forms
from tests.boards.sketches import bad_map, load, village
from tests.machine import needs


def scattered(folder):
    """A map whose tileset is reached by an absolute path, and whose image is above both."""
    path = village(folder / "private" / "maps")
    tileset = (path.parent / "land.tsx").rename(folder / "private" / "land.tsx")
    (path.parent / "land.svg").rename(folder / "land.svg")
    tileset.write_text(tileset.read_text().replace("land.svg", "../land.svg"))
    export = f'<editorsettings><export target="{folder}/out.json"/></editorsettings></map>'
    path.write_text(path.read_text().replace("land.tsx", str(tileset)).replace("</map>", export))
    return path


def test_a_bundle_gives_the_same_plan_after_its_files_are_deleted(tmp_path):
    plan = load(scattered(tmp_path / "disk"))
    shutil.rmtree(tmp_path / "disk")
    assert load(plan.bundle) == plan == pickle.loads(pickle.dumps(plan))


def test_a_bundle_says_nothing_of_the_disk_that_it_came_from(tmp_path):
    files = load(scattered(tmp_path)).bundle.files
    assert set(files) == {"my.tmx", "shared/land.tsx", "shared/land.svg"}
    assert not any(tmp_path.name.encode() in data or b"private" in data for data in files.values())


def test_files_of_one_name_from_two_folders_stay_apart(tmp_path):
    path = village(tmp_path / "maps")
    for width, folder in ((10, "a"), (20, "b")):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "sky.svg").write_text(f'<svg width="{width}" height="5"/>')
        sky = f'<imagelayer><image source="../{folder}/sky.svg"/></imagelayer></map>'
        path.write_text(path.read_text().replace("</map>", sky))
    layers = load(load(path).bundle).scenery.layers
    assert [layer.items[0].box.w for layer in layers[-2:]] == [10, 20]


def test_a_bundle_never_reaches_for_the_disk(tmp_path):
    path = village(tmp_path)
    pointing = path.read_text().replace("land.tsx", str(tmp_path / "land.tsx"))
    assert "not among the files" in str(bad_map(Bundle("my.tmx", {"my.tmx": pointing.encode()})))


@needs("tiled")
def test_an_unpacked_copy_opens_in_tiled(tmp_path):
    plan = load(scattered(tmp_path / "disk"))
    shutil.rmtree(tmp_path / "disk")
    copy = write_bundle(plan.bundle, tmp_path / "copy")
    assert load(forms.exported(copy, "tmx", ".tmx", "--embed-tilesets")).layout == plan.layout


def test_a_copy_overwrites_nothing(tmp_path):
    path = village(tmp_path)
    with pytest.raises(BadFile, match="not empty"):
        write_bundle(Bundle("my.tmx", {"my.tmx": b"new"}), tmp_path)
    assert load(path).board.spaces


@pytest.mark.parametrize("key", ["../up.tmx", "a\\..\\..\\up.tmx", "{root}/up.tmx", "C:up.tmx", ""])
def test_a_copy_stays_inside_its_folder(tmp_path, key):
    bundle = Bundle("my.tmx", {"my.tmx": b"", key.format(root=tmp_path): b""})
    with pytest.raises(BadFile, match="outside its folder"):
        write_bundle(bundle, tmp_path / "copy")
    assert not list(tmp_path.iterdir())


def test_the_paths_to_watch_include_those_that_are_missing_or_broken(tmp_path):
    path = scattered(tmp_path)
    everything = [path, tmp_path / "private" / "land.tsx", tmp_path / "land.svg"]
    assert dependencies(path) == everything
    everything[2].unlink()
    assert dependencies(path) == everything
    path.write_text("<map")
    assert dependencies(path) == [path]


def test_the_reader_is_imported_only_for_a_map_and_pygame_not_even_then(tmp_path):
    script = (
        "import sys, pathlib, engine.boards.loading\n"
        "heavy = {'pytmx', 'zstandard', 'xml', 'defusedxml', 'pygame'}\n"
        "print(sorted(heavy & set(sys.modules)))\n"
        "from tests.boards.sketches import load, village\n"
        "load(village(pathlib.Path(sys.argv[1])))\n"
        "print(sorted(heavy & set(sys.modules)))\n"
    )
    command = [sys.executable, "-c", script, str(tmp_path)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert done.stdout.splitlines() == ["[]", "['defusedxml', 'pytmx', 'xml']"]
    assert done.stderr == ""
