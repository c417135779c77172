"""Runs Parlour from a fresh clone with nothing but Python: it sets up .venv the first time.

python bootstrap.py [ARGS]        the same as `python main.py [ARGS]`
python bootstrap.py test [ARGS]   the tests, with any arguments for pytest
python bootstrap.py app           builds dist/Parlour, a folder that runs without Python

Any Python from 3.6 must be able to run this file, if only to hand over to the one in .venv.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

# Python 2 stops at the annotation, and so shows this line.
TOO_OLD: str = "Parlour needs Python 3.11 or later"
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"))
VENV_PARTS = ("bin", "Scripts", "include", "Include", "lib", "Lib", "lib64", "pyvenv.cfg")
PROBE = """
import os, sys, sysconfig
if sys.version_info >= (3, 11) and sys.prefix != sys.base_prefix:
    print(os.path.relpath(sysconfig.get_path("purelib"), sys.prefix))
"""


class SetupError(Exception):
    """The message names the cause and the cure."""


def ask_venv(*args: str) -> str:
    """What the Python in .venv prints, or nothing if it fails."""
    try:
        output = subprocess.check_output([PYTHON, *args], stderr=subprocess.DEVNULL)
    except (OSError, subprocess.CalledProcessError):
        return ""
    return os.fsdecode(output).strip()


def packages_folder() -> Path:
    """Where .venv keeps its packages. It is made afresh unless its Python runs and will do."""
    folder = ask_venv("-I", "-c", PROBE)
    if not folder:
        if sys.version_info < (3, 11):  # noqa: UP036
            raise SetupError(f"{TOO_OLD}, and this is {sys.version.split()[0]}.")
        clear_venv()
        venv.create(VENV, symlinks=sys.platform != "win32")  # a copy may not find its library
        folder = ask_venv("-I", "-c", PROBE)
    if not folder:
        raise SetupError(f"{sys.executable} made a .venv that does not run. Try another Python.")
    return VENV / folder


def clear_venv() -> None:
    """To make a venv over an old one would write through its links, onto another Python."""
    if VENV.is_symlink() or VENV.resolve() != VENV:
        raise SetupError(f"{VENV} is a link, and not to a venv that works. Remove the link.")
    has_files = VENV.is_file() or any(path.is_file() for path in VENV.rglob("*"))
    if has_files and not (VENV / "pyvenv.cfg").exists():
        raise SetupError(f"{VENV} is not a venv, so it was left alone. Move it away.")
    for part in (VENV / name for name in VENV_PARTS):
        if part.is_symlink() or part.is_file():
            part.unlink()
        elif part.exists():
            shutil.rmtree(part)


def install(requirements: str) -> None:
    """Install these packages, unless they were installed before and are all still there."""
    folder = packages_folder()
    lists = b"".join(path.read_bytes() for path in sorted(ROOT.glob("requirements*.txt")))
    wanted = hashlib.sha256(lists).hexdigest()
    stamp = folder / f"installed-{requirements}"
    noted = stamp.read_bytes().decode(errors="replace").splitlines() if stamp.exists() else []
    if noted[:1] == [wanted] and all((folder / name).exists() for name in noted[1:]):
        return
    print(f"Installing what Parlour needs into {VENV}. This is done once.", file=sys.stderr)
    if not ask_venv("-m", "pip", "--version") and not ask_venv("-I", "-m", "ensurepip"):
        raise SetupError("This Python has no pip. On Debian or Ubuntu, install python3-venv.")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-r", str(ROOT / requirements)], stdout=sys.stderr):
        raise SetupError("pip failed, as it says above. Check the connection, and try again.")
    packages = [path.name for path in folder.glob("*.dist-info")]
    stamp.write_bytes("\n".join([wanted, *packages]).encode())


def main(args: "list[str]") -> int:
    try:
        if args[:1] == ["test"]:
            install("requirements-dev.txt")
            return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *args[1:]], cwd=str(ROOT))
        if args[:1] == ["app"]:
            install("requirements-app.txt")
            return subprocess.call([PYTHON, "-m", "standalone.build", *args[1:]], cwd=str(ROOT))
        install("requirements.txt")
        return subprocess.call([PYTHON, str(ROOT / "main.py"), *args])
    except (SetupError, OSError) as error:
        print(f"Parlour could not be set up: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
