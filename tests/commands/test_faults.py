"""Odd arguments and a failing system get one message, and never a traceback."""

import json
import os
import subprocess
import sys

import pytest

from engine.paths import ROOT
from main import main
from tests.workshop.boards import copy_of, edit

GAME = "tic-tac-foot"
PLAYTEST = f"playtest {GAME} --seats random,random --games 2"
SHOT = f"screenshot {GAME} --seats random,random --size 160x160 --out a.png"
LINUX = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's shell and devices")
ESCAPES = "\x1b]0;owned\x07\x9b2J\u202e"


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def in_shell(command):
    words = ["sh", "-c", f'"$0" "$1" {command}', sys.executable, ROOT / "main.py"]
    return subprocess.run(words, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize("digits", [23, 5000])
@pytest.mark.parametrize("command", [f"{SHOT} --at", "replay game.json --at", f"{PLAYTEST} --jobs"])
def test_a_limit_cannot_be_too_large(parlour, save, command, digits):
    status, _, err = parlour(*command.split(), "9" * digits)
    assert (status, err) == (0, "")


@pytest.mark.parametrize("digits", [400, 5000])
@pytest.mark.parametrize(
    "command",
    [f"{SHOT} --seat", f"{SHOT} --seed", f"{SHOT} --size", f"{PLAYTEST} --games"],
)
def test_a_huge_number_is_refused_in_one_short_line(parlour, command, digits):
    status, _, err = parlour(*command.split(), "9" * digits)
    assert (status, err.count("\n"), len(err) < 200) == (2, 1, True)
    assert command.split()[-1] in err


@pytest.mark.parametrize("name", ["x" * 300, "x" * 300 + ".png", "a/" * 1500 + "a.png"], ids=len)
@pytest.mark.parametrize(
    "command",
    [
        "play",
        "playtest",
        "replay",
        "check",
        "workshop",
        "screenshot --out a.png",
        f"{SHOT} --out",
        f"{SHOT} --map",
        f"{PLAYTEST} --save",
        f"{PLAYTEST} --report",
    ],
)
def test_a_name_too_long_for_the_disk_gets_one_line(parlour, command, name):
    status, out, err = parlour(*command.split(), name)
    assert (status in (1, 2), out, err.count("\n")) == (True, "", 1)


def test_a_report_is_drawn_though_the_home_cannot_be_entered(parlour, home, monkeypatch):
    def barred(call):
        def attempt(path, *more, **named):
            if str(path).startswith(str(home)):
                raise PermissionError(13, "Permission denied", str(path))
            return call(path, *more, **named)

        return attempt

    for name in ("stat", "lstat", "mkdir"):
        monkeypatch.setattr(os, name, barred(getattr(os, name)))
    status, out, err = parlour(*PLAYTEST.split(), "--jobs", 1, "--report", "r.png", "--json")
    assert (status, json.loads(out)["games"]) == (0, 2)
    assert "This run was not kept" in err


@LINUX
def test_a_working_folder_that_has_gone_gets_one_line(parlour, tmp_path):
    tmp_path.rmdir()
    status, _, err = parlour("check", "a.tmx")
    assert (status, err.count("\n")) == (1, 1)


@LINUX
@pytest.mark.parametrize("command", ["list", "list --json", "--help", "--version", PLAYTEST])
def test_output_to_a_full_disk_gets_one_line(command):
    done = in_shell(f"{command} >/dev/full")
    assert done.returncode == 1
    assert done.stderr == "parlour: The output cannot be written: No space left on device.\n"


@LINUX
@pytest.mark.parametrize("lost", ["2>&-", "2>/dev/full", "<&- 2>&-"])
def test_without_standard_error_the_json_and_the_status_are_the_same(lost):
    played = in_shell(f"{PLAYTEST} --jobs 2 --json {lost}")
    assert (played.returncode, json.loads(played.stdout)["games"]) == (0, 2)
    checked = in_shell(f"check gone.tmx --json {lost}")
    assert (checked.returncode, json.loads(checked.stdout)[0]["ok"]) == (1, False)
    refused = in_shell(f"playtest chess --json {lost}")
    assert (refused.returncode, refused.stdout) == (2, "")


@LINUX
def test_with_every_stream_closed_the_work_is_done(tmp_path):
    assert in_shell(f"{PLAYTEST} --jobs 2 --save kept <&- >&- 2>&-").returncode == 0
    assert len(list((tmp_path / "kept").iterdir())) == 2


@LINUX
def test_a_reader_that_has_had_enough_is_no_fault():
    assert in_shell("list | true").stderr == ""


@pytest.mark.parametrize(("command", "status"), [(PLAYTEST, 0), ("list", 0), ("check x.tmx", 1)])
def test_an_app_with_no_console_runs_its_commands(monkeypatch, command, status):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(command.split()) == status


@pytest.mark.parametrize("field", ["name", "colour", "kind", "game", "option", "entry"])
def test_a_saves_escape_codes_never_reach_the_terminal(parlour, save, field):
    record = json.loads(save.read_bytes())
    changes = {"game": ESCAPES, "option": {ESCAPES: "1"}, "entry": [ESCAPES]}
    if field in changes:
        record[{"option": "options", "entry": "log"}.get(field, field)] = changes[field]
    else:
        record["seats"][0][field] = ESCAPES
    save.write_text(json.dumps(record))
    told = "".join(parlour("replay", save)[1:])
    assert "owned" in told
    assert told.replace("\n", "").isprintable()


def test_a_maps_escape_codes_never_reach_the_terminal(parlour):
    board = edit(copy_of("line-of-sight"), 'type="lane"', 'type="lame"')
    edit(board, 'name="Lanes"', 'name="owned&#x9b;2J&#13;"')
    for command in (["check"], ["playtest", "line-of-sight", "--map"]):
        told = "".join(parlour(*command, board, *[f"{ESCAPES}.tmx"] * (len(command) == 1))[1:])
        assert "owned" in told
        assert told.replace("\n", "").isprintable()


def test_check_expands_a_pattern_that_the_shell_did_not(parlour):
    folder = copy_of(GAME).parent
    folder = folder.rename(folder.with_name("boards [old]"))
    (folder / "broken.tmx").write_text("")
    status, out, _ = parlour("check", folder / "*.tmx", "--json")
    verdicts = [(verdict["map"], verdict["ok"]) for verdict in json.loads(out)]
    assert verdicts == [(str(folder / "broken.tmx"), False), (str(folder / f"my-{GAME}.tmx"), True)]
    assert status == 1


def test_a_pattern_that_fits_nothing_is_a_failure(parlour):
    status, _, err = parlour("check", "*.tmx")
    assert (status, "nothing fits this pattern" in err) == (1, True)
