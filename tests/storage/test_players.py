"""The roster: who is a player, and their files under faults and two running copies."""

import errno
import os
import re
import shutil

import pytest
from msgspec.structs import replace

from engine.errors import BadFile, BadRequest
from engine.rules.setup import Player
from engine.storage.players import Profile, Roster
from engine.storage.records import RecordBook, Result
from tests.storage.make_samples import PLAYERS, SAMPLES

RELEASED = SAMPLES / "format-1"


def reopened(folder, results=()):
    return Roster(folder, results)


def result(*names, early=False):
    seats = tuple(Player(name, "red", "human") for name in names)
    return Result(1, "a-game", seats, (1,), places=() if early else (1,) * len(seats))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def ann(home):
    return reopened(home).add("Ann", "blue", "owl")


def test_the_sample_of_the_format_is_read_whole():
    roster = reopened(RELEASED / "players")
    assert ([roster.get(profile.id) for profile in PLAYERS], roster.problems) == (PLAYERS, [])
    assert [profile.name for profile in roster.players] == ["Grandma", "明美"]


def test_the_names_in_released_records_are_players_without_any_file(home):
    results = RecordBook(RELEASED / "records").read().values()
    (zoe,) = reopened(home, results).players
    assert zoe == Profile(id="zoë", name="Zoë", colour="teal", portrait="fox")
    assert not home.exists()
    reopened(home, results).keep(replace(zoe, name="Zo"), since=zoe)
    roster = reopened(home, results)
    assert [roster.up_to_date(each.seats[0]).name for each in results] == ["Zo"] * len(results)
    roster.keep(replace(zoe, removed=True), since=zoe)
    assert reopened(home, results).players == []


def test_early_players_have_a_face_each_and_a_later_guest_is_no_player(home):
    results = [result("Ann", "Bo", early=True), result("ANN", " ", early=True), result("Ruby")]
    assert [(p.name, p.portrait) for p in reopened(home, results).players] == [
        ("ANN", "fox"),
        ("Bo", "bear"),
    ]


def test_a_name_gives_the_same_id_whether_or_not_the_records_have_been_read(home):
    assert {reopened(home, r).id_for("Zoë") for r in ((), [result("Zoë", early=True)])} == {"zoë"}


@pytest.mark.parametrize("change", [{"name": "Annie"}, {"removed": True}])
def test_somebody_new_does_not_inherit_the_games_of_a_name(home, ann, change):
    reopened(home).keep(replace(ann, **change))
    assert reopened(home).add("Ann", "red", "fox").id == "ann#2"


def test_those_who_played_last_come_first_after_those_who_never_have(home):
    for name in "ABCD":
        reopened(home).add(name, "red", "fox")
    roster = reopened(home, [result("B"), result("D"), result("A"), result("B")])
    assert [profile.name for profile in roster.latest_first] == [*"CBAD"]


@pytest.mark.parametrize("name", ["ZOË B", "Zoe\u0308 B", " zoë  b", "\uff3aoë B"])
def test_two_players_cannot_share_a_name_however_it_is_written(home, ann, name):
    roster = reopened(home)
    roster.add("Zoë B", "red", "fox")
    before = contents(home)
    with pytest.raises(BadRequest, match="already a player called “Zoë B”"):
        roster.add(name, "red", "fox")
    with pytest.raises(BadRequest, match="already a player"):
        roster.keep(replace(ann, name=name))
    assert contents(home) == before


@pytest.mark.parametrize("name", ["../x", "CON", 'a"{0}\\', "مريم", "🎲", "007"])
def test_a_name_is_kept_as_it_was_typed(home, name):
    reopened(home).add(name, "red", "fox")
    assert [profile.name for profile in reopened(home).players] == [name]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: b"", "empty"),
        (lambda data: data.replace(b'"format": 1', b'"format": 99'), "newer Parlour"),
        (lambda data: data.replace(b"blue", b"mauve"), 'colour is "mauve", and not red'),
        (lambda data: data.replace(b'"Ann"', b'" "'), "needs an id and a name"),
        (lambda data: data.replace(b"Ann", b"A" * 999), "limit is 200"),
        (lambda data: b"\x89PNG\r\n" + data, "not UTF-8"),
    ],
)
def test_a_bad_file_is_named_with_its_cause_and_never_written_over(home, ann, spoil, cause):
    (path,) = home.iterdir()
    path.write_bytes(data := spoil(path.read_bytes()))
    roster = reopened(home)
    assert re.search(f"{path.name}.*{cause}", "".join(roster.problems))
    roster.add("Ann", "blue", "owl")
    assert (reopened(home).players, path.read_bytes()) == ([ann], data)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_went_through_an_editor_is_the_same_player(home, ann, encoding):
    (path,) = home.iterdir()
    path.write_text(path.read_text().replace("\n", "\r\n"), encoding=encoding, newline="")
    assert reopened(home).players == [ann]


def test_a_copy_of_a_file_does_not_undo_a_later_change(home, ann):
    (path,) = home.iterdir()
    for name in ("0.json", "z.json"):
        os.utime(shutil.copy(path, home / name), (1e9, 1e9))
    annie = reopened(home).keep(replace(ann, name="Annie"))
    assert reopened(home).players == [annie]


def test_a_full_disk_changes_nothing(home, ann, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    roster, before = reopened(home), contents(home)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadFile, match="cannot be written"):
        roster.keep(replace(ann, name="Annie"))
    assert (roster.players, contents(home)) == ([ann], before)


def test_two_copies_keep_each_others_changes(home, ann):
    one, other = reopened(home), reopened(home)
    one.keep(replace(ann, name="Annie"), since=ann)
    other.keep(replace(ann, colour="pink"), since=ann)
    assert reopened(home).players == [replace(ann, name="Annie", colour="pink")]
    one.keep(replace(ann, removed=True), since=ann)
    other.keep(replace(ann, portrait="cat"), since=ann)
    assert reopened(home).players == []


def test_two_copies_do_not_make_one_player_twice(home):
    one, other, third = (reopened(home) for _ in range(3))
    bo = one.add("Bo", "red", "fox")
    with pytest.raises(BadRequest, match="already"):
        other.add("bo", "blue", "owl")
    third.welcome(Player("Bo", "pink", "human", "cat", "bo"))
    assert reopened(home).players == [bo]
