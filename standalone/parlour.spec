"""PyInstaller's recipe: two programs that share one folder of libraries."""

import sys

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

from engine.paths import APP_COMMAND, ROOT
from standalone.build import APP, WORK
from standalone.contents import data_files, modules

SCRIPTS = ("start", "add_to_menu")
# Every Linux desktop has these, and its graphics drivers fail with older copies than its own.
SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so")

found = Analysis(
    [str(ROOT / "standalone" / f"{script}.py") for script in SCRIPTS],
    pathex=[str(ROOT)],
    hiddenimports=modules(),
    datas=[*data_files(), (str(WORK / "icon.png"), ".")],
    # Libraries use these if they find them, and .venv may hold anything.
    excludes=[
        "numpy",
        "IPython",
        "pkg_resources",
        "setuptools",
        "tkinter",
        "rich",
        "yaml",
        "charset_normalizer",
    ],
)
archive = PYZ(found.pure)


def program(name: str, script: str, *, console: bool = True) -> object:
    scripts = [entry for entry in found.scripts if entry[0] == script or entry[0] not in SCRIPTS]
    icon = str(WORK / "icon.ico") if sys.platform == "win32" else None
    return EXE(archive, scripts, name=name, console=console, icon=icon, exclude_binaries=True)


programs = [program(APP_COMMAND, "start")]
if sys.platform == "win32":
    programs.append(program("Parlour", "start", console=False))
elif sys.platform == "linux":
    programs.append(program("add-to-menu", "add_to_menu"))
libraries = [entry for entry in found.binaries if not entry[0].startswith(SYSTEM_LIBRARIES)]
COLLECT(*programs, libraries, found.datas, name=APP.name)
