"""Puts the app in a Linux desktop's list of applications, where it has its name and icon."""

import os
import re
import sys
from pathlib import Path

import platformdirs

from engine.paths import APP_COMMAND, ROOT
from standalone.message_box import show_message


def desktop_entry(program: Path, icon: Path) -> str:
    quoted = re.sub(r'["`$\\]', r"\\\g<0>", str(program)).replace("%", "%%")
    entry = {
        "Type": "Application",
        "Name": "Parlour",
        "Comment": "Tabletop games for friends around one screen",
        "Categories": "Game;BoardGame;",
        "Exec": f'"{quoted}"',
        "TryExec": str(program),  # the entry hides itself once the app is deleted
        "Icon": str(icon),
        "StartupWMClass": "parlour",
    }
    escapes = str.maketrans({"\\": r"\\", "\n": r"\n"})
    return "[Desktop Entry]\n" + "".join(f"{k}={v.translate(escapes)}\n" for k, v in entry.items())


def add_to_menu() -> int:
    path = platformdirs.user_data_path() / "applications" / "parlour.desktop"
    entry = desktop_entry(Path(sys.executable).with_name(APP_COMMAND), ROOT / "icon.png")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(os.fsencode(entry))
    except OSError as error:
        status, message = 1, f"{path} cannot be written: {error.strerror}."
    else:
        status, message = 0, "Parlour is in your menu. If you move its folder, run this again."
    print(message)
    if not sys.stdout.isatty():
        show_message(message)
    return status


if __name__ == "__main__":
    sys.exit(add_to_menu())
