"""The folder of results, when files are spoilt, the disk fails, or two copies write to it."""

import errno
import json
import os
from pathlib import Path

import pytest

from engine.errors import BadFile
from engine.storage.records import RecordBook, write_result
from tests.matches import played, start
from tests.recording import people, record, result, summary, totals
from tests.saving import autosaved

WIN = result(people("Ann", "Bob"), [1])


def finished(seed=0):
    log = played("tic-tac-foot", ["normal", "random"], seed=seed).log
    return start("tic-tac-foot", log=log)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"winners": [3]}, "not from 1 to 2"),
        ({"winners": [0]}, "not from 1 to 2"),
        ({"places": [1]}, "one place"),
        ({"standings": [{"score": "nan", "text": ""}] * 2}, "not a number"),
        ({"preset": "x" * 999}, "999 characters"),
    ],
)
def test_an_edited_result_is_named_and_kept_and_the_others_count(home, edit, cause):
    record(WIN, WIN)
    path = home / "records/00000.json"
    path.write_text(text := json.dumps(json.loads(path.read_text()) | edit))
    (problem,) = summary().problems
    assert path.name in problem
    assert cause in problem
    assert (totals().played, path.read_text()) == (2, text)


def test_a_book_follows_what_another_copy_writes_and_takes_back(home):
    book, matches = RecordBook(home / "records"), [finished(seed) for seed in (0, 1)]
    assert book.read() == {}
    saves = [autosaved(match) for match in matches]
    assert book.read().keys() == {save.path.name for save in saves}
    matches[0].undo()
    saves[0].write()
    assert [*book.read()] == [saves[1].path.name]


def test_a_result_that_goes_while_the_book_is_being_read_is_no_fault(home):
    record(WIN, WIN, WIN)
    book = RecordBook(home / "records")
    next(slow := book.catch_up())
    for path in (home / "records").iterdir():
        path.unlink()
    assert book.read() == {}
    assert ([*slow][3:], book.results, book.problems) == ([], {}, [])


def test_only_a_file_that_changed_or_could_not_be_read_is_read_again(home, monkeypatch):
    record(WIN, WIN)
    book, read, real = RecordBook(home / "records"), [], Path.read_bytes

    def failing_once(path):
        read.append(path)
        if len(read) == 1:
            raise OSError(errno.EIO, "Input/output error")
        return real(path)

    monkeypatch.setattr(Path, "read_bytes", failing_once)
    assert (len(book.read()), len(book.problems)) == (1, 1)
    assert (len(book.read()), book.problems, read[2:]) == (2, [], read[:1])


def test_a_full_disk_leaves_no_half_of_a_result(home, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    record(WIN)
    monkeypatch.setattr(os, "fsync", full)
    for name in ("00000.json", "new.json"):
        with pytest.raises(BadFile, match="No space"):
            write_result(home / "records" / name, finished())
    assert [path.name for path in (home / "records").iterdir()] == ["00000.json"]
    assert RecordBook(home / "records").read()["00000.json"].seats == WIN.seats
