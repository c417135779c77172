"""Runs Parlour from a fresh clone with nothing but Python: it sets up .venv the first time.

python bootstrap.py [ARGS]        the same as `python main.py [ARGS]`
python bootstrap.py test [ARGS]   the tests, with any arguments for pytest
"""

import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def install(requirements: Path) -> None:
    """Install these packages, unless the same ones have been installed before."""
    wanted = b"".join(path.read_bytes() for path in sorted(ROOT.glob("requirements*.txt")))
    stamp = VENV / f"installed-{requirements.name}"
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Installing what Parlour needs into {VENV}. This is done once.", file=sys.stderr)
    if not PYTHON.exists() or subprocess.call(
        [PYTHON, "-m", "pip", "-V"], stdout=subprocess.DEVNULL
    ):
        venv.create(VENV, with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "-r", str(requirements)], check=True, stdout=sys.stderr)
    stamp.write_bytes(wanted)


def main(args: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        print("Parlour needs Python 3.11 or later.", file=sys.stderr)
        return 1
    testing = args[:1] == ["test"]
    try:
        install(ROOT / ("requirements-dev.txt" if testing else "requirements.txt"))
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"Parlour could not be set up: {error}", file=sys.stderr)
        return 1
    try:
        if testing:
            return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *args[1:]], cwd=ROOT)
        return subprocess.call([PYTHON, ROOT / "main.py", *args])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
