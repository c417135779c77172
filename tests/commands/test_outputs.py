"""Nothing that a command writes takes the place of an input, or of somebody's other file."""

import os
import shutil
import subprocess
import sys
import tempfile

import pygame
import pytest

from engine.paths import ROOT
from engine.storage.saves import read_save, write_save
from tests.matches import start
from tests.workshop.boards import copy_of, edit

GAME = "tic-tac-foot"
SHOT = ("screenshot", GAME, "--at", "0", "--size", "160x160")
PLAYTEST = ("playtest", GAME, "--seats", "random,random", "--games", "2")
POSIX = pytest.mark.skipif(sys.platform == "win32", reason="needs links, devices and limits")


def by_symlink(path):
    path.with_name("link.png").symlink_to(path)
    return path.with_name("link.png")


def by_hard_link(path):
    path.with_name("link.png").hardlink_to(path)
    return path.with_name("link.png")


def by_way_of_a_new_folder(path):
    return path.parent / "new" / ".." / path.name


def in_capitals(path):
    if not path.with_name(path.name.upper()).exists():
        pytest.skip("this disk tells capitals from small letters")
    return path.with_name(path.name.upper())


ALIASES = pytest.mark.parametrize(
    "alias",
    [
        os.fspath,
        by_way_of_a_new_folder,
        in_capitals,
        by_hard_link,
        pytest.param(by_symlink, marks=POSIX),
    ],
)


def board_with_a_photo(visible=1):
    board = copy_of(GAME)
    pygame.image.save(pygame.Surface((8, 8)), photo := board.with_name("photo.png"))
    layer = f'<imagelayer visible="{visible}"><image source="photo.png"/></imagelayer>'
    return edit(board, "</map>", f"{layer}</map>"), photo


def refusal(parlour, kept, *args):
    before = kept.read_bytes()
    status, out, err = parlour(*args)
    assert kept.read_bytes() == before
    assert (status, out, err.count("\n")) == (2, "", 1)
    return err


@ALIASES
def test_a_screenshot_never_lands_on_its_save(parlour, save, alias):
    assert "is an input" in refusal(parlour, save, "screenshot", save, "--out", alias(save))


@ALIASES
@pytest.mark.parametrize(
    "command", [(*SHOT, "--out"), (*PLAYTEST, "--report")], ids=["out", "report"]
)
def test_a_picture_never_lands_on_a_picture_of_the_map(parlour, command, alias):
    board, photo = board_with_a_photo()
    assert "is an input" in refusal(parlour, photo, *command, alias(photo), "--map", board)


def test_a_picture_never_lands_on_a_map_its_tileset_or_a_hidden_picture(parlour):
    board, photo = board_with_a_photo(visible=0)
    for file in (board, next(board.parent.rglob("*.tsx")), photo):
        assert "is an input" in refusal(parlour, file, *SHOT, "--map", board, "--out", file)


@pytest.mark.parametrize("name", ["x.pdf", "x.JPG", "x.png.bak"])
def test_an_extension_that_is_not_written_is_refused_before_any_game(parlour, tmp_path, name):
    for command in ((*SHOT, "--out"), (*PLAYTEST, "--games", 10**9, "--report")):
        status, _, err = parlour(*command, tmp_path / name)
        assert (status, "ends in .png" in err) == (2, True)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["a.png", "A.PNG", "picture", "frame.001", "tmp.Xa81bQz0Lk"])
def test_a_picture_may_have_no_extension_and_may_replace_an_earlier_one(parlour, tmp_path, name):
    out = tmp_path / "new" / name
    assert parlour(*SHOT, "--out", out)[0] == 0
    assert parlour(*SHOT, "--size", "200x160", "--out", out)[0] == 0
    assert pygame.image.load(out).size == (200, 160)
    assert list(out.parent.iterdir()) == [out]


def test_a_command_that_fails_leaves_no_file_or_folder(parlour, tmp_path):
    assert parlour("screenshot", "chess", "--out", tmp_path / "new" / "er" / "a.png")[0] == 2
    assert not list(tmp_path.iterdir())


def test_a_file_with_no_extension_is_replaced_only_if_it_is_a_picture(parlour, tmp_path):
    (notes := tmp_path / "notes").write_text("my notes")
    assert "is there already" in refusal(parlour, notes, *SHOT, "--out", notes)


@POSIX
def test_a_link_leads_to_an_earlier_picture_but_not_to_somebodys_save(parlour, save, tmp_path):
    link = by_symlink(save)
    assert "is there already" in refusal(parlour, save, *SHOT, "--out", link)
    link.unlink()
    link = by_symlink(tmp_path / "real.png")
    assert parlour(*SHOT, "--out", link)[0] == 0
    assert link.is_symlink()
    assert pygame.image.load(tmp_path / "real.png").size == (160, 160)


@pytest.mark.skipif(sys.platform != "linux", reason="the name is Linux's")
def test_a_picture_can_go_to_standard_output_be_that_a_pipe_or_a_file():
    command = [sys.executable, ROOT / "main.py", *SHOT, "--out", "/dev/stdout"]
    piped = subprocess.run(command, capture_output=True, check=True).stdout
    with tempfile.NamedTemporaryFile() as file:
        subprocess.run(command, stdout=file, check=True)
        assert file.read() == piped
    assert piped.startswith(b"\x89PNG")


@POSIX
def test_a_picture_that_does_not_fit_on_the_disk_leaves_the_earlier_one(tmp_path):
    (out := tmp_path / "a.png").write_bytes(b"earlier")
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999))"
    code = f"import main, sys; {limit}; sys.exit(main.main())"
    command = [sys.executable, "-B", "-c", code, *SHOT, "--out", out]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert out.read_bytes() == b"earlier"
    assert list(tmp_path.iterdir()) == [out]
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)


def test_a_playtest_replaces_an_earlier_playtests_saves(parlour, tmp_path):
    second, seeds = tmp_path / f"{GAME}-00002.json", set()
    for seed in (1, 2):
        assert parlour(*PLAYTEST, "--seed", seed, "--save", tmp_path)[0] == 0
        seeds.add(read_save(second).seed)
    assert len(seeds) == 2


def test_a_playtest_never_replaces_a_persons_game(parlour, tmp_path):
    match, theirs = start(GAME), tmp_path / f"{GAME}-00002.json"
    write_save(theirs, match.setup, match.log, finished=False)
    assert theirs.name in refusal(parlour, theirs, *PLAYTEST, "--save", tmp_path)
    assert list(tmp_path.iterdir()) == [theirs]
    assert parlour(*PLAYTEST, "--games", 1, "--save", tmp_path)[0] == 0


def test_a_playtest_never_saves_over_its_map(parlour):
    board = copy_of(GAME)
    board = shutil.copy(board, board.with_name(f"{GAME}-00001.json"))
    args = (*PLAYTEST, "--map", board, "--save", board.parent)
    assert "would be lost" in refusal(parlour, board, *args)
