import json
import os
import re
import subprocess
import sys

import pygame
import pytest

from engine.paths import ROOT
from tests.matches import CATALOGUE

LOS = "line-of-sight"


def test_list_gives_every_game_with_its_default_first(parlour):
    games = {game["id"]: game for game in json.loads(parlour("list", "--json")[1])}
    assert list(games) == [game.id for game in CATALOGUE]
    assert games[LOS]["players"] == [2, 2]
    assert games[LOS]["options"]["tokens"] == ["2", "1", "3", "4"]
    assert games[LOS]["map"].endswith("line-of-sight.tmx")
    assert games["liars-dice"]["map"] is None


def test_playtest_counts_the_games_that_it_saves(parlour, tmp_path):
    status, out, err = parlour("playtest", LOS, "--games", 5, "--save", tmp_path / "kept", "--json")
    figures = json.loads(out)
    saves = [json.loads(path.read_text()) for path in (tmp_path / "kept").iterdir()]
    assert (status, err, figures["games"], figures["finished"]) == (0, "", 5, 5)
    assert figures["moves"] == sum(len(each["log"]) for each in saves)
    assert sum(figures["wins"]) + figures["draws"] == pytest.approx(1)
    assert {seat["kind"] for each in saves for seat in each["seats"]} == {"normal"}


def test_replay_stops_where_it_is_told_or_at_the_end(parlour, save):
    early, late = (
        json.loads(parlour("replay", save, "--at", at, "--json")[1]) for at in (1, 10**6)
    )
    assert (early["at"], early["finished"]) == (1, False)
    assert early["history"][0].startswith("Ruby rolls")
    assert (late["at"], late["finished"]) == (late["moves"], True)
    assert late["standings"][late["winners"][0] - 1] == "2 of 2 out"


def test_a_screenshot_of_a_save_is_that_of_the_same_game_played_afresh(parlour, save, tmp_path):
    shots = tmp_path / "a.png", tmp_path / "b.png", tmp_path / "c.png"
    size = ("--size", "800x600")
    parlour("screenshot", save, "--at", 30, *size, "--out", shots[0])
    parlour("screenshot", LOS, "--seats", "normal,easy", "--at", 30, *size, "--out", shots[1])
    parlour("screenshot", save, "--at", 31, *size, "--out", shots[2])
    assert pygame.image.load(shots[0]).size == (800, 600)
    assert shots[0].read_bytes() == shots[1].read_bytes() != shots[2].read_bytes()


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play line-of-site", 'Did you mean "line-of-sight"?'),
        ("playtest chess", 'There is no game "chess"'),
        ("play line-of-sight --seats human,norml", 'Did you mean "normal"?'),
        ("play line-of-sight --seats human", "takes 2 players, not 1"),
        ("playtest donkey-kong --seats easy,easy,easy,easy,easy", "takes 2 to 4 players, not 5"),
        ("playtest line-of-sight --seats human,easy", 'no seat can be "human"'),
        ("play line-of-sight --set token=2", 'Did you mean "tokens"?'),
        ("play line-of-sight --set tokens=9", "Make it "),
        ("play line-of-sight --map a.tmx --map b.tmx", "--map is given twice"),
        ("play line-of-sight --preset orignal", 'Did you mean "original"?'),
        ("play line-of-sight --set tokens", "NAME=VALUE"),
        ("playtest line-of-sight --games 0", "1 or more"),
        ("playtest line-of-sight --seed x", "whole number"),
        ("playtest liars-dice --map a.tmx", "has no board"),
        ("screenshot line-of-sight --size 9 --out a.png", "1280x720"),
        ("screenshot line-of-sight --seat 3 --out a.png", "no seat 3"),
        ("play old.json --seed 1", "its own seats"),
        ("frobnicate", "invalid choice"),
    ],
)
def test_a_bad_command_gets_one_line_and_status_2(parlour, command, cause):
    status, out, err = parlour(*command.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no such|not exist|find"), (b"", "empty"), (b'{"format": 1, "ga', "cut short|JSON")],
    ids=["missing", "empty", "malformed"],
)
@pytest.mark.parametrize(
    "command", ["play {}.json", "replay {}.json", "play line-of-sight --map {}.tmj"]
)
def test_a_bad_file_gets_one_line_and_status_1(parlour, tmp_path, command, content, cause):
    *words, name = command.format("broken").split()
    if content is not None:
        (tmp_path / name).write_bytes(content)
    status, out, err = parlour(*words, tmp_path / name)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert name in err
    assert re.search(cause, err)


def test_a_picture_that_cannot_be_written_names_the_file(parlour, save):
    status, _, err = parlour("screenshot", LOS, "--at", 0, "--out", save / "a.png")
    assert status == 1
    assert "a.png: cannot be written" in err


def run_bare(*args, **environment):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    bare = {name: value for name, value in os.environ.items() if name not in unset}
    command = [sys.executable, *args]
    return subprocess.run(command, env=bare | environment, cwd=ROOT, capture_output=True, text=True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so():
    done = run_bare("main.py")
    assert done.returncode == 1
    assert "no display" in done.stderr
    assert "Traceback" not in done.stderr


def test_commands_that_draw_nothing_do_not_load_pygame():
    code = "import main, sys; main.main(['playtest', 'line-of-sight', '--games', '1'])"
    assert run_bare("-c", f"{code}; sys.exit('pygame' in sys.modules)").returncode == 0


def test_a_seed_gives_the_same_games_whatever_pythons_hash_seed():
    code = """
from tests.matches import CATALOGUE, played
for game in CATALOGUE:
    print(played(game.id, ["normal"] * game.players[1], limit=150).log)
"""
    first, second = (run_bare("-c", code, PYTHONHASHSEED=seed) for seed in "12")
    assert first.stdout.count("\n") == len([*CATALOGUE]), first.stderr
    assert first.stdout == second.stdout


def test_the_library_is_drawn_without_importing_any_games_rules():
    script = (
        "import sys, tests.screen\n"
        "tests.screen.Screen(size=(320, 180))\n"
        "print(max(name.count('.') for name in sys.modules if name.startswith('games')))\n"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.split()[-1] == "1", done.stderr


def test_a_board_too_small_for_the_defaults_is_still_played_with_a_warning(parlour, tmp_path):
    board = tmp_path / "small.tmx"
    cells = "".join(
        f'<object type="cell" x="{n % 3 * 32}" y="{n // 3 * 32}" width="32" height="32"/>'
        for n in range(9)
    )
    game = '<properties><property name="game" value="tic-tac-foot"/></properties>'
    size = 'width="3" height="3" tilewidth="32" tileheight="32"'
    board.write_text(
        f'<map orientation="orthogonal" {size}>{game}<objectgroup>{cells}</objectgroup></map>'
    )
    command = "playtest", "tic-tac-foot", "--map", board, "--games", "2", "--jobs", "1"
    status, _, errors = parlour(*command)
    assert (status, "Warning: This grid has no 5 cells in a row" in errors) == (0, True)
    assert parlour(*command, "--set", "line=4")[0] == 2
