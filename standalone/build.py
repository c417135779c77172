"""`python bootstrap.py app`: builds dist/Parlour for the system that it runs on."""

import re
import shutil
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

import PyInstaller.__main__

from engine.paths import FONTS, ROOT
from standalone.icon import ico, png

WORK = ROOT / "build"
APP = ROOT / "dist" / "Parlour"

_LICENCE_NAMES = ("LICEN", "COPYING", "LGPL")


def build() -> None:
    WORK.mkdir(exist_ok=True)
    (WORK / "icon.ico").write_bytes(ico())
    (WORK / "icon.png").write_bytes(png(256))
    places = ["--workpath", str(WORK), "--distpath", str(APP.parent)]
    spec = Path(__file__).with_name("parlour.spec")
    PyInstaller.__main__.run([str(spec), *places, "--noconfirm", "--clean", "--log-level=WARN"])
    for name, source in _licences().items():
        target = APP / "licences" / name
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    print(f"The app is in {APP}.")


def _licences() -> dict[str, Path]:
    """Those of Parlour, its fonts, Python and the libraries, by their names in the app."""
    found = {"Parlour.txt": ROOT / "LICENSE"} | {path.name: path for path in FONTS.glob("*.txt")}
    for folder in (sys.base_prefix, sysconfig.get_path("stdlib")):
        for path in Path(folder).glob("LICENSE*.txt"):
            found["Python.txt"] = path
    for requirement in (ROOT / "requirements.txt").read_text().split():
        library = re.split(r"[<>=]", requirement)[0]
        for file in distribution(library).files or ():
            if file.name.upper().startswith(_LICENCE_NAMES):
                found[f"{library}/{file.name}"] = Path(file.locate())
    return found


if __name__ == "__main__":
    try:
        build()
    except OSError as error:
        sys.exit(f"The app could not be built: {error}")
