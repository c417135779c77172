"""The built app, tried from outside. `.ci/app` and `.ci/windows app` build it and run these."""

import json
import os
import shlex
import shutil
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
from PIL import Image

from engine.boards.bundle import write_bundle
from engine.paths import ROOT
from engine.storage.saves import read_save
from engine.workshop.project import PROJECT
from tests.matches import CATALOGUE, shipped_plan
from tests.window.xvfb import eventually, quick_settings, xdotool, xvfb

BUILT = Path(os.environ.get("PARLOUR_APP", ""))
WINDOWS = (BUILT / "Parlour.exe").exists()
COPY_BUTTON = 252 / 1280, 680 / 720
PAUSE = 0.6  # seconds between taps: a quicker run of them never makes a choice

pytestmark = pytest.mark.skipif(not BUILT.name, reason="needs PARLOUR_APP, the app's folder")


class Desktop:
    """A screen, a home and the app, with no Python in reach."""

    def __init__(self, folder, display, home):
        self.folder, self.home = folder, home
        self.display = {k: v for k, v in display.items() if not k.startswith("PYTHON")}
        self.environment = self.display | {"PARLOUR_HOME": str(home), "SDL_AUDIODRIVER": "dummy"}
        for kind in ("CONFIG", "DATA", "CACHE"):
            self.environment[f"XDG_{kind}_HOME"] = str(home.with_name(kind.lower()))
        if not WINDOWS:
            (programs := home.with_name("bin")).mkdir()
            (programs / "tiled").symlink_to(shutil.which("tiled"))
            self.environment["PATH"] = str(programs)
        self.parlour = folder / ("Parlour.exe" if WINDOWS else "parlour")
        self.command = folder / ("parlour-cli.exe" if WINDOWS else "parlour")
        self.started = []
        self.log = subprocess.Popen(["cat"], stdin=subprocess.PIPE)  # Wine's Python needs pipes
        if WINDOWS:  # so that Wine's services start once, and hold no other program's output open
            self.start("cmd", output=subprocess.PIPE).stdout.readline()

    def start(self, *words, output=None):
        if WINDOWS:  # `start` opens a program as Explorer does, with no streams at all
            words = ["wine", *["start", "/wait", "/unix"] * (words[0] == self.parlour), *words]
        log = self.log.stdin
        streams = {"stdin": subprocess.PIPE, "stdout": output or log, "stderr": log}
        self.started.append(
            subprocess.Popen([*map(str, words)], env=self.environment, cwd=self.home, **streams)
        )
        return self.started[-1]

    def output(self, *words):
        process = self.start(*words, output=subprocess.PIPE)
        printed = process.communicate(timeout=300)[0]
        assert process.returncode == 0
        return printed.decode()

    def processes(self, word=""):
        """Those that this test started, at any remove, with this word in their command line."""
        found, mark = set(), f"XDG_DATA_HOME={self.environment['XDG_DATA_HOME']}\0".encode()
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                ours = mark in (folder / "environ").read_bytes()
                if ours and word.encode() in (folder / "cmdline").read_bytes():
                    found.add(int(folder.name))
        return found

    def workers(self):
        return self.processes("--multiprocessing-fork")

    def xdotool(self, *words):
        return xdotool(self.display, *words).split()

    def windows(self, program="parlour"):
        return self.xdotool("search", "--onlyvisible", "--class", program)

    def press(self, window, key):
        self.xdotool("windowfocus", window, "key", key)

    def size(self, window):
        geometry = self.xdotool("getwindowgeometry", window) or ["0x0"]  # it may have closed
        return [int(side) for side in geometry[-1].split("x")]

    def click(self, window, place):
        x, y = (round(side * part) for side, part in zip(self.size(window), place, strict=True))
        self.xdotool("mousemove", "--window", window, x, y, "sleep", 0.2, "click", 1, "sleep", 1)

    def close(self):
        for pid in self.processes():
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        for process in [*self.started, self.log]:
            process.communicate()


@pytest.fixture(scope="module")
def moved(tmp_path_factory):
    return shutil.copytree(BUILT, tmp_path_factory.mktemp("app") / "Zoë's games", symlinks=True)


@pytest.fixture
def desktop(moved, home):
    quick_settings(home)
    with xvfb("1920x1080") as display:
        desktop = Desktop(moved, display, home)
        yield desktop
        desktop.close()
    assert not (home / "logs").exists()


def test_every_game_is_in_the_app_with_its_table(desktop):
    for game in CATALOGUE:
        desktop.output(desktop.command, "screenshot", game.id, "--at", 4, "--out", f"{game.id}.png")
        assert (desktop.home / f"{game.id}.png").read_bytes().startswith(b"\x89PNG")


def test_it_draws_a_designers_svg_and_webp(desktop):
    plan = shipped_plan("tic-tac-foot")
    path = write_bundle(plan.bundle, desktop.home / "board")
    pictures = '<imagelayer><image source="a.svg"/></imagelayer></map>'
    path.write_text(path.read_text(encoding="utf-8").replace("</map>", pictures), encoding="utf-8")
    Image.new("RGB", (8, 8), "teal").save(path.with_name("a.webp"))
    linking = '<svg width="99" height="99"><image href="a.webp" width="99" height="99"/></svg>'
    path.with_name("a.svg").write_text(linking)
    checked = desktop.output(desktop.command, "check", f"board/{path.name}", "--json")
    assert plan.fingerprint in checked and "a.svg" not in checked


