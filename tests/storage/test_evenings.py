import re
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.errors import BadFile
from engine.storage.evenings import find_evening, latest_evening, read_evenings, write_evening
from tests.evenings import FAMILY

SAMPLES = Path(__file__).parent / "samples" / "format-1" / "evenings"
NAME = "20261225-193000-5eed01"


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(SAMPLES / f"{NAME}.json", tmp_path))


def test_the_sample_opens_whole():
    (evening,), problems = read_evenings(SAMPLES)
    assert (evening.seats, evening.date, evening.crowned) == (FAMILY, "25 December 2026", True)
    assert evening.programme == ("season-salad", "donkey-kong", "liars-dice")
    assert (evening.set_aside, problems) == (("paperboy-20261225-194500-0a0b0c.json",), [])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"crowned": true\n}', b"", "cut short"),
        (b'"format": 1', b'"format": 99', "newer Parlour"),
        (b'"yellow"', b'"red"', "its own colour"),
        (b'"yellow"', b'"mauve"', "its own colour"),
        (b"20261225-193000", b"20261325-193000", "edited"),
        (b"20261225-193000-5eed01", b"../settings", "its id"),
        (b"5eed01", b"5eed02", "renamed or copied"),
    ],
)
def test_a_bad_file_is_named_with_its_cause_and_kept(path, old, new, cause):
    path.write_bytes(data := path.read_bytes().replace(old, new))
    evenings, (problem,) = read_evenings(path.parent)
    assert not evenings
    assert re.search(f"{path.name}.*{cause}", problem)
    assert path.read_bytes() == data


def test_a_save_cannot_name_a_file_outside_the_folder(path):
    (path.parent / "inner").mkdir()
    assert find_evening(path.parent / "inner", f"../{NAME}") is None


def test_the_latest_is_the_one_begun_last(path):
    evening = find_evening(path.parent, NAME)
    write_evening(path.parent, replace(evening, id="20250101-120000-ffffff"))
    (path.parent / "notes.json").write_text("{}")
    assert latest_evening(path.parent) == evening


def test_a_failed_write_leaves_the_evening_as_it_was(path, monkeypatch):
    def full(file, data):
        file.write(data[:40])
        raise OSError(28, "No space left on device")

    evening = find_evening(path.parent, NAME)
    monkeypatch.setattr("engine.storage.files.put_on_disk", full)
    with pytest.raises(BadFile, match="No space left"):
        write_evening(path.parent, replace(evening, crowned=False))
    assert find_evening(path.parent, NAME) == evening
    assert [*path.parent.iterdir()] == [path]
