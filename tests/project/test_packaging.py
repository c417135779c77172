import json
import os
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest

from engine import VERSION
from engine.paths import ROOT
from engine.storage.saves import read_save
from tests.machine import needs
from tests.window.xvfb import eventually, quick_settings

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


def test_the_requirements_and_the_version_match_pyproject():
    assert (ROOT / "requirements.txt").read_text().split() == PROJECT["project"]["dependencies"]
    development = (ROOT / "requirements-dev.txt").read_text().splitlines()
    assert development == ["-r requirements.txt", *PROJECT["dependency-groups"]["test"]]
    assert PROJECT["project"]["version"] == VERSION


def run(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@needs("git")
@pytest.mark.skipif(sys.platform == "win32", reason="assumes the POSIX layout of a venv")
@pytest.mark.parametrize("source", [wheel, git_url])
def test_installed_it_runs_from_anywhere_and_keeps_to_itself(source, tmp_path, home):
    place, elsewhere = tmp_path / "venv", tmp_path / "elsewhere"
    venv.create(place)
    elsewhere.mkdir()
    site = Path(sysconfig.get_path("purelib", "venv", {"base": place}))
    (site / "borrowed.pth").write_text(
        sysconfig.get_path("purelib")
    )  # so that no network is needed
    pip = (place / "bin" / "python", "-m", "pip", "install", "--no-deps", "--no-build-isolation")
    run(*pip, "--no-index", source(tmp_path), cwd=elsewhere)
    names = {path.name for path in site.iterdir()}
    assert names == {"borrowed.pth", "_parlour", f"parlour-{VERSION}.dist-info"}
    installed = {path: path.stat().st_mtime_ns for path in site.rglob("*")}

    parlour = place / "bin" / "parlour"
    assert run(parlour, "--version", cwd=elsewhere) == f"parlour {VERSION}\n"
    test = ("playtest", "line-of-sight", "--games", 8, "--jobs", 2, "--json")
    assert json.loads(run(parlour, *test, cwd=elsewhere))["finished"] == 8
    quick_settings(home)
    command = [parlour, "play", "line-of-sight", "--seats", "normal,easy", "--set", "tokens=1"]
    with subprocess.Popen(command, cwd=elsewhere, env=os.environ) as game:
        try:
            eventually(lambda: any(read_save(p).finished for p in home.glob("saves/*.json")))
        finally:
            game.terminate()  # SDL turns this into a request to quit
    assert game.returncode == 0
    with subprocess.Popen([parlour], cwd=elsewhere, stderr=subprocess.PIPE) as library:
        with pytest.raises(subprocess.TimeoutExpired):
            library.wait(2)
        library.terminate()
        assert library.stderr.read() == b""

    assert {path: path.stat().st_mtime_ns for path in site.rglob("*")} == installed
    assert not any(elsewhere.iterdir())
