"""bootstrap.py in a small checkout of its own. Every Python that it could harm is a copy."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from engine.paths import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="copies Python as Linux allows")

PYENV = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
QUICK_PIP = """
import os, sys, sysconfig
print("pip")
if "install" in sys.argv:
    os.makedirs(sysconfig.get_path("purelib") + "/dice-1.dist-info", exist_ok=True)
"""


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    folder = tmp_path / "my checkout"
    folder.mkdir()
    shutil.copy(ROOT / "bootstrap.py", folder)
    (folder / "requirements.txt").write_text("# nothing\n")
    (folder / "main.py").write_text("import sys; print(sys.prefix)")
    (tmp_path / "pip.py").write_text(QUICK_PIP)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    return folder


@pytest.fixture
def other_python(tmp_path):
    python = tmp_path / "other" / "bin" / "python"
    python.parent.mkdir(parents=True)
    python.write_bytes(Path(sys.executable).read_bytes() + b"another build")
    python.chmod(0o755)
    return python


def old_python(version):
    found = next(PYENV.glob(f"versions/{version}.*/bin/python"), None)
    return found or pytest.skip(f"needs Python {version} from pyenv")


def make_venv(python, place):
    """With links and without pip, as uv makes it."""
    subprocess.run([python, "-m", "venv", "--without-pip", place], check=True)
    assert (place / "bin" / "python").resolve() == python


def bootstrap(checkout, python=sys.executable):
    return subprocess.run([python, checkout / "bootstrap.py"], capture_output=True, text=True)


def starts(checkout, python=sys.executable):
    """What was said on the way."""
    done = bootstrap(checkout, python)
    assert (done.returncode, done.stdout) == (0, f"{checkout / '.venv'}\n"), done.stderr
    return done.stderr


def refusal(checkout, python=sys.executable):
    done = bootstrap(checkout, python)
    assert (done.returncode, done.stdout) == (1, "")
    assert "Traceback" not in done.stderr
    return done.stderr


def test_a_venv_without_pip_gets_one_and_its_python_is_left_alone(checkout, other_python):
    (checkout.parent / "pip.py").unlink()
    make_venv(other_python, checkout / ".venv")
    starts(checkout)
    assert other_python.read_bytes().endswith(b"another build")


def test_a_venv_is_mended_without_writing_through_its_links(checkout, other_python):
    make_venv(other_python, checkout / ".venv")
    other_python.write_text("#!/bin/sh\nexit 1\n")
    (checkout / ".venv" / "notes.txt").write_text("mine")
    starts(checkout)
    assert other_python.read_text() == "#!/bin/sh\nexit 1\n"
    assert (checkout / ".venv" / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("loss", ["deleted", "no longer runs"])
def test_a_venv_whose_python_has_gone_is_made_afresh(loss, checkout, other_python):
    make_venv(other_python, checkout / ".venv")
    starts(checkout)
    if loss == "deleted":
        other_python.unlink()
    else:
        other_python.write_text("#!/bin/sh\nexit 127\n")
    assert "Installing" in starts(checkout)
    assert other_python.exists() == (loss != "deleted")


def test_a_new_venv_links_to_its_python_and_is_set_up_once_even_if_it_moves(checkout, other_python):
    assert "Installing" in starts(checkout, other_python)
    assert (checkout / ".venv" / "bin" / "python").resolve() == other_python
    assert starts(checkout.rename(checkout.with_name("moved"))) == ""


def test_a_new_requirement_or_a_lost_package_is_installed(checkout, other_python):
    starts(checkout, other_python)
    (checkout / "requirements.txt").write_text("# more\n")
    assert "Installing" in starts(checkout)
    next(checkout.rglob("dice-1.dist-info")).rmdir()
    assert "Installing" in starts(checkout)


def test_a_half_made_venv_is_finished(checkout, other_python):
    (checkout / ".venv" / "lib").mkdir(parents=True)
    (checkout / ".venv" / "lib64").symlink_to("lib")
    starts(checkout, other_python)


def test_a_failed_install_is_tried_again(checkout, other_python):
    pip = checkout.parent / "pip.py"
    pip.write_text(QUICK_PIP + "    sys.exit('no network')")
    assert "pip failed" in refusal(checkout, other_python)
    pip.write_text(QUICK_PIP)
    assert "Installing" in starts(checkout)


@pytest.mark.parametrize("name", [".venv", ".venv/bin/my-script"])
def test_what_is_not_a_venv_is_left_alone(name, checkout, other_python):
    mine = checkout / name
    mine.parent.mkdir(parents=True, exist_ok=True)
    mine.write_text("mine")
    before = set(checkout.rglob("*"))
    assert "not a venv" in refusal(checkout, other_python)
    assert (set(checkout.rglob("*")), mine.read_text()) == (before, "mine")


def test_a_link_is_followed_only_to_a_venv_that_works(checkout, other_python, tmp_path):
    (checkout / ".venv").symlink_to(tmp_path / "shared")
    assert "is a link" in refusal(checkout, other_python)
    make_venv(other_python, tmp_path / "shared")
    starts(checkout)
    other_python.unlink()
    before = set((tmp_path / "shared").rglob("*"))
    assert "is a link" in refusal(checkout)
    assert set((tmp_path / "shared").rglob("*")) == before


@pytest.mark.parametrize("version", ["2.7", "3.6", "3.8", "3.10"])
def test_an_old_python_says_which_is_needed_and_makes_nothing(version, checkout):
    assert "needs Python 3.11 or later" in refusal(checkout, old_python(version))
    assert not (checkout / ".venv").exists()


@pytest.mark.parametrize("version", ["3.6", "3.9"])
def test_an_old_python_hands_over_to_a_good_venv(version, checkout, other_python):
    make_venv(other_python, checkout / ".venv")
    starts(checkout, old_python(version))