def test_the_licences_of_the_fonts_and_libraries_come_with_it(moved):
    libraries = [line.split(">")[0] for line in (ROOT / "requirements.txt").read_text().split()]
    texts = ["Parlour.txt", "Python.txt", "Inter-OFL.txt", "Vollkorn-OFL.txt"]
    assert {path.name for path in (moved / "licences").iterdir()} >= {*libraries, *texts}


@pytest.mark.skipif(not WINDOWS, reason="is for Windows")
def test_only_the_command_line_opens_a_console(moved):
    def has_console(name):
        program = (moved / name).read_bytes()
        header = int.from_bytes(program[0x3C:0x40], "little")
        return program[header + 0x5C] == 3  # the subsystem

    assert (has_console("Parlour.exe"), has_console("parlour-cli.exe")) == (False, True)


def test_one_worker_plays_a_whole_game_as_hard(desktop):
    """A worker that fails is replaced, and only after several does the window think for itself."""
    desktop.start(desktop.parlour, "play", "line-of-sight", "--seats", "human,hard", "--seed", 1)
    (window,) = eventually(desktop.windows, 60)
    seen = {}

    def over():
        desktop.xdotool("windowfocus", window, "key", "space", "sleep", PAUSE)
        saves = [read_save(path) for path in desktop.home.glob("saves/*.json")]
        for pid in desktop.workers():
            seen.setdefault(pid, set()).update(len(save.log) for save in saves)
        return any(save.finished for save in saves)

    eventually(over, 300)
    (lengths,) = seen.values()
    assert max(lengths) - min(lengths) > 30


def test_the_lab_runs_on_two_cores(desktop):
    words = "playtest", "line-of-sight", "--games", 60, "--jobs", 2, "--report", "report.png"
    lab = desktop.start(desktop.command, *words, output=subprocess.PIPE)
    eventually(lambda: len(desktop.workers()) == 2, 60)
    lab.communicate(timeout=300)
    assert lab.returncode == 0
    assert (desktop.home / "report.png").exists()


def test_the_lab_in_the_window_runs_to_its_end_on_every_core(desktop):
    desktop.start(desktop.parlour, "workshop", next(desktop.folder.rglob("tic-tac-foot.tmx")))
    (workshop,) = eventually(desktop.windows, 60)
    eventually(lambda: desktop.press(workshop, "l") or desktop.workers(), 60)
    eventually(lambda: len(desktop.workers()) == len(os.sched_getaffinity(0)))
    eventually(lambda: any(desktop.home.glob("lab/*")), 300)


def test_a_copied_board_has_tiled_commands_that_work(desktop):
    shipped = next(desktop.folder.rglob("tic-tac-foot.tmx"))
    desktop.start(desktop.parlour, "workshop", shipped)
    (workshop,) = eventually(desktop.windows, 60)

    def copied():
        desktop.click(workshop, COPY_BUTTON)
        return next(desktop.home.glob(f"maps/*/{PROJECT}"), None)

    project = eventually(copied, 60)
    board = eventually(lambda: next(project.parent.glob("*.tmx"), None))
    lines = {}
    for entry in json.loads(project.read_bytes())["commands"]:
        line = f"{entry['command']} {entry['arguments']}".replace("%mapfile", f'"{board}"')
        lines[entry["shortcut"]] = [word.strip('"') for word in shlex.split(line, posix=False)]
    assert shipped_plan("tic-tac-foot").fingerprint in desktop.output(*lines["F7"])

    if WINDOWS:
        desktop.start(*lines["F5"])
    else:
        tiled = eventually(lambda: desktop.windows("tiled"), 60)[0]
        (pid,) = desktop.processes("--new-instance")
        assert str(desktop.folder) not in Path(f"/proc/{pid}/maps").read_text()
        desktop.xdotool("windowfocus", tiled, "sleep", 2, "key", "F5")
    (table,) = eventually(lambda: set(desktop.windows()) - {workshop}, 60)

    def played():
        desktop.press(table, "space")
        return any(desktop.home.glob("saves/*.json"))

    eventually(played, 60)


def test_a_double_click_that_fails_says_so_in_a_box(desktop):
    def boxes():
        return [window for window in desktop.windows() if 0 < desktop.size(window)[1] < 500]

    def dismissed():
        for box in boxes():
            desktop.press(box, "Return")
        return app.poll() is not None

    art = next(desktop.folder.rglob("assets/art"))
    hidden = art.rename(art.with_name("lost"))
    try:
        app = desktop.start(desktop.parlour)
        eventually(boxes, 60)
        eventually(dismissed)
    finally:
        hidden.rename(art)
    assert app.returncode == 1
    shutil.rmtree(desktop.home / "logs", ignore_errors=True)


@pytest.mark.skipif(WINDOWS, reason="is for Linux desktops")
def test_the_menu_entry_names_the_program_and_its_icon(desktop):
    desktop.start(desktop.folder / "add-to-menu")
    eventually(desktop.windows)
    entry = Path(desktop.environment["XDG_DATA_HOME"], "applications", "parlour.desktop")
    fields = dict(line.split("=", 1) for line in entry.read_text().splitlines()[1:])
    assert shlex.split(fields["Exec"]) == [str(desktop.parlour)]
    assert Path(fields["Icon"]).read_bytes().startswith(b"\x89PNG")
